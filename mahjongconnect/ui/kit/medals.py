"""Medals and trophies, which differ in shape as well as in colour."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel

from mahjongconnect.core.daily import Medal
from mahjongconnect.ui.kit.text import tr

# Highlight, body and engraving.
_METALS = {Medal.GOLD: ("#fff0b0", "#e3a11c", "#7a4a00"), Medal.SILVER: ("#ffffff", "#9aa7b2", "#3d4852")}
_ABSENT = QColor(255, 255, 255, 70)


def medal_name(medal: Medal | None) -> str:
    if medal is None:
        return tr("Not cleared yet")
    return tr("Gold medal: unaided") if medal is Medal.GOLD else tr("Silver medal: with help")


def trophy_name(trophy: Medal | None) -> str:
    if trophy is None:
        return tr("No trophy")
    return tr("Gold trophy") if trophy is Medal.GOLD else tr("Silver trophy")


def star(points: int, outer: float, inner: float) -> QPainterPath:
    path = QPainterPath()
    corners = [(inner if n % 2 else outer, n * math.pi / points) for n in range(2 * points)]
    path.addPolygon([QPointF(out * math.sin(turn), -out * math.cos(turn)) for out, turn in corners])
    path.closeSubpath()
    return path


def paint_medal(painter: QPainter, area: QRectF, medal: Medal | None, engraved: bool = True) -> None:
    """Gold is a sunburst with a star, and silver a disc with a tick. For none there is a dotted ring."""
    _enter(painter, area)
    if medal is None:
        painter.setPen(QPen(_ABSENT, 0.1, Qt.PenStyle.DotLine, Qt.PenCapStyle.RoundCap))
        painter.drawEllipse(QPointF(), 0.78, 0.78)
    else:
        rim, ink = QPainterPath(), QColor(_METALS[medal][2])
        rim.addEllipse(QPointF(), 0.84, 0.84)
        rim = star(12, 1, 0.8) if medal is Medal.GOLD else rim
        painter.fillPath(rim.translated(0, 0.07), QColor(0, 0, 0, 90))
        painter.fillPath(rim, _metal(medal))
        painter.setPen(QPen(QColor(ink.red(), ink.green(), ink.blue(), 110), 0.05))
        painter.drawEllipse(QPointF(), 0.68, 0.68)
        if engraved and medal is Medal.GOLD:
            painter.fillPath(star(5, 0.54, 0.23), ink)
        elif engraved:
            painter.setPen(QPen(ink, 0.17, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
            painter.drawPolyline([QPointF(-0.32, 0.02), QPointF(-0.09, 0.26), QPointF(0.33, -0.24)])
    painter.restore()


def paint_trophy(painter: QPainter, area: QRectF, trophy: Medal | None) -> None:
    """Only the gold cup has handles and a star."""
    _enter(painter, area)
    cup, metal = (
        QPainterPath(QPointF(-0.55, -0.85)),
        _metal(trophy) if trophy else QBrush(QColor(255, 255, 255, 34)),
    )
    cup.lineTo(0.55, -0.85)
    cup.cubicTo(0.6, -0.1, 0.35, 0.15, 0.1, 0.25)
    cup.cubicTo(0.1, 0.6, 0.2, 0.62, 0.45, 0.68)
    cup.lineTo(0.45, 0.9)
    cup.lineTo(-0.45, 0.9)
    cup.lineTo(-0.45, 0.68)
    cup.cubicTo(-0.2, 0.62, -0.1, 0.6, -0.1, 0.25)
    cup.cubicTo(-0.35, 0.15, -0.6, -0.1, -0.55, -0.85)
    for side in (-1, 1) if trophy is Medal.GOLD else ():
        handle = QPainterPath(QPointF(0.5 * side, -0.62))
        handle.cubicTo(1.1 * side, -0.8, side, -0.05, 0.35 * side, 0)
        painter.strokePath(handle, QPen(metal, 0.14))
    painter.fillPath(cup, metal)
    if trophy is Medal.GOLD:
        painter.fillPath(star(5, 0.32, 0.14).translated(0, -0.38), QColor(_METALS[trophy][2]))
    painter.restore()


def paint_flame(painter: QPainter, area: QRectF, lit: bool) -> None:
    _enter(painter, area)
    flame = QPainterPath(QPointF(0.05, -1))
    flame.cubicTo(0.2, -0.5, 0.75, -0.25, 0.72, 0.3)
    flame.cubicTo(0.66, 1.22, -0.7, 1.22, -0.72, 0.3)
    flame.cubicTo(-0.72, 0, -0.6, -0.2, -0.45, -0.4)
    flame.cubicTo(-0.4, -0.2, -0.35, -0.15, -0.25, -0.1)
    flame.cubicTo(-0.3, -0.5, -0.15, -0.8, 0.05, -1)
    heat = QLinearGradient(0, -1, 0, 1)
    heat.setColorAt(0, QColor("#ff5a3c"))
    heat.setColorAt(1, QColor("#ffb02e"))
    painter.fillPath(flame, QBrush(heat) if lit else QBrush(_ABSENT))
    painter.translate(0, 0.46)
    painter.scale(-0.5, 0.5)
    painter.fillPath(flame, QColor("#fff0b0") if lit else _ABSENT)
    painter.restore()


class MedalLabel(QLabel):
    def __init__(self, medal: Medal) -> None:
        super().__init__()
        self.medal = medal
        self.setFixedSize(52, 52)
        self.setAccessibleName(medal_name(medal))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_medal(painter, QRectF(self.rect()).adjusted(2, 2, -2, -2), self.medal)


def _enter(painter: QPainter, area: QRectF) -> None:
    """Saves the painter, and has the area reach 1 from the origin."""
    radius = min(area.width(), area.height()) / 2
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.translate(area.center())
    painter.scale(radius, radius)


def _metal(medal: Medal) -> QBrush:
    sheen = QLinearGradient(-0.7, -1, 0.5, 0.9)
    sheen.setColorAt(0, QColor(_METALS[medal][0]))
    sheen.setColorAt(1, QColor(_METALS[medal][1]))
    return QBrush(sheen)
