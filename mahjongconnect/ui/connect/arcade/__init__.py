"""Arcade in the window."""
