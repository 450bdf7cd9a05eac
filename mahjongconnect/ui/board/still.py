"""Tiles painted to fit an area, for pictures on cards."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from mahjongconnect.core.tiles import Face
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.board.art import ASPECT, WALL, Look, TileArt
from mahjongconnect.ui.board.effects import route_path, route_pens
from mahjongconnect.ui.board.picture import Placed

_FILL = 0.84  # of the area


def paint_tiles(
    settings: Settings,
    tiles: Sequence[Placed],
    painter: QPainter,
    area: QRectF,
    route: Sequence[tuple[float, float]] = (),
) -> None:
    """`route` is a line through the middles of these (x, y) cells."""
    ordered = sorted(tiles, key=lambda tile: (tile.z, tile.x + tile.y))
    corners = [QPointF(tile.x - tile.z * WALL, tile.y * ASPECT - tile.z * WALL) for tile in ordered]
    xs, ys = [corner.x() for corner in corners], [corner.y() for corner in corners]
    extent = QRectF(QPointF(min(xs), min(ys)), QPointF(max(xs) + 1 + WALL, max(ys) + ASPECT + WALL))
    width = _FILL * min(area.width() / extent.width(), area.height() / extent.height(), area.height() / 2)
    art = _art(settings, width, painter)
    origin = area.center() - extent.center() * width
    for tile, corner in zip(ordered, corners, strict=True):
        at = origin + corner * width
        at = QPointF(art.snap(at.x()), art.snap(at.y()))
        if tile.z:
            painter.drawPixmap(at - QPointF(art.halo_margin, art.halo_margin), art.halo())
        painter.drawPixmap(at - QPointF(art.margin, art.margin), art.tile(tile.face, tile.blocked))
        if tile.mark:
            painter.drawPixmap(at, art.marks(frozenset({tile.mark})))
    if route:
        path = route_path([origin + QPointF(x + 0.5, (y + 0.5) * ASPECT) * width for x, y in route], width)
        for pen in route_pens(1.3 * width):
            painter.strokePath(path, pen)


def paint_fan(settings: Settings, faces: Sequence[Face], painter: QPainter, area: QRectF) -> None:
    """Spread like a hand of cards."""
    width = min(area.height() / 2.15, area.width() / (0.95 * len(faces) + 0.9))
    art, reach = _art(settings, width, painter, 2), 5.2 * width
    for index, face in enumerate(faces):
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.translate(area.center() + QPointF(0, reach - 0.03 * len(faces) * width))
        painter.rotate(10 * (index - (len(faces) - 1) / 2))
        corner = QPointF(art.width + art.wall, art.height + art.wall) / -2
        painter.drawPixmap(corner - QPointF(art.margin, art.margin + reach), art.tile(face))
        painter.restore()


def _art(settings: Settings, width: float, painter: QPainter, finer: int = 1) -> TileArt:
    return TileArt(
        Look(settings.tile_set, indices=False), width, finer * painter.device().devicePixelRatioF()
    )
