"""An achievement's medal: a tile's face in a gold ring, or in a ring that fills as the goal comes nearer."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QPixmap
from PySide6.QtSvg import QSvgRenderer

from mahjongconnect.assets import resource
from mahjongconnect.core.tiles import FACE_IDS
from mahjongconnect.ui.kit.achievement import Achievement
from mahjongconnect.ui.kit.theme import GOLD, tones

SIZE = 56
_FULL_CIRCLE = 360 * 16


def medal(achievement: Achievement, earned: bool, ratio: float) -> QPixmap:
    pixmap = QPixmap(round(SIZE * ratio), round(SIZE * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    ring = QRectF(3, 3, SIZE - 6, SIZE - 6)
    shine = QLinearGradient(QPointF(0, 0), QPointF(SIZE, SIZE))
    for stop, colour in ((0, "#fff0b8"), (0.5, GOLD), (1, "#a8730f")):
        shine.setColorAt(stop, QColor(colour))
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(shine, 5) if earned else QPen(QColor(tones().control), 4))
        painter.setBrush(QColor("#fbf6e6" if earned else tones().line))
        painter.drawEllipse(ring)
        if not earned:
            painter.setPen(QPen(QColor(GOLD), 4, c=Qt.PenCapStyle.RoundCap))
            painter.drawArc(ring, _FULL_CIRCLE // 4, -_FULL_CIRCLE * achievement.progress // achievement.goal)
            painter.setOpacity(0.45)
        face = resource("tiles", "traditional", "plain", f"{FACE_IDS[achievement.face]}.svg")
        QSvgRenderer(str(face)).render(painter, QRectF(SIZE / 2 - 13.5, SIZE / 2 - 18, 27, 36))
    return pixmap
