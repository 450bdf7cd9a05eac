"""A racer's board as a puzzle's stage expects it. The host makes the moves, and this only follows."""

from collections import deque
from dataclasses import dataclass
from typing import cast

from PySide6.QtCore import Signal

from mahjongconnect.core.record import Record
from mahjongconnect.engine.puzzle.controller import PuzzleController
from mahjongconnect.engine.puzzle.events import Event, Happened, Hinted, Taken
from mahjongconnect.engine.puzzle.race import HIDDEN, SHUFFLE, Lap, RaceState, choice_of
from mahjongconnect.engine.services import Services
from mahjongconnect.engine.together.messages import not_understood
from mahjongconnect.games.pairs.board import Board, Pair
from mahjongconnect.games.pairs.play import Move, Outcome, Play, Step
from mahjongconnect.games.pairs.rules import Rules, Setup, Terms

_MOST_CLICKS_AHEAD = 6


@dataclass(frozen=True)
class _Course:
    """All that a racer knows of a set-up."""

    rules: Rules
    terms: Terms


def _no_setup(record: Record) -> Setup:
    raise not_understood(record.game)


class RaceController(PuzzleController):
    chosen = Signal(str)
    hint_wanted = Signal()

    def __init__(self, services: Services) -> None:
        super().__init__("", _no_setup, services)
        self._play: Play | None = None
        self._state: RaceState | None = None
        self._sent: Event | None = None  # the move that the host has yet to confirm
        self._clicks: deque[int] = deque(maxlen=_MOST_CLICKS_AHEAD)  # made meanwhile
        self._take = False

    @property
    def play(self) -> Play | None:
        return self._play

    def follow(self, state: RaceState, rules: Rules, out: bool) -> Event:
        """Take up what the host says, and give what has happened."""
        before, was, sent = self._play, self._state, self._sent
        stand_in = max(0, *state.faces)  # no one sees it
        board = Board.of(stand_in if face == HIDDEN else face for face in state.faces)
        stuck = bool(board.mask) and state.lap is Lap.RACING and next(rules.pairs(board), None) is None
        terms = Terms(state.hints, state.shuffles, False, False, False, undo=False)
        ended = Outcome.ENDED if out or state.lap is Lap.RANKED else None
        same_board = bool(was and before and was.board == state.board and before.rules == rules)
        first = before.steps[0] if before and same_board and not self.paused else Step(board, None, ())
        steps = (first, Step(board, None, None, stuck))
        self._play = Play(
            cast(Setup, _Course(rules, terms)), steps, 1, outcome=ended if board.mask else Outcome.WON
        )
        self._state, self.paused = state, state.lap is Lap.COUNTING
        if was and before and same_board and was.steps == state.steps:
            if state.hint and not was.hint:
                self.hinted = self._legal(self._play, state.hint)
                return Hinted(True)
            return Happened.RESUMED if was.lap is Lap.COUNTING and not self.paused else Happened.UPDATED
        self._drop_marks()
        self._sent, self._take = None, False
        if not (was and before and same_board and was.steps + 1 == state.steps):
            self._clicks.clear()
            return Happened.LOADED
        if pair := self._legal(before, state.last):
            return Taken(
                pair, before.board, sent.last if isinstance(sent, Taken) and sent.last in pair else pair[1]
            )
        return Happened.SHUFFLED if state.last == SHUFFLE else Happened.LOADED

    def catch_up(self) -> None:
        """Do what was waiting for the host's answer."""
        if self._take and self.hinted:
            self.take_hint()
        while self._clicks and not self._sent:
            self.choose(self._clicks.popleft())

    def choose(self, place: int) -> None:
        if self._sent:
            self._clicks.append(place)
        else:
            super().choose(place)

    def shuffle(self) -> None:
        if (play := self.live) and play.shuffles_left and not (play.needs_no_shuffle or self._sent):
            self._sent = Happened.SHUFFLED
            self.chosen.emit(SHUFFLE)

    def hint(self) -> None:
        if self.live and not self.hinted:
            self.hint_wanted.emit()

    def take_hint(self) -> None:
        if self.hinted:
            super().take_hint()
        elif not (self._take or self._sent):
            self._take = True
            self.hint()

    def _move(self, move: Move, event: Event) -> None:
        if isinstance(move, tuple) and not self._sent:
            self._sent = event
            self.chosen.emit(choice_of(move))

    @staticmethod
    def _legal(play: Play, choice: str) -> Pair | None:
        return next((pair for pair in play.rules.pairs(play.board) if choice_of(pair) == choice), None)
