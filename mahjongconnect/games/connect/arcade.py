"""Arcade: board after board against a time bar. Times are whole milliseconds on one clock for the whole run."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.rng import Rng
from mahjongconnect.games.connect.modes import ARCADE
from mahjongconnect.games.connect.setup import MAX_NUMBER, ConnectSetup
from mahjongconnect.games.pairs.board import Deal
from mahjongconnect.games.pairs.play import Note, Outcome, Play, apply
from mahjongconnect.games.pairs.score import Bonus


@dataclass(frozen=True)
class Pace:
    first_bar: int
    gain: int  # for a pair


PACES = {"calm": Pace(170_000, 2000), "brisk": Pace(110_000, 1500), "frantic": Pace(75_000, 1000)}
USUAL_PACE = "brisk"
SIZES = ("10x6", "10x6", "12x6", "12x6", "12x7")  # the last from then on
FLOW_ORDER = (
    *("none", "down", "left", "up", "right", "split-horizontal", "gather-vertical", "shear-horizontal"),
    *("split-vertical", "gather-horizontal", "shear-vertical", "outward", "inward"),
)
FIRST_LIVES = FIRST_HINTS = 3
SHRINKING = 93  # each bar is this many hundredths of the last, tile for tile
POINTS_A_SECOND = 10  # left on the bar at a clear
LAST_BOARD = 99  # far beyond any person; it bounds the work of reading a record


@dataclass(frozen=True, kw_only=True)
class ArcadeBoard(ConnectSetup):
    """`number` names the run. Each life but the last is a shuffle."""

    pace: str
    ordinal: int  # from 1

    @property
    def variant(self) -> str:
        return variant_of(self.pace)

    @property
    def code(self) -> str:
        return f"{self.game}:{ARCADE}:{self.pace}:{self.number}"

    @property
    def bar(self) -> int:
        """The time that the full bar holds, in whole seconds."""
        steps, first = self.ordinal - 1, first_board(self.pace, self.number)
        length: int = PACES[self.pace].first_bar * self.tile_count * SHRINKING**steps // 100**steps
        return max(1000, length // first.tile_count // 1000 * 1000)

    @property
    def ordinary(self) -> ConnectSetup:
        """The same deal outside Arcade."""
        number = Rng(self.game, ARCADE, self.pace, self.number, self.ordinal).below(MAX_NUMBER) + 1
        return ConnectSetup(self.size, number, flow=self.flow)

    def options(self) -> Mapping[str, Any]:
        return {"mode": ARCADE, "pace": self.pace}

    def deal(self) -> Deal:
        return self.ordinary.deal()


def variant_of(pace: str) -> str:
    return f"{ARCADE}-{pace}"


def first_board(pace: str, number: int) -> ArcadeBoard:
    if pace not in PACES:
        raise InputError('Arcade has no pace "{pace}".', pace=pace[:40])
    return _board(pace, number, 1, FIRST_LIVES, FIRST_HINTS)


def _board(pace: str, number: int, ordinal: int, lives: int, hints: int) -> ArcadeBoard:
    size, flow = SIZES[min(ordinal, len(SIZES)) - 1], FLOW_ORDER[(ordinal - 1) % len(FLOW_ORDER)]
    return ArcadeBoard(
        size, number, flow=flow, hints=hints, shuffles=lives - 1, undo=False, pace=pace, ordinal=ordinal
    )


@dataclass(frozen=True)
class Run(Play):
    """The play of a run's latest board. Its outcome is that board's: a run goes on after a win."""

    setup: ArcadeBoard
    previous: "Run | None" = None

    @classmethod
    def of(cls, play: Play, previous: "Run | None" = None) -> "Run":
        return cls(**vars(play), previous=previous)

    @property
    def boards(self) -> list["Run"]:
        """The run as it stood at the end of each board."""
        return [*(self.previous.boards if self.previous else ()), self]

    @property
    def began(self) -> int:
        return self.previous.now if self.previous else 0

    @property
    def cleared(self) -> int:
        return self.setup.ordinal - (self.outcome is not Outcome.WON)

    @property
    def between_boards(self) -> bool:
        return self.outcome is Outcome.WON and self.setup.ordinal < LAST_BOARD

    @property
    def over(self) -> bool:
        return self.outcome is not None and not self.between_boards

    @property
    def lives(self) -> int:
        return 0 if self.outcome is Outcome.LOST else self.shuffles_left + 1

    @cached_property
    def deadline(self) -> int:
        """When the bar is empty."""
        *_, (_, deadline) = self.timeline()
        return deadline

    @property
    def time_limit(self) -> float:
        return self.deadline / 1000

    @property
    def out_of_time(self) -> bool:
        return self.outcome is Outcome.ENDED and self.now >= self.deadline

    @property
    def bonus(self) -> Bonus:
        seconds_left = (self.deadline - self.now) // 1000
        return Bonus(POINTS_A_SECOND * seconds_left) if self.outcome is Outcome.WON else Bonus()

    @property
    def points(self) -> int:
        """For this board alone."""
        return self.step.points + self.bonus.time

    @cached_property
    def score(self) -> int:
        return self.points + (self.previous.score if self.previous else 0)

    @property
    def at_stake(self) -> bool:
        return not self.over and bool(self.previous or self.cursor or self.counters.hints)

    @property
    def unaided(self) -> bool:
        """A run's hints are earned."""
        return True

    def timeline(self) -> Iterator[tuple[int, int]]:
        """The time and the deadline, at the start of the board and after each entry of its log."""
        bar, gain = self.setup.bar, PACES[self.setup.pace].gain
        now, deadline = self.began, self.began + bar
        yield now, deadline
        for move in self.log:
            if isinstance(move, int):
                now = move
            elif isinstance(move, tuple):
                deadline = min(deadline + gain, now + bar)
            yield now, deadline

    def next_setup(self) -> ArcadeBoard:
        setup, hints = self.setup, self.hints_left or 0
        return _board(setup.pace, setup.number, setup.ordinal + 1, self.lives + 1, hints + 1)

    def next_board(self) -> "Run":
        setup = self.next_setup()
        play = replace(Play.start(setup, setup.deal()), replay=self.replay)
        return Run.of(apply(play, self.now) if self.now else play, self)

    def ended(self, seconds: float = 0.0) -> Play:
        return apply(self.next_board() if self.between_boards else self, Note.END, seconds)

    def as_practice(self, cursor: int) -> Play:
        """An ordinary board, with no time bar."""
        usual = self.setup.ordinary
        setup = replace(usual, shuffles=usual.shuffles + self.counters.shuffles)
        return Play(setup, self.steps).as_practice(cursor)
