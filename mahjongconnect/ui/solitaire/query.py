"""Which layouts the gallery shows, and in what order."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

from PySide6.QtCore import QCollator

from mahjongconnect.storage.layouts.listing import Listing


class Show(StrEnum):
    ALL = auto()
    FAVOURITES = auto()
    UNCLEARED = auto()
    OWN = auto()
    IMPORTED = auto()


class Order(StrEnum):
    SUGGESTED = auto()
    NAME = auto()
    EASIEST = auto()
    HARDEST = auto()
    FEWEST_TILES = auto()
    MOST_TILES = auto()


@dataclass(frozen=True)
class Query:
    search: str = ""
    show: Show = Show.ALL
    order: Order = Order.SUGGESTED
    imported: frozenset[str] = frozenset()  # the ids that Show.IMPORTED lets through


def searchable(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def in_order(entries: Iterable[Listing], order: Order) -> list[Listing]:
    """Equals stay in the suggested order, and layouts of unknown difficulty come last."""
    collator = QCollator()
    keys: dict[Order, Callable[[Listing], Any]] = {
        Order.SUGGESTED: lambda one: 0,
        Order.NAME: lambda one: collator.sortKey(_numbers_padded(searchable(one.name))),
        Order.EASIEST: lambda one: (one.clear_share is None, -(one.clear_share or 0)),
        Order.HARDEST: lambda one: (one.clear_share is None, one.clear_share or 0),
        Order.FEWEST_TILES: lambda one: one.tiles,
        Order.MOST_TILES: lambda one: -one.tiles,
    }
    return sorted(entries, key=keys[order])


def _numbers_padded(name: str) -> str:
    """So that 9 comes before 10. The collator's own numeric mode is missing in some locales."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(9), name)
