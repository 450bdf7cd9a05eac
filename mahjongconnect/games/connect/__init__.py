"""Connect: join twins by a line of at most two bends."""
