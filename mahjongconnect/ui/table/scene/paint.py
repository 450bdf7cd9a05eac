"""Colours, lettering and dice for what is drawn on the table."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter
from PySide6.QtSvg import QSvgRenderer

from mahjongconnect.assets import resource

GOLD = "#f2c14e"
INK = "#f4f6f5"
FAINT = "#bccbc5"
ON_GOLD = "#2a1c00"

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter

SMALLEST = 9  # pixels, for lettering that has to shrink

_PIPS = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))


def font(pixels: float, bold: bool = False) -> QFont:
    result = QFont()
    result.setPixelSize(max(round(pixels), 6))
    result.setBold(bold)
    return result


def write(
    painter: QPainter,
    area: QRectF,
    text: str,
    pixels: float,
    colour: str = INK,
    align: Qt.AlignmentFlag = CENTRE,
    bold: bool = False,
) -> None:
    """One line. If it is too long, it is first set a little smaller and then cut short."""
    natural = text_width(text, pixels, bold)
    if natural > area.width():
        pixels = max(int(pixels * area.width() / natural), min(pixels, SMALLEST))
    painter.setFont(font(pixels, bold))
    painter.setPen(QColor(colour))
    shown = QFontMetricsF(painter.font()).elidedText(text, Qt.TextElideMode.ElideRight, area.width() + 2)
    painter.drawText(area, align.value | Qt.TextFlag.TextDontClip.value, shown)


def fill(painter: QPainter, area: QRectF, colour: QColor | str, radius: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(area, radius, radius)


def paint_die(painter: QPainter, area: QRectF, value: int) -> None:
    side = area.width()
    fill(painter, area.translated(0, 0.1 * side), "#a89f88", 0.2 * side)
    fill(painter, area, "#fbf6e9", 0.2 * side)
    painter.setBrush(QColor("#b3261e" if value in (1, 4) else "#1b2a4e"))
    radius = side * (0.17 if value == 1 else 0.095)
    for pip in _PIPS[value - 1]:
        offset = QPointF(pip % 3 - 1, pip // 3 - 1) * 0.25 * side
        painter.drawEllipse(area.center() + offset, radius, radius)


def text_width(text: str, pixels: float, bold: bool = False) -> float:
    return QFontMetricsF(font(pixels, bold)).horizontalAdvance(text)


def paint_emblem(painter: QPainter, area: QRectF, emblem: str) -> None:
    _emblem(emblem).render(painter, area)


@cache
def _emblem(name: str) -> QSvgRenderer:
    return QSvgRenderer(resource("emblems", f"{name}.svg").read_bytes())
