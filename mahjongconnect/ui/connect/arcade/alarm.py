"""A run's last seconds: a heartbeat, and red that pulses in from the edges of the felt."""

import math

from PySide6.QtCore import QObject, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPixmap, QRadialGradient
from PySide6.QtWidgets import QGraphicsPixmapItem

from mahjongconnect.engine.connect.controller import ConnectController
from mahjongconnect.ui.board.view import TileView
from mahjongconnect.ui.kit.sounds import Sounds
from mahjongconnect.ui.kit.text import trn
from mahjongconnect.ui.kit.widgets import announce

TENSE_SECONDS, LAST_SECONDS = 10, 3
_PULSE_MS = 900


class Alarm(QObject):
    beat = Signal()  # another second of the bar has gone

    def __init__(self, controller: ConnectController, view: TileView, sounds: Sounds) -> None:
        super().__init__(view)
        self._controller = controller
        self._view = view
        self._sounds = sounds
        self._glow = QPixmap()
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._beat)

    @property
    def seconds_left(self) -> int:
        return math.ceil(self._left)

    def wind(self) -> None:
        """For the next whole second of the bar, which a pair or a pause has moved."""
        if self._draining:
            self._timer.start(2 + math.ceil(1000 * (self._left % 1 or 1)))

    @property
    def _left(self) -> float:
        run = self._controller.run
        return max(run.time_limit - self._controller.clock.seconds, 0) if run else 0

    @property
    def _draining(self) -> bool:
        return self._controller.running is not None and self._controller.clock.running

    def _beat(self) -> None:
        left = self.seconds_left
        if self._draining and 0 < left <= TENSE_SECONDS:
            self._sounds.play("last-seconds" if left <= LAST_SECONDS else "heartbeat")
            self._pulse(1 - 0.06 * (left - 1))
            if left in (TENSE_SECONDS, LAST_SECONDS):
                announce(self._view, trn("{n} second left", "{n} seconds left", left))
        self.beat.emit()
        self.wind()

    def _pulse(self, strength: float) -> None:
        """With reduced motion the red holds still."""
        view, red = self._view, QGraphicsPixmapItem(self._red())
        red.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        red.setZValue(-1)
        view.stage.addItem(red)

        def step(progress: float) -> None:
            red.setOpacity(
                strength * (min(1, 10 * progress) * (1 - progress**2) if view.motion.enabled else 0.6)
            )

        length = _PULSE_MS if view.motion.enabled else 1100  # until the next takes its place
        view.motion.play("alarm", length, step, done=lambda: view.discard(red), still=True)

    def _red(self) -> QPixmap:
        size = self._view.viewport().size()
        if self._glow.size() != size:
            self._glow = QPixmap(size)
            self._glow.fill(Qt.GlobalColor.transparent)
            shade = QRadialGradient(0.5, 0.5, 0.72)
            shade.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
            shade.setColorAt(0.4, QColor(200, 20, 10, 0))
            shade.setColorAt(1, QColor(230, 30, 16, 235))
            with QPainter(self._glow) as painter:
                painter.fillRect(QRectF(self._glow.rect()), shade)
        return self._glow
