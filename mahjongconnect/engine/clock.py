"""The game clock."""

import math
import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal


class Clock(QObject):
    """Runs once started, for as long as nothing holds it."""

    ticked = Signal()
    ran_out = Signal()  # it has reached its limit, and stopped there

    def __init__(self, parent: QObject | None = None, now: Callable[[], float] = time.monotonic) -> None:
        super().__init__(parent)
        self._now = now
        self._limit = math.inf
        self._banked = 0.0
        self._since: float | None = None
        self._started = False
        self._holds: set[str] = set()
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def seconds(self) -> float:
        return min(self._banked + (0 if self._since is None else self._now() - self._since), self._limit)

    @property
    def limit(self) -> float | None:
        return None if self._limit == math.inf else self._limit

    @limit.setter
    def limit(self, seconds: float | None) -> None:
        self._limit = math.inf if seconds is None else seconds
        if self.running:
            self._schedule()

    @property
    def running(self) -> bool:
        return self._since is not None

    def reset(self, seconds: float = 0.0) -> None:
        """Show this time and wait for `start`."""
        self.stop()
        self._banked = seconds

    def start(self) -> None:
        self._started = True
        self._settle()

    def stop(self) -> None:
        self._started = False
        self._settle()

    def hold(self, reason: str, held: bool) -> None:
        if held:
            self._holds.add(reason)
        else:
            self._holds.discard(reason)
        self._settle()

    def _settle(self) -> None:
        should_run = self._started and not self._holds
        if should_run and self._since is None:
            self._since = self._now()
            self._schedule()
        elif not should_run and self._since is not None:
            self._banked, self._since = self.seconds, None
            self._timer.stop()

    def _schedule(self) -> None:
        seconds = self.seconds
        self._timer.start(1 + math.ceil(1000 * min(1 - seconds % 1, self._limit - seconds)))

    def _tick(self) -> None:
        if self.seconds < self._limit:
            self._schedule()
            self.ticked.emit()
        else:
            self.stop()
            self.ran_out.emit()
