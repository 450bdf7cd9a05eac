"""Sizes, levels and game numbers: all that decides a Connect deal."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from functools import cached_property, partial
from typing import Any

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import Record, field
from mahjongconnect.core.rng import Rng
from mahjongconnect.core.tiles import FLOWERS, SEASONS, Face
from mahjongconnect.games.connect.routes import Grid
from mahjongconnect.games.connect.rules import ConnectRules
from mahjongconnect.games.pairs.board import Deal
from mahjongconnect.games.pairs.hard import hardest
from mahjongconnect.games.pairs.rules import Terms

SIZES = {"small": Grid(10, 6), "medium": Grid(14, 8), "large": Grid(18, 8)}
LEVELS = ("normal", "hard")
MAX_NUMBER = 999_999_999
FACES = (*range(FLOWERS.start), FLOWERS.start, SEASONS.start)
COPIES = 4
TERMS = Terms(
    hints=None, shuffles=3, lost_when_stuck=True, counts_selections=False, shuffle_spoils_best=False, scored=True
)


def parse_number(text: str) -> int:
    digits = text.strip()
    if not (digits.isdecimal() and len(digits) < 20 and 1 <= int(digits) <= MAX_NUMBER):
        raise InputError("A game number is a whole number from 1 to 999,999,999.")
    return int(digits)


@dataclass(frozen=True)
class ConnectSetup:
    size: str
    number: int
    level: str = "normal"
    gravity: bool = False

    game = "connect"
    terms = TERMS

    def __post_init__(self) -> None:
        if self.size not in SIZES:
            raise InputError('Connect has no size "{size}".', size=self.size[:40])
        if self.level not in LEVELS:
            raise InputError('There is no level "{level}".', level=self.level[:40])
        parse_number(str(self.number))

    @classmethod
    def daily(cls, day: date) -> "ConnectSetup":
        return cls("medium", day.year * 10_000 + day.month * 100 + day.day)

    @classmethod
    def from_record(cls, record: Record) -> "ConnectSetup":
        size, level = field(record.options, "size", str), field(record.options, "level", str)
        return cls(size, parse_number(record.seed), level, field(record.options, "gravity", bool))

    @classmethod
    def from_code(cls, code: str) -> "ConnectSetup":
        match code.strip().lower().split(":"):
            case ["connect", size, level, number]:
                return cls(size, parse_number(number), level)
            case ["connect", size, level, "gravity", number]:
                return cls(size, parse_number(number), level, gravity=True)
        raise InputError("A deal code looks like {example}.", example=cls("small", 1234).code)

    @cached_property
    def rules(self) -> ConnectRules:
        return ConnectRules(SIZES[self.size], self.gravity)

    @property
    def seed(self) -> str:
        return str(self.number)

    @property
    def place_count(self) -> int:
        return self.rules.grid.width * self.rules.grid.height

    @property
    def variant(self) -> str:
        return self.size + "-hard" * (self.level == "hard") + "-gravity" * self.gravity

    @property
    def code(self) -> str:
        return f"connect:{self.size}:{self.level}{':gravity' * self.gravity}:{self.number}"

    def options(self) -> Mapping[str, Any]:
        return {"size": self.size, "level": self.level, "gravity": self.gravity}

    def tiles(self) -> list[Face]:
        chosen = Rng("connect", "faces", self.size, self.number).shuffled(FACES)
        return chosen[: self.place_count // COPIES] * COPIES

    def deal(self) -> Deal:
        rng = Rng("connect", "deal", self.variant, self.number)
        normal = partial(self.rules.build, (1 << self.place_count) - 1, self.tiles())
        return hardest(self.rules, normal, rng) if self.level == "hard" else normal(rng)
