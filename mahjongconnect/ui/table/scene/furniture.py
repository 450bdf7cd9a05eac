"""The table itself: its cloth, its wooden rim and rail, and the trays and marks that lie on it."""

import hashlib

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QLinearGradient, QPainter, QPainterPath, QPen, QTransform

from mahjongconnect.storage.settings import FELTS, Settings
from mahjongconnect.ui.board.art import TileArt
from mahjongconnect.ui.board.felt import table_tint
from mahjongconnect.ui.table.scene.marks import paint_glow
from mahjongconnect.ui.table.scene.paint import (
    GOLD,
    INK,
    LEFT,
    SMALLEST,
    fill,
    paint_emblem,
    text_width,
    write,
)
from mahjongconnect.ui.table.scene.plan import TablePlan
from mahjongconnect.ui.table.scene.spots import TileSpot, Tray

_GRAIN = 96


def paint_table(painter: QPainter, window: QRectF, plan: TablePlan, settings: Settings) -> None:
    """Over the felt or picture that fills the window, which becomes the room round the table."""
    unit, rim = plan.unit, plan.rim
    outer = plan.table.adjusted(0, 0, 0, 2 * unit)
    cloth = outer.adjusted(rim, rim, -rim, 0)
    room, frame, inside = QPainterPath(), _rounded(outer, 0.9 * unit), _rounded(cloth, 0.5 * unit)
    room.addRect(window)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillPath(room - frame, QColor(4, 6, 10, 150 if settings.felt in FELTS else 60))
    tint = table_tint(settings).lighter(118)
    tint.setAlpha(90 if settings.felt in FELTS else 225)
    painter.fillPath(inside, tint)
    paint_glow(painter, outer, "#000000", 0.9 * unit, 0.4 * unit)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for step in range(1, 9):  # the rim's shadow on the cloth
        painter.setPen(QPen(QColor(0, 0, 0, 13), 0.16 * unit * step))
        painter.drawPath(inside)
    _paint_wood(painter, frame - inside, outer, "#6a3f22", "#3d2212")
    painter.strokePath(inside, QPen(QColor(236, 196, 120, 150), 1.2))
    painter.strokePath(frame, QPen(QColor(255, 220, 170, 60), 1))

    rail = QPainterPath()
    rail.addRect(plan.rail)
    _paint_wood(painter, rail, plan.rail, "#3f2414", "#1e1109")
    painter.setPen(QPen(QColor(236, 196, 120, 150), 1.2))
    painter.drawLine(plan.rail.topLeft(), plan.rail.topRight())
    painter.restore()


def paint_ledge(painter: QPainter, area: QRectF, radius: float, in_turn: bool) -> None:
    """Under all of one seat's own tiles, so that they are seen to belong together. It is lit in turn."""
    fill(painter, area, QColor(255, 214, 110, 56) if in_turn else QColor(0, 0, 0, 62), radius)
    if in_turn:
        paint_glow(painter, area, "#ffd76a", radius, 7)


def paint_tray(
    painter: QPainter, tray: Tray, text: str, short: str, emblem: str | None, pixels: float
) -> None:
    """Dark under a meld, and rose under bonus tiles. The `short` label is for a tray with little room."""
    bonus, radius = tray.meld is None, 0.35 * pixels
    painter.setBrush(QColor("#7a2f52" if bonus else "#10181c"))
    painter.setPen(QPen(QColor("#f3b5cd" if bonus else "#c9a45c"), 1))
    painter.drawRoundedRect(tray.area, radius, radius)
    size = tray.label.size().transposed() if tray.side.flank else tray.label.size()
    painter.translate(tray.label.center())
    painter.rotate(tray.side.turn)
    side = size.height() - 1
    pixels = max(min(pixels, side - 1), 8)
    if text_width(text, max(0.9 * pixels, min(pixels, SMALLEST)), True) > size.width() - 2:
        text = short
    words = min(text_width(text, pixels, True) + 1, size.width() - 2)
    icon = side + 2 if emblem and words + side + 4 <= size.width() else 0
    left = -(words + icon) / 2
    if emblem and icon:
        paint_emblem(painter, QRectF(left, -side / 2, side, side), emblem)
    write(painter, QRectF(left + icon, -side / 2, words, side), text, pixels, INK, LEFT, bold=True)


def paint_taken(painter: QPainter, spot: TileSpot, art: TileArt, emblem: str) -> None:
    """The ghost of a discard, with the emblem of whoever took it."""
    area, side = spot.area.adjusted(1, 1, -1, -1), 0.66 * spot.width
    fill(painter, area, QColor(0, 0, 0, 70), 0.1 * spot.width)
    painter.setOpacity(0.3)
    painter.drawPixmap(
        area, art.plain(spot.key.face), QRectF(0, 0, art.width * art.ratio, art.height * art.ratio)
    )
    painter.setOpacity(1)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(GOLD), 1, Qt.PenStyle.DashLine))
    painter.drawRoundedRect(area, 0.1 * spot.width, 0.1 * spot.width)
    paint_emblem(painter, QRectF(area.bottomRight() - QPointF(side, side), area.bottomRight()), emblem)


def _rounded(area: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(area, radius, radius)
    return path


def _paint_wood(painter: QPainter, shape: QPainterPath, area: QRectF, light: str, dark: str) -> None:
    shade = QLinearGradient(area.topLeft(), area.bottomLeft())
    shade.setStops([(0, QColor(light)), (1, QColor(dark))])
    painter.fillPath(shape, shade)
    noise = hashlib.shake_128(b"wood").digest(_GRAIN**2)
    grain = QBrush(QImage(noise, _GRAIN, _GRAIN, QImage.Format.Format_Grayscale8).copy())
    grain.setTransform(QTransform.fromScale(90, 1.4))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
    painter.setOpacity(0.22)
    painter.fillPath(shape, grain)
    painter.restore()
