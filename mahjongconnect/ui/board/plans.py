"""What differs on screen between the two puzzles: where places lie, how they are named, and routes."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Protocol

from mahjongconnect.games.connect.rules import ConnectRules
from mahjongconnect.games.pairs.board import Board, Pair, places_in
from mahjongconnect.ui.text import tr

if TYPE_CHECKING:
    from mahjongconnect.games.solitaire.layout import Shape

RING = 0.3  # how far outside the board a route runs, in tile widths


class Plan(Protocol):
    @property
    def spots(self) -> tuple[tuple[int, int, int], ...]:
        """For each place, x and y in half-tile steps, and the layer."""

    @property
    def border(self) -> float:
        """The room needed around the board, in tile widths."""

    @property
    def falls(self) -> bool: ...

    @property
    def garden_style(self) -> str: ...

    def blocked(self, board: Board) -> set[int]:
        """The tiles that cannot be chosen."""

    def covered(self, board: Board) -> set[int]:
        """The tiles that the arrow keys pass over."""

    def route(self, board: Board, pair: Pair) -> tuple[tuple[int, int], ...]:
        """The rows and columns of the corners of the line between a pair, if the puzzle has lines."""

    def describe(self, board: Board) -> dict[int, str]:
        """Each tile's place and freedom in words, with {face} standing for its face."""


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
        return self.rules.gravity

    def blocked(self, board: Board) -> set[int]:
        return set()

    covered = blocked

    def route(self, board: Board, pair: Pair) -> tuple[tuple[int, int], ...]:
        return self.rules.grid.route(board.mask, *pair) or ()

    def describe(self, board: Board) -> dict[int, str]:
        grid = self.rules.grid
        exposed = set(grid.exposed(board.mask))
        free = tr("{face}, row {row}, column {column}, free on a side")
        enclosed = tr("{face}, row {row}, column {column}, enclosed")
        return {
            place: (free if place in exposed else enclosed).format(
                face="{face}", row=place // grid.width + 1, column=place % grid.width + 1
            )
            for place in places_in(board.mask)
        }


@dataclass(frozen=True)
class SolitairePlan:
    shape: "Shape"
    garden_style: str

    border = 0.35
    falls = False

    @property
    def spots(self) -> tuple[tuple[int, int, int], ...]:
        return self.shape.spots

    def blocked(self, board: Board) -> set[int]:
        return {place for place in places_in(board.mask) if not self.shape.is_free(board.mask, place)}

    def covered(self, board: Board) -> set[int]:
        return {place for place in places_in(board.mask) if board.mask & self.shape.above[place]}

    def route(self, board: Board, pair: Pair) -> tuple[tuple[int, int], ...]:
        return ()

    def describe(self, board: Board) -> dict[int, str]:
        free = tr("{face}, layer {layer}, row {row}, column {column}, free")
        held = tr("{face}, layer {layer}, row {row}, column {column}, blocked")
        blocked, names = self.blocked(board), {}
        for place in places_in(board.mask):
            x, y, z = self.spots[place]
            text = held if place in blocked else free
            names[place] = text.format(
                face="{face}", layer=z + 1, row=f"{y / 2 + 1:g}", column=f"{x / 2 + 1:g}"
            )
        return names
