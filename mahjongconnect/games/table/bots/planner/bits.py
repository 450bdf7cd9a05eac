"""Tiles as one integer, for speed: four bits for each kind.

Tiles have as many of their kind's bits set as there are copies. A mask has all four set for each kind in it, so
that AND with the unseen tiles and a count of the bits gives their number.
"""

from collections.abc import Iterable, Iterator, Sequence

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.tiles import KINDS

# A mask of helpful tiles has three planes: those that help when drawn, when claimed for a chow, and for a pung.
DRAWN, CHOWED, PUNGED = 0, 4 * KINDS, 8 * KINDS
EVERY_KIND = (1 << 4 * KINDS) - 1
_FIRST_COPIES = EVERY_KIND // 15
_TO_DIGITS = bytes.maketrans(bytes(range(5)), b"0137f")
_TO_COUNTS = bytes.maketrans(b"0137f", bytes(range(5)))


def packed(counts: Sequence[int]) -> int:
    return int(bytes(counts).translate(_TO_DIGITS)[::-1], 16)


def unpacked(tiles: int, kinds: int = KINDS) -> bytes:
    return (b"%0*x" % (kinds, tiles))[::-1].translate(_TO_COUNTS)


def with_tile(tiles: int, tile: Face) -> int:
    return tiles | (tiles >> 4 * tile & 15) + 1 << 4 * tile


def less_tile(tiles: int, tile: Face) -> int:
    return tiles ^ (tiles >> 4 * tile & 15) + 1 >> 1 << 4 * tile


def less_one_of_each(tiles: int, mask: int) -> int:
    return tiles & ~mask | tiles >> 1 & mask & 7 * _FIRST_COPIES


def mask_of(kinds: Iterable[Face]) -> int:
    return sum([15 << 4 * kind for kind in set(kinds)])


def widened(bits: int) -> int:
    """The mask of the kinds that have any bit set."""
    bits |= bits >> 2 & 3 * _FIRST_COPIES
    return ((bits | bits >> 1) & _FIRST_COPIES) * 15


def kinds_in(mask: int) -> Iterator[Face]:
    """Of its first plane."""
    mask &= _FIRST_COPIES
    while mask:
        yield (mask & -mask).bit_length() >> 2
        mask &= mask - 1
