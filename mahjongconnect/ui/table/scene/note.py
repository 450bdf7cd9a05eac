"""The note beneath the hand."""

from enum import Enum

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from mahjongconnect.ui.table.scene.paint import CENTRE, INK, ON_GOLD, fill, font


class Voice(Enum):
    """The values are the colours behind the words."""

    PLAIN = ""
    ADVICE = "#ffe9a8"
    WARNING = "#ffc4b8"


def paint_note(painter: QPainter, area: QRectF, text: str, voice: Voice, largest: int) -> None:
    area, flags = area.adjusted(10, 1, -10, 0), CENTRE.value | Qt.TextFlag.TextWordWrap.value
    for pixels in range(largest, 7, -1):
        used = QFontMetricsF(font(pixels)).boundingRect(area, flags, text)
        if used.height() <= area.height():
            break
    if voice.value:
        pill = QRectF(0, 0, used.width() + 20, min(used.height() + 8, area.height()))
        pill.moveCenter(area.center())
        fill(painter, pill, voice.value, 0.6 * pixels)
    painter.setFont(font(pixels))
    painter.setPen(QColor(ON_GOLD if voice.value else INK))
    painter.drawText(area, flags, text)
