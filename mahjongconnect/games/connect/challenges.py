"""Connect's daily challenges."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from itertools import islice

from mahjongconnect.core.daily import Daily
from mahjongconnect.core.record import Record
from mahjongconnect.core.rng import Rng
from mahjongconnect.core.tiles import BAMBOO, CHARACTERS, CIRCLES
from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.games.pairs.board import Board, Deal
from mahjongconnect.games.pairs.challenge import Challenge, Kind, Task, challenge_daily, day_of_record
from mahjongconnect.games.pairs.goal_search import trimmed
from mahjongconnect.games.pairs.goals import Goal

SECONDS_A_PAIR = 6
SPRINT_PAIRS = 20
SPARE_PAIRS = 3  # allowed beyond the stored line
GOLDEN_TILES = 3
_SUIT_WITHIN, _TREASURE_WITHIN = 32, 18  # pairs of the deal's line


@dataclass(frozen=True)
class ConnectChallenge(Challenge, ConnectSetup):
    day: date = date.min

    @classmethod
    def on(cls, day: date) -> "ConnectChallenge":
        flow = "down" if Kind.on(day) is Kind.LANDSLIDE else "none"
        return cls("medium", 100_000_000 + ConnectSetup.daily(day).number, day, flow=flow)

    @classmethod
    def from_record(cls, record: Record) -> "ConnectChallenge":
        return cls.on(day_of_record(record, KINDS))

    @property
    def seed(self) -> str:
        return self.day.isoformat()

    @property
    def ordinary(self) -> ConnectSetup:
        return ConnectSetup(self.size, self.number, flow=self.flow)

    def pose(self) -> Task:
        return KINDS[self.kind](self.ordinary, Rng("connect", "challenge", self.seed))


def dailies(day: date) -> list[Daily]:
    deal = ConnectSetup.daily(day)
    challenge = [challenge_daily(deal.game, day)] if Kind.on(day) in KINDS else []
    return [Daily(day, deal.game, deal.variant, deal.seed, deal.code), *challenge]


def _sprint(setup: ConnectSetup, rng: Rng) -> Task:
    deal = setup.deal()
    goal = Goal(leave=len(deal.board) - 2 * SPRINT_PAIRS)
    return Task(Deal(deal.board, deal.line[:SPRINT_PAIRS]), goal, SECONDS_A_PAIR * SPRINT_PAIRS)


def _landslide(setup: ConnectSetup, rng: Rng) -> Task:
    deal = setup.deal()
    return Task(deal, None, -(-SECONDS_A_PAIR * len(deal.line) // 60) * 60)


def _suit(setup: ConnectSetup, rng: Rng) -> Task:
    """The deal's pairs are given each other's faces, so that the whole suit comes early in its line."""
    deal, suit = setup.deal(), rng.choice((CHARACTERS, CIRCLES, BAMBOO))
    twins = [deal.board.faces[a] for a, _ in deal.line]
    early = iter(sorted(rng.shuffled(twins), key=lambda face: face not in suit))
    order = [*rng.shuffled(islice(early, _SUIT_WITHIN)), *early]
    faces = list(deal.board.faces)
    for (a, b), face in zip(deal.line, order, strict=True):
        faces[a] = faces[b] = face
    targets = [place for place, face in enumerate(faces) if face in suit]
    return _limited(setup, Deal(Board.of(faces), deal.line), targets)


def _treasure(setup: ConnectSetup, rng: Rng) -> Task:
    """Of the tiles that come early in the deal's line, those that it takes the most digging to reach."""
    deal = setup.deal()
    early = {deal.board.faces[pair[0]]: rng.choice(pair) for pair in deal.line[:_TREASURE_WITHIN]}
    by_depth = sorted(
        early.values(), key=lambda p: len(trimmed(setup.rules, Goal(1 << p), deal.board, deal.line))
    )
    return _limited(setup, deal, by_depth[-GOLDEN_TILES:])


def _limited(setup: ConnectSetup, deal: Deal, places: list[int]) -> Task:
    targets = sum(1 << place for place in places)
    line = trimmed(setup.rules, Goal(targets), deal.board, deal.line)
    keep = len(deal.board) - 2 * (len(line) + SPARE_PAIRS)
    return Task(Deal(deal.board, line), Goal(targets, keep=keep))


KINDS: dict[Kind, Callable[[ConnectSetup, Rng], Task]] = {
    Kind.SPRINT: _sprint,
    Kind.SUIT: _suit,
    Kind.TREASURE: _treasure,
    Kind.LANDSLIDE: _landslide,
}
