"""The settings in force, and a signal for when they change."""

from typing import Any

from PySide6.QtCore import QObject, Signal

from mahjongconnect.storage.settings import SettingsFile


class Preferences(QObject):
    changed = Signal()

    def __init__(self, file: SettingsFile) -> None:
        super().__init__()
        self._file = file
        self.settings = file.load()

    def change(self, **values: Any) -> None:
        if self.remember(**values):
            self.changed.emit()

    def remember(self, **values: Any) -> bool:
        """Store values that nothing on screen depends on. True if any was new."""
        news = {name: value for name, value in values.items() if self.settings.value(name) != value}
        if news:
            self.settings = self.settings.changed(news)
            self._file.update(news)
        return bool(news)

    def catch_up(self) -> None:
        """Try again to store what the disk would not take."""
        self._file.update({})
