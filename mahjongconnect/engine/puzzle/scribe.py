"""A puzzle as the keeper sees it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from mahjongconnect.core.record import Record
from mahjongconnect.games.pairs.play import Note, Outcome, Play, apply
from mahjongconnect.games.pairs.recording import from_record, to_record
from mahjongconnect.games.pairs.rules import Setup
from mahjongconnect.storage.games import Result


@dataclass(frozen=True)
class PuzzleScribe:
    game: str
    read_setup: Callable[[Record], Setup]

    def read(self, record: Record) -> Play:
        return from_record(record, self.read_setup(record))

    def write(self, state: Play, seconds: float) -> Record:
        return to_record(state, seconds)

    def is_over(self, state: Play) -> bool:
        return state.outcome is not None

    def is_practice(self, state: Play) -> bool:
        return state.practice

    def as_practice(self, state: Play) -> Play:
        return replace(state, practice=True)

    def at_stake(self, state: Play) -> bool:
        return state.at_stake

    def counts(self, last: Play, ended: Play) -> bool:
        return last.at_stake or ended.outcome is Outcome.WON

    def abandoned(self, state: Play) -> Play:
        return apply(state, Note.END)

    def result(self, state: Play, seconds: float) -> Result:
        setup, used = state.setup, state.counters
        return Result(
            setup.game,
            setup.variant,
            setup.seed,
            won=state.outcome is Outcome.WON,
            seconds=round(seconds, 2),
            label=setup.options().get("layout", {}).get("name", ""),
            hints=used.hints,
            shuffles=used.shuffles,
            undos=used.undos,
            selections=used.selections,
            unaided=state.unaided,
            score=state.score or 0,
            replay=state.replay,
        )
