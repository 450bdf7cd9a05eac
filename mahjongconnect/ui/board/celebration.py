"""A win fills the view for a moment: rays of light, a fountain of tiles, and petals."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap, QRadialGradient
from PySide6.QtWidgets import QGraphicsPixmapItem

from mahjongconnect.core.rng import Rng
from mahjongconnect.ui.board.effects import ON_TOP, scatter_petals
from mahjongconnect.ui.board.motion import ease_out
from mahjongconnect.ui.board.view import TileView

_RAYS, _THROWN = 18, 44
_SHINE_MS = 2800


def celebrate(view: TileView, tiles: Sequence[QPixmap]) -> None:
    """With reduced motion there is only the light, which holds still."""
    _shine(view)
    if view.motion.enabled:
        rng = Rng("fountain")
        for index in range(_THROWN):
            _throw(view, tiles[index % len(tiles)], 120 + 26 * index, rng)
        scatter_petals(view)


def _shine(view: TileView) -> None:
    light = QGraphicsPixmapItem(_sunburst(view))
    light.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
    light.setZValue(-1)
    view.stage.addItem(light)

    def step(progress: float) -> None:
        if view.motion.enabled:
            light.setOpacity(min(ease_out(min(1, 7 * progress)), 2.5 * (1 - progress)))

    view.motion.play(id(light), _SHINE_MS, step, done=lambda: view.discard(light), still=True)


def _sunburst(view: TileView) -> QPixmap:
    ratio, area = view.devicePixelRatioF(), QRectF(view.viewport().rect())
    pixmap = QPixmap(view.viewport().size() * ratio)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    middle, reach = area.center(), math.hypot(area.width(), area.height()) * 0.6
    glow = QRadialGradient(middle, reach)
    for stop, colour in ((0, "#f0fff0b8"), (0.45, "#78ffc83c"), (1, "#0cff9d1c")):
        glow.setColorAt(stop, QColor(colour))
    rays = QPainterPath()
    for index in range(_RAYS):
        edges = (math.tau * (index + side) / _RAYS for side in (-0.23, 0.23))
        rays.addPolygon(
            [middle, *(middle + QPointF(math.sin(turn), math.cos(turn)) * reach for turn in edges)]
        )
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(rays, glow)
        painter.setOpacity(0.45)
        painter.fillRect(area, glow)
    return pixmap


def _throw(view: TileView, picture: QPixmap, delay: float, rng: Rng) -> None:
    tile, size = QGraphicsPixmapItem(picture), picture.deviceIndependentSize()
    tile.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
    tile.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
    tile.setOffset(-size.width() / 2, -size.height() / 2)
    tile.setZValue(ON_TOP - 1)
    view.stage.addItem(tile)
    width, floor = view.width(), view.height() + size.height()
    start, drift = rng.below(100) / 100, (rng.below(60) - 30) / 100
    peak, spin = 0.55 + rng.below(45) / 100, rng.below(540) - 270

    def step(progress: float) -> None:
        tile.setPos(width * (start + drift * progress), floor * (1 - 4 * peak * progress * (1 - progress)))
        tile.setRotation(spin * progress)

    view.motion.play(id(tile), 1500 * math.sqrt(peak), step, delay, lambda: view.discard(tile))
