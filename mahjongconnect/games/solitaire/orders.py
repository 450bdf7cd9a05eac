"""Orders in which blank tiles can be taken off in pairs.

Taking tiles never blocks another, and the ends of the top layer are always free. So the only dead end is
a single free tile, and it is avoided by first taking the tiles that have the tallest stacks under them.
"""

from collections.abc import Callable, Iterator
from itertools import combinations

from mahjongconnect.core.rng import Rng
from mahjongconnect.games.pairs.board import Line, Pair, pair_of, places_in
from mahjongconnect.games.solitaire.layout import Shape

RANDOM_TRIES = 4
SEARCH_TRIES = 12
SPARE_STEPS = 300  # what one search may spend on backing up


def clearing_order(shape: Shape, mask: int) -> Line | None:
    """Some way to empty these places, always the same one; None if a bounded search finds none."""
    depths = _depths(shape, mask)
    if 2 * max(depths) > mask.bit_count():
        return None  # each tile of a stack needs a partner from outside it
    ties = list(range(len(depths)))
    for attempt in range(SEARCH_TRIES):
        order, certain = _search(shape, mask, list(zip(depths, ties, strict=True)))
        if certain:
            return order
        ties = Rng("solitaire", "ties", attempt).shuffled(ties)
    return None


def random_order(shape: Shape, mask: int, rng: Rng) -> Line | None:
    """Any two free tiles at each step. Succeeds wherever `clearing_order` does."""

    def any_two(_mask: int, free: int) -> Pair:
        places = list(places_in(free))
        first = places.pop(rng.below(len(places)))
        return pair_of(first, rng.choice(places))

    for _ in range(RANDOM_TRIES):
        pairs, masks = _walk(shape, mask, any_two)
        if not masks[-1]:
            break
    return _finished(shape, pairs, masks)


def gentle_order(shape: Shape, rng: Rng) -> Line | None:
    """The two ends of a row, from the top layer down. Succeeds wherever `clearing_order` does."""
    layers: dict[int, dict[int, int]] = {}
    for place, (_, y, z) in enumerate(shape.spots):
        rows = layers.setdefault(z, {})
        rows[y] = rows.get(y, 0) | 1 << place

    def row_ends(mask: int, free: int) -> Pair:
        top = shape.spots[mask.bit_length() - 1][2]
        rows = [row & mask for row in layers[top].values() if (row & mask).bit_count() > 1]
        ends = [(next(places_in(row)), row.bit_length() - 1) for row in rows]
        if open_ends := [(a, b) for a, b in ends if free >> a & free >> b & 1]:
            return rng.choice(open_ends)
        *_, second, highest = places_in(free)
        return second, highest

    return _finished(shape, *_walk(shape, shape.full, row_ends))


def _free_mask(shape: Shape, mask: int, among: int) -> int:
    return sum(1 << place for place in places_in(among & mask) if shape.is_free(mask, place))


def _after(shape: Shape, mask: int, free: int, pair: Pair) -> tuple[int, int]:
    """The masks of the occupied and of the free places once a pair has gone."""
    touched = 0
    for place in pair:
        mask ^= 1 << place
        touched |= shape.below[place] | shape.left[place] | shape.right[place]
    return mask, free & mask | _free_mask(shape, mask, touched & ~free)


def _walk(shape: Shape, mask: int, choose: Callable[[int, int], Pair]) -> tuple[list[Pair], list[int]]:
    """The pairs taken until none is left, and the mask before each and after the last."""
    free = _free_mask(shape, mask, mask)
    pairs, masks = [], [mask]
    while free.bit_count() > 1:
        pairs.append(choose(mask, free))
        mask, free = _after(shape, mask, free, pairs[-1])
        masks.append(mask)
    return pairs, masks


def _finished(shape: Shape, pairs: list[Pair], masks: list[int]) -> Line | None:
    """Back up from the end of a walk, twice as far each time, until the rest can be cleared."""
    kept, step = len(pairs), 1
    while (rest := clearing_order(shape, masks[kept])) is None:
        if not kept:
            return None
        kept, step = max(0, kept - step), 2 * step
    return (*pairs[:kept], *rest)


def _depths(shape: Shape, mask: int) -> list[int]:
    """For each occupied place, the number of tiles in the tallest stack that it tops."""
    depths = [0] * len(shape.spots)
    at_depth = [0]
    for place in places_in(mask):
        under = len(at_depth) - 1
        while under and not at_depth[under] & shape.below[place]:
            under -= 1
        if under + 1 == len(at_depth):
            at_depth.append(0)
        depths[place] = under + 1
        at_depth[under + 1] |= 1 << place
    return depths


def _search(shape: Shape, mask: int, urgency: list[tuple[int, int]]) -> tuple[Line | None, bool]:
    """Depth first, the most urgent tiles first. Gives the order if any, and whether that answer is sure."""

    def choices(free: int) -> Iterator[Pair]:
        return combinations(sorted(places_in(free), key=urgency.__getitem__, reverse=True), 2)

    if not mask:
        return (), True
    free = _free_mask(shape, mask, mask)
    stack = [(mask, free, choices(free))]
    order: list[Pair] = []
    dead: set[int] = set()
    for _ in range(mask.bit_count() // 2 + SPARE_STEPS):
        mask, free, untried = stack[-1]
        if (pair := next(untried, None)) is None:
            dead.add(stack.pop()[0])
            if not stack:
                return None, True
            order.pop()
            continue
        mask, free = _after(shape, mask, free, pair)
        if mask not in dead:
            order.append(pair_of(*pair))
            if not mask:
                return tuple(order), True
            stack.append((mask, free, choices(free)))
    return None, False
