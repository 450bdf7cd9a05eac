"""Solitaire on screen, with the layout gallery, import and editor."""
