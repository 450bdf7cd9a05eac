"""Golden tiles on a board, with a star over any that lies hidden."""

from collections.abc import Sequence

from PySide6.QtCore import QObject
from PySide6.QtGui import QColor, QPen
from PySide6.QtWidgets import QGraphicsPathItem

from mahjongconnect.games.pairs.challenge import Challenge
from mahjongconnect.games.pairs.rules import Setup
from mahjongconnect.ui.board.art import Mark
from mahjongconnect.ui.kit.medals import star
from mahjongconnect.ui.kit.theme import GOLD, ON_GOLD
from mahjongconnect.ui.puzzle.board import PuzzleBoard
from mahjongconnect.ui.puzzle.challenges import golden_places
from mahjongconnect.ui.puzzle.fit import LAYER_DEPTH


class Beacons(QObject):
    def __init__(self, board: PuzzleBoard) -> None:
        super().__init__(board)
        self.stars: list[QGraphicsPathItem] = []
        self._board = board
        self._places: Sequence[int] = ()
        board.arranged.connect(self._place)

    def show(self, setup: Setup) -> None:
        """Call it after every change of the board."""
        self._places = golden_places(setup) if isinstance(setup, Challenge) else ()
        self._board.mark(Mark.GOLDEN, self._places)
        self._place()

    def _place(self) -> None:
        board = self._board
        while self.stars:
            board.discard(self.stars.pop())
        if board.plan is None or board.fit is None or not self._places:
            return
        spots, width = board.plan.spots, board.fit.art.width
        for place in board.plan.covered(board.board).intersection(self._places):
            x, y, _ = spots[place]
            over = [p for p in board.tiles if abs(spots[p][0] - x) < 2 and abs(spots[p][1] - y) < 2]
            top = board.tiles[max(over, key=lambda p: spots[p][2])].area
            item = QGraphicsPathItem(star(5, 0.3 * width, 0.14 * width))
            item.setBrush(QColor(GOLD))
            item.setPen(QPen(QColor(ON_GOLD), max(1.2, width / 30)))
            item.setPos(top.right() - 0.08 * width, top.top() + 0.08 * width)  # clear of the face
            item.setZValue(LAYER_DEPTH * (spots[-1][2] + 1))
            board.stage.addItem(item)
            self.stars.append(item)
