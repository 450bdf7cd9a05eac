"""Search move orders: depth first, remembering dead ends, with growing restarts."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Protocol

from mahjongconnect.core.rng import Rng
from mahjongconnect.games.pairs.board import Board, Pair
from mahjongconnect.games.pairs.rules import DEAD, Verdict
from mahjongconnect.games.pairs.solver.budget import Budget

MOVE_STEPS = 60
TEST_STEPS = 12


class Position(Protocol):
    """A board in play. Each tile goes by the place where it began, wherever it has fallen since."""

    @property
    def left(self) -> int:
        """The mask of the tiles that remain, which must decide where they all lie."""

    def loose(self, tiles: Sequence[int]) -> list[int]:
        """Those of these tiles that remain and are worth testing."""

    def joins(self, a: int, b: int) -> bool:
        """True if two loose, matching tiles can come off."""

    def places(self, a: int, b: int) -> Pair: ...

    def after(self, a: int, b: int) -> "Position": ...


def search_orders(board: Board, start: Position, budget: Budget) -> Verdict:
    search = _Search(board.groups(), budget)
    patience = 8
    while (verdict := search.attempt(start, patience)) is None:
        patience += patience // 2
    return verdict


class _Search:
    def __init__(self, groups: list[list[int]], budget: Budget) -> None:
        self.groups = groups
        self.budget = budget
        self.rng = Rng("solver", "orders")
        self.dead: set[int] = set()

    def attempt(self, start: Position, patience: int) -> Verdict | None:
        """Search in a fresh order, and give up after so many dead ends."""
        self.groups = [self.rng.shuffled(group) for group in self.rng.shuffled(self.groups)]
        path = [(start, self.moves(start))]
        line: list[Pair] = []
        while patience:
            position, moves = path[-1]
            if not position.left:
                return Verdict(True, tuple(line))
            if move := next(moves, None):
                self.budget.spend(MOVE_STEPS)
                line.append(position.places(*move))
                following = position.after(*move)
                path.append((following, self.moves(following)))
            elif line:
                self.dead.add(position.left)
                del path[-1], line[-1]
                patience -= 1
            else:
                return DEAD
        return None

    def moves(self, position: Position) -> Iterator[Pair]:
        """The legal pairs that lead to no known dead end."""
        first, left = self.rng.below(len(self.groups)), position.left
        for group in self.groups[first:] + self.groups[:first]:
            self.budget.spend(2 * len(group))
            for a, b in combinations(position.loose(group), 2):
                self.budget.spend(TEST_STEPS)
                if position.joins(a, b) and left ^ 1 << a ^ 1 << b not in self.dead:
                    yield a, b
