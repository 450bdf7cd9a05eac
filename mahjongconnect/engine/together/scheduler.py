"""A room's waits on Qt's timers, and its jobs in the worker process."""

import math
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer

from mahjongconnect.engine.analyst import Analyst
from mahjongconnect.engine.contest import Job


@dataclass
class _Appointment:
    due: float
    then: Callable[[Any], object]
    working: bool
    answer: Any = None


class QtScheduler(QObject):
    def __init__(self, analyst: Analyst, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._analyst = analyst
        self._appointments: dict[Hashable, _Appointment] = {}
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._keep_one)

    def now(self) -> float:
        return time.monotonic()

    def start(self, key: Hashable, wait: float, then: Callable[[Any], object], job: Job = ()) -> None:
        self.cancel(key)
        self._appointments[key] = _Appointment(self.now() + wait, then, bool(job))
        if job:
            self._analyst.ask(key, partial(self._answered, key), *job)
        self._wind()

    def cancel(self, key: Hashable) -> None:
        self._appointments.pop(key, None)
        self._analyst.cancel(key)

    def close(self) -> None:
        for key in list(self._appointments):
            self.cancel(key)

    def _answered(self, key: Hashable, answer: object) -> None:
        self._appointments[key].answer, self._appointments[key].working = answer, False
        self._wind()

    def _next(self) -> tuple[float, Hashable]:
        ready = ((each.due, key) for key, each in self._appointments.items() if not each.working)
        return min(ready, key=lambda pair: pair[0], default=(math.inf, None))

    def _wind(self) -> None:
        if (due := self._next()[0]) < math.inf:
            self._timer.start(max(math.ceil(1000 * (due - self.now())), 0))

    def _keep_one(self) -> None:
        due, key = self._next()
        appointment = self._appointments.pop(key) if due <= self.now() else None
        self._wind()
        if appointment:
            appointment.then(appointment.answer)
