"""The figures on the felt: beside the board or above it, whichever leaves the tiles larger."""

from collections.abc import Sequence

from PySide6.QtCore import QMargins, QObject, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from mahjongconnect.engine.clock import Clock
from mahjongconnect.ui.board.motion import Motion
from mahjongconnect.ui.puzzle.figures import Figure, FigureLabel
from mahjongconnect.ui.puzzle.fit import board_size
from mahjongconnect.ui.puzzle.plans import Plan

_GAP = 6
_FRAME_MS, _STEP_MS = 33, 500  # a gauge drains smoothly, or with reduced motion in steps


class Scoreboard(QObject):
    drained = Signal()  # a gauge has run out

    def __init__(self, page: QWidget, clock: Clock, motion: Motion) -> None:
        super().__init__(page)
        self.labels: list[FigureLabel] = []
        self._page = page
        self._clock = clock
        self._motion = motion
        self._draining = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self._draining.timeout.connect(self._drain)

    def present(self, figures: Sequence[Figure]) -> None:
        """Call `place` afterwards, unless only values have changed."""
        while len(self.labels) > len(figures):
            spare = self.labels.pop()
            self._motion.cut_short(spare)
            spare.hide()
            spare.deleteLater()
        while len(self.labels) < len(figures):
            self.labels.append(FigureLabel(self._clock, self._page))
        for label, figure in zip(self.labels, figures, strict=True):
            before = label.figure
            label.present(figure)
            if figure.lit and before.caption == figure.caption and before.value != figure.value:
                self._motion.play(label, 260, label.swell)
        if not (self._clock.running and any(self._shares())):
            self._draining.stop()
        elif not self._draining.isActive():
            self._draining.start(_FRAME_MS if self._motion.enabled else _STEP_MS)

    def place(self, plan: Plan) -> QMargins:
        """Lay the figures out, and say how much of the page the board must leave to them."""
        width, height, top = self._page.width(), self._page.height(), 0
        plaques = [label for label in self.labels if not label.figure.across]
        for bar in (label for label in self.labels if label.figure.across):
            thick = max(12, height // 45) if bar.figure.gauge else min(max(26, height // 20), 44)
            bar.setGeometry(2 * _GAP, top + _GAP, width - 4 * _GAP, thick)
            top = bar.geometry().bottom()
        if not plaques:
            return QMargins(0, top, 0, 0)
        height -= top
        low = min(max(height // 14, 38), 64)
        tall = min(max(height // 9, 46), 100, height // len(plaques) - _GAP)
        wide = round(1.8 * tall)
        under = board_size(plan, QSize(width, height - low))
        beside = board_size(plan, QSize(width - wide - _GAP, height))
        if beside.width() <= under.width():
            wide = min(3 * low, (width - _GAP) // len(plaques) - _GAP)
            left = (width - len(plaques) * (wide + _GAP) + _GAP) // 2
            _line_up(plaques, QRect(left, top + _GAP, wide, low), wide + _GAP, 0)
            return QMargins(0, top + low, 0, 0)
        spare = width - beside.width()
        left = max(spare // 2, wide + _GAP)  # the board stays in the middle if there is room
        first = top + (height - len(plaques) * (tall + _GAP) + _GAP) // 2
        _line_up(plaques, QRect(max(_GAP, (left - wide) // 2), first, wide, tall), 0, tall + _GAP)
        return QMargins(wide + _GAP, top, min(max(spare - left, 0), wide + _GAP), 0)

    def show_under(self, cover: QWidget, shown: bool) -> None:
        for label in self.labels:
            if label.isHidden() == shown:
                label.stackUnder(cover)
                label.setVisible(shown)

    def _shares(self) -> list[float]:
        gauges = (label.figure.gauge for label in self.labels)
        return [gauge.share(self._clock.seconds) for gauge in gauges if gauge]

    def _drain(self) -> None:
        for label in self.labels:
            if label.figure.gauge:
                label.update()
        if not (self._clock.running and all(self._shares())):
            self._draining.stop()
            self.drained.emit()


def _line_up(labels: Sequence[QWidget], first: QRect, across: int, down: int) -> None:
    for index, label in enumerate(labels):
        label.setGeometry(first.translated(index * across, index * down))
