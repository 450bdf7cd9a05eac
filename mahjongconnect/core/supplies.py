"""Data that the rules need but may not read from a file. The package says at its start how to fetch it."""

from collections.abc import Callable

_fetch: Callable[[str], str]


def fetch_with(fetch: Callable[[str], str]) -> None:
    global _fetch
    _fetch = fetch


def supply(name: str) -> str:
    return _fetch(name)
