"""What Home's buttons share: their ground, their frame and their lettering."""

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QKeyEvent, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QAbstractButton

from mahjongconnect.ui.kit.theme import GOLD, TEXT, tones

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class PaintedButton(QAbstractButton):
    """Lengths are given for the smallest window, and multiplied by `unit`."""

    def __init__(self) -> None:
        super().__init__()
        self.unit = 1.0
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """In a dialog, Enter is left to the default button."""
        if event.key() in ENTER and not self.isCheckable():
            self.click()
        elif event.key() == Qt.Key.Key_Space:
            super().keyPressEvent(event)
        else:
            event.ignore()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.HoverEnter, QEvent.Type.HoverLeave):
            self.update()
        return super().event(event)

    def outline(self) -> QPainterPath:
        path = QPainterPath()
        path.addRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 11 * self.unit, 11 * self.unit)
        return path

    def paint_ground(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(self.outline(), QColor(tones().card if self.underMouse() else tones().well))

    def paint_frame(self, painter: QPainter) -> None:
        if self.hasFocus():
            pen = QPen(QColor("white"), 2)
        elif self.isChecked() if self.isCheckable() else self.underMouse():  # only one choice looks chosen
            pen = QPen(QColor(GOLD), 2)
        else:
            pen = QPen(QColor(255, 226, 160, 64), 1)
        painter.strokePath(self.outline(), pen)

    def write(
        self,
        painter: QPainter,
        text: str,
        area: QRectF,
        size: float,
        colour: str = TEXT,
        bold: bool = False,
        align: Qt.AlignmentFlag = LEFT,
    ) -> None:
        """Wrapped if the area is high enough. Otherwise a long line is set smaller, and then cut short."""
        font = QFont(self.font())
        font.setBold(bold)
        font.setPixelSize(round(size * self.unit))
        metrics = QFontMetricsF(font)
        lines = max(1, int(area.height() / metrics.height()))
        room = area.width() * (1 if lines == 1 else 0.85 * lines)
        if (width := metrics.horizontalAdvance(text)) > room:
            font.setPixelSize(max(10, int(font.pixelSize() * max(0.6, room / width))))
        while lines > 1 and font.pixelSize() > 9 and _wrapped_height(font, text, area) > area.height():
            font.setPixelSize(font.pixelSize() - 1)  # its words broke badly
        painter.setFont(font)
        painter.setPen(QColor(colour))
        text = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, room + 1)
        painter.drawText(
            area, align | (Qt.TextFlag.TextWordWrap if lines > 1 else Qt.TextFlag.TextDontClip), text
        )


def _wrapped_height(font: QFont, text: str, area: QRectF) -> float:
    return QFontMetricsF(font).boundingRect(area, Qt.TextFlag.TextWordWrap, text).height()
