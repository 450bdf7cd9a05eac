"""Where a layout's places lie on screen, and how they are named."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from mahjongconnect.games.pairs.board import Board, Pair, places_in
from mahjongconnect.games.solitaire.layout import Shape
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.puzzle.plans import Slides


@dataclass(frozen=True)
class SolitairePlan:
    shape: Shape
    garden_style: str

    border = 0.35
    stones = 0

    @property
    def spots(self) -> tuple[tuple[int, int, int], ...]:
        return self.shape.spots

    def blocked(self, board: Board) -> set[int]:
        return {place for place in places_in(board.mask) if not self.shape.is_free(board.mask, place)}

    def covered(self, board: Board) -> set[int]:
        return {place for place in places_in(board.mask) if board.mask & self.shape.above[place]}

    def route(self, board: Board, pair: Pair) -> tuple[tuple[int, int], ...]:
        return ()

    def slides(self, board: Board, pair: Pair) -> tuple[Slides, tuple[Slides, ...]]:
        return (), ()

    def paint_ground(self, painter: QPainter, cell: QRectF, wall: float) -> None:
        """A layout lies on the bare felt."""

    def describe_push(self, pair: Pair) -> str:
        return ""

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
