"""One hand in play: the wall, turns, claims, and what each seat sees."""
