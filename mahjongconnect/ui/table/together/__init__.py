"""A shared table, in the window and on a phone."""
