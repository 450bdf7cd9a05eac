"""Sound effects. Without a device or the sound libraries the game plays in silence."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, QUrl

from mahjongconnect.assets import resource
from mahjongconnect.engine.chatter import hush
from mahjongconnect.engine.preferences import Preferences

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect

COMBO_NAMES = ("match", "combo-1", "combo-2", "combo-3", "combo-4")  # for each level of a combo
_ARCADE_NAMES = ("heartbeat", "last-seconds", "run-over")
NAMES = ("select", *COMBO_NAMES, "push", "refuse", "shuffle", "discard", "claim", "win", *_ARCADE_NAMES)
_AFTER_THE_PAINT_MS = 30


@contextmanager
def _console_closed() -> Iterator[None]:
    """PulseAudio, PipeWire and ALSA report each server that they fail to find, straight to standard error."""
    if sys.platform != "linux" or sys.__stderr__ is None:
        yield
        return
    with os.fdopen(os.dup(2), "wb") as console, Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(console.fileno(), 2)


class Sounds(QObject):
    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._effects: dict[str, QSoundEffect] | None = None
        self._first = ""

    def play(self, name: str) -> None:
        settings = self._preferences.settings
        if not (settings.sound and settings.volume):
            return
        if self._effects is None:
            if not self._first:
                QTimer.singleShot(_AFTER_THE_PAINT_MS, self, self._load)
            self._first = name
        elif effect := self._effects.get(name):
            effect.setVolume((settings.volume / 100) ** 2)  # loudness is heard on a curve
            effect.play()

    @_console_closed()
    def _load(self) -> None:
        self._effects = {}
        hush()
        try:
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
        except ImportError:
            return
        if QMediaDevices.defaultAudioOutput().isNull():
            return
        for name in NAMES:
            self._effects[name] = effect = QSoundEffect(self)
            effect.setSource(QUrl.fromLocalFile(resource("sounds", f"{name}.wav")))
        self.play(self._first)
