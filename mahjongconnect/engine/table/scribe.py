"""A table game as the keeper sees it."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from mahjongconnect.core.record import Record
from mahjongconnect.engine.table.setup import variant_of
from mahjongconnect.games.table.game import Game
from mahjongconnect.games.table.hand.moves import Action
from mahjongconnect.games.table.notation import format_tiles
from mahjongconnect.games.table.saving import from_record, to_record
from mahjongconnect.games.table.seats import Role, seats_with
from mahjongconnect.storage.games import Result

if TYPE_CHECKING:
    from mahjongconnect.games.table.lessons.walk import Walk

_MOST_HELP = 1_000_000


@dataclass(frozen=True)
class Sitting:
    game: Game
    hints: int = 0
    practice: bool = False
    lesson: "Walk | None" = None
    undos: int = 0  # how often practice was played from it, which shows tiles still to come


class TableScribe:
    game = "table"

    def read(self, record: Record) -> Sitting:
        hints, undos = (_count(record.options.get(key)) for key in ("hints", "undos"))
        return Sitting(from_record(record), hints, record.options.get("practice") is True, undos=undos)

    def write(self, state: Sitting, seconds: float) -> Record:
        record = to_record(state.game, seconds)
        rare = {key: value for key, value in (("undos", state.undos), ("practice", state.practice)) if value}
        return replace(record, options={**record.options, "hints": state.hints, **rare})

    def is_over(self, state: Sitting) -> bool:
        return state.game.over

    def is_practice(self, state: Sitting) -> bool:
        return state.practice

    def as_practice(self, state: Sitting) -> Sitting:
        return replace(state, practice=True)

    def at_stake(self, state: Sitting) -> bool:
        """A game counts once a person here has done more than pass."""
        moves = (move for hand in state.game.hands for move in hand.moves)
        here = seats_with(Role.PERSON, state.game.sitters)
        begun = any(move.seat in here and move.action is not Action.PASS for move in moves)
        return begun and not (state.practice or state.game.over)

    def counts(self, last: Sitting, ended: Sitting) -> bool:
        return bool(seats_with(Role.PERSON, ended.game.sitters))

    def abandoned(self, state: Sitting) -> Sitting:
        return state

    def result(self, state: Sitting, seconds: float) -> Result:
        game = state.game
        seat, ledger = owner_seat(game), game.ledger
        wins = [each.score for result in ledger.results for each in result.winners if each.seat == seat]
        best = max(wins, key=lambda score: score.total, default=None)
        return Result(
            self.game,
            variant_of(game.rules),
            game.seed,
            won=ledger.won_by(seat),
            seconds=round(seconds, 2),
            hints=state.hints,
            undos=state.undos,
            unaided=not (state.hints or state.undos),
            score=ledger.now.scores[seat],
            hands=len(ledger.results),
            hands_won=len(wins),
            best_hand=best.total if best else 0,
            best_hand_tiles=" ".join(format_tiles(group.tiles) for group in best.groups) if best else "",
        )


def _count(stored: object) -> int:
    return stored if type(stored) is int and 0 <= stored <= _MOST_HELP else 0


def owner_seat(game: Game) -> int:
    """Whose statistics and review this computer keeps: the first person at it."""
    return next(iter(seats_with(Role.PERSON, game.sitters)), 0)
