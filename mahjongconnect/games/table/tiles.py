"""Tiles at the table: counts by kind, sets, and the notation 123m 55z."""

import re
import unicodedata
from collections.abc import Iterable
from enum import Enum
from itertools import groupby
from typing import NamedTuple

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.tiles import FLOWERS, SEASONS, WINDS, Face

KINDS = FLOWERS.start  # faces below this make sets; the bonus tiles follow
HONOURS = range(WINDS.start, KINDS)
BONUS = range(FLOWERS.start, SEASONS.stop)
MAJORS = frozenset((0, 8, 9, 17, 18, 26, *HONOURS))
WIND_LETTERS = ("E", "S", "W", "N")
MAX_NOTATION_LENGTH = 200

_SUITS = {"m": range(9), "p": range(9, 18), "s": range(18, 27), "z": HONOURS, "f": BONUS}
_NAMES = [(str(rank), letter) for letter, faces in _SUITS.items() for rank in range(1, len(faces) + 1)]


class GroupShape(Enum):
    CHOW = "chow"
    PUNG = "pung"
    KONG = "kong"
    PAIR = "pair"
    ORPHANS = "orphans"  # the twelve single tiles beside the pair of thirteen orphans


class Group(NamedTuple):
    """A set on the table (a meld), or one part of a winning hand."""

    shape: GroupShape
    tile: Face  # the lowest of a chow; for the orphans, the kind that is paired instead
    concealed: bool = False

    @property
    def tiles(self) -> tuple[Face, ...]:
        if self.shape is GroupShape.CHOW:
            return (self.tile, self.tile + 1, self.tile + 2)
        if self.shape is GroupShape.ORPHANS:
            return tuple(sorted(MAJORS - {self.tile}))
        return (self.tile,) * (
            3 if self.shape is GroupShape.PUNG else 4 if self.shape is GroupShape.KONG else 2
        )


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


def format_tiles(tiles: Iterable[Face]) -> str:
    runs = groupby((_NAMES[tile] for tile in tiles), key=lambda name: name[1])
    return "".join("".join(rank for rank, _ in names) + letter for letter, names in runs)


def parse_tiles(text: str) -> tuple[Face, ...]:
    """The tiles in the order written. Letter case, spaces and commas do not matter."""
    if len(text) > MAX_NOTATION_LENGTH:
        raise InputError("The tiles take more than {limit} characters.", limit=MAX_NOTATION_LENGTH)
    plain = re.sub(r"[\s,]", "", unicodedata.normalize("NFKC", text).lower())
    if not re.fullmatch(r"([0-9]+[mpszf])*", plain):
        raise InputError(
            'Cannot read the tiles "{text}". Write digits and then m, p, s, z or f, as in 123m55z.', text=text
        )
    tiles = []
    for ranks, letter in re.findall(r"([0-9]+)(.)", plain):
        for rank in map(int, ranks):
            if not 1 <= rank <= len(_SUITS[letter]):
                raise InputError("There is no tile {tile}.", tile=f"{rank}{letter}")
            tiles.append(_SUITS[letter][rank - 1])
    return tuple(tiles)
