"""Trouble with stored data, passed on to the player once."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from mahjongconnect.storage.trouble import Trouble


class Notices(QObject):
    """Keeps what it is told until it is collected, as most of it turns up before there is a window."""

    arrived = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._told: set[tuple[Trouble, Path | None]] = set()
        self._waiting: list[tuple[Trouble, Path]] = []

    def report(self, trouble: Trouble, path: Path) -> None:
        key = (trouble, path if trouble is Trouble.DAMAGED else None)
        if key not in self._told:
            self._told.add(key)
            self._waiting.append((trouble, path))
            self.arrived.emit()

    def collect(self) -> list[tuple[Trouble, Path]]:
        waiting, self._waiting = self._waiting, []
        return waiting
