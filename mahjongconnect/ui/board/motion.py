"""Animation that only ever catches up with the state, and can be cut short at any moment."""

import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from PySide6.QtCore import QObject, Qt, QTimer

from mahjongconnect.storage.settings import Settings

_FRAME_MS = 16
_STRETCH = {"slow": 1.8, "normal": 1.0, "fast": 0.55}


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


@dataclass
class _Tween:
    start: float
    length: float
    step: Callable[[float], object]
    done: Callable[[], object] | None

    def finish(self) -> None:
        self.step(1.0)
        if self.done:
            self.done()


class Motion(QObject):
    """One timer drives every animation of a view, and runs only while there is one."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._stretch = 1.0
        self._tweens: dict[Hashable, _Tween] = {}
        self._timer = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._frame)

    @property
    def enabled(self) -> bool:
        return self._stretch > 0

    @property
    def active(self) -> bool:
        return bool(self._tweens)

    def configure(self, settings: Settings) -> None:
        self._stretch = 0.0 if settings.reduced_motion else _STRETCH[settings.animation_speed]

    def stretched(self, ms: float) -> int:
        """This time at the player's speed of animation."""
        return round(ms * self._stretch)

    def play(
        self,
        key: Hashable,
        ms: float,
        step: Callable[[float], object],
        delay: float = 0,
        done: Callable[[], object] | None = None,
        still: bool = False,
    ) -> None:
        """Call `step` with 0 to 1 over this time, first finishing whatever had the same key.

        With reduced motion it jumps to the end, unless it is `still`: one in which nothing moves.
        """
        self.cut_short(key)
        seconds = (self._stretch or still) / 1000
        tween = _Tween(time.monotonic() + delay * seconds, ms * seconds, step, done)
        if tween.length:
            step(0.0)
            self._tweens[key] = tween
            if not self._timer.isActive():
                self._timer.start()
        else:
            tween.finish()

    def cut_short(self, key: Hashable) -> None:
        if tween := self._tweens.pop(key, None):
            tween.finish()

    def finish(self) -> None:
        while self._tweens:
            self.cut_short(next(iter(self._tweens)))
        self._timer.stop()

    def _frame(self) -> None:
        now = time.monotonic()
        for key, tween in list(self._tweens.items()):
            progress = (now - tween.start) / tween.length
            if self._tweens.get(key) is not tween or progress <= 0:
                continue
            if progress < 1:
                tween.step(progress)
            else:
                self._tweens.pop(key).finish()
        if not self._tweens:
            self._timer.stop()
