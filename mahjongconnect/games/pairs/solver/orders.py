"""Search move orders: depth first, remembering dead ends, with restarts."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Protocol

from mahjongconnect.core.rng import Rng
from mahjongconnect.games.pairs.board import Line, Pair
from mahjongconnect.games.pairs.rules import DEAD, Verdict
from mahjongconnect.games.pairs.solver.budget import Budget

MOVE_STEPS = 60
TEST_STEPS = 12
KEY_STEPS = 120  # where a move must be made to learn what it leads to


@dataclass(frozen=True)
class KernelTables:
    """A position's rules as the kernel takes them."""

    width: int
    height: int = 1
    push: bool = False
    safe_pairs: bool = False  # whether they are sought
    stones: Sequence[int] = ()
    sweeps: Sequence[Sequence[Sequence[int]]] = ()  # the lanes of each
    blockers: Sequence[
        Sequence[int]
    ] = ()  # for stacked tiles: those above each, to its left and to its right


class Position(Protocol):
    """A board in play. Each tile goes by the place where it began, wherever it has moved since."""

    @property
    def left(self) -> int:
        """The mask of the tiles that remain."""

    @property
    def orderly(self) -> bool:
        """True if the tiles that remain decide where they lie, in whatever order the others went."""

    def tables(self) -> KernelTables: ...

    def safe_pair(self, groups: list[list[int]], budget: Budget) -> Pair | None:
        """Two tiles that can come off plainly, and whose going cannot spoil any win."""

    def loose(self, tiles: Sequence[int]) -> list[int]:
        """Those of these tiles that remain and are worth testing."""

    def ways(self, a: int, b: int) -> Sequence[int]:
        """The ways in which two loose, matching tiles can come off."""

    def move(self, a: int, b: int, way: int) -> Pair: ...

    def after(self, a: int, b: int, way: int) -> "Position": ...

    def key_after(self, a: int, b: int, way: int) -> Hashable:
        """Tells the position that a move leads to from every other."""


def first_rng() -> Rng:
    return Rng("solver", "orders")


def search_orders(groups: list[list[int]], start: Position, guide: Line, budget: Budget) -> Verdict:
    """`guide` holds matching tiles, not the places that they will have moved to."""
    search = _Search(groups, budget)
    leads = list(guide)
    attempts = 0
    while True:
        attempts += 1
        # Mostly short tries, and ever more rarely a long one: 2, 4, 2, 8, 2, 4, 2, 16...
        if verdict := search.attempt(start, leads if attempts % 2 else [], 2 * (attempts & -attempts)):
            return verdict
        if leads:
            moved = leads.pop(search.rng.below(len(leads)))
            leads.insert(search.rng.below(len(leads) + 1), moved)


class _Search:
    def __init__(self, groups: list[list[int]], budget: Budget) -> None:
        self.groups = groups
        self.budget = budget
        self.rng = first_rng()
        self.dead: set[Hashable] = set()

    def attempt(self, start: Position, leads: list[Pair], patience: int) -> Verdict | None:
        """Search in a fresh order, the leads first, and give up after so many dead ends."""
        self.groups = [self.rng.shuffled(group) for group in self.rng.shuffled(self.groups)]
        self.budget.spend(4 * start.left.bit_count())
        path: list[tuple[Position, Hashable, Iterator[tuple[int, int, int]]]]
        path = [(start, None, self.moves(start, leads))]
        line: list[Pair] = []
        while patience:
            position, key, moves = path[-1]
            if not position.left:
                return Verdict(True, tuple(line))
            if move := next(moves, None):
                self.budget.spend(MOVE_STEPS)
                line.append(position.move(*move))
                following = position.after(*move)
                path.append((following, position.key_after(*move), self.moves(following, leads)))
            elif line:
                self.dead.add(key)
                del path[-1], line[-1]
                patience -= 1
            else:
                return DEAD
        return None

    def moves(self, position: Position, leads: list[Pair]) -> Iterator[tuple[int, int, int]]:
        """The legal pairs that lead to no known dead end."""
        if pair := position.safe_pair(self.groups, self.budget):
            if position.key_after(*pair, 0) not in self.dead:
                yield *pair, 0
            return
        key_steps = 0 if position.orderly else KEY_STEPS
        first = self.rng.below(len(self.groups))
        for group in [*leads, *self.groups[first:], *self.groups[:first]]:
            self.budget.spend(2 * len(group))
            for a, b in combinations(position.loose(group), 2):
                self.budget.spend(TEST_STEPS)
                for way in position.ways(a, b):
                    self.budget.spend(key_steps)
                    if position.key_after(a, b, way) not in self.dead:
                        yield a, b, way
