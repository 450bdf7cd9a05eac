"""Notices a new day."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from mahjongconnect.engine import dailies


class Midnight(QTimer):
    """It looks every second, since a timer set for midnight would miss sleep and a change of time zone."""

    passed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, interval=1000)
        self._day = dailies.today()
        self.timeout.connect(self._look)
        self.start()

    def _look(self) -> None:
        if (day := dailies.today()) != self._day:
            self._day = day
            self.passed.emit()
