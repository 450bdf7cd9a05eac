"""The forms that a complete hand can take. Four sets and a pair is one under every rule set."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.distance import completing_tiles, distance, useful_tiles
from mahjongconnect.games.table.tiles import MAJORS, Group, GroupShape, starts_chow, without

Groups: TypeAlias = tuple[Group, ...]

NEVER = 99  # the distance from a form that a meld has ruled out
_majors_of = itemgetter(*MAJORS)


class WinningForm(NamedTuple):
    """All look at the concealed tiles alone, whose number tells how many melds there are."""

    distance: Callable[[bytes], int]  # from counts by kind to the fewest tiles that must still come
    splits: Callable[[tuple[Face, ...]], Iterable[Groups]]  # every way to group these sorted tiles so
    at_least: Callable[[bytes], int] | None = None  # a quick floor under a distance that is slow to find


def distance_to_any(counts: Sequence[int], special: Sequence[WinningForm]) -> int:
    """To four sets and a pair, or to one of these forms: 0 for a complete hand, 1 for a ready one."""
    nearest = distance(counts)
    for form in special:
        nearest = min(nearest, form.distance(bytes(counts)))
    return nearest


def useful_for_any(counts: Sequence[int], special: Sequence[WinningForm]) -> list[Face]:
    """The kinds that would shorten that distance, in order."""
    if not special:
        return useful_tiles(counts)
    key, nearest = bytes(counts), distance_to_any(counts, special)
    useful = set(useful_tiles(key) if distance(key) == nearest else ())
    for form in special:
        if form.distance(key) == nearest:
            useful.update(_useful_for(form, key, nearest))
    return sorted(useful)


def completing_any(counts: bytes, special: Sequence[WinningForm]) -> list[Face]:
    """The kinds that would complete the hand in any form, in order."""
    completing = set(completing_tiles(counts))
    for form in special:
        if not (form.at_least and form.at_least(counts) > 1) and form.distance(counts) == 1:
            completing.update(_useful_for(form, counts, 1))
    return sorted(completing)


def _useful_for(form: WinningForm, counts: bytes, now: int) -> Iterator[Face]:
    for tile, held in enumerate(counts):
        if held < 4 and form.distance(counts[:tile] + bytes((held + 1,)) + counts[tile + 1 :]) < now:
            yield tile


def sets_and_a_pair(tiles: tuple[Face, ...]) -> Iterator[Groups]:
    """The pair comes last."""
    for pair in sorted({tile for tile in tiles if tiles.count(tile) > 1}):
        for sets in _sets(without(tiles, pair, pair)):
            yield (*sets, Group(GroupShape.PAIR, pair, True))


@lru_cache(1 << 14)
def _sets(tiles: tuple[Face, ...]) -> tuple[Groups, ...]:
    """Every way to make these sorted tiles into concealed sets."""
    if not tiles:
        return ((),)
    low = tiles[0]
    firsts = []
    if tiles.count(low) >= 3:
        firsts.append(Group(GroupShape.PUNG, low, True))
    if starts_chow(low) and low + 1 in tiles and low + 2 in tiles:
        firsts.append(Group(GroupShape.CHOW, low, True))
    return tuple((first, *rest) for first in firsts for rest in _sets(without(tiles, *first.tiles)))


def _orphans_distance(counts: bytes) -> int:
    held = _majors_of(counts)
    return held.count(0) + (max(held) < 2) if sum(counts) >= 13 else NEVER


def _orphans_splits(tiles: tuple[Face, ...]) -> Iterator[Groups]:
    if len(tiles) == 14 and set(tiles) == MAJORS:
        [pair] = without(tiles, *MAJORS)
        yield Group(GroupShape.ORPHANS, pair, True), Group(GroupShape.PAIR, pair, True)


def _pairs_distance(counts: bytes) -> int:
    if sum(counts) < 13:
        return NEVER
    singles = counts.count(1)
    wanted = max(0, 7 - (len(counts) - counts.count(0) - singles))
    return 2 * wanted - min(wanted, singles)


def _pairs_splits(tiles: tuple[Face, ...]) -> Iterator[Groups]:
    if tiles[::2] == tiles[1::2] and len(tiles) == 14 == 2 * len(set(tiles)):
        yield tuple(Group(GroupShape.PAIR, tile, True) for tile in tiles[::2])


THIRTEEN_ORPHANS = WinningForm(_orphans_distance, _orphans_splits)
SEVEN_PAIRS = WinningForm(_pairs_distance, _pairs_splits)  # all different
