"""A SQLite file that migrates itself, and outlives damage, a full disk and a newer release."""

import sqlite3
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from mahjongconnect.storage.files import Reserve, set_aside
from mahjongconnect.storage.trouble import Report, Trouble

T = TypeVar("T")
BUSY_SECONDS = 3
_NO_ROOM_CODES = (
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
)  # the last: see _connect
DAMAGE_CODES = (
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
        self._reserve = Reserve(path.with_suffix(".reserve"))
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
            if self._reserve.spent:  # or the log would grow into all the room that the file needs
                connection.execute("PRAGMA wal_autocheckpoint = 8")
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                return work(connection)

        result = self._attempt(transaction)
        if result is not None:
            self._reserve.hold()
        return result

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
            return None
        except UnicodeDecodeError:  # SQLite's complaint quotes the damaged bytes
            code = sqlite3.SQLITE_CORRUPT
        except (sqlite3.DatabaseError, OSError) as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        may_recover = again and self._repair
        if may_recover and code in _NO_ROOM_CODES:
            self._reserve.give_up()
        self.close()  # this also frees the room that the log took
        if may_recover and (code in _NO_ROOM_CODES or (code in DAMAGE_CODES and self._set_aside())):
            return self._attempt(work, again=False)
        self._report(
            Trouble.DAMAGED if code in DAMAGE_CODES and not self._repair else Trouble.CANNOT_SAVE, self.path
        )
        return None

    def _connect(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._connection = connection = sqlite3.connect(self.path, timeout=BUSY_SECONDS, isolation_level=None)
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
        connection.text_factory = lambda data: data.decode(errors="replace")
        if version > len(self._migrations):
            raise _NewerVersion
        if version < len(self._migrations):
            self._migrate(connection)
        connection.execute(
            "PRAGMA synchronous = NORMAL"
        )  # with the log, safe from a kill and quick every move
        return connection

    def _migrate(self, connection: sqlite3.Connection) -> None:
        _use_log(connection)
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
            return False
        self._report(Trouble.DAMAGED, kept)
        return True


def _use_log(connection: sqlite3.Connection, tries: int = 100) -> None:
    """SQLite does not wait its turn for this switch, and two windows may be making the file at once."""
    try:
        connection.execute("PRAGMA journal_mode = WAL")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or not tries:
            raise
        time.sleep(0.02)
        _use_log(connection, tries - 1)


def _version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    return version
