"""The Journey in the window."""
