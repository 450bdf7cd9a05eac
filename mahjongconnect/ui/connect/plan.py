"""Where a Connect board's places lie on screen, how they are named, and its routes."""

from dataclasses import dataclass
from functools import cached_property

from mahjongconnect.games.connect.rules import ConnectRules
from mahjongconnect.games.pairs.board import Board, Pair, places_in
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.puzzle.plans import RING


@dataclass(frozen=True)
class ConnectPlan:
    rules: ConnectRules

    border = RING + 0.25
    garden_style = "symbols"

    @cached_property
    def spots(self) -> tuple[tuple[int, int, int], ...]:
        grid = self.rules.grid
        return tuple((2 * column, 2 * row, 0) for row in range(grid.height) for column in range(grid.width))

    @property
    def falls(self) -> bool:
        return self.rules.flow == "down"

    def blocked(self, board: Board) -> set[int]:
        return set()

    covered = blocked

    def route(self, board: Board, pair: Pair) -> tuple[tuple[int, int], ...]:
        return self.rules.route(board, pair)

    def describe(self, board: Board) -> dict[int, str]:
        grid = self.rules.grid
        exposed = set(grid.exposed(board.mask | self.rules.stones))
        free = tr("{face}, row {row}, column {column}, free on a side")
        enclosed = tr("{face}, row {row}, column {column}, enclosed")
        return {
            place: (free if place in exposed else enclosed).format(
                face="{face}", row=place // grid.width + 1, column=place % grid.width + 1
            )
            for place in places_in(board.mask)
        }
