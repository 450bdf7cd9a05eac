"""What lies in a corner of a shared game: the timer, a lost connection, and who is away."""

import math
import time
from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QHBoxLayout, QWidget

from mahjongconnect.ui.kit.panel import ON_TABLE_STYLE
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import announce, button, label

_MARGIN = 6
_TICK_MS = 200


class Corner(QFrame):
    def __init__(self, cover: Callable[[], object], parent: QWidget) -> None:
        super().__init__(parent)
        self.text, self.seconds = label(), label(scale=1.8, bold=True)
        self.cover = button(tr("Let the computer cover"), cover)
        self.at_top = True
        self._due: float | None = None
        self._ticking = QTimer(self, interval=_TICK_MS)
        self._ticking.timeout.connect(self.place)
        self.setObjectName("panel")
        self.setStyleSheet(ON_TABLE_STYLE)
        self.seconds.setObjectName("title")
        self.seconds.setAccessibleDescription(tr("Seconds left"))
        row = QHBoxLayout(self)
        row.setContentsMargins(14, 5, 14, 5)
        for each in (self.text, self.cover, self.seconds):
            row.addWidget(each)
        self.hide()

    def present(self, text: str = "", may_cover: bool = False, seconds: float | None = None) -> None:
        if text != self.text.text():
            announce(self, text)
        self.text.setText(text)
        self.text.setVisible(bool(text))
        self.cover.setVisible(may_cover)
        self.seconds.setVisible(seconds is not None)
        self.setVisible(bool(text) or seconds is not None)
        self._due = None if seconds is None else time.monotonic() + seconds
        if seconds is None:
            self._ticking.stop()
        else:
            self._ticking.start()
        self.place()

    def place(self) -> None:
        if self._due is not None:
            self.seconds.setText(str(max(math.ceil(self._due - time.monotonic()), 0)))
        if room := self.parentWidget():
            self.resize(self.sizeHint().boundedTo(room.size()))
            top = _MARGIN if self.at_top else room.height() - self.height() - _MARGIN
            self.move(max(room.width() - self.width() - _MARGIN, 0), top)
            self.raise_()
