"""Mahjong Connect. The commands and file formats are public; no Python name in this package is."""

__version__ = "1.0.0"
