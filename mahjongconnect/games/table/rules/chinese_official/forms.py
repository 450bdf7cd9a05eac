"""The winning forms that only these rules have."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import permutations
from operator import itemgetter

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.distance import distance_to_sets
from mahjongconnect.games.table.scoring.forms import NEVER, Groups, WinningForm, sets_and_a_pair
from mahjongconnect.games.table.tiles import HONOURS, Group, GroupShape, without

# The six ways to share 147, 258 and 369 among the suits.
KNITTINGS = tuple(
    tuple(9 * suit + low + step for suit, low in enumerate(lows) for step in (0, 3, 6))
    for lows in permutations(range(3))
)
_PICKERS = [itemgetter(*nine) for nine in KNITTINGS]


@lru_cache(4)  # two forms ask about each hand
def _lacking(counts: bytes) -> list[int]:
    """For each knitting, how many of its nine tiles."""
    return [pick(counts).count(0) for pick in _PICKERS]


def _pairs_distance(counts: bytes) -> int:
    if sum(counts) < 13:
        return NEVER
    odd = counts.count(1) + counts.count(3)
    wanted = 7 - (sum(counts) - odd) // 2
    return 2 * wanted - min(wanted, odd)


def _pairs_splits(tiles: tuple[Face, ...]) -> Iterator[Groups]:
    if len(tiles) == 14 and tiles[::2] == tiles[1::2]:
        yield tuple(Group(GroupShape.PAIR, tile, True) for tile in tiles[::2])


def _singles_distance(counts: bytes) -> int:
    """Any 14 of a knitting's nine tiles and the seven honours."""
    if sum(counts) < 13:
        return NEVER
    return min(_lacking(counts)) + counts.count(0, HONOURS.start) - 2


def _singles_splits(tiles: tuple[Face, ...]) -> Iterator[Groups]:
    if len(set(tiles)) == 14:
        suited = set(tiles).difference(HONOURS)
        if any(suited.issubset(nine) for nine in KNITTINGS):
            yield tuple(Group(GroupShape.SINGLE, tile, True) for tile in tiles)


@lru_cache(1 << 12)
def _straight_distance(counts: bytes) -> int:
    nearest, sets = NEVER, sum(counts) // 3 - 3
    if sets < 0:
        return NEVER
    for lacking, nine in sorted(zip(_lacking(counts), KNITTINGS, strict=True)):
        if lacking >= nearest:
            break
        rest = bytearray(counts)
        for tile in nine:
            rest[tile] -= rest[tile] > 0
        nearest = min(nearest, lacking + distance_to_sets(bytes(rest), sets))
    return nearest


def _straight_splits(tiles: tuple[Face, ...]) -> Iterator[Groups]:
    kinds = set(tiles)
    if len(kinds) < 9:
        return
    for nine in KNITTINGS:
        if kinds.issuperset(nine):
            for rest in sets_and_a_pair(without(tiles, *nine)):
                yield (*(Group(GroupShape.KNITTED, low, True) for low in nine[::3]), *rest)


ANY_SEVEN_PAIRS = WinningForm(_pairs_distance, _pairs_splits)  # four alike are two pairs
HONOURS_AND_KNITTED = WinningForm(_singles_distance, _singles_splits)
KNITTED_STRAIGHT = WinningForm(_straight_distance, _straight_splits, lambda counts: min(_lacking(counts)))
