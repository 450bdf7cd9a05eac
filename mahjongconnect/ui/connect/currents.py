"""The signs on the felt of where tiles may move, and of which way each part of the board flows."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from mahjongconnect.games.connect.flows import Current
from mahjongconnect.games.connect.rules import ConnectRules

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
RIM = 0.62  # the width of the band round the board that carries the arrows, in tile widths
_ARROW = QColor("#9fe8ff")


def paint_currents(
    painter: QPainter, rules: ConnectRules, cell: QRectF, wall: float, in_cells: bool = True
) -> None:
    """`cell` is the face of the top left tile."""
    grid, unit = rules.grid, cell.width()
    board = QRectF(cell.x(), cell.y(), grid.width * unit + wall, grid.height * cell.height() + wall)
    rim = RIM * unit
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(255, 255, 255, 30), 1))
    painter.setBrush(QColor(0, 6, 10, 64))
    out = rim if rules.currents else rim / 3
    painter.drawRoundedRect(board.adjusted(-out, -out, out, out), out, out)
    drift: dict[tuple[int, int], QPointF] = {}
    for current in (current for sweep in rules.currents for current in sweep):
        _paint_rim(painter, current, rules, cell, board)
        for spot in ((column, row) for column in current.columns for row in current.rows):
            drift[spot] = drift.get(spot, QPointF()) + QPointF(*STEPS[current.way])
    painter.setPen(_pen(34, 0.05 * unit))
    for (column, row), way in drift.items() if in_cells else ():
        if not rules.stones >> row * grid.width + column & 1:
            chevron(painter, cell.center() + QPointF(column * unit, row * cell.height()), way, 0.14 * unit)


def chevron(painter: QPainter, middle: QPointF, way: QPointF, size: float) -> None:
    ahead = way * (size / math.hypot(way.x(), way.y()))
    tip, aside = middle + ahead / 2, QPointF(-ahead.y(), ahead.x())
    painter.drawPolyline([tip - ahead + aside, tip, tip - ahead - aside])


def _paint_rim(painter: QPainter, current: Current, rules: ConnectRules, cell: QRectF, board: QRectF) -> None:
    """Arrows that brighten downstream on the sides that the part lies along, and a line where it begins."""
    grid, unit, way = rules.grid, cell.width(), QPointF(*STEPS[current.way])
    rows, columns, half = current.rows, current.columns, RIM * unit / 2
    if way.y():
        sides = [board.left() - half] * (0 in columns) + [board.right() + half] * (grid.width - 1 in columns)
        lines = [[QPointF(x, cell.center().y() + row * cell.height()) for row in rows] for x in sides]
    else:
        sides = [board.top() - half] * (0 in rows) + [board.bottom() + half] * (grid.height - 1 in rows)
        lines = [[QPointF(cell.center().x() + column * unit, y) for column in columns] for y in sides]
    for line in lines:
        for rank, point in enumerate(line if way.x() + way.y() > 0 else reversed(line), 1):
            painter.setPen(_pen(110 + 130 * rank // len(line), 0.075 * unit))
            chevron(painter, point, way, 0.17 * unit)
    divide = _pen(90, 0.03 * unit)
    divide.setDashPattern([3, 4])
    painter.setPen(divide)
    if rows.start:
        y = cell.y() + rows.start * cell.height()
        painter.drawLine(QLineF(board.left() - 2 * half, y, board.right() + 2 * half, y))
    if columns.start:
        x = cell.x() + columns.start * unit
        painter.drawLine(QLineF(x, board.top() - 2 * half, x, board.bottom() + 2 * half))


def _pen(alpha: int, width: float) -> QPen:
    colour = QColor(_ARROW)
    colour.setAlpha(alpha)
    return QPen(colour, max(width, 1), c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
