"""Tiles on screen, for every game."""
