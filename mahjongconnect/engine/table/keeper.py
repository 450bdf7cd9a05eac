"""Keeps the table game in progress: saves it, counts it when it ends, and parks it during a lesson."""

from dataclasses import dataclass, replace

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import Record
from mahjongconnect.engine.autosave import Slot
from mahjongconnect.engine.services import Services
from mahjongconnect.engine.table.setup import variant_of
from mahjongconnect.games.table.game import PERSON, Game
from mahjongconnect.games.table.hand.moves import Action
from mahjongconnect.games.table.saving import from_record, to_record
from mahjongconnect.games.table.tiles import format_tiles
from mahjongconnect.storage.games import Result

_MOST_HINTS = 1_000_000


@dataclass
class Sitting:
    game: Game
    seconds: float = 0.0
    hints: int = 0
    slot: Slot | None = None  # None for a game that is over, or that does not count
    lesson_step: int | None = None

    @classmethod
    def of(cls, record: Record) -> "Sitting":
        hints = record.options.get("hints")
        sound = type(hints) is int and 0 <= hints <= _MOST_HINTS
        return cls(from_record(record), record.seconds, hints if sound and hints else 0)

    @property
    def at_stake(self) -> bool:
        """A game counts once the player has done more than pass."""
        moves = (move for hand in self.game.hands for move in hand.moves)
        return self.slot is not None and any(m.seat == PERSON and m.action is not Action.PASS for m in moves)

    def record(self) -> Record:
        record = to_record(self.game, self.seconds, self.slot.id if self.slot else "")
        return replace(record, options={**record.options, "hints": self.hints})


class TableKeeper:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._autosave = services.autosave
        self.current: Sitting | None = None
        self.parked: Sitting | None = None

    @property
    def own(self) -> Sitting | None:
        """The player's game, whether or not something else is on show."""
        return self.parked or self.current

    @property
    def at_stake(self) -> bool:
        return self.own is not None and self.own.at_stake

    def slot_for(self, opened: Record) -> Slot | None:
        """None for an opened game that must not count."""
        own = self.own
        if from_record(opened).over:
            return None
        return self._autosave.slot_for(opened, own.record() if own else None, own.slot if own else None)

    def would_abandon(self, opened: Record) -> bool:
        slot, own = self.slot_for(opened), self.own
        return bool(slot and own and own.at_stake and slot is not own.slot)

    def resume(self) -> bool:
        for sitting, _, slot in self._autosave.resume("table", Sitting.of):
            self.current = replace(sitting, slot=slot)
            break
        self.current = self.current or self._last_finished()
        return self.current is not None

    def _last_finished(self) -> Sitting | None:
        """The program may have been stopped before its sheet was seen. With no slot, it is not counted again."""
        for entry in self._services.statistics.entries("table", None, 1):
            try:
                sitting = Sitting.of(Record.from_json(self._services.store.record(entry.serial) or ""))
            except InputError:
                return None
            if sitting.game.over:
                return sitting
        return None

    def begin(self, sitting: Sitting, slot: Slot | None = None) -> None:
        """Abandon the player's game for this one, unless it is a saved copy of that very game."""
        own = self.own
        if own and own.slot and own.slot is not slot:
            if own.at_stake:
                self._autosave.finish(own.slot, own.record(), _result(own), abandoned=True)
            else:
                self._autosave.discard(own.slot)
        sitting.slot = slot or self._autosave.new_slot()
        self.current, self.parked = sitting, None
        self.save()

    def visit(self, sitting: Sitting) -> None:
        """Show a lesson or a game that does not count, and keep the player's own for later."""
        self.parked, self.current = self.own, sitting

    def come_back(self) -> None:
        self.current, self.parked = self.own, None

    def save(self) -> None:
        sitting = self.current
        if sitting is None or sitting.slot is None:
            return
        if sitting.game.over:
            self._autosave.finish(sitting.slot, sitting.record(), _result(sitting))
            sitting.slot = None
        else:
            self._autosave.save(sitting.slot, sitting.record())


def has_won(game: Game) -> bool:
    scores = game.state.scores
    return game.over and scores[PERSON] == max(scores) > 0


def _result(sitting: Sitting) -> Result:
    game = sitting.game
    wins = [result.score for result in game.results if result.winner == PERSON and result.score]
    best = max(wins, key=lambda score: score.total, default=None)
    return Result(
        "table",
        variant_of(game.rules),
        game.seed,
        won=has_won(game),
        seconds=round(sitting.seconds, 2),
        hints=sitting.hints,
        unaided=not sitting.hints,
        score=game.state.scores[PERSON],
        hands=len(game.results),
        hands_won=len(wins),
        best_hand=best.total if best else 0,
        best_hand_tiles=" ".join(format_tiles(group.tiles) for group in best.groups) if best else "",
    )
