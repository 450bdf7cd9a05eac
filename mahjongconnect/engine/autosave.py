"""Saving every move, and counting each game once, whatever the disk does."""

import os
import time
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import NewerVersionError, Record
from mahjongconnect.storage.games import GameStore, Result


def new_id() -> str:
    return os.urandom(12).hex()


class Autosave(QObject):
    counted = Signal()

    def __init__(self, store: GameStore) -> None:
        super().__init__()
        self._store = store
        # Endings that the disk has not taken yet, each with its record if the game was played out.
        self._owed: list[tuple[Callable[[], bool], Record | None]] = []
        self._ended: set[str] = set()

    def in_progress(self, game: str) -> list[Record]:
        """The latest first. They have not been replayed."""
        records = []
        for record_id, text in self._store.playing(game):
            try:
                records.append(replace(Record.from_json(text), id=record_id))
            except InputError as error:
                self.give_up_on(record_id, error)
        return records

    def give_up_on(self, record_id: str, error: InputError) -> None:
        """A game that will not load is set aside, unless it only needs a newer version."""
        if isinstance(error, NewerVersionError):
            self._store.report_newer_game()
        else:
            self._store.set_aside(record_id)

    def knows(self, record_id: str) -> bool:
        return record_id in self._ended or self._store.knows(record_id)

    def save(self, record: Record) -> None:
        self.catch_up()
        self._store.save(record)

    def finish(self, record: Record, result: Result) -> None:
        finished = time.time()
        self._ended.add(record.id)
        self._owe(lambda: self._store.finish(record, result, finished), None if result.abandoned else record)
        self.counted.emit()

    def discard(self, record_id: str) -> None:
        """Drop a game that does not count."""
        self._owe(lambda: self._store.discard(record_id), None)

    def unstored(self) -> list[Record]:
        """The finished games that would be lost by quitting now."""
        self.catch_up()
        return [record for _, record in self._owed if record]

    def catch_up(self) -> None:
        while self._owed and self._owed[0][0]():
            del self._owed[0]
        if not self._owed:
            self._ended.clear()  # the store knows them now

    def _owe(self, write: Callable[[], bool], record: Record | None) -> None:
        self._owed.append((write, record))
        self.catch_up()
