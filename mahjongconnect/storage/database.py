"""A SQLite file that migrates itself, and outlives damage, a full disk and a newer release."""

import sqlite3
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from mahjongconnect.storage.files import set_aside
from mahjongconnect.storage.trouble import Report, Trouble

T = TypeVar("T")
_BUSY_SECONDS = 3
_DAMAGE_CODES = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,
)  # the last: no such table


class _NewerVersion(Exception):
    pass


class Database:
    """`migrations[n]` holds the statements that take the file from user_version n to n + 1."""

    def __init__(
        self, path: Path, migrations: Sequence[Sequence[str]], report: Report, repair: bool = True
    ) -> None:
        self.path = path
        self._migrations = migrations
        self._report = report
        self._repair = repair
        self._connection: sqlite3.Connection | None = None

    def rows(self, query: str, *values: object) -> list[Any]:
        """The rows of a query, or none if they cannot be had. Reading never creates the file."""
        try:
            if self._connection is None and not self.path.exists():
                return []
        except OSError:
            return []
        return self._attempt(lambda connection: connection.execute(query, values).fetchall()) or []

    def write(self, work: Callable[[sqlite3.Connection], T]) -> T | None:
        """Do the work in one transaction. None means that it failed and changed nothing."""

        def transaction(connection: sqlite3.Connection) -> T:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                return work(connection)

        return self._attempt(transaction)

    def close(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None

    def _attempt(self, work: Callable[[sqlite3.Connection], T], again: bool = True) -> T | None:
        try:
            return work(self._connection or self._connect())
        except _NewerVersion:
            self.close()
            self._report(Trouble.NEWER, self.path)
        except (sqlite3.DatabaseError, OSError) as error:
            self.close()  # the next attempt starts afresh, as the disk may have room by then
            if getattr(error, "sqlite_errorcode", 0) & 0xFF not in _DAMAGE_CODES:
                self._report(Trouble.CANNOT_SAVE, self.path)
            elif not self._repair:
                self._report(Trouble.DAMAGED, self.path)
            elif self._set_aside() and again:
                return self._attempt(work, again=False)
        return None

    def _connect(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._connection = connection = sqlite3.connect(
            self.path, timeout=_BUSY_SECONDS, isolation_level=None
        )
        try:
            version = _version(connection)
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
                raise
            # A read-only or full disk has no room for the log's index, yet the file itself can be read.
            connection.close()
            self._connection = connection = sqlite3.connect(
                f"{self.path.resolve().as_uri()}?immutable=1", uri=True
            )
            version = _version(connection)
        if version > len(self._migrations):
            raise _NewerVersion
        if version < len(self._migrations):
            self._migrate(connection)
        connection.execute(
            "PRAGMA synchronous = NORMAL"
        )  # with the log, safe from a kill and quick every move
        return connection

    def _migrate(self, connection: sqlite3.Connection) -> None:
        connection.execute("PRAGMA journal_mode = WAL")
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            for statements in self._migrations[
                _version(connection) :
            ]:  # another window may have got here first
                for statement in statements:
                    connection.execute(statement)
            connection.execute(
                f"PRAGMA user_version = {len(self._migrations):d}"
            )  # a pragma takes no parameters

    def _set_aside(self) -> bool:
        try:
            kept = set_aside(self.path)
            for suffix in ("-wal", "-shm"):
                if (companion := Path(f"{self.path}{suffix}")).exists():
                    companion.replace(f"{kept}{suffix}")
        except OSError:
            self._report(Trouble.CANNOT_SAVE, self.path)
            return False
        self._report(Trouble.DAMAGED, kept)
        return True


def _version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    return version
