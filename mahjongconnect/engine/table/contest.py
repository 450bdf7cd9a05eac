"""A table that several people share."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from msgspec import Struct, convert, to_builtins

from mahjongconnect.core.record import Record, bad_field
from mahjongconnect.core.rng import Rng
from mahjongconnect.engine.contest import Chore, Contest, Entrant, Job, Late
from mahjongconnect.engine.table.wire import SeatState, packed
from mahjongconnect.games.table import distance
from mahjongconnect.games.table.bots import BOTS
from mahjongconnect.games.table.coach.advice import advise
from mahjongconnect.games.table.coach.reasons import Advice
from mahjongconnect.games.table.coach.review import Decision, costliest
from mahjongconnect.games.table.game import Game, format_move, new_game
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.hand.ruleset import RuleSet
from mahjongconnect.games.table.hand.view import ME
from mahjongconnect.games.table.host import GameView, Host, run_errands
from mahjongconnect.games.table.rules import rules_from_json
from mahjongconnect.games.table.saving import from_record, to_record
from mahjongconnect.games.table.seats import Role, Sitter

NEXT_HAND = "next"
_FIRST_BEATS = 4  # to take in a new hand
_SHEET_SECONDS = 30
_FEINT_ONE_IN, _FEINT_BEATS = 5, range(2, 7)


class _Saved(Struct):
    record: str
    step: int
    answers: dict[int, str]
    done_reading: set[int]
    hints: dict[int, int]


def choice_of(move: Move) -> str:
    return format_move(move.by(ME))[1:]


def judge_hands(game: Game, seat: int) -> list[list[Decision]]:
    return [costliest(hand, seat) for hand in game.hands]


class SharedTable(Contest):
    """Answers to a discard are kept back until all are in, so that no view changes with one of them."""

    levels = tuple(BOTS)
    timed = True

    host: Host
    _hints: dict[int, int]  # how many each seat has had
    _done_reading: set[int]  # the score sheet

    @classmethod
    def options_of(cls, setup: Any) -> dict[str, Any]:
        rules: RuleSet = setup.rules
        return rules.to_json()

    @classmethod
    def seating(cls, options: dict[str, Any]) -> range:
        players = rules_from_json(options).players
        return range(players, players + 1)

    def begin(self, seed: str) -> None:
        distance.forget()
        rules = rules_from_json(self.arrangement.options)
        self._sit_down(Host(*new_game(rules, list(map(_sitter, self.entrants)), seed)), 0)

    def resume(self, saved: dict[str, Any]) -> None:
        kept = convert(saved, _Saved, str_keys=True)
        game = from_record(Record.from_json(kept.record))
        if len(game.sitters) != len(self.entrants):
            raise bad_field("seats")
        self._sit_down(Host(game), kept.step)
        self._done_reading, self._hints = kept.done_reading, kept.hints
        for seat, choice in kept.answers.items():
            if seat not in game.state.waiting or choice not in map(choice_of, self.view(seat).hand.legal):
                raise bad_field("answers")
            self._answers[seat] = self._move(seat, choice)
        self._views.clear()

    def saved(self) -> dict[str, Any]:
        answers = {seat: choice_of(move) for seat, move in self._answers.items()}
        record = to_record(self.host.game).to_json()
        saved: dict[str, Any] = to_builtins(
            _Saved(record, self.step, answers, self._done_reading, self._hints)
        )
        return saved

    @property
    def over(self) -> bool:
        return self.host.game.over

    @property
    def scores(self) -> list[int]:
        return list(self.host.game.ledger.now.scores)

    def view(self, seat: int | None) -> GameView:
        if seat not in self._views:
            shown = self.host.view(seat)
            if seat in self._answers:
                shown = shown._replace(hand=shown.hand._replace(legal=()), answer=self._answers[seat].by(ME))
            self._views[seat] = shown
        return self._views[seat]

    def seat_state(self, seat: int | None) -> SeatState:
        answered = next((move.by(ME) for move in self._settled if move.seat == seat), None)
        advice = None if seat is None else self._advice.get(seat)
        return SeatState(self.step, self.view(seat), self.host.news(seat), answered, advice)

    def state(self, seat: int | None) -> dict[str, Any]:
        return packed(self.seat_state(seat))

    def choices(self, seat: int) -> Sequence[str]:
        if self.host.game.state.result:
            return () if self.over or seat in self._done_reading else (NEXT_HAND,)
        return list(map(choice_of, self.view(seat).choices))

    def choose(self, seat: int, choice: str) -> None:
        if choice == NEXT_HAND:
            self._done_reading.add(seat)
        else:
            self._take([self._move(seat, choice)])

    def late(self, seat: int) -> Late:
        """Pass, or discard the drawn tile. Failing that, the last tile that may be discarded, or a forced move."""
        view = self.view(seat).hand
        if view.result:
            return Late(NEXT_HAND, _SHEET_SECONDS)
        drawn = [Move(ME, Action.DISCARD, view.drawn, view.latest_red)] if view.drawn is not None else []
        discards = [move for move in reversed(view.legal) if move.action is Action.DISCARD]
        liked = (Move(ME, Action.PASS), *drawn, *discards, *view.legal)
        return Late(choice_of(next(move for move in liked if move in view.legal)))

    def want_hint(self, seat: int) -> None:
        if self.view(seat).choices and seat not in self._advice:
            self._advice[seat] = None

    def reseat(self, seat: int, entrant: Entrant) -> None:
        super().reseat(seat, entrant)
        self.host.reseat(seat, _sitter(entrant))
        self._views.clear()

    def chores(self) -> Iterator[Chore]:
        game, beat = self.host.game, self.arrangement.beat
        for seat, advice in self._advice.items():
            if advice is None:
                job = (advise, self.view(seat).hand)
                yield Chore(("hint", self.step, seat), 0, partial(self._advise, seat), job)
        if game.state.result:
            if not self.over and self._done_reading.issuperset(self.people):
                yield Chore(("deal", self.step), 0 if self.people else _SHEET_SECONDS / 3, self._deal)
            return
        if game.state.offered is not None and not self._has_lain:
            yield Chore(("lie", self.step), beat * self._beats_on_offer(), self._let_go)
        unasked = [seat for seat in game.state.waiting if seat not in self._answers]
        if any(self.entrants[seat].level or not self.view(seat).choices for seat in unasked):
            errands = [errand for errand in self.host.errands() if errand.view.chair in unasked]
            key = ("errands", self.step, *((errand.view.chair, errand.bot) for errand in errands))
            beats = 0 if game.state.offered is not None else 1 if game.hands[-1].moves else _FIRST_BEATS
            if any(errand.bot for errand in errands):
                yield Chore(key, beat * beats, self._take, (run_errands, errands))
            else:
                yield Chore(key, beat * beats, lambda _: self._take(run_errands(errands)))

    def records(self, seat: int) -> list[Record]:
        """Without the seed: the walls themselves are in it."""
        game = self.host.game
        sitters = (
            *game.sitters[:seat],
            Sitter(Role.PERSON, self.entrants[seat].name),
            *game.sitters[seat + 1 :],
        )
        record = to_record(replace(game, sitters=sitters, seed="together"), round(self.clock(), 2))
        return [replace(record, options={**record.options, "hints": self._hints.get(seat, 0)})]

    def review(self, seat: int) -> Job:
        return judge_hands, self.host.game, seat

    def _sit_down(self, host: Host, step: int) -> None:
        self.host, self.step = host, step - 1  # a step is a change that everybody sees
        self._hints = {}
        self._step_on(())

    def _step_on(self, settled: Sequence[Move]) -> None:
        self.step += 1
        self._settled = settled  # the answers to the tile that has just been dealt with
        self._has_lain = False
        self._answers: dict[int, Move] = {}
        self._done_reading = set()
        self._advice: dict[int, Advice | None] = {}  # None while it is being worked out
        self._views: dict[int | None, GameView] = {}

    def _move(self, seat: int, choice: str) -> Move:
        return next(move for move in self.view(seat).hand.legal if choice_of(move) == choice).by(seat)

    def _take(self, moves: Sequence[Move]) -> None:
        state = self.host.game.state
        if state.offered is None:
            self.host.apply(moves)
            self._step_on(())
            return
        for move in moves:
            self._answers[move.seat] = move
            self._views.pop(move.seat, None)
            self._advice.pop(move.seat, None)
        if self._has_lain and len(self._answers) == len(state.waiting):
            self.host.apply(answers := [self._answers[seat] for seat in state.waiting])
            self._step_on(answers)

    def _let_go(self, _: None) -> None:
        self._has_lain = True
        self._take(())

    def _beats_on_offer(self) -> int:
        """Now and then the table waits for nobody, so that a wait does not prove that somebody could claim."""
        rng = Rng("table", "feint", self.host.game.seed, self.step)
        return rng.choice(_FEINT_BEATS) if len(self.people) > 1 and not rng.below(_FEINT_ONE_IN) else 1

    def _deal(self, _: None) -> None:
        self.host.next_hand()
        self._step_on(())

    def _advise(self, seat: int, advice: Advice) -> None:
        self._advice[seat] = advice
        self._hints[seat] = self._hints.get(seat, 0) + 1


def _sitter(entrant: Entrant) -> Sitter:
    return Sitter(Role.BOT, entrant.level) if entrant.level else Sitter(Role.GUEST, entrant.name)
