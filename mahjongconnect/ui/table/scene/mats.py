"""Each seat's mat, with its name plate."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.words import dotted, number
from mahjongconnect.ui.table.scene.paint import (
    FAINT,
    GOLD,
    INK,
    LEFT,
    ON_GOLD,
    RIGHT,
    fill,
    font,
    paint_die,
    write,
)
from mahjongconnect.ui.table.scene.plan import Mat, TablePlan
from mahjongconnect.ui.table.words.names import wind_name


class Plate(NamedTuple):
    name: str
    level: str
    wind: int | None
    score: int
    dealer: bool
    in_turn: bool

    @property
    def role(self) -> str:
        wind = "" if self.wind is None else wind_name(self.wind)
        return dotted(tr("Dealer") if self.dealer else wind, self.level)


def paint_mat(painter: QPainter, plan: TablePlan, mat: Mat, plate: Plate) -> None:
    radius = 0.42 * plan.unit
    painter.setBrush(QColor(0, 0, 0, 74 if plate.in_turn else 46))
    painter.setPen(QPen(QColor(GOLD), 2) if plate.in_turn else QPen(QColor(255, 236, 190, 34), 1))
    painter.drawRoundedRect(mat.area, radius, radius)
    if not mat.river.isEmpty():
        fill(painter, mat.river.adjusted(-2, -2, 2, 1), QColor(0, 0, 0, 34), 0.2 * plan.unit)

    words = mat.plate.adjusted(0.1 * plan.unit, 0, -0.1 * plan.unit, 0)
    if plate.wind is not None or plate.dealer:
        side = 0.84 * words.height()
        _paint_badge(painter, QRectF(words.left(), words.center().y() - side / 2, side, side), plate)
        words.setLeft(words.left() + 1.25 * side)
    score, large = number(plate.score), 1.3 * plan.text
    write(painter, words, score, large, INK, RIGHT, bold=True)
    words.setWidth(words.width() - QFontMetricsF(font(large, True)).horizontalAdvance(score) - 6)
    if role := plate.role:
        lower = words.adjusted(0, 0.54 * words.height(), 0, 0)
        write(painter, lower, role, max(0.8 * plan.text, 10), FAINT, LEFT)
        words.setBottom(lower.top())
    write(painter, words, plate.name, plan.text, GOLD if plate.in_turn else INK, LEFT, bold=True)


def paint_tray(painter: QPainter, area: QRectF, radius: float) -> None:
    painter.setBrush(QColor(0, 0, 0, 120))
    painter.setPen(QPen(QColor(255, 236, 190, 110), 1))
    painter.drawRoundedRect(area, radius, radius)


def _paint_badge(painter: QPainter, area: QRectF, plate: Plate) -> None:
    side = area.width()
    fill(painter, area, GOLD if plate.dealer else QColor(255, 255, 255, 40), side / 2)
    if plate.wind is None:
        paint_die(painter, area.adjusted(0.23 * side, 0.2 * side, -0.23 * side, -0.26 * side), 5)
    else:
        write(
            painter, area, wind_name(plate.wind)[0], 0.58 * side, ON_GOLD if plate.dealer else INK, bold=True
        )
