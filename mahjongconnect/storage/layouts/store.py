"""The database of imported layouts and favourites. Each use opens it afresh, so any thread or window may."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any, TypeVar

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import NewerVersionError
from mahjongconnect.storage.database import BUSY_SECONDS, DAMAGE_CODES
from mahjongconnect.storage.files import set_aside

VERSION = 1
SCHEMA = (
    "CREATE TABLE layouts (id TEXT PRIMARY KEY, name TEXT, author TEXT, description TEXT,"
    " tiles INTEGER, layers INTEGER, spots TEXT)",
    "CREATE TABLE favourites (id TEXT PRIMARY KEY)",
    f"PRAGMA user_version = {VERSION}",
)

T = TypeVar("T")


class _Damaged(Exception):
    pass


class LayoutStore:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.notices: list[InputError] = []

    def rows(self, query: str, *values: object) -> list[Any]:
        """A store that cannot be read has no rows, and leaves a notice."""
        try:
            return self._use(lambda database: database.execute(query, values).fetchall(), write=False) or []
        except InputError as error:
            if str(error) not in map(str, self.notices):
                self.notices.append(error)
            return []

    def change(self, action: Callable[[sqlite3.Connection], object]) -> None:
        """One transaction; raises InputError if it could not be made."""
        self._use(action, write=True)

    def _use(self, action: Callable[[sqlite3.Connection], T], write: bool) -> T | None:
        try:
            try:
                return self._transact(action, write)
            except _Damaged:
                kept = set_aside(self._path)
                self.notices.append(
                    InputError(
                        "Your imported layouts were damaged. The file was set aside as {path}.", path=kept
                    )
                )
                return self._transact(action, write)
        except (OSError, sqlite3.Error, _Damaged) as error:
            cause = getattr(error, "strerror", None) or str(error)
            if write:
                raise InputError("Your layouts could not be saved: {cause}.", cause=cause) from None
            raise InputError("Your imported layouts could not be read: {cause}.", cause=cause) from None

    def _transact(self, action: Callable[[sqlite3.Connection], T], write: bool) -> T | None:
        if write:
            self._path.parent.mkdir(parents=True, exist_ok=True)
        elif not self._path.exists():
            return None
        try:
            with closing(sqlite3.connect(self._path, BUSY_SECONDS, isolation_level=None)) as database:
                database.text_factory = lambda data: data.decode("utf-8", "replace")
                database.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                [version] = database.execute("PRAGMA user_version").fetchone()
                if version > VERSION:
                    raise NewerVersionError(
                        "Your layouts were saved by a newer version of Mahjong Connect and are left alone."
                    )
                if version < VERSION:
                    if not write:
                        return None
                    for statement in SCHEMA:
                        database.execute(statement)
                result = action(database)
                database.execute("COMMIT")
                return result
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in DAMAGE_CODES:
                raise _Damaged(error) from None
            raise
        except UnicodeDecodeError as error:  # SQLite's complaint quotes the damaged bytes
            raise _Damaged(error) from None
