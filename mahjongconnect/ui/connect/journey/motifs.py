"""What stands in the landscapes. Each rises about 1 from the origin, and the brush is the colour of its shade."""

from collections.abc import Callable
from typing import TypeAlias

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QRadialGradient

from mahjongconnect.core.rng import Rng

Motif: TypeAlias = Callable[[QPainter, Rng], None]


def pine(painter: QPainter, rng: Rng) -> None:
    for tier in range(4):
        half, foot = 0.36 - 0.07 * tier, -0.1 - 0.24 * tier
        _polygon(painter, (-half, foot), (0, foot - 0.45), (half, foot))
    painter.drawRect(QRectF(-0.04, -0.2, 0.08, 0.35))


def blossom(painter: QPainter, rng: Rng) -> None:
    _tree(painter, rng, ("#f29bb4", "#ffc4d3", "#ffe6ec"))


def maple(painter: QPainter, rng: Rng) -> None:
    _tree(painter, rng, ("#b8321c", "#e2621f", "#f5a33a"))


def bamboo(painter: QPainter, rng: Rng) -> None:
    for lean in (-9, 1, 10):
        painter.save()
        painter.rotate(lean)
        for joint in range(4 + rng.below(2)):
            painter.drawRect(QRectF(lean / 70, -0.3 * joint - 0.17, 0.06, 0.28))
            side, top = (-1) ** joint * bool(joint), -0.3 * joint - 0.17
            _polygon(painter, (lean / 70, top), (0.2 * side, top - 0.16), (0.45 * side, top - 0.1))
        painter.restore()


def cairn(painter: QPainter, rng: Rng) -> None:
    for tier, colour in enumerate(("#6c7873", "#8b968d", "#aab2a6")):
        painter.setBrush(QColor(colour))
        middle = QPointF((rng.below(10) - 5) / 100, -0.08 - 0.27 * tier + 0.02 * tier**2)
        painter.drawEllipse(middle, 0.42 - 0.11 * tier, 0.18 - 0.035 * tier)


def waterfall(painter: QPainter, rng: Rng) -> None:
    water = QLinearGradient(0, 0, 0, 2.4)
    water.setColorAt(0, QColor(235, 252, 255, 210))
    water.setColorAt(1, QColor(235, 252, 255, 0))
    for strand in range(-2, 3):
        fall = QPainterPath(QPointF(0.04 * strand, 0.02))
        fall.quadTo(0.09 * strand, 0.4, 0.11 * strand, 1.8 + rng.below(60) / 100)
        painter.strokePath(fall, QPen(water, 0.07, c=Qt.PenCapStyle.RoundCap))


def kite(painter: QPainter, rng: Rng) -> None:
    line = QPainterPath()
    line.quadTo(0.7, -0.4, 1, -1.3)
    painter.strokePath(line, QPen(QColor(255, 244, 220, 150), 0.015))
    for side, colour in ((-0.2, "#c92f24"), (0.24, "#fff0cf")):
        painter.setBrush(QColor(colour))
        _polygon(painter, (1, -1.3), (1.12 + side, -1.68 + side / 3), (1.18, -1.9))


def junk(painter: QPainter, rng: Rng) -> None:
    _polygon(painter, (-0.6, -0.36), (-0.4, -0.04), (0.4, -0.04), (0.65, -0.3), (0, -0.2))
    painter.setBrush(QColor("#d9573b"))
    for left, wide, panels in ((-0.38, 0.46, 4), (0.14, 0.3, 3)):
        for panel in range(panels):
            foot, reach = -0.3 - 0.2 * panel, left + wide * (1 - 0.04 * panel**2)
            _polygon(
                painter, (left, foot), (left, foot - 0.17), (reach - 0.04, foot - 0.24), (reach, foot - 0.03)
            )


def lantern(painter: QPainter, rng: Rng) -> None:
    painter.translate(0, -0.7 - rng.below(100) / 100)
    glow = QRadialGradient(QPointF(), 0.7)
    glow.setColorAt(0, QColor(255, 170, 70, 130))
    glow.setColorAt(1, QColor(255, 170, 70, 0))
    painter.fillRect(QRectF(-0.7, -0.7, 1.4, 1.4), glow)
    painter.fillRect(QRectF(-0.08, -0.19, 0.16, 0.38), QColor("#7a2a12"))
    for colour, half in (("#f0642c", 0.19), ("#ffa94a", 0.13), ("#ffe3a0", 0.05)):
        painter.setBrush(QColor(colour))
        painter.drawEllipse(QPointF(), half, 0.16)


def pagoda(painter: QPainter, rng: Rng) -> None:
    for floor in range(3):
        half, foot = 0.5 - 0.1 * floor, -0.36 * floor
        painter.drawRect(QRectF(-half / 2, foot - 0.3, half, 0.5))
        roof = QPainterPath(QPointF(-half, foot - 0.32))
        roof.quadTo(-half / 3, foot - 0.28, 0, foot - 0.56)
        roof.quadTo(half / 3, foot - 0.28, half, foot - 0.32)
        roof.quadTo(0, foot - 0.14, -half, foot - 0.32)
        painter.drawPath(roof)
    for floor in range(3):
        painter.fillRect(QRectF(-0.05, -0.36 * floor - 0.19, 0.1, 0.11), QColor("#ffcf70"))


def cloud(painter: QPainter, rng: Rng) -> None:
    bank = QPainterPath()
    bank.setFillRule(Qt.FillRule.WindingFill)
    for row in range(3):
        bank.addRoundedRect(QRectF(-1.2 + rng.below(90) / 100, 0.3 + 0.17 * row, 1.7, 0.22), 0.11, 0.11)
    painter.fillPath(bank, QColor(255, 240, 232, 120))


def _tree(painter: QPainter, rng: Rng, leaves: tuple[str, ...]) -> None:
    _polygon(
        painter,
        (-0.08, 0.15),
        (-0.02, -0.3),
        (-0.25, -0.6),
        (0.02, -0.42),
        (0.25, -0.65),
        (0.06, -0.28),
        (0.08, 0.15),
    )
    for layer, colour in enumerate(leaves):
        painter.setBrush(QColor(colour))
        for _ in range(14):
            across, radius = (rng.below(90) - 45) / 100, 0.15 - 0.04 * layer
            up = -0.55 - rng.below(38) / 100 * (1 - 3 * across**2) - 0.03 * layer
            painter.drawEllipse(QPointF(across, up), radius, 0.8 * radius)


def _polygon(painter: QPainter, *corners: tuple[float, float]) -> None:
    painter.drawPolygon([QPointF(*corner) for corner in corners])
