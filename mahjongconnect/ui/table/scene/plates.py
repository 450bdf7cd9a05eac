"""Each player's emblem and name, and the calls that they make."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen

from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.words import dotted
from mahjongconnect.ui.table.scene.marks import Badge, paint_badge, paint_glow
from mahjongconnect.ui.table.scene.paint import (
    CENTRE,
    FAINT,
    GOLD,
    INK,
    LEFT,
    fill,
    font,
    paint_die,
    paint_emblem,
    text_width,
    write,
)
from mahjongconnect.ui.table.words.names import wind_name

_DEALER = "#c22a2a"


class Plate(NamedTuple):
    name: str
    emblem: str
    level: str
    wind: int | None
    dealer: bool
    declared: bool  # a ready hand
    turn: str  # what it says while the table waits for this seat


def paint_plate(painter: QPainter, area: QRectF, plate: Plate, text: int) -> None:
    """The words go under the emblem, or beside it where the plate is low."""
    line, small = 1.25 * text, max(0.82 * text, 10)
    roles = [role for role in (tr("Dealer") if plate.dealer else "", plate.level) if role]
    if area.width() > 2 * area.height():
        side = area.height() - 2
        fill(
            painter,
            area.adjusted(side / 2, 0.06 * side, 0, -0.06 * side),
            QColor(10, 14, 16, 225),
            0.3 * side,
        )
        face, line = QRectF(area.left(), area.top() + 1, side, side), min(line, 0.44 * side)
        words = QRectF(face.right() + 0.4 * text, area.center().y() - line, 0, line)
        words.setRight(area.right() - 0.3 * text)
        fits = text_width(dotted(*roles), 0.9 * small) <= words.width()
        align, roles = LEFT, [dotted(*roles[: None if fits else 1])]
        if not (roles[0] or plate.turn):
            words.translate(0, line / 2)
    else:
        side = min(area.width() - 10, area.height() - (3.9 if area.height() > 7 * text else 2.6) * text)
        face = QRectF(area.center().x() - side / 2, area.top(), side, side)
        words, align = QRectF(area.left() + 1, face.bottom() + 1, area.width() - 2, line), CENTRE
    if plate.turn:
        paint_glow(painter, face, "#ffd76a", side / 2, min(0.2 * side, 11))
    paint_emblem(painter, face, plate.emblem)
    if plate.declared:
        paint_stick(painter, QRectF(face.left(), face.top() + 0.04 * side, side, max(0.17 * side, 6)))
    if plate.wind is not None or plate.dealer:
        badge = max(0.38 * side, 14)
        paint_wind(painter, QRectF(face.right() - 0.85 * badge, face.bottom() - badge, badge, badge), plate)
    write(
        painter,
        words,
        plate.name,
        min(1.05 * text, 0.9 * line),
        GOLD if plate.turn else INK,
        align,
        bold=True,
    )
    if plate.turn:
        words.translate(0, line)
        paint_badge(painter, words.adjusted(0, 1, 0, 0), Badge(plate.turn, GOLD))
    for role in roles:
        words.translate(0, line)
        if words.bottom() <= area.bottom() + 2:
            write(painter, words, role, small, FAINT, align)


def paint_stick(painter: QPainter, area: QRectF, counter: bool = False) -> None:
    """A deposit has one red dot, and a counter a row of dark ones."""
    thick = min(area.width(), area.height())
    fill(painter, area.adjusted(-1, -1, 1, 1), QColor(0, 0, 0, 190), thick / 2)
    fill(painter, area, "#fbf6e9", thick / 2)
    painter.setBrush(QColor("#1b2a4e" if counter else "#c4161c"))
    for step in (-1.5, -0.5, 0.5, 1.5) if counter else (0,):
        radius = thick * (0.2 if counter else 0.36)
        painter.drawEllipse(area.center() + QPointF(0.75 * step * thick, 0), radius, radius)


def paint_wind(painter: QPainter, area: QRectF, plate: Plate) -> None:
    """Red for the dealer, who has a die where there are no winds."""
    side = area.width()
    painter.setBrush(QColor(_DEALER if plate.dealer else "#22323c"))
    painter.setPen(QPen(QColor("#f3dfae"), 1))
    painter.drawEllipse(area)
    if plate.wind is None:
        paint_die(painter, area.adjusted(0.24 * side, 0.21 * side, -0.24 * side, -0.27 * side), 5)
    else:
        write(painter, area, wind_name(plate.wind)[0], 0.66 * side, INK, bold=True)


def call_lettering(text: str, pixels: float, middle: QPointF, within: QRectF) -> QPainterPath:
    letters = QPainterPath()
    letters.addText(0, 0, font(pixels, True), text)
    area = letters.boundingRect()
    half = area.width() / 2 + pixels / 2
    x = max(min(middle.x(), within.right() - half), within.left() + half)
    return letters.translated(QPointF(x, middle.y()) - area.center())


def call_area(letters: QPainterPath, pixels: float) -> QRectF:
    return letters.boundingRect().adjusted(-1.3 * pixels, -0.3 * pixels, 1.3 * pixels, 0.3 * pixels)


def paint_call(painter: QPainter, letters: QPainterPath, pixels: float) -> None:
    """Gold letters on a dark ribbon that fades at both ends."""
    area = call_area(letters, pixels)
    edges = (QRectF(area.left(), y - 1, area.width(), 2) for y in (area.top(), area.bottom()))
    for part, colour in ((area, QColor(20, 6, 4, 235)), *((edge, QColor(GOLD)) for edge in edges)):
        ribbon, clear = QLinearGradient(area.topLeft(), area.topRight()), QColor(0, 0, 0, 0)
        ribbon.setStops([(0, clear), (0.22, colour), (0.78, colour), (1, clear)])
        painter.fillRect(part, ribbon)
    gold = QLinearGradient(area.topLeft(), area.bottomLeft())
    gold.setStops([(0.2, QColor("#fff6cf")), (0.8, QColor("#f0a81e"))])
    painter.strokePath(letters, QPen(QColor("#6b1508"), 0.14 * pixels, j=Qt.PenJoinStyle.RoundJoin))
    painter.fillPath(letters, gold)
