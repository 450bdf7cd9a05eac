"""The evening on the score pad. Every change is stored at once."""

from contextlib import suppress
from datetime import datetime
from uuid import uuid4

from PySide6.QtCore import QObject, Signal

from mahjongconnect.core.errors import InputError
from mahjongconnect.engine.services import Services
from mahjongconnect.games.table.pad.evening import Evening
from mahjongconnect.storage.evenings import EveningStore, KeptEvening


class PadController(QObject):
    changed = Signal()

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.store = EveningStore(services.places.evenings, services.notices.report)
        self.evening: Evening | None = None
        self.id, self.started = "", datetime.now()
        self.saved = True
        self._earlier: list[Evening] = []
        self._resume_latest()

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def begin(self, evening: Evening) -> None:
        self.id, self.started, self._earlier = uuid4().hex, datetime.now(), []
        self._keep(evening)

    def resume(self, kept: KeptEvening) -> None:
        """Raises InputError if it cannot be read, and leaves it as it is."""
        self.evening = Evening.from_json(kept.record)
        self.id, self.started, self._earlier, self.saved = kept.id, kept.started, [], True
        self.changed.emit()

    def write(self, evening: Evening) -> None:
        assert self.evening is not None
        self._earlier.append(self.evening)
        self._keep(evening)

    def undo(self) -> None:
        self._keep(self._earlier.pop())

    def delete(self, key: str) -> None:
        if self.store.delete(key) and key == self.id:
            self.evening, self._earlier = None, []
            self._resume_latest()
            self.changed.emit()

    def close(self) -> None:
        if self.evening and not self.saved:
            self._keep(self.evening)
        self.store.database.close()

    def _resume_latest(self) -> None:
        for kept in self.store.latest(1):
            with suppress(InputError):  # the list of evenings gives the reason
                self.resume(kept)

    def _keep(self, evening: Evening) -> None:
        self.evening = evening
        self.saved = self.store.keep(KeptEvening(self.id, self.started, evening.to_json()))
        self.changed.emit()
