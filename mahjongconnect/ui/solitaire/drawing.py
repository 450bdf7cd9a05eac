"""Shapes drawn in blank tiles, each layer paler than the one below, so that they read at any size."""

from collections.abc import Collection

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from mahjongconnect.games.solitaire.layout import Spot
from mahjongconnect.ui.board.art import ASPECT, WALL
from mahjongconnect.ui.board.felt import paint_felt

LOW, HIGH = QColor("#cdb27a"), QColor("#fffdf4")
SIDE, OUTLINE = QColor("#8a6230"), QColor("#3a2c18")


def canvas(size: QSize, ratio: float) -> QPixmap:
    pixmap = QPixmap(size * ratio)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def blank_tile(width: float, paleness: float, ratio: float) -> QPixmap:
    """Its face is at the top left; its walls and shadow fall to the lower right."""
    face, wall, radius = QRectF(0, 0, width, width * ASPECT), width * WALL, width / 9
    pixmap = canvas(QSize(int(width + 2 * wall) + 2, int(face.height() + 2 * wall) + 2), ratio)
    channels = zip((LOW.red(), LOW.green(), LOW.blue()), (HIGH.red(), HIGH.green(), HIGH.blue()), strict=True)
    red, green, blue = (round(low + (high - low) * paleness) for low, high in channels)
    line = min(1.0, width / 14)
    face.adjust(line / 2, line / 2, 0, 0)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        for reach, colour in ((1.9, QColor(0, 0, 0, 55)), (1.0, SIDE), (0.5, SIDE)):
            painter.setBrush(colour)
            painter.drawRoundedRect(face.translated(wall * reach, wall * reach), radius, radius)
        painter.setPen(QPen(OUTLINE, line))
        painter.setBrush(QColor(red, green, blue))
        painter.drawRoundedRect(face, radius, radius)
    return pixmap


def painting_order(spot: Spot) -> tuple[int, int, int]:
    """Later tiles hide the walls of those to their left and behind them."""
    x, y, z = spot
    return z, x + y, x


def preview(spots: Collection[Spot], size: QSize, ratio: float) -> QPixmap:
    """The shape, centred on a table with round corners."""
    pixmap, area = canvas(size, ratio), QRectF(0, 0, size.width(), size.height())
    table = canvas(size, ratio)
    with QPainter(table) as painter:
        paint_felt(painter, area, "jade")
        if spots:
            margin = size.height() * 0.07
            _paint_shape(painter, spots, area.adjusted(margin, margin, -margin, -margin), ratio)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(Qt.GlobalColor.black)
        painter.drawRoundedRect(area, 6, 6)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.drawPixmap(0, 0, table)
    return pixmap


def _paint_shape(painter: QPainter, spots: Collection[Spot], area: QRectF, ratio: float) -> None:
    ordered = sorted(spots, key=painting_order)
    corners = [(x / 2 - z * WALL, y * ASPECT / 2 - z * WALL) for x, y, z in ordered]  # in tile widths
    xs, ys = zip(*corners, strict=True)
    extent = QRectF(QPointF(min(xs), min(ys)), QPointF(max(xs) + 1 + WALL, max(ys) + ASPECT + WALL))
    width = min(area.width() / extent.width(), area.height() / extent.height(), area.height() / 6)
    origin, top = area.center() - extent.center() * width, ordered[-1][2]
    tiles = [blank_tile(width, z / top if top else 0.7, ratio) for z in range(top + 1)]
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    for (_, _, z), (x, y) in zip(ordered, corners, strict=True):
        painter.drawPixmap(origin + QPointF(x, y) * width, tiles[z])
