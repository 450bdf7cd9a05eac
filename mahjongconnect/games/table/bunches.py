"""A hand sorted into sets, part-sets and spares, the way that leaves it nearest to a win."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import chain, product
from typing import NamedTuple

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.distance import distance
from mahjongconnect.games.table.rulebook import Rulebook
from mahjongconnect.games.table.tiles import HONOURS, count_kinds, without


class Use(Enum):
    SET = auto()
    PAIR = auto()
    PART_SET = auto()
    SPECIAL = auto()  # single tiles of a winning form other than sets and a pair
    SPARE = auto()


class Sorted(NamedTuple):
    use: Use
    tiles: tuple[Face, ...]


_Split = tuple[Sorted, ...]
_FEWEST_SINGLES = 5  # of a form that is made of them; fewer only wait for a partner, in a hand of pairs
_SHAPES = (
    (Use.SET, (0, 0, 0)),
    (Use.SET, (0, 1, 2)),
    (Use.PAIR, (0, 0)),
    (Use.PART_SET, (0, 1)),
    (Use.PART_SET, (0, 2)),
    (Use.SPARE, (0,)),
)


def sorted_out(tiles: Sequence[Face], rules: Rulebook) -> list[Sorted]:
    """In the order of the tiles, with all the spares together at the end."""
    counts = count_kinds(tiles)
    if rules.distance(counts) < distance(counts):
        split = tuple(_for_special_form(tiles, rules))
    else:
        suits = (_splits(tuple(sorted(tile for tile in tiles if tile // 9 == suit))) for suit in range(4))
        whole = (tuple(chain(*parts)) for parts in product(*suits))
        split = max(whole, key=lambda each: (progress(each, len(tiles) // 3), _quality(each)))
    spares = tuple(tile for use, some in split if use is Use.SPARE for tile in some)
    return [each for each in split if each.use is not Use.SPARE] + [Sorted(Use.SPARE, spares)] * bool(spares)


def progress(split: Sequence[Sorted], sets_wanted: int) -> int:
    """Two for each set, and one for the pair and for each part-set that there is room for."""
    sets, pairs, parts = _tally(split)
    return 2 * sets + bool(pairs) + min(parts + pairs - bool(pairs), sets_wanted - sets)


def _tally(split: Sequence[Sorted]) -> tuple[int, int, int]:
    uses = [each.use for each in split]
    return uses.count(Use.SET), uses.count(Use.PAIR), uses.count(Use.PART_SET)


def _quality(split: _Split) -> tuple[int, ...]:
    sets, pairs, parts = _tally(split)
    two_sided = sum(
        use is Use.PART_SET and tiles[1] - tiles[0] == 1 and 0 < tiles[0] % 9 < 7 for use, tiles in split
    )
    return sets, pairs + parts, two_sided, pairs


@lru_cache(1 << 10)
def _splits(tiles: tuple[Face, ...]) -> tuple[_Split, ...]:
    """Of one suit: the best for each tally."""
    if not tiles:
        return ((),)
    best: dict[tuple[int, int, int], _Split] = {}
    for use, steps in _SHAPES:
        taken = tuple(tiles[0] + step for step in steps)
        if all(tiles.count(tile) >= taken.count(tile) for tile in taken) and not (
            steps[-1] and tiles[0] in HONOURS
        ):
            for rest in _splits(without(tiles, *taken)):
                split = (Sorted(use, taken), *rest)
                best[_tally(split)] = max(best.get(_tally(split), split), split, key=_quality)
    return tuple(best.values())


def _for_special_form(tiles: Sequence[Face], rules: Rulebook) -> Iterator[Sorted]:
    counts, spares = count_kinds(tiles), list[Face]()
    away = rules.distance(counts)
    for tile in sorted(tiles, reverse=True):
        # A spare could be any other tile; the hand keeps its size, which tells the forms that it may take.
        others = (other for other in range(len(counts)) if other != tile and counts[other] < 4)
        swapped = (count_kinds((*without(tiles, tile), other)) for other in others)
        if len(spares) < away and all(rules.distance(each) <= away for each in swapped):
            spares += [tile] * (tile not in spares)
    kept = without(sorted(tiles), *spares)
    yield from (
        Sorted(Use.PAIR, (tile, tile)) for tile in dict.fromkeys(kept) for _ in range(kept.count(tile) // 2)
    )
    singles = tuple(tile for tile in dict.fromkeys(kept) if kept.count(tile) % 2)
    if len(singles) < _FEWEST_SINGLES:
        spares += singles
    else:
        yield Sorted(Use.SPECIAL, singles)
    yield Sorted(Use.SPARE, tuple(sorted(spares)))
