"""What every game is made of: tiles, seeded random numbers, errors and the record."""
