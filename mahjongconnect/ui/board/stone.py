"""A boulder that takes a tile's place, and never moves."""

import math

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QPixmap, QPolygonF

from mahjongconnect.core.rng import Rng
from mahjongconnect.ui.board.art import BACK, TileArt
from mahjongconnect.ui.board.tile import TileItem

KINDS = 6
# In the units of the tile drawings, whose face is 300 by 400.
_MIDDLE, _RADII, _CORNERS = QPointF(158, 208), (160, 212), 9
_LIGHT = -2.3  # the angle that it comes from: the upper left


class StoneItem(TileItem):
    """It takes marks as a tile does."""

    def __init__(self, art: TileArt, home: QPointF, picture: QPixmap) -> None:
        super().__init__(art, BACK, home)
        self.setPixmap(picture)


def stone_picture(art: TileArt, kind: int) -> QPixmap:
    """Laid out as `TileArt.tile` is."""
    pixmap = art.tile(BACK).copy()
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(art.margin, art.margin)
        painter.scale(art.width / 300, art.height / 400)
        _paint(painter, Rng("stone", kind))
    return pixmap


def _paint(painter: QPainter, rng: Rng) -> None:
    angles = [math.tau * (index + rng.below(50) / 100) / _CORNERS for index in range(_CORNERS)]
    rim = [_MIDDLE + _outward(angle) * (0.96 + rng.below(10) / 100) for angle in angles]
    crown = [_MIDDLE + QPointF(-20, -34) + _outward(angle) * (0.46 + rng.below(18) / 100) for angle in angles]
    outline = _rounded(rim)
    for drop in range(1, 7):
        painter.fillPath(outline.translated(6 * drop, 6 * drop), QColor(0, 4, 8, 34))
    painter.save()
    painter.setClipPath(outline)
    for index in range(_CORNERS):
        facet = [rim[index - 1], rim[index], crown[index], crown[index - 1]]
        facing = facet[0] + facet[1] - _MIDDLE * 2
        shade = _slate(0.39 + 0.21 * math.cos(math.atan2(facing.y(), facing.x()) - _LIGHT))
        painter.setPen(QPen(shade, 8))
        painter.setBrush(shade)
        painter.drawPolygon(QPolygonF(facet))
    top = QLinearGradient(60, 60, 220, 300)
    top.setColorAt(0, _slate(0.69))
    top.setColorAt(1, _slate(0.47))
    painter.setPen(QPen(QColor(255, 255, 255, 60), 5, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(top)
    painter.drawPolygon(QPolygonF(crown))
    _weather(painter, rng, rim, crown)
    painter.restore()
    painter.strokePath(outline, QPen(QColor("#161c22"), 9))


def _weather(painter: QPainter, rng: Rng, rim: list[QPointF], crown: list[QPointF]) -> None:
    """A crack, flecks, and moss at the foot."""
    start = crown[rng.below(_CORNERS)]
    crack = [start + (_MIDDLE - start) * step / 3 + QPointF(16, 8) * (step % 2) for step in range(4)]
    painter.setPen(QPen(QColor(20, 26, 34, 130), 6, c=Qt.PenCapStyle.RoundCap))
    painter.drawPolyline(QPolygonF(crack))
    painter.setPen(Qt.PenStyle.NoPen)
    for index in range(44):
        painter.setBrush(QColor(255, 255, 255, 40) if index % 2 else QColor(0, 0, 0, 40))
        painter.drawEllipse(QPointF(rng.below(320), rng.below(420)), 3 + rng.below(4), 3 + rng.below(3))
    foot = rim[1 + rng.below(3)]
    for colour, spread, size in (("#3f6b35", 80, 26), ("#5f9140", 66, 17), ("#93bd5a", 56, 8)):
        painter.setBrush(QColor(colour))
        for _ in range(13):
            tuft = QPointF(rng.below(2 * spread) - spread, -rng.below(spread))
            painter.drawEllipse(foot + tuft, size, 0.8 * size)


def _outward(angle: float) -> QPointF:
    """To the edge of a shape between an ellipse and its rectangle, so that a stone fills its cell."""
    x, y = math.cos(angle), math.sin(angle)
    return QPointF(_RADII[0] * x, _RADII[1] * y) / math.pow(x**4 + y**4, 0.25)


def _rounded(corners: list[QPointF]) -> QPainterPath:
    path = QPainterPath((corners[-1] + corners[0]) / 2)
    for index, corner in enumerate(corners):
        path.lineTo(corner + (corners[index - 1] - corner) * 0.25)
        path.quadTo(corner, corner + (corners[(index + 1) % len(corners)] - corner) * 0.25)
    path.closeSubpath()
    return path


def _slate(lightness: float) -> QColor:
    return QColor.fromHslF(0.59, 0.11, lightness)
