"""A SQLite file that migrates itself, and outlives damage, a full disk and a newer release."""

import sqlite3
import threading
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, TypeVar

from mahjongconnect.storage.files import Reserve, set_aside
from mahjongconnect.storage.trouble import Report, Trouble

T = TypeVar("T")
_BUSY_SECONDS = 3
# Read-only is here because a full disk may have had the file opened that way.
_NO_ROOM_CODES = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY)
# A missing table is a plain error.
_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class _NewerVersion(Exception):
    pass


class Database:
    """`migrations[n]` holds the statements that take the file from user_version n to n + 1.

    Any thread may use it. With `read_only`, for commands that run beside the window, nothing is migrated or set aside.
    """

    def __init__(
        self, path: Path, migrations: Sequence[Sequence[str]], report: Report, read_only: bool = False
    ) -> None:
        self.path = path
        self.cause = ""  # of the last failure, in the system's words
        self._migrations = migrations
        self._report = report
        self._read_only = read_only
        self._reserve = Reserve(path.with_name("games.reserve"))
        self._connection: sqlite3.Connection | None = None
        self._turn = threading.RLock()

    def rows(self, query: str, *values: object) -> list[Any]:
        """The rows of a query, or none if they cannot be had. Reading never creates the file."""
        try:
            if self._connection is None and not self.path.exists():
                return []
        except OSError:
            return []
        found = self._attempt(
            lambda connection: connection.execute(query, values).fetchall(), Trouble.CANNOT_READ
        )
        return found or []

    def write(self, work: Callable[[sqlite3.Connection], T]) -> T | None:
        """Do the work in one transaction. None means that it failed and changed nothing."""

        def transaction(connection: sqlite3.Connection) -> T:
            if self._reserve.spent:  # or the log would grow into all the room that the file needs
                connection.execute("PRAGMA wal_autocheckpoint = 8")
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                return work(connection)

        result = self._attempt(transaction, Trouble.CANNOT_SAVE)
        if result is not None:
            self._reserve.hold()
        return result

    def change(self, statement: str, *values: object) -> bool:
        return self.write(lambda connection: connection.execute(statement, values).rowcount) is not None

    def close(self) -> None:
        with self._turn:
            if self._connection is not None:
                self._connection.close()
                self._connection = None

    def _attempt(
        self, work: Callable[[sqlite3.Connection], T], failure: Trouble, again: bool = True
    ) -> T | None:
        with self._turn:
            try:
                return work(self._connection or self._connect())
            except _NewerVersion:
                self.close()
                self._report(Trouble.NEWER, self.path)
                return None
            except UnicodeDecodeError:  # SQLite's complaint quotes the damaged bytes
                code = sqlite3.SQLITE_CORRUPT
            except (sqlite3.DatabaseError, OSError) as error:
                code, self.cause = _code(error), getattr(error, "strerror", None) or str(error)
            may_recover = again and not self._read_only
            if may_recover and code in _NO_ROOM_CODES:
                self._reserve.give_up()
            self.close()  # this also frees the room that the log took
            if may_recover and (code in _NO_ROOM_CODES or (code in _DAMAGE_CODES and self._set_aside())):
                return self._attempt(work, failure, again=False)
            self._report(Trouble.DAMAGED if code in _DAMAGE_CODES and self._read_only else failure, self.path)
            return None

    def _connect(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        connection = self._open(str(self.path))
        try:
            version = _version(connection)
        except sqlite3.OperationalError as error:
            if _code(error) == sqlite3.SQLITE_BUSY:
                raise
            # A read-only or full disk has no room for the log's index, yet the file itself can be read.
            connection.close()
            connection = self._open(f"{self.path.resolve().as_uri()}?immutable=1", uri=True)
            version = _version(connection)
        if version > len(self._migrations):
            raise _NewerVersion
        if version < len(self._migrations) and (self._read_only or not self._migrate_in_place(connection)):
            connection = self._migrated_copy(connection)
        connection.execute(
            "PRAGMA synchronous = NORMAL"
        )  # with the log, safe from a kill and quick every move
        return connection

    def _open(self, name: str, uri: bool = False) -> sqlite3.Connection:
        self._connection = connection = sqlite3.connect(
            name, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False, uri=uri
        )
        connection.text_factory = lambda data: data.decode(errors="replace")
        return connection

    def _migrate_in_place(self, connection: sqlite3.Connection) -> bool:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            self._migrate(connection)
        except sqlite3.OperationalError as error:
            if _code(error) in _DAMAGE_CODES:
                raise
            return False
        return True

    def _migrated_copy(self, source: sqlite3.Connection) -> sqlite3.Connection:
        """An older file that may not be changed is still read, through a copy that takes no writes."""
        with closing(source):
            source.backup(copy := self._open(":memory:"))
        self._migrate(copy)
        copy.execute("PRAGMA query_only = ON")
        return copy

    def _migrate(self, connection: sqlite3.Connection) -> None:
        """In one transaction, so that a kill halfway changes nothing."""
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            for statements in self._migrations[_version(connection) :]:
                for statement in statements:
                    connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {len(self._migrations):d}")  # it takes no parameters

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


def _code(error: Exception) -> int:
    code: int = getattr(error, "sqlite_errorcode", 0)
    return code & 0xFF


def _version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    return version
