"""Mahjong Connect. The commands and file formats are public; no Python name in this package is."""

from mahjongconnect.core.supplies import fetch_with

__version__ = "2.0.0"

WORKER_FLAG = "--be-the-worker"  # how the program starts its own worker process; not a public option


def _read_resource(name: str) -> str:
    from mahjongconnect.assets import resource

    return resource(name).read_text(encoding="utf-8")


# Here, so that the window, the commands and the worker process all have it.
fetch_with(_read_resource)
