"""The rooms that this computer has been hosting, so that each can be reopened."""

import time
from pathlib import Path

from mahjongconnect.storage.database import Database
from mahjongconnect.storage.files import set_aside, write_atomically
from mahjongconnect.storage.trouble import Report, Trouble

MIGRATIONS = (
    (
        "CREATE TABLE rooms (code TEXT PRIMARY KEY, purpose TEXT NOT NULL, saved REAL NOT NULL, room TEXT NOT NULL)",
    ),
)


class RoomStore:
    def __init__(self, path: Path, report: Report) -> None:
        self.database = Database(path, MIGRATIONS, report)
        self._report = report

    def kept(self, purpose: str) -> list[tuple[str, str]]:
        """The code and text of each, the latest first."""
        query = "SELECT code, CAST(room AS TEXT) FROM rooms WHERE purpose = ? ORDER BY saved DESC"
        return self.database.rows(query, purpose)

    def keep(self, code: str, purpose: str, text: str) -> None:
        self.database.change(
            "INSERT OR REPLACE INTO rooms VALUES (?, ?, ?, ?)", code, purpose, time.time(), text
        )

    def discard(self, code: str) -> bool:
        return self.database.change("DELETE FROM rooms WHERE code = ?", code)

    def set_aside(self, code: str, text: str) -> None:
        """Move a room that will not load out to a file."""
        path = self.database.path.with_name("room.json")
        try:
            write_atomically(path, text.encode())
            self._report(Trouble.DAMAGED, set_aside(path))
            self.discard(code)
        except OSError:
            self._report(Trouble.CANNOT_SAVE, path)
