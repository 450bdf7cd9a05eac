"""Keeps a puzzle's game in progress: saves it, counts it when it ends, and parks it during practice."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from mahjongconnect.core.record import Record
from mahjongconnect.engine.autosave import Slot
from mahjongconnect.engine.services import Services
from mahjongconnect.games.pairs.play import Note, Outcome, Play, apply
from mahjongconnect.games.pairs.recording import from_record, to_record
from mahjongconnect.games.pairs.rules import Setup
from mahjongconnect.storage.games import Result


@dataclass
class Kept:
    play: Play
    seconds: float
    slot: Slot | None  # None once the game is over and dealt with


class PuzzleKeeper:
    def __init__(self, game: str, read_setup: Callable[[Record], Setup], services: Services) -> None:
        self._game = game
        self._read_setup = read_setup
        self._autosave = services.autosave
        self._statistics = services.statistics
        self.current: Kept | None = None
        self.parked: Kept | None = None
        self.best_before: tuple[float | None, int | None] | None = (
            None  # set when a game has just been counted
        )

    @property
    def at_stake(self) -> bool:
        return any(kept and kept.play.at_stake for kept in (self.current, self.parked))

    def replay(self, record: Record) -> Play:
        return from_record(record, self._read_setup(record))

    def take_up(self, record: Record) -> tuple[Play, Slot | None]:
        """An opened file as a play, and its slot if it counts. No game counts twice, or has its help refunded."""
        play, own = self.replay(record), self.parked or self.current
        if play.outcome or play.practice:
            return play, None
        slot = self._autosave.slot_for(record, _record(own) if own else None, own.slot if own else None)
        return replace(play, practice=slot is None), slot

    def would_abandon(self, record: Record) -> bool:
        own, (_, slot) = self.parked or self.current, self.take_up(record)
        return bool(slot and own and own.play.at_stake and slot is not own.slot)

    def record(self, seconds: float) -> Record | None:
        return _record(replace(self.current, seconds=seconds)) if self.current else None

    def resume(self) -> bool:
        for play, record, slot in self._autosave.resume(self._game, self.replay):
            if self.current is None:
                self.current = Kept(play, record.seconds, slot)
            elif not play.practice:
                self.parked = Kept(play, record.seconds, slot)
            if not play.practice:
                break
        return self.current is not None

    def begin(self, play: Play, seconds: float = 0.0, slot: Slot | None = None) -> None:
        """Put a game in place of the current one, which practice parks and anything else abandons."""
        keeps_own = play.practice or play.outcome is not None
        leaving = (self.current, self.parked)
        self.parked = next((kept for kept in leaving if keeps_own and kept and kept.play.at_stake), None)
        for kept in leaving:
            if kept and kept is not self.parked and kept.slot is not slot:
                self._leave(kept)
        slot = slot or self._autosave.new_slot()
        self.current = Kept(play, seconds, None if play.outcome else slot)
        self.best_before = None
        self.update(play, seconds)

    def unpark(self) -> None:
        self._leave(self.current)
        self.current, self.parked, self.best_before = self.parked, None, None

    def update(self, play: Play, seconds: float) -> None:
        kept = self.current
        assert kept is not None
        counts = kept.play.at_stake or play.outcome is Outcome.WON
        kept.play, kept.seconds = play, seconds
        if kept.slot is None:
            return
        if play.outcome is None:
            self._autosave.save(kept.slot, to_record(play, seconds))
            return
        if counts and not play.practice:
            self.best_before = self._statistics.best(self._game, play.setup.variant)
            self._autosave.finish(kept.slot, to_record(play, seconds), _result(play, seconds))
        else:
            self._autosave.discard(kept.slot)
        kept.slot = None

    def _leave(self, kept: Kept | None) -> None:
        if kept is None or kept.slot is None:
            return
        if kept.play.at_stake:
            ended = apply(kept.play, Note.END)
            self._autosave.finish(
                kept.slot, to_record(ended, kept.seconds), _result(ended, kept.seconds), True
            )
        else:
            self._autosave.discard(kept.slot)


def _record(kept: Kept) -> Record:
    return replace(to_record(kept.play, kept.seconds), id=kept.slot.id if kept.slot else "")


def _result(play: Play, seconds: float) -> Result:
    setup, used = play.setup, play.counters
    return Result(
        setup.game,
        setup.variant,
        setup.seed,
        won=play.outcome is Outcome.WON,
        seconds=round(seconds, 2),
        label=setup.options().get("layout", {}).get("name", ""),
        hints=used.hints,
        shuffles=used.shuffles,
        undos=used.undos,
        selections=used.selections,
        unaided=play.unaided,
    )
