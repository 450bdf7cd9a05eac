"""One playing of a puzzle: its undoable steps, the counters that Undo leaves alone, and its log."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import TypeAlias

from mahjongconnect.core.errors import IllegalMove
from mahjongconnect.core.rng import Rng
from mahjongconnect.games.pairs.board import Board, Deal, Line, Pair
from mahjongconnect.games.pairs.goals import Goal
from mahjongconnect.games.pairs.rules import Refusal, Rules, Setup, is_won, line_after, take
from mahjongconnect.games.pairs.score import Bonus, Combo, clear_bonus, combo_after, pair_points


class Note(Enum):
    """The moves that need no details. The values are stored in records."""

    SELECT = "select"
    HINT = "hint"
    COACH = "coach"
    UNDO = "undo"
    REDO = "redo"
    END = "end"


# A Deal is the result of a shuffle, and a number sets the clock, in milliseconds, for the moves after it.
Move: TypeAlias = Pair | Deal | Note | int


class Outcome(Enum):
    WON = auto()
    LOST = auto()
    ENDED = auto()


@dataclass(frozen=True)
class Step:
    board: Board
    pair: Pair | None  # what was taken to get here; None after the deal or a shuffle
    line: Line | None  # a way to win, for as long as the player keeps within the deal's own
    stuck: bool = False
    points: int = 0  # for all the pairs so far


@dataclass(frozen=True)
class Counters:
    hints: int = 0
    shuffles: int = 0
    undos: int = 0
    redos: int = 0
    selections: int = 0
    coached: int = 0


@dataclass(frozen=True)
class Play:
    setup: Setup
    steps: tuple[Step, ...]
    cursor: int = 0  # the steps past it can be redone
    counters: Counters = Counters()
    outcome: Outcome | None = None
    practice: bool = False
    log: tuple[Move, ...] = ()
    scored: bool = False
    replay: bool = False  # the player had seen this deal before
    now: int = 0  # the time of the latest move, in milliseconds
    combo: Combo | None = None  # as the latest pair left it; it may have run out since

    @classmethod
    def start(cls, setup: Setup, deal: Deal, practice: bool = False) -> "Play":
        return cls(setup, (Step(deal.board, None, deal.line),), practice=practice, scored=setup.terms.scored)

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def goal(self) -> Goal | None:
        return self.setup.terms.goal

    @property
    def time_limit(self) -> float | None:
        return None if self.practice else self.setup.terms.seconds

    @property
    def out_of_time(self) -> bool:
        return self.outcome is Outcome.ENDED and bool(self.time_limit and self.now >= 1000 * self.time_limit)

    @property
    def deal(self) -> Deal:
        return _deal_of(self.steps[0])

    @property
    def step(self) -> Step:
        return self.steps[self.cursor]

    @property
    def board(self) -> Board:
        return self.step.board

    @property
    def path(self) -> tuple[Step, ...]:
        return self.steps[: self.cursor + 1]

    @property
    def pairs_cleared(self) -> int:
        return (len(self.steps[0].board) - len(self.board)) // 2

    @property
    def hints_left(self) -> int | None:
        limit = self.setup.terms.hints
        return None if limit is None else limit - self.counters.hints

    @property
    def shuffles_left(self) -> int:
        return self.setup.terms.shuffles - self.counters.shuffles

    @property
    def needs_no_shuffle(self) -> bool:
        """True if all that is left is one pair that can be taken."""
        return len(self.board) == 2 and not self.step.stuck

    @property
    def bonus(self) -> Bonus:
        if not self.scored or self.outcome is not Outcome.WON:
            return Bonus()
        return clear_bonus(len(self.steps[0].board), self.now, self.shuffles_left)

    @property
    def score(self) -> int | None:
        return self.step.points + self.bonus.time + self.bonus.shuffles if self.scored else None

    @property
    def can_undo(self) -> bool:
        return self.outcome is None and self.cursor > 0 and (self.setup.terms.undo or self.practice)

    @property
    def can_redo(self) -> bool:
        return self.outcome is None and self.cursor + 1 < len(self.steps)

    @property
    def at_stake(self) -> bool:
        """True if leaving now would count as a game played and not won."""
        begun = len(self.steps) > 1 or self.counters.hints > 0
        return begun and self.outcome is None and not self.practice

    @property
    def unaided(self) -> bool:
        used = self.counters
        spoiled = used.shuffles and self.setup.terms.shuffle_spoils_best
        return not (used.hints or used.undos or used.coached or spoiled)

    def next_shuffle(self) -> Deal:
        rng = Rng(self.setup.game, "shuffle", self.setup.seed, self.counters.shuffles)
        return self.rules.reshuffle(self.board, rng)

    def as_practice(self, cursor: int) -> "Play":
        """This game as it stood at a step of its path, to be played on with nothing at stake and no score."""
        play = replace(Play.start(self.setup, self.deal, practice=True), scored=False)
        for step in self.steps[1 : cursor + 1]:
            if step.pair and self.setup.terms.counts_selections:
                play = apply(play, Note.SELECT)
            play = apply(play, step.pair or _deal_of(step))
        return play


def apply(play: Play, move: Move, seconds: float = 0.0) -> Play:
    """The play after a move made at this time on the clock, or else at the time of the last."""
    if (now := round(1000 * seconds)) > play.now:
        play = apply(play, now)
    return replace(advance(play, move), log=(*play.log, move))


def advance(play: Play, move: Move) -> Play:
    """The play after a move, its log left as it was."""
    if play.outcome is not None:
        raise IllegalMove(Refusal.GAME_OVER)
    used = play.counters
    if isinstance(move, int):
        return replace(play, now=move)
    if isinstance(move, tuple):
        return _take(play, move)
    if isinstance(move, Deal):
        _require(play.shuffles_left > 0, Refusal.NO_SHUFFLES)
        step = Step(move.board, None, move.line, points=play.step.points)
        return _push(play, step, replace(used, shuffles=used.shuffles + 1))
    match move:
        case Note.SELECT:
            return replace(play, counters=replace(used, selections=used.selections + 1))
        case Note.HINT:
            _require(not play.step.stuck, Refusal.NO_PAIR)
            _require(play.hints_left != 0, Refusal.NO_HINTS)
            return replace(play, counters=replace(used, hints=used.hints + 1))
        case Note.COACH:
            return replace(play, counters=replace(used, coached=used.coached + 1))
        case Note.UNDO:
            _require(play.can_undo, Refusal.NOTHING_TO_UNDO)
            return replace(
                play, cursor=play.cursor - 1, combo=None, counters=replace(used, undos=used.undos + 1)
            )
        case Note.REDO:
            _require(play.can_redo, Refusal.NOTHING_TO_REDO)
            return _judged(
                replace(play, cursor=play.cursor + 1, counters=replace(used, redos=used.redos + 1))
            )
        case Note.END:
            return replace(play, outcome=Outcome.ENDED)


def _take(play: Play, pair: Pair) -> Play:
    rules, used = play.rules, play.counters
    board = take(rules, play.board, pair)
    line = None if play.step.line is None else line_after(rules, play.step.line, pair)
    stuck = line is None and not is_won(board, play.goal) and next(rules.pairs(board), None) is None
    if play.setup.terms.counts_selections:
        used = replace(used, selections=used.selections + 1)
    points = play.step.points
    if play.scored:
        combo = combo_after(play.combo, play.now)
        points += pair_points(rules.bends(play.board, pair), combo)
        play = replace(play, combo=combo)
    return _judged(_push(play, Step(board, pair, line, stuck, points), used))


def _push(play: Play, step: Step, counters: Counters) -> Play:
    return replace(play, steps=(*play.path, step), cursor=play.cursor + 1, counters=counters)


def _judged(play: Play) -> Play:
    if is_won(play.board, play.goal):
        return replace(play, outcome=Outcome.WON)
    if play.goal and not play.goal.pairs_allowed(play.board):
        return replace(play, outcome=Outcome.LOST)
    if play.step.stuck and not play.shuffles_left and play.setup.terms.lost_when_stuck:
        return replace(play, outcome=Outcome.LOST)
    return play


def _deal_of(step: Step) -> Deal:
    assert step.line is not None, "a deal or a shuffle always has its line"
    return Deal(step.board, step.line)


def _require(holds: bool, reason: Refusal) -> None:
    if not holds:
        raise IllegalMove(reason)
