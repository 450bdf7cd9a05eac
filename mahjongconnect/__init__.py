"""Mahjong Connect. The commands and file formats are public; no Python name in this package is."""

__version__ = "1.0.0"

WORKER_FLAG = "--be-the-worker"  # how the program starts its own worker process; not a public option
