"""What differs on screen between the two puzzles: where places lie, how they are named, and routes."""

from collections.abc import Hashable
from typing import Protocol, TypeAlias

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from mahjongconnect.games.pairs.board import Board, Pair

RING = 0.3  # how far outside the board a route runs, in tile widths

Slides: TypeAlias = tuple[tuple[int, int], ...]  # each from a place to a place that is empty by its turn


class Plan(Hashable, Protocol):
    @property
    def spots(self) -> tuple[tuple[int, int, int], ...]:
        """For each place, x and y in half-tile steps, and the layer."""

    @property
    def border(self) -> float:
        """The room needed around the board, in tile widths."""

    @property
    def stones(self) -> int:
        """The mask of their places."""

    @property
    def garden_style(self) -> str: ...

    def blocked(self, board: Board) -> set[int]:
        """The tiles that cannot be chosen."""

    def covered(self, board: Board) -> set[int]:
        """The tiles that the arrow keys pass over."""

    def route(self, board: Board, pair: Pair) -> tuple[tuple[int, int], ...]:
        """The rows and columns of the corners of the line between a pair, if the puzzle has lines."""

    def slides(self, board: Board, pair: Pair) -> tuple[Slides, tuple[Slides, ...]]:
        """What is pushed before a pair leaves, and each sweep of what flows afterwards."""

    def paint_ground(self, painter: QPainter, cell: QRectF, wall: float) -> None:
        """Whatever is marked on the felt. `cell` is the face in the first place."""

    def describe(self, board: Board) -> dict[int, str]:
        """Each tile's place and freedom in words, with {face} standing for its face, and each stone's place."""

    def describe_push(self, pair: Pair) -> str:
        """The push that a move needs, as a sentence, if it needs one."""
