"""Saving every move, and counting each game once, whatever the disk or another window does."""

import os
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import TypeVar

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import NewerVersionError, Record
from mahjongconnect.storage.games import GameStore, Result

T = TypeVar("T")


def _new_id() -> str:
    return os.urandom(12).hex()


@dataclass
class Slot:
    """Where one game in progress is saved."""

    id: str
    revision: int | None = None  # that of its record when it was last saved


class Autosave:
    def __init__(self, store: GameStore) -> None:
        self._store = store
        self._owed: list[Callable[[], bool | None]] = []  # endings that the disk has not taken yet

    def new_slot(self) -> Slot:
        return Slot(_new_id())

    def slot_for(self, opened: Record, own: Record | None, own_slot: Slot | None) -> Slot | None:
        """Where to play on from an opened file, given the player's own game in progress.

        None if it must not count: its game has been played past that point, or counted already.
        """
        if own and own_slot and opened.continues(own):
            return own_slot
        return None if self._store.knows(opened.id) else Slot(opened.id or _new_id())

    def resume(self, game: str, replay: Callable[[Record], T]) -> Iterator[tuple[T, Record, Slot]]:
        """The games in progress, the latest first. One for which `replay` raises InputError is set aside."""
        for record_id, text in self._store.playing(game):
            try:
                record = Record.from_json(text)
                state = replay(record)
            except NewerVersionError:
                continue
            except InputError:
                self._store.set_aside(record_id, text)
                continue
            yield state, record, Slot(record_id, record.revision)

    def save(self, slot: Slot, record: Record) -> None:
        self.catch_up()
        record = replace(record, id=slot.id)
        saved = self._store.save(record, slot.revision)
        if saved is False and record.revision != slot.revision:
            # Another window has played this game on. From here they are two games, and both are kept.
            slot.id, slot.revision = _new_id(), None
            saved = self._store.save(replace(record, id=slot.id), None)
        if saved:
            slot.revision = record.revision

    def finish(self, slot: Slot, record: Record, result: Result, abandoned: bool = False) -> None:
        """Count the game. Abandoning one that another window has played on leaves it to that window."""
        finished, result = time.time(), replace(result, abandoned=abandoned)

        def write() -> bool | None:
            done = self._store.finish(replace(record, id=slot.id), slot.revision, result, finished)
            if done is False and not abandoned:
                return self._store.finish(replace(record, id=_new_id()), None, result, finished)
            return done

        self._owed.append(write)
        self.catch_up()

    def discard(self, slot: Slot) -> None:
        """Drop a game that does not count."""
        if slot.revision is not None:
            self._owed.append(lambda: self._store.discard(slot.id, slot.revision))
            self.catch_up()

    def catch_up(self) -> None:
        while self._owed and self._owed[0]() is not None:
            del self._owed[0]
