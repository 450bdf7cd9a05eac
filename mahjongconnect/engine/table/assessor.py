"""Works out the figures of skill from stored games, in the worker, and keeps them."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from mahjongconnect.engine.services import Services
from mahjongconnect.games.table.coach.review import Replay, Weighed, weigh
from mahjongconnect.games.table.skill import Showing, showing_in
from mahjongconnect.storage.analyses import analyses_of, keep_analysis

ASSESSED_GAMES = 100


class Assessor(QObject):
    """Places and rates come first, since they are quick; then each game's mistakes, the latest first."""

    changed = Signal()

    def __init__(self, services: Services, variant: str, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._services = services
        entries = services.statistics.entries("table", variant, ASSESSED_GAMES)
        first_tries = {
            entry.result.seed: entry.serial for entry in entries
        }  # a deal seen before shows no skill
        self._serials = sorted(first_tries.values(), reverse=True)
        stored = analyses_of(services.store.database, "table", variant).items()
        self._known = {serial: Showing(**figures) for serial, figures in stored}

    @property
    def showings(self) -> list[Showing]:
        """The oldest first."""
        return [self._known[serial] for serial in reversed(self._serials) if serial in self._known]

    @property
    def to_do(self) -> list[int]:
        unread = [serial for serial in self._serials if serial not in self._known]
        return unread + [
            each for each in self._serials if each in self._known and self._known[each].cost is None
        ]

    def start(self) -> None:
        for serial in self.to_do[:1]:
            stored = self._services.store.record(serial) or ""
            self._services.analyst.ask(self, partial(self._read, serial), showing_in, stored)

    def stop(self) -> None:
        self._services.analyst.cancel(self)

    def _read(self, serial: int, found: tuple[Showing, list[Replay]] | None) -> None:
        if found is None:
            self._serials.remove(serial)
            self.changed.emit()
            self.start()
        elif serial in self._known:
            self._weigh_on(serial, found[1], 0.0, Weighed(0, []))
        else:
            self._keep(serial, found[0])

    def _weigh_on(self, serial: int, hands: list[Replay], cost: float, last: Weighed) -> None:
        """A hand at a time, so that the worker is soon free for a game."""
        if hands:
            self._services.analyst.ask(
                self, partial(self._weigh_on, serial, hands[1:], cost + last.cost), weigh, *hands[0]
            )
        else:
            self._keep(serial, self._known[serial]._replace(cost=cost + last.cost))

    def _keep(self, serial: int, showing: Showing) -> None:
        self._known[serial] = showing
        keep_analysis(self._services.store.database, serial, showing._asdict())
        self.changed.emit()
        self.start()
