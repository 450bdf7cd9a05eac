"""The daily challenge: an ordinary board with a goal of its own, and a line that proves it possible.

Players share these by date, so nothing that decides one may ever change.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum, auto
from functools import cached_property
from typing import Any, ClassVar

from mahjongconnect.core.daily import Daily
from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import Record, bad_field, field, newer_option
from mahjongconnect.games.pairs.board import Deal
from mahjongconnect.games.pairs.goals import Goal
from mahjongconnect.games.pairs.rules import Setup, Terms

CHALLENGE = "challenge"  # the option in a record, the second field of a code and the start of a variant


class Kind(StrEnum):
    """From Monday."""

    SPRINT = auto()
    GOLDEN = auto()
    SUIT = auto()
    LEVEL = auto()
    TREASURE = auto()
    DRAGONS = auto()
    LANDSLIDE = auto()

    @classmethod
    def on(cls, day: date) -> "Kind":
        return list(cls)[day.weekday()]

    @property
    def variant(self) -> str:
        return f"{CHALLENGE}-{self}"


@dataclass(frozen=True)
class Task:
    deal: Deal  # its line reaches the goal
    goal: Goal | None  # None to clear the board
    seconds: int | None = None


class Challenge:
    """Mixed into a puzzle's set-up."""

    game: ClassVar[str]
    day: date

    @property
    def ordinary(self) -> Setup:
        """The board that the challenge is made from."""
        raise NotImplementedError

    def pose(self) -> Task:
        raise NotImplementedError

    @cached_property
    def task(self) -> Task:
        return self.pose()

    @property
    def kind(self) -> Kind:
        return Kind.on(self.day)

    @cached_property
    def terms(self) -> Terms:
        usual, task = self.ordinary.terms, self.task
        return replace(
            usual, shuffles=0, lost_when_stuck=True, scored=False, seconds=task.seconds, goal=task.goal
        )

    @property
    def variant(self) -> str:
        return self.kind.variant

    @property
    def code(self) -> str:
        return challenge_daily(self.game, self.day).code

    def options(self) -> dict[str, Any]:
        return {**self.ordinary.options(), CHALLENGE: self.kind.value}

    def deal(self) -> Deal:
        return self.task.deal


def challenge_daily(game: str, day: date) -> Daily:
    return Daily(day, game, Kind.on(day).variant, day.isoformat(), f"{game}:{CHALLENGE}:{day}")


def day_of_code(code: str, kinds: Mapping[Kind, object]) -> date | None:
    """None if the code is not a challenge's."""
    match code.strip().lower().split(":"):
        case [_, "challenge", text]:
            return _day(text, kinds)
    return None


def day_of_record(record: Record, kinds: Mapping[Kind, object]) -> date:
    if (kind := field(record.options, CHALLENGE, str)) not in kinds:
        raise newer_option(kind)
    if Kind.on(day := _day(record.seed, kinds)) != kind:
        raise bad_field(CHALLENGE)
    return day


def _day(text: str, kinds: Mapping[Kind, object]) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise InputError("A challenge goes by its date, such as 2027-01-31.") from None
    if Kind.on(day) not in kinds:
        raise InputError("The challenge of {day} is for the other puzzle.", day=day.isoformat())
    return day
