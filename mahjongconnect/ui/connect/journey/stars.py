"""A level's stars, wherever they are shown."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel

from mahjongconnect.games.connect.journey import MOST_STARS
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.board.motion import Motion, ease_out
from mahjongconnect.ui.kit.text import trn
from mahjongconnect.ui.puzzle.figures import Pip, pip_path

_ARRIVAL_MS = 330  # for each star


def stars_text(count: int) -> str:
    return trn("{n} star", "{n} stars", count)


def paint_stars(painter: QPainter, area: QRectF, lit: float) -> None:
    """In an arch. A fraction is a star on its way in."""
    shine, pitch = QLinearGradient(0, -1, 0, 1), area.width() / MOST_STARS
    shine.setColorAt(0, QColor("#fff3b8"))
    shine.setColorAt(1, QColor("#f5a81c"))
    for index in range(MOST_STARS):
        side, share = index - 1, min(max(lit - index, 0), 1)
        painter.save()
        painter.translate(area.center() + QPointF(side * pitch, (abs(side) - 0.5) * 0.16 * pitch))
        painter.rotate(12 * side)
        painter.scale(0.47 * pitch, 0.47 * pitch)
        painter.setPen(QPen(QColor(255, 255, 255, 110), 0.09, j=Qt.PenJoinStyle.RoundJoin))
        painter.setBrush(QColor(10, 14, 18, 170))
        painter.drawPath(pip_path(Pip.STAR))
        if share:
            painter.scale(ease_out(share), ease_out(share))
            painter.rotate(140 * (share - 1))
            painter.setPen(QPen(QColor("#6b3d00"), 0.12, j=Qt.PenJoinStyle.RoundJoin))
            painter.setBrush(shine)
            painter.drawPath(pip_path(Pip.STAR))
        painter.restore()


class StarsLabel(QLabel):
    """They come in one after another."""

    def __init__(self, count: int, settings: Settings) -> None:
        super().__init__()
        self.count = count
        self._lit = 0.0
        self.setFixedSize(138, 60)
        self.setAccessibleName(stars_text(count))
        self._motion = Motion(self)
        self._motion.configure(settings)
        self._motion.play("stars", count * _ARRIVAL_MS, self._step, delay=200)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_stars(painter, QRectF(self.rect()).adjusted(3, 0, -3, 0), self._lit)

    def _step(self, progress: float) -> None:
        self._lit = progress * self.count
        self.update()
