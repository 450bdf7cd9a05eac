"""The Journey: levels in chapters, the stars that they give, and which of them are open."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from mahjongconnect.core.errors import InputError
from mahjongconnect.games.connect.modes import JOURNEY
from mahjongconnect.games.connect.parameters import Parameters
from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.games.pairs.board import Deal
from mahjongconnect.games.pairs.play import Outcome, Play

CHAPTER_COUNT, CHAPTER_LENGTH = 8, 15
LEVEL_COUNT = CHAPTER_COUNT * CHAPTER_LENGTH
MOST_STARS = 3
OPENED_BY_A_CLEAR = 2


@dataclass(frozen=True, kw_only=True)
class JourneyLevel(ConnectSetup):
    """An ordinary deal that goes by its place in the Journey."""

    ordinal: int  # from 1
    par: int  # in seconds

    @property
    def chapter(self) -> int:
        return chapter_of(self.ordinal)

    @property
    def opens_chapter(self) -> bool:
        return self.ordinal == levels_of(self.chapter).start

    @property
    def variant(self) -> str:
        return JOURNEY

    @property
    def seed(self) -> str:
        return str(self.ordinal)

    @property
    def code(self) -> str:
        return f"{self.game}:{JOURNEY}:{self.ordinal}"

    def options(self) -> Mapping[str, Any]:
        return {"mode": JOURNEY}

    def deal(self) -> Deal:
        return ConnectSetup.of(self.parameters, self.number).deal()

    def beats_par(self, seconds: float) -> bool:
        """A clock that still shows the par has not passed it."""
        return int(seconds) <= self.par

    def stars_in_reach(self, play: Play, seconds: float) -> int:
        """What a clear would give right now."""
        return 1 if not play.unaided else 3 if self.beats_par(seconds) else 2

    def stars(self, play: Play, seconds: float) -> int:
        return self.stars_in_reach(play, seconds) if play.outcome is Outcome.WON and not play.practice else 0


@dataclass(frozen=True)
class Progress:
    stars: Mapping[int, int]  # of each cleared level

    @property
    def total(self) -> int:
        return sum(self.stars.values())

    def is_open(self, ordinal: int) -> bool:
        return ordinal == 1 or any(ordinal - back in self.stars for back in range(OPENED_BY_A_CLEAR + 1))

    @property
    def next_level(self) -> int | None:
        """Where the way from the start ends; after the last level, the first of those with the fewest stars."""
        ordinals = range(1, LEVEL_COUNT + 1)
        furthest = 0
        for ordinal in ordinals:
            if ordinal in self.stars and ordinal <= furthest + OPENED_BY_A_CLEAR:
                furthest = ordinal
        if furthest < LEVEL_COUNT:
            return furthest + 1
        poorest = min(ordinals, key=lambda ordinal: self.stars.get(ordinal, 0))
        return None if self.stars.get(poorest) == MOST_STARS else poorest


def chapter_of(ordinal: int) -> int:
    """From 1."""
    return (ordinal - 1) // CHAPTER_LENGTH + 1


def levels_of(chapter: int) -> range:
    return range((chapter - 1) * CHAPTER_LENGTH + 1, chapter * CHAPTER_LENGTH + 1)


@cache
def journey_level(ordinal: int) -> JourneyLevel:
    from mahjongconnect.games.connect.journey_levels import LEVELS  # late: most launches need no level

    if not 1 <= ordinal <= LEVEL_COUNT:
        raise InputError("The Journey has levels 1 to {last}.", last=LEVEL_COUNT)
    size, shape, stones, flow, push, number, par, _ = LEVELS[ordinal - 1]
    kind = Parameters(size, shape=shape, stones=stones, flow=flow, push=push)
    return JourneyLevel(**kind.values(), number=number, ordinal=ordinal, par=par)


def parse_level(text: str) -> JourneyLevel:
    return journey_level(int(text) if text.isdecimal() and len(text) < 20 else 0)
