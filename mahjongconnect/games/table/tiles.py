"""Tiles at the table: counts by kind, and sets."""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from mahjongconnect.core.tiles import FLOWERS, SEASONS, WINDS, Face

KINDS = FLOWERS.start  # faces below this make sets; the bonus tiles follow
HONOURS = range(WINDS.start, KINDS)
BONUS = range(FLOWERS.start, SEASONS.stop)
MAJORS = frozenset((0, 8, 9, 17, 18, 26, *HONOURS))
WIND_LETTERS = ("E", "S", "W", "N")
NO_TILE = -1  # also for one whose face is hidden


class GroupShape(Enum):
    CHOW = "chow"
    PUNG = "pung"
    KONG = "kong"
    PAIR = "pair"
    SINGLE = "single"
    KNITTED = "knitted"  # 147, 258 or 369 of one suit
    ORPHANS = "orphans"  # the twelve single tiles beside the pair of thirteen orphans

    __hash__ = object.__hash__  # Enum's own is Python code, and scoring looks shapes up all the time


_COPIES = {GroupShape.SINGLE: 1, GroupShape.PAIR: 2, GroupShape.PUNG: 3, GroupShape.KONG: 4}


class Group(NamedTuple):
    """A set on the table (a meld), or one part of a winning hand."""

    shape: GroupShape
    tile: Face  # the lowest of a chow or knitted set; for the orphans, the kind that is paired instead
    concealed: bool = False

    @property
    def tiles(self) -> tuple[Face, ...]:
        if self.shape is GroupShape.CHOW:
            return (self.tile, self.tile + 1, self.tile + 2)
        if self.shape is GroupShape.ORPHANS:
            return tuple(sorted(MAJORS - {self.tile}))
        if self.shape is GroupShape.KNITTED:
            return (self.tile, self.tile + 3, self.tile + 6)
        return (self.tile,) * _COPIES[self.shape]


def starts_chow(tile: Face) -> bool:
    return 0 <= tile < HONOURS.start and tile % 9 < 7


def count_kinds(tiles: Iterable[Face]) -> bytearray:
    """How many of each of the 34 kinds."""
    counts = bytearray(KINDS)
    for tile in tiles:
        counts[tile] += 1
    return counts


def without(tiles: Iterable[Face], *gone: Face) -> tuple[Face, ...]:
    rest = list(tiles)
    for tile in gone:
        rest.remove(tile)
    return tuple(rest)
