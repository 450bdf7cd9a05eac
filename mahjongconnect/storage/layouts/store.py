"""The tables of imported layouts and favourites, and their troubles in the gallery's words."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import NewerVersionError
from mahjongconnect.storage.database import Database
from mahjongconnect.storage.trouble import Trouble

MIGRATIONS = (
    (
        "CREATE TABLE layouts (id TEXT PRIMARY KEY, name TEXT, author TEXT, description TEXT,"
        " tiles INTEGER, layers INTEGER, spots TEXT)",
        "CREATE TABLE favourites (id TEXT PRIMARY KEY)",
    ),
)


class LayoutStore:
    """It is used seldom, so the file is closed after each use."""

    def __init__(self, path: Path, read_only: bool) -> None:
        self._database = Database(path, MIGRATIONS, self._note, read_only)
        self._read_only = read_only
        self.notices: list[InputError] = []

    def rows(self, query: str, *values: object) -> list[Any]:
        """A store that cannot be read has no rows, and leaves a notice."""
        with closing(self._database) as database:
            return database.rows(query, *values)

    def change(self, action: Callable[[sqlite3.Connection], object]) -> None:
        """One transaction; raises InputError if it could not be made."""

        def work(connection: sqlite3.Connection) -> bool:
            action(connection)
            return True

        with closing(self._database) as database:
            if not database.write(work):
                raise self.notices.pop()

    def _note(self, trouble: Trouble, path: Path) -> None:
        cause = self._database.cause
        if trouble is Trouble.NEWER:
            notice: InputError = NewerVersionError(
                "Your layouts were saved by a newer version of Mahjong Connect and are left alone."
            )
        elif trouble is Trouble.CANNOT_SAVE:
            notice = InputError("Your layouts could not be saved: {cause}.", cause=cause)
        elif trouble is Trouble.DAMAGED and not self._read_only:
            notice = InputError(
                "Your imported layouts were damaged. The file was set aside as {path}.", path=path
            )
        else:
            notice = InputError("Your imported layouts could not be read: {cause}.", cause=cause)
        self.notices = [*(other for other in self.notices if str(other) != str(notice)), notice]
