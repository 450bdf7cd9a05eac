"""The editor's grid, on which tiles are placed and removed with the mouse or the keyboard."""

import math
from itertools import product

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from mahjongconnect.games.solitaire.layout import Spot
from mahjongconnect.games.solitaire.sketch import Sketch
from mahjongconnect.ui.board.art import ASPECT, WALL
from mahjongconnect.ui.board.felt import paint_felt
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import announce
from mahjongconnect.ui.puzzle.playable import ARROWS, CHOOSING_KEYS
from mahjongconnect.ui.solitaire.drawing import blank_tile, painting_order

MARGIN = 16
REMOVE_KEYS = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)
GRID_LINES = (QColor(255, 255, 255, 40), QColor(255, 255, 255, 14))  # whole tiles, and halves
PLACING, REMOVING, MIRROR = QColor("#4db2ff"), QColor("#ff5a47"), QColor("#ffd21e")


class EditorCanvas(QWidget):
    """The layer being edited lies exactly on the grid; the others are shifted by their walls."""

    edited = Signal()

    def __init__(self, sketch: Sketch) -> None:
        super().__init__()
        self._sketch = sketch
        self.layer = 0
        self._cursor = (sketch.left + sketch.width // 2 - 1, sketch.top + sketch.height // 2 - 1)
        self._pointed: Spot | None = None  # the tile under the mouse or the cursor
        self._fresh: Spot | None = None  # the tile just placed, until the pointer leaves it
        self._stroke: Spot | None = None  # where a drag that places tiles began
        self._erasing = False
        self._pointer = QPointF()
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(360, 240)
        self.setAccessibleName(tr("Layout grid"))

    def refresh(self) -> None:
        self._pointed = next(iter(self._sketch.in_the_way((*self._cursor, self.layer))), None)
        self.update()

    def face_of(self, x: int, y: int) -> QRectF:
        sketch = self._sketch
        room = QRectF(self.rect()).adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN)
        step = min(room.width() / sketch.width, room.height() / sketch.height / ASPECT)
        left = room.center().x() + (x - sketch.left - sketch.width / 2) * step
        top = room.center().y() + (y - sketch.top - sketch.height / 2) * step * ASPECT
        return QRectF(left, top, 2 * step, 2 * step * ASPECT)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._point_at(event.position())
        self._sketch.begin_step()
        self._erasing = event.button() == Qt.MouseButton.RightButton or self._pointed is not None
        self._stroke = None if self._erasing else (*self._cursor, self.layer)
        self._apply(self._erasing)
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons():  # a quick drag reports few points, so the way between them is followed
            way = QLineF(self._pointer, event.position())
            stops = math.ceil(2 * way.length() / self.face_of(0, 0).width())
            for stop in range(1, stops + 1):
                self._point_at(way.pointAt(stop / stops))
                self._apply(self._erasing)
        self._point_at(event.position())
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        placed, self._stroke = self._stroke, None
        self._point_at(event.position())
        self._fresh = self._pointed if placed else None

    def leaveEvent(self, event: QEvent) -> None:
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if move := ARROWS.get(event.key()):
            stride = 2 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
            self._move_to(self._cursor[0] + stride * move[0], self._cursor[1] + stride * move[1])
            self.refresh()
        elif event.key() in CHOOSING_KEYS + REMOVE_KEYS:
            self._sketch.begin_step()
            self._apply(self._pointed is not None or event.key() in REMOVE_KEYS)
            self.refresh()
        else:
            super().keyPressEvent(event)
            return
        text = (
            tr("Row {row}, column {column}: tile")
            if self._pointed
            else tr("Row {row}, column {column}: empty")
        )
        row, column = (self._cursor[1] - self._sketch.top) / 2, (self._cursor[0] - self._sketch.left) / 2
        announce(self, text.format(row=f"{row + 1:g}", column=f"{column + 1:g}"))

    def _move_to(self, x: int, y: int) -> None:
        sketch = self._sketch
        self._cursor = (min(max(x, sketch.left), sketch.right), min(max(y, sketch.top), sketch.bottom))

    def _point_at(self, position: QPointF) -> None:
        self._pointer, origin = position, self.face_of(0, 0)
        x = 2 * (position.x() - origin.left()) / origin.width() - 1  # of a tile centred on the pointer
        y = 2 * (position.y() - origin.top()) / origin.height() - 1
        if self._stroke:  # a drag lays whole tiles side by side
            first_x, first_y, _ = self._stroke
            x, y = first_x + 2 * round((x - first_x) / 2), first_y + 2 * round((y - first_y) / 2)
        self._move_to(round(x), round(y))
        near = self._sketch.in_the_way((*self._cursor, self.layer))
        self._pointed = next((spot for spot in near if self.face_of(*spot[:2]).contains(position)), None)
        if self._pointed:
            self._cursor = self._pointed[:2]
        elif near and not self._stroke:  # slide half a step, to lie against the neighbour
            around = product((math.floor(x), math.ceil(x)), (math.floor(y), math.ceil(y)))
            if fitting := [spot for spot in around if not self._sketch.in_the_way((*spot, self.layer))]:
                self._move_to(*min(fitting, key=lambda spot: math.dist(spot, (x, y))))

    def _apply(self, erase: bool) -> None:
        before = self._sketch.spots
        if not erase:
            self._sketch.place((*self._cursor, self.layer))
        elif self._pointed:
            self._sketch.remove(self._pointed)
        if self._sketch.spots != before:
            self.edited.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_felt(painter, QRectF(self.rect()), "jade")
            self._paint_grid(painter)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_tiles(painter)
            self._paint_mirrors(painter)
            if self.hasFocus() or self.underMouse():
                self._paint_cursor(painter)

    def _grid(self) -> QRectF:
        sketch = self._sketch
        return self.face_of(sketch.left, sketch.top).united(self.face_of(sketch.right, sketch.bottom))

    def _paint_grid(self, painter: QPainter) -> None:
        grid, sketch = self._grid(), self._sketch
        for x in range(sketch.left, sketch.right + 3):
            painter.setPen(GRID_LINES[x % 2])
            left = self.face_of(x, 0).left()
            painter.drawLine(QLineF(left, grid.top(), left, grid.bottom()))
        for y in range(sketch.top, sketch.bottom + 3):
            painter.setPen(GRID_LINES[y % 2])
            top = self.face_of(0, y).top()
            painter.drawLine(QLineF(grid.left(), top, grid.right(), top))

    def _paint_tiles(self, painter: QPainter) -> None:
        origin = self.face_of(0, 0)
        width, ratio = origin.width(), self.devicePixelRatioF()
        lower, current = blank_tile(width, 0, ratio), blank_tile(width, 1, ratio)
        painter.setPen(QPen(QColor(40, 110, 190, 150), 1, Qt.PenStyle.DashLine))
        for x, y, z in sorted(self._sketch.spots, key=painting_order):
            face = origin.translated(x * width / 2, y * origin.height() / 2)
            if z <= self.layer:
                drop = min(self.layer - z, 3) * width * WALL / 2
                painter.drawPixmap(
                    face.topLeft() + QPointF(drop, drop), current if z == self.layer else lower
                )
            elif z == self.layer + 1:
                painter.drawRoundedRect(face.adjusted(3, 3, -3, -3), 2, 2)

    def _paint_mirrors(self, painter: QPainter) -> None:
        grid = self._grid()
        painter.setPen(QPen(MIRROR, 1.5, Qt.PenStyle.DashLine))
        if self._sketch.mirror_across:
            painter.drawLine(QLineF(grid.center().x(), grid.top(), grid.center().x(), grid.bottom()))
        if self._sketch.mirror_down:
            painter.drawLine(QLineF(grid.left(), grid.center().y(), grid.right(), grid.center().y()))

    def _paint_cursor(self, painter: QPainter) -> None:
        spot = (*self._cursor, self.layer)
        fits = not self._sketch.in_the_way(spot)
        if self._pointed != self._fresh:
            self._fresh = None
        just_placed = self._stroke or self._fresh  # in red it would look like a mistake
        colour = QColor(REMOVING if self._pointed and not just_placed else PLACING)
        outline = QPen(colour, 2, Qt.PenStyle.SolidLine if fits else Qt.PenStyle.DotLine)
        colour.setAlpha(90)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        if self._pointed or fits:
            for x, y, _ in self._sketch.images(self._pointed or spot):
                painter.drawRoundedRect(self.face_of(x, y), 3, 3)
        painter.setPen(outline)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(self.face_of(*self._cursor), 3, 3)
