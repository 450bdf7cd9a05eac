"""Solitaire as the solver sees it: what must be gone before a tile is free."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from mahjongconnect.games.pairs.board import Pair, pair_of, places_in
from mahjongconnect.games.pairs.solver.budget import Budget
from mahjongconnect.games.pairs.solver.orders import KernelTables
from mahjongconnect.games.solitaire.layout import Shape


class StackBlockers:
    """For each tile, all that must go before it can leave by its left side, or by its right."""

    def __init__(self, shape: Shape, mask: int) -> None:
        places = list(places_in(mask))
        over = [0] * len(shape.spots)
        for place in reversed(places):
            over[place] = _with_blockers(shape.above[place] & mask, over)
        # A neighbour is held on one side by the tile itself, so it too must leave by the far side.
        left, right = over.copy(), over.copy()
        places.sort(key=lambda place: shape.spots[place][0])
        for place in places:
            left[place] |= _with_blockers(shape.left[place] & mask, left)
        for place in reversed(places):
            right[place] |= _with_blockers(shape.right[place] & mask, right)
        self._ways = [_least(*ways) for ways in zip(left, right, strict=True)]

    def __call__(self, a: int, b: int) -> list[int]:
        masks = [
            first | second
            for first in self._ways[a]
            if not first >> b & 1
            for second in self._ways[b]
            if not second >> a & 1
        ]
        masks.sort(key=int.bit_count)
        return masks


@lru_cache(maxsize=2)
def stack_blockers(shape: Shape, mask: int) -> StackBlockers:
    """Faces play no part in them, so the shuffles of one board share theirs."""
    return StackBlockers(shape, mask)


def _with_blockers(tiles: int, blockers: Sequence[int]) -> int:
    found = 0
    while rest := tiles & ~found:
        lowest = rest & -rest
        found |= lowest | blockers[lowest.bit_length() - 1]
    return found


def _least(first: int, second: int) -> tuple[int, ...]:
    shared = first & second
    return (shared,) if shared in (first, second) else (first, second)


@dataclass(frozen=True)
class Stack:
    """A board in play, for the search of move orders."""

    shape: Shape
    left: int

    orderly = True

    def tables(self) -> KernelTables:
        shape = self.shape
        masks = zip(shape.above, shape.left, shape.right, strict=True)
        return KernelTables(
            len(shape.spots), blockers=[list(places_in(mask)) for three in masks for mask in three]
        )

    def safe_pair(self, groups: list[list[int]], budget: Budget) -> None:
        """None is sought: some Hard deals depend on exactly how this search runs."""

    def loose(self, tiles: Sequence[int]) -> list[int]:
        return [tile for tile in tiles if self.left >> tile & 1 and self.shape.is_free(self.left, tile)]

    def ways(self, a: int, b: int) -> Sequence[int]:
        return (0,)

    def key_after(self, a: int, b: int, way: int) -> int:
        return self.left ^ 1 << a ^ 1 << b

    def move(self, a: int, b: int, way: int) -> Pair:
        return pair_of(a, b)

    def after(self, a: int, b: int, way: int) -> "Stack":
        return Stack(self.shape, self.left ^ 1 << a ^ 1 << b)
