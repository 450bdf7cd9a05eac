"""A race, in the window and on a phone."""
