"""Pushing on screen: dragging a run of tiles, and choosing among several ways to take a pair."""

from dataclasses import dataclass
from itertools import takewhile

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QEnterEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from mahjongconnect.engine.puzzle.controller import PuzzleController
from mahjongconnect.games.connect.rules import ConnectRules
from mahjongconnect.games.pairs.board import Board, Pair, Push, pair_of
from mahjongconnect.ui.board.art import Mark
from mahjongconnect.ui.connect.currents import STEPS, chevron
from mahjongconnect.ui.connect.plan import ConnectPlan, push_of
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.puzzle.playable import ARROWS, PlayableBoard


@dataclass(frozen=True)
class _Grip:
    """A tile held to be pushed one way: the run that it heads, and how many cells that can go."""

    step: tuple[int, int]
    run: tuple[int, ...]
    room: int

    @classmethod
    def of(cls, rules: ConnectRules, board: Board, place: int, step: tuple[int, int]) -> "_Grip":
        row, column = rules.grid.cell(place)
        ray = rules.grid.ray((row, column), (row + step[1], column + step[0]))
        run = tuple(takewhile(board.holds, ray))
        gap = takewhile(lambda cell: not (board.mask | rules.stones) >> cell & 1, ray[len(run) :])
        return cls(step, run, len(list(gap)))

    def moves(self, rules: ConnectRules, board: Board, distance: int) -> list[Pair]:
        """With each twin that is in line once the run has gone so far. They need not be legal."""
        place, axis = self.run[0], 1 if self.step[0] else 0
        stop = rules.grid.cell(place)[axis] + distance * sum(self.step)
        group = next(group for group in board.groups() if place in group)
        twins = [twin for twin in group if rules.grid.cell(twin)[axis] == stop]
        if len(self.run) == 1:
            return [pair_of(place, twin) for twin in twins]
        return [Push(place, twin, "row" if axis else "column") for twin in twins]


class Dragging(QObject):
    """The run follows the pointer as far as there is room. Only letting go makes a move."""

    def __init__(self, board: PlayableBoard, controller: PuzzleController) -> None:
        super().__init__(board)
        self._board = board
        self._controller = controller
        self._held: tuple[int, QPointF, Board] | None = None
        self._grip: _Grip | None = None
        self._cells = 0.0
        board.viewport().installEventFilter(self)
        board.arranged.connect(self._let_go)
        controller.changed.connect(self._check_hold)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        plan = self._board.plan if isinstance(event, QMouseEvent) else None
        if not (isinstance(event, QMouseEvent) and isinstance(plan, ConnectPlan) and plan.rules.push):
            return False
        if event.type() == QEvent.Type.MouseMove:
            return self._move(plan.rules, event.position())
        if event.type() == QEvent.Type.MouseButtonRelease:
            self._drop(plan.rules, event.position())
            return False
        self._let_go()
        place = self._board.place_at(event.position())
        if place is not None and self._board.takes_input and event.button() == Qt.MouseButton.LeftButton:
            self._held = place, event.position(), self._board.board
        return False

    def _move(self, rules: ConnectRules, point: QPointF) -> bool:
        if self._held is None:
            return False
        place, start, board = self._held
        x, y = point.x() - start.x(), point.y() - start.y()
        if self._grip is None and abs(x) + abs(y) < QApplication.startDragDistance():
            return False
        step = (1 if x > 0 else -1, 0) if abs(x) > abs(y) else (0, 1 if y > 0 else -1)
        if self._grip is None or self._grip.step != step:
            self._release_run()
            self._grip = _Grip.of(rules, board, place, step)
        art = self._board.tiles[place].art
        pitch = art.width if step[0] else art.height
        self._cells = max(abs(x), abs(y)) / pitch
        gone = min(self._cells, self._grip.room + 0.06)
        for each in self._grip.run:
            self._board.tiles[each].hold(QPointF(*step) * gone * pitch)
        legal = self._legal(rules, board, round(gone))
        self._board.mark(Mark.TWIN, {each for move in legal for each in move} - {place})
        return True

    def _drop(self, rules: ConnectRules, point: QPointF) -> None:
        if self._held and (grip := self._grip):
            place, _, board = self._held
            wanted, under = round(self._cells), self._board.place_at(point)
            if legal := self._legal(rules, board, min(wanted, grip.room)):
                self._controller.attempt(legal, place)
            elif under is not None and under != place and board.matches(place, under):
                self._controller.attempt(rules.ways(board, place, under) or [pair_of(place, under)], under)
            elif wanted:
                self._controller.attempt(grip.moves(rules, board, wanted), place)
        self._let_go()

    def _legal(self, rules: ConnectRules, board: Board, distance: int) -> list[Pair]:
        moves = self._grip.moves(rules, board, distance) if self._grip and distance else []
        return [move for move in moves if not rules.pair_obstacle(board, move)]

    def _check_hold(self) -> None:
        if self._held and not (self._board.takes_input and self._board.board == self._held[2]):
            self._let_go()

    def _let_go(self) -> None:
        self._release_run()
        self._held = self._grip = None

    def _release_run(self) -> None:
        if self._grip:
            self._board.mark(Mark.TWIN, ())
            for tile in self._board.tiles.values():
                tile.let_go(self._board.motion)


class WayButton(QAbstractButton):
    """A round button that points the way a tile would push. With no push it shows a corner."""

    considered = Signal()
    stepped = Signal(int)

    def __init__(self, way: Pair, step: tuple[int, int] | None, parent: QWidget) -> None:
        super().__init__(parent)
        self.way = way
        self._step = step
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def enterEvent(self, event: QEnterEvent) -> None:
        self.setFocus()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.considered.emit()

    def focusNextPrevChild(self, next: bool) -> bool:
        self.stepped.emit(1 if next else -1)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            self.stepped.emit(sum(ARROWS[event.key()]))
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        area, focused = QRectF(self.rect()).adjusted(2, 2, -2, -2), self.hasFocus()
        middle, size = area.center(), area.width() / 5
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor("#ffffff" if focused else "#f2c14e"), 3 if focused else 2))
            painter.setBrush(QColor("#f2c14e" if focused else "#18222a"))
            painter.drawEllipse(area)
            ink = QColor("#2a1c00" if focused else "#f2c14e")
            painter.setPen(QPen(ink, size / 1.8, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
            if self._step:
                ahead = QPointF(*self._step) * size
                painter.drawLine(middle - ahead * 1.2, middle + ahead)
                chevron(painter, middle + ahead * 0.7, ahead, size)
            else:
                first, corner, last = (
                    middle + QPointF(x, y) * size for x, y in ((-0.9, 0.9), (-0.9, -0.9), (0.9, -0.9))
                )
                painter.drawPolyline([first, corner, last])
                painter.setBrush(ink)
                for end in (first, last):
                    painter.drawEllipse(end, size / 4, size / 4)


class WayChooser(QObject):
    """A button on the board for each way that the controller is offering. The one in focus is traced."""

    def __init__(self, board: PlayableBoard, controller: PuzzleController) -> None:
        super().__init__(board)
        self.buttons: list[WayButton] = []
        self._board = board
        self._controller = controller
        board.arranged.connect(self._place)
        controller.changed.connect(self._present)

    def _present(self) -> None:
        board, ways = self._board, self._controller.ways
        if any(button.hasFocus() for button in self.buttons):
            board.setFocus()
            board.describe_soon()
        for button in self.buttons:
            button.hide()
            button.deleteLater()
        self.buttons = [self._button(way) for way in ways]
        self._place()
        for button in self.buttons:
            button.show()
        if self.buttons:
            self.buttons[0].setFocus()

    def _button(self, way: Pair) -> WayButton:
        board, plan = self._board, self._board.plan
        assert isinstance(plan, ConnectPlan)
        step = STEPS[push_of(plan.rules, way)[0]] if isinstance(way, Push) else None
        button = WayButton(way, step, board.parentWidget() or board)
        button.setAccessibleName(plan.describe_push(way) or tr("Join them without pushing."))
        button.setToolTip(button.accessibleName())
        button.clicked.connect(lambda: self._controller.attempt([way], way[1]))
        button.considered.connect(lambda: board.trace(way))
        button.stepped.connect(
            lambda by: self.buttons[(self.buttons.index(button) + by) % len(self.buttons)].setFocus()
        )
        return button

    def _place(self) -> None:
        """On the edge that the pusher would cross, or at the corner of a plain route."""
        board, plan, fit = self._board, self._board.plan, self._board.fit
        if fit is None or not (self._controller.ways and isinstance(plan, ConnectPlan)):
            return
        size = round(max(28, 0.72 * fit.art.width))
        for button in self.buttons:
            if isinstance(way := button.way, Push):
                x, y = STEPS[push_of(plan.rules, way)[0]]
                middle = fit.centre(way.pusher) + QPointF(x * fit.art.width, y * fit.art.height) * 0.55
            else:
                middle = fit.cell_centre(*plan.route(board.board, way)[1])
            button.setGeometry(round(middle.x() - size / 2), round(middle.y() - size / 2), size, size)
