"""The tables that the tiles lie on."""

import hashlib

from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QRadialGradient, QTransform

from mahjongconnect.storage.settings import Settings

# The colour in the middle and at the edge.
COLOURS = {
    "jade": ("#1c5f4a", "#0a2b23"),
    "midnight": ("#203f6b", "#0a1528"),
    "slate": ("#3b4249", "#15181c"),
    "plum": ("#582c50", "#211022"),
    "walnut": ("#5c3b24", "#24150c"),
}
_GRAIN_SIZE = 160


def table_tint(settings: Settings) -> QColor:
    """The colour that the window takes from the table."""
    return QColor(COLOURS[settings.felt][0])


def paint_felt(painter: QPainter, area: QRectF, felt: str) -> None:
    middle, edge = COLOURS[felt]
    light = QRadialGradient(0.5, 0.42, 0.82)
    light.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    light.setColorAt(0, QColor(middle))
    light.setColorAt(1, QColor(edge))
    painter.fillRect(area, light)

    noise = hashlib.shake_128(b"felt").digest(_GRAIN_SIZE**2)
    grain = QBrush(QImage(noise, _GRAIN_SIZE, _GRAIN_SIZE, QImage.Format.Format_Grayscale8).copy())
    painter.save()
    painter.setOpacity(0.022)
    if felt == "walnut":  # noise drawn out sideways looks like wood
        grain.setTransform(QTransform.fromScale(220, 2.5))
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
        painter.setOpacity(0.3)
    painter.fillRect(area, grain)
    painter.restore()
