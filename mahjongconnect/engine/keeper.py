"""Keeps a game's play in progress: saves it, counts it when it ends, and holds others until they are wanted."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Generic, Protocol, TypeVar

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import Record
from mahjongconnect.engine.autosave import Autosave, new_id
from mahjongconnect.storage.games import Result

S = TypeVar("S")


class Scribe(Protocol[S]):
    """All that the keeper needs to know about a game's frozen state."""

    @property
    def game(self) -> str: ...

    def read(self, record: Record) -> S:
        """Raises InputError unless the record replays."""

    def write(self, state: S, seconds: float) -> Record: ...

    def is_over(self, state: S) -> bool: ...

    def is_practice(self, state: S) -> bool: ...

    def as_practice(self, state: S) -> S: ...

    def at_stake(self, state: S) -> bool:
        """True if leaving now would count as a game played and not won."""

    def counts(self, last: S, ended: S) -> bool:
        """Whether a game that has just ended, and is no practice, goes into the statistics."""

    def abandoned(self, state: S) -> S: ...

    def result(self, state: S, seconds: float) -> Result: ...


@dataclass
class Kept(Generic[S]):
    state: S
    seconds: float
    id: str  # of its autosave; empty once the game is over and dealt with, or if it is never saved


class Keeper(Generic[S]):
    def __init__(self, scribe: Scribe[S], autosave: Autosave) -> None:
        self.scribe = scribe
        self._autosave = autosave
        self.current: Kept[S] | None = None
        self.parked: Kept[S] | None = None  # the player's own game, while practice is on show
        self.waiting: list[Record] = []  # further games in progress, replayed only when they are wanted
        self.on_counting: Callable[[S], object] = lambda _: None  # called just before a result is stored

    @property
    def own(self) -> Kept[S] | None:
        """The game that a new one would replace, whether or not something else is on show."""
        return self.parked or self.current

    @property
    def at_stake(self) -> bool:
        return self._at_stake(self.own)

    @property
    def can_come_back(self) -> bool:
        return bool(self.parked or self.waiting)

    def record(self, kept: Kept[S]) -> Record:
        return replace(self.scribe.write(kept.state, kept.seconds), id=kept.id)

    def resume(self) -> bool:
        self.waiting = self._autosave.in_progress(self.scribe.game)
        self.current = self._next_waiting()
        if self.current and self.scribe.is_practice(self.current.state):
            self.parked = self._next_waiting()
        return self.current is not None

    def begin(self, state: S, aside: bool = False, saved: bool = True) -> None:
        """Put a game in place of the player's own. Practice parks that one, `aside` keeps it, all else abandons it."""
        self._replace(Kept(state, 0.0, new_id() if saved else ""), aside)

    def open(self, record: Record) -> None:
        """Play on from a file. Raises InputError, having changed nothing, if the record does not replay."""
        opened = self._take_up(record)
        self.waiting = [each for each in self.waiting if each.id != opened.id]
        self._replace(opened, aside=False)

    def would_abandon(self, record: Record) -> bool:
        opened, own = self._take_up(record), self.own
        return bool(own and self.at_stake and own.id != opened.id and not self._parks(opened.state))

    def come_back(self, record_id: str | None = None) -> None:
        """Go on with the game of this id, or else with the parked one, or else with the next that waits."""
        if self.parked and record_id in (None, self.parked.id):
            self._leave(self.current)
            self.current, self.parked = self.parked, None
            self.save()
        elif wanted := self._next_waiting(record_id):
            self._replace(wanted, aside=True)

    def find(self, seed: str, fits: Callable[[S], bool]) -> str | None:
        """The id of a game in progress, on this seed, that is not on show."""
        if self.parked and fits(self.parked.state):
            return self.parked.id
        for record in [each for each in self.waiting if each.seed == seed]:
            if (kept := self._replayed(record)) and fits(kept.state):
                return kept.id
        return None

    def update(self, state: S, seconds: float) -> None:
        kept, scribe = self.current, self.scribe
        assert kept is not None
        last, kept.state, kept.seconds = kept.state, state, seconds
        if not kept.id:
            return
        if not scribe.is_over(state):
            self._autosave.save(self.record(kept))
            return
        if scribe.counts(last, state) and not scribe.is_practice(state):
            self.on_counting(state)
            self._autosave.finish(self.record(kept), scribe.result(state, seconds))
        else:
            self._autosave.discard(kept.id)
        kept.id = ""

    def save(self) -> None:
        if self.current:
            self.update(self.current.state, self.current.seconds)

    def _take_up(self, record: Record) -> Kept[S]:
        """An opened file is practice if its game has been counted or played on, so that no help or time comes back."""
        state = self.scribe.read(record)
        if self._parks(state):
            return Kept(state, record.seconds, new_id())
        known = self.waiting + [self.record(kept) for kept in (self.parked, self.current) if kept and kept.id]
        spent = [each.seconds for each in known if record.continues(each)]
        if spent or not self._autosave.knows(record.id):
            return Kept(state, max([record.seconds, *spent]), record.id or new_id())
        return Kept(self.scribe.as_practice(state), record.seconds, new_id())

    def _replace(self, arriving: Kept[S], aside: bool) -> None:
        leaving = [kept for kept in (self.parked, self.current) if kept and kept.id not in ("", arriving.id)]
        own = next(filter(self._at_stake, leaving), None)
        if not (own or arriving.id):  # what is never saved costs not even an untouched deal
            own = next((kept for kept in leaving if not self.scribe.is_practice(kept.state)), None)
        self.parked = own if self._parks(arriving.state) else None
        for kept in leaving:
            if kept is own and aside and not self.parked:
                self.waiting.append(self.record(kept))
            elif kept is not self.parked:
                self._leave(kept)
        if self.scribe.is_over(arriving.state):
            arriving.id = ""
        self.current = arriving
        self.save()

    def _leave(self, kept: Kept[S] | None) -> None:
        if kept and self._at_stake(kept):
            kept.state = self.scribe.abandoned(kept.state)
            result = replace(self.scribe.result(kept.state, kept.seconds), abandoned=True)
            self._autosave.finish(self.record(kept), result)
        elif kept and kept.id:
            self._autosave.discard(kept.id)

    def _next_waiting(self, record_id: str | None = None) -> Kept[S] | None:
        for record in [each for each in self.waiting if record_id in (None, each.id)]:
            if kept := self._replayed(record):
                self.waiting.remove(record)
                return kept
        return None

    def _replayed(self, record: Record) -> Kept[S] | None:
        try:
            return Kept(self.scribe.read(record), record.seconds, record.id)
        except InputError as error:
            self.waiting.remove(record)
            self._autosave.give_up_on(record.id, error)
            return None

    def _parks(self, state: S) -> bool:
        return self.scribe.is_practice(state) or self.scribe.is_over(state)

    def _at_stake(self, kept: Kept[S] | None) -> bool:
        return bool(kept and kept.id and self.scribe.at_stake(kept.state))
