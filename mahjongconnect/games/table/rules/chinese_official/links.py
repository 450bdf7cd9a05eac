"""The fan that sets earn together, under the account-once principle.

Sets that have been counted together may not be counted with each other again, and a set that joins them
may do so only once. So the links never close a circle, and the largest is taken first.
"""

from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from itertools import combinations, pairwise

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.scoring.reading import Reading
from mahjongconnect.games.table.tiles import HONOURS


class SetLink(Enum):
    """From the most valuable of each kind of set."""

    QUADRUPLE_CHOW = auto()
    FOUR_SHIFTED_CHOWS = auto()
    PURE_TRIPLE_CHOW = auto()
    PURE_STRAIGHT = auto()
    PURE_SHIFTED_CHOWS = auto()
    MIXED_STRAIGHT = auto()
    MIXED_TRIPLE_CHOW = auto()
    MIXED_SHIFTED_CHOWS = auto()
    PURE_DOUBLE_CHOW = auto()
    MIXED_DOUBLE_CHOW = auto()
    SHORT_STRAIGHT = auto()
    TWO_TERMINAL_CHOWS = auto()
    FOUR_SHIFTED_PUNGS = auto()
    PURE_SHIFTED_PUNGS = auto()
    TRIPLE_PUNG = auto()
    MIXED_SHIFTED_PUNGS = auto()
    DOUBLE_PUNG = auto()


# By the number of suits, and the steps from each set's number to the next. The sets share a suit, or none do.
_OF_CHOWS = {
    (1, 0, 0, 0): SetLink.QUADRUPLE_CHOW,
    (1, 1, 1, 1): SetLink.FOUR_SHIFTED_CHOWS,
    (1, 2, 2, 2): SetLink.FOUR_SHIFTED_CHOWS,
    (1, 0, 0): SetLink.PURE_TRIPLE_CHOW,
    (1, 3, 3): SetLink.PURE_STRAIGHT,
    (1, 1, 1): SetLink.PURE_SHIFTED_CHOWS,
    (1, 2, 2): SetLink.PURE_SHIFTED_CHOWS,
    (3, 3, 3): SetLink.MIXED_STRAIGHT,
    (3, 0, 0): SetLink.MIXED_TRIPLE_CHOW,
    (3, 1, 1): SetLink.MIXED_SHIFTED_CHOWS,
    (1, 0): SetLink.PURE_DOUBLE_CHOW,
    (2, 0): SetLink.MIXED_DOUBLE_CHOW,
    (1, 3): SetLink.SHORT_STRAIGHT,
    (1, 6): SetLink.TWO_TERMINAL_CHOWS,
}
_OF_PUNGS = {
    (1, 1, 1, 1): SetLink.FOUR_SHIFTED_PUNGS,
    (1, 1, 1): SetLink.PURE_SHIFTED_PUNGS,
    (3, 0, 0): SetLink.TRIPLE_PUNG,
    (3, 1, 1): SetLink.MIXED_SHIFTED_PUNGS,
    (2, 0): SetLink.DOUBLE_PUNG,
}


@lru_cache(1)  # the tests of one reading follow each other
def links(hand: Reading) -> tuple[SetLink, ...]:
    chows = sorted([chow.tile for chow in hand.chows])
    pungs = sorted([each.tile for each in hand.triplets if each.tile < HONOURS.start])
    return _counted(tuple(chows), True) + _counted(tuple(pungs), False)


@lru_cache(1 << 14)
def _counted(lows: tuple[Face, ...], chows: bool) -> tuple[SetLink, ...]:
    joined, counted = list(range(len(lows))), []
    for link, members in sorted(_possible(lows, chows), key=lambda found: found[0].value):
        parts = {joined[member] for member in members}
        if len(parts) == len(members):
            counted.append(link)
            joined = [min(parts) if part in parts else part for part in joined]
    return tuple(counted)


def _possible(lows: tuple[Face, ...], chows: bool) -> Iterator[tuple[SetLink, tuple[int, ...]]]:
    for size in range(2, len(lows) + 1):
        for members in combinations(range(len(lows)), size):
            suits = len({lows[member] // 9 for member in members})
            steps = [high - low for low, high in pairwise(sorted([lows[member] % 9 for member in members]))]
            if link := (_OF_CHOWS if chows else _OF_PUNGS).get((suits, *steps)):
                yield link, members
