"""The score pad's evenings, in a database of their own."""

import time
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from mahjongconnect.storage.database import Database
from mahjongconnect.storage.trouble import Report

MIGRATIONS = (
    (
        """CREATE TABLE evenings (
            id TEXT PRIMARY KEY, started REAL NOT NULL, changed REAL NOT NULL, record TEXT NOT NULL
        )""",
    ),
)


class KeptEvening(NamedTuple):
    id: str
    started: datetime
    record: str


class EveningStore:
    def __init__(self, path: Path, report: Report) -> None:
        self.database = Database(path, MIGRATIONS, report)

    def latest(self, count: int = -1) -> list[KeptEvening]:
        """The one last written on comes first."""
        rows = self.database.rows(
            "SELECT id, started, record FROM evenings ORDER BY changed DESC LIMIT ?", count
        )
        return [KeptEvening(key, datetime.fromtimestamp(started), record) for key, started, record in rows]

    def keep(self, evening: KeptEvening) -> bool:
        return self.database.change(
            "INSERT OR REPLACE INTO evenings VALUES (?, ?, ?, ?)",
            evening.id,
            evening.started.timestamp(),
            time.time(),
            evening.record,
        )

    def delete(self, key: str) -> bool:
        return self.database.change("DELETE FROM evenings WHERE id = ?", key)
