"""Solitaire's daily challenges."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from mahjongconnect.core.daily import Daily
from mahjongconnect.core.record import Record, bad_field
from mahjongconnect.core.rng import Rng
from mahjongconnect.core.tiles import DRAGONS
from mahjongconnect.games.pairs.board import Deal, places_in
from mahjongconnect.games.pairs.challenge import Challenge, Kind, Task, challenge_daily, day_of_record
from mahjongconnect.games.pairs.goal_search import trimmed
from mahjongconnect.games.pairs.goals import Goal
from mahjongconnect.games.solitaire.layout import Layout
from mahjongconnect.games.solitaire.setup import DAILY_LAYOUTS, SolitaireSetup

SECONDS_A_PAIR = 6  # for every pair of the board, since nobody can see where the dragons lie
# Each kind's layouts take turns, week by week. The dragons need the full set of 144 tiles.
KINDS = {
    Kind.GOLDEN: ("turtle", "compass", "temple-bell", "spiral", "cat"),
    Kind.LEVEL: ("three-peaks", "crab", "lotus", "rice-terraces", "endless-knot"),
    Kind.DRAGONS: ("owl", "turtle"),
}
# A record carries its layout, which must be the true one.
_DIGESTS = {
    "turtle": "e5d8188f1ff0",
    "compass": "79f9b5675525",
    "temple-bell": "729460bb7ed2",
    "spiral": "bd2bcf600ff8",
    "cat": "bf98240ed629",
    "three-peaks": "816dc3b44416",
    "crab": "fd0e8ee20c73",
    "lotus": "f4f3f4e8eb14",
    "rice-terraces": "011042bbaa5c",
    "endless-knot": "348a0710cd97",
    "owl": "fb2e2e7f2496",
}


def dailies(day: date) -> list[Daily]:
    """Worked out without loading a layout."""
    layout, seed = DAILY_LAYOUTS[day.weekday()], f"daily-{day}"
    challenge = [challenge_daily("solitaire", day)] if Kind.on(day) in KINDS else []
    return [Daily(day, "solitaire", layout, seed, f"solitaire:{layout}:symbols:normal:{seed}"), *challenge]


@dataclass(frozen=True)
class SolitaireChallenge(Challenge, SolitaireSetup):
    day: date = date.min

    @classmethod
    def on(cls, day: date, find_layout: Callable[[str], Layout]) -> "SolitaireChallenge":
        layouts = KINDS[Kind.on(day)]
        return cls(find_layout(layouts[day.toordinal() // 7 % len(layouts)]), day.isoformat(), day=day)

    @classmethod
    def from_record(cls, record: Record) -> "SolitaireChallenge":
        layout = SolitaireSetup.from_record(record).layout

        def find(layout_id: str) -> Layout:
            if (layout.id, layout.shape.digest) != (layout_id, _DIGESTS[layout_id]):
                raise bad_field("layout")
            return layout

        return cls.on(day_of_record(record, KINDS), find)

    @property
    def ordinary(self) -> SolitaireSetup:
        return SolitaireSetup(self.layout, f"challenge-{self.day}")

    def pose(self) -> Task:
        deal = self.ordinary.deal()
        goal = Goal(sum(1 << place for place in self._targets(deal)))
        line = trimmed(self.rules, goal, deal.board, deal.line)
        seconds = -(-SECONDS_A_PAIR * len(deal.line) // 60) * 60 if self.kind is Kind.DRAGONS else None
        return Task(Deal(deal.board, line), goal, seconds)

    def _targets(self, deal: Deal) -> list[int]:
        shape, places = self.layout.shape, range(self.place_count)
        if self.kind is Kind.DRAGONS:
            return [place for place in places if deal.board.faces[place] in DRAGONS]
        if self.kind is Kind.LEVEL:
            return [place for place in places if shape.spots[place][2] > shape.spots[0][2]]

        def layers_over(place: int) -> int:
            return len({shape.spots[over][2] for over in places_in(shape.above[place])})

        return [max(Rng("solitaire", "challenge", self.seed).shuffled(places), key=layers_over)]
