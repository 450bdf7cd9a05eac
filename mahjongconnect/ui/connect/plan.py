"""Where a Connect board's places lie on screen, how they are named, and its routes."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from mahjongconnect.games.connect.rules import ConnectRules
from mahjongconnect.games.pairs.board import Board, Pair, Push, places_in
from mahjongconnect.ui.connect.currents import RIM, paint_currents
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.puzzle.plans import RING, Slides


@dataclass(frozen=True)
class ConnectPlan:
    rules: ConnectRules

    garden_style = "symbols"

    @cached_property
    def spots(self) -> tuple[tuple[int, int, int], ...]:
        grid = self.rules.grid
        return tuple((2 * column, 2 * row, 0) for row in range(grid.height) for column in range(grid.width))

    @property
    def border(self) -> float:
        return RING + 0.25 if self.rules.flow == "none" else RIM

    @property
    def stones(self) -> int:
        return self.rules.stones

    def blocked(self, board: Board) -> set[int]:
        return set()

    covered = blocked

    def route(self, board: Board, pair: Pair) -> tuple[tuple[int, int], ...]:
        return self.rules.route(board, pair)

    def slides(self, board: Board, pair: Pair) -> tuple[Slides, tuple[Slides, ...]]:
        movements = self.rules.movements(board, pair)
        return movements.pushed, movements.flowed

    def paint_ground(self, painter: QPainter, cell: QRectF, wall: float) -> None:
        if self.rules.tiles_move:
            paint_currents(painter, self.rules, cell, wall)

    def describe_push(self, pair: Pair) -> str:
        if not isinstance(pair, Push):
            return ""
        (row, column), (way, distance) = self.rules.grid.cell(pair.pusher), push_of(self.rules, pair)
        text = {
            "up": tr("Push the tile in row {row}, column {column} up by {distance}."),
            "down": tr("Push the tile in row {row}, column {column} down by {distance}."),
            "left": tr("Push the tile in row {row}, column {column} left by {distance}."),
            "right": tr("Push the tile in row {row}, column {column} right by {distance}."),
        }[way]
        return text.format(row=row + 1, column=column + 1, distance=distance)

    def describe(self, board: Board) -> dict[int, str]:
        grid = self.rules.grid
        exposed = set(grid.exposed(board.mask | self.rules.stones))
        free = tr("{face}, row {row}, column {column}, free on a side")
        enclosed = tr("{face}, row {row}, column {column}, enclosed")
        texts = {place: free if place in exposed else enclosed for place in places_in(board.mask)}
        texts |= dict.fromkeys(places_in(self.stones), tr("Stone, row {row}, column {column}"))
        return {place: _at(text, place, grid.width) for place, text in texts.items()}


@lru_cache(maxsize=2048)
def _at(text: str, place: int, width: int) -> str:
    return text.format(face="{face}", row=place // width + 1, column=place % width + 1)


def push_of(rules: ConnectRules, push: Push) -> tuple[str, int]:
    """Which way it goes, and by how many cells."""
    (row, column), (twin_row, twin_column) = rules.grid.cell(push.pusher), rules.grid.cell(push.twin)
    if push.along == "row":
        return "right" if twin_column > column else "left", abs(twin_column - column)
    return "down" if twin_row > row else "up", abs(twin_row - row)
