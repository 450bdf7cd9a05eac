"""Hong Kong rules: a short list of faan, a minimum, and payments that grow with the faan."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum

from mahjongconnect.core.phrases import Phrase, counted, phrase
from mahjongconnect.core.tiles import FLOWERS, SEASONS
from mahjongconnect.games.table.hand.ruleset import Preset
from mahjongconnect.games.table.options import DealerStays, Section, option
from mahjongconnect.games.table.results import Balance, HandResult, Winner
from mahjongconnect.games.table.rulebook import BareFigure
from mahjongconnect.games.table.rules import club
from mahjongconnect.games.table.rules.club import PLAIN, ClubRules, dealer_option, has_bonus_tiles
from mahjongconnect.games.table.rules.hong_kong_aims import HongKongPlaybook
from mahjongconnect.games.table.rules.house import patterns as house
from mahjongconnect.games.table.scoring.forms import SEVEN_PAIRS, THIRTEEN_ORPHANS, WinningForm
from mahjongconnect.games.table.scoring.pattern import LIMIT, Met, PatternBook, Score, ScoreLine, Worth
from mahjongconnect.games.table.scoring.reading import Reading

VALUES = (1, 2, 4, 8, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384)  # by faan

BOOK = PatternBook(__name__)


def _own(four: range) -> Callable[[Reading], Met]:
    return lambda hand: [(tile,) for tile in hand.win.bonus if tile - four.start == hand.win.seat_wind]


def _faan(n: int) -> Phrase:
    return counted("{n} faan", "{n} faan", n)


_OWN = phrase("The first of each belongs to East, the second to South, and so on.")

BOOK.borrow(house.SELF_DRAWN, Worth(1))
BOOK.borrow(house.CONCEALED_HAND, Worth(1))
BOOK.add(
    phrase("All chows"),
    Worth(1),
    lambda hand: len(hand.chows) == 4,
    phrase("Four chows, with any pair."),
    "[123m] 456p 234s 99s 789p",
)
BOOK.borrow(house.DRAGON_TRIPLET, Worth(1))
BOOK.borrow(house.SEAT_WIND_TRIPLET, Worth(1))
BOOK.borrow(house.ROUND_WIND_TRIPLET, Worth(1))
BOOK.add(
    phrase("Own flower"),
    Worth(1),
    _own(FLOWERS),
    _OWN,
    f"{PLAIN} bonus=2f seat=S",
    when=has_bonus_tiles,
    place=4,
)
BOOK.add(
    phrase("Own season"),
    Worth(1),
    _own(SEASONS),
    _OWN,
    f"{PLAIN} bonus=6f seat=S",
    when=has_bonus_tiles,
    place=4,
)
BOOK.add(
    phrase("No bonus tiles"),
    Worth(1),
    lambda hand: not hand.win.bonus,
    phrase("No flower or season came to you in this hand."),
    PLAIN,
    when=has_bonus_tiles,
    place=4,
)
BOOK.borrow(house.OUT_ON_LAST_TILE, Worth(1))
BOOK.borrow(house.OUT_ON_LAST_DISCARD, Worth(1))
BOOK.borrow(house.OUT_BY_ROBBING, Worth(1))
BOOK.borrow(house.KONG_REPLACEMENT, Worth(1))
BOOK.borrow(house.ALL_FLOWERS, Worth(2), excludes=["Own flower"])
BOOK.borrow(house.ALL_SEASONS, Worth(2), excludes=["Own season"])
BOOK.borrow(house.FOUR_TRIPLETS, Worth(3))
BOOK.borrow(house.ONE_SUIT_WITH_HONOURS, Worth(3))
BOOK.borrow(club.MAJORS_ONLY, Worth(4), excludes=["Four triplets"])
BOOK.borrow(
    club.SEVEN_PAIRS_HAND, Worth(4), excludes=["Concealed hand"], when=lambda rules: rules.seven_pairs
)
BOOK.borrow(house.LITTLE_THREE_DRAGONS, Worth(5), excludes=["Triplet of dragons"])
BOOK.borrow(club.LITTLE_FOUR_WINDS, Worth(6))
BOOK.borrow(house.ONE_SUIT_ONLY, Worth(7))
BOOK.borrow(
    house.THREE_DRAGON_TRIPLETS, Worth(8), name=phrase("Big three dragons"), excludes=["Triplet of dragons"]
)
BOOK.borrow(house.FOUR_CONCEALED_TRIPLETS, Worth(8), excludes=["Four triplets", "Concealed hand"])
BOOK.borrow(house.ALL_HONOURS, Worth(10), excludes=["Four triplets"])
BOOK.borrow(house.FOUR_WIND_TRIPLETS, LIMIT, name=phrase("Big four winds"))
BOOK.borrow(house.ALL_TERMINALS, LIMIT)
BOOK.borrow(club.FOUR_KONGS, LIMIT)
BOOK.borrow(club.NINE_GATES, LIMIT)
BOOK.borrow(house.ORPHANS, LIMIT, when=None)
BOOK.borrow(house.OUT_WITH_DEALT_HAND, LIMIT)
BOOK.borrow(house.OUT_ON_FIRST_DISCARD, LIMIT)


class DiscardPayment(Enum):
    ALONE = "alone"
    SHARED = "shared"


@dataclass(frozen=True)
class HongKong(ClubRules):
    patterns = BOOK
    playbook = HongKongPlaybook

    dealer_stays: DealerStays = dealer_option()
    reserve: int = option(0, Section.PLAY, phrase("Tiles never drawn:"), span=range(17))
    minimum: int = option(3, Section.SCORING, phrase("A win needs:"), {n: _faan(n) for n in (0, 1, 3)})
    limit: int = option(13, Section.SCORING, phrase("Limit:"), {n: _faan(n) for n in (8, 10, 13)})
    seven_pairs: bool = option(False, Section.SCORING, phrase("Seven pairs is a winning hand"))
    discarder_pays: DiscardPayment = option(
        DiscardPayment.ALONE,
        Section.SCORING,
        phrase("The discarder pays:"),
        {
            DiscardPayment.ALONE: phrase("For everybody"),
            DiscardPayment.SHARED: phrase("Half, and the others a quarter each"),
        },
    )

    @property
    def special_forms(self) -> tuple[WinningForm, ...]:
        return (THIRTEEN_ORPHANS, SEVEN_PAIRS) if self.seven_pairs else (THIRTEEN_ORPHANS,)

    def add_up(self, reading: Reading, lines: Sequence[ScoreLine]) -> Score:
        if limits := tuple(line for line in lines if line.limit):
            return Score(self.limit, 0, True, self.limit, limits, reading.groups, reading.finished)
        score = super().add_up(reading, lines)
        return score._replace(total=min(score.total, self.limit))

    def preference(self, score: Score) -> tuple[int, ...]:
        return score.limit, score.points

    @property
    def bare_figures(self) -> tuple[BareFigure, ...]:
        return (BareFigure(phrase("Faan"), range(self.minimum, self.limit + 1)),)

    def payments(self, before: Balance, result: HandResult) -> Sequence[int]:
        changes = [0] * self.players
        for winner in result.winners:
            discarders, others = self._shares(winner)
            for loser in set(range(self.players)) - {winner.seat}:
                payment = discarders if loser == winner.giver else others
                changes[loser] -= payment
                changes[winner.seat] += payment
        return changes

    def _shares(self, winner: Winner) -> tuple[int, int]:
        """What the discarder pays, and what each other loser does. Half of 1 is rounded up."""
        value = VALUES[min(winner.score.total, self.limit)]
        if winner.giver is None:
            return 0, value
        return (2 * value, 0) if self.discarder_pays is DiscardPayment.ALONE else (value, (value + 1) // 2)

    def worth_of(self, line: ScoreLine) -> Phrase:
        return super().worth_of(line) if line.limit else _faan(line.points)

    def amount(self, total: int) -> Phrase:
        return _faan(total)

    def reckoning(self, score: Score) -> Phrase:
        if score.total < score.points:
            return phrase("{faan} faan, held to the limit", faan=score.points)
        return phrase("Limit hand") if score.limit else phrase("Faan in all")

    def what_it_lacks(self, score: Score) -> Phrase:
        return counted(
            "The hand is {n} faan short: a win needs {minimum}.",
            "The hand is {n} faan short: a win needs {minimum}.",
            self.shortfall(score),
            minimum=self.minimum,
        )

    def explain_scoring(self) -> list[Phrase]:
        needs = phrase(
            "A complete hand with fewer than {minimum} faan cannot win, so choose early what yours will be worth. "
            "One suit with honours and four triplets are the usual ways, and each is enough alone.",
            minimum=self.minimum,
        )
        return [
            phrase("Only the winner scores. Add up the faan, up to the limit of {limit}.", limit=self.limit),
            *[needs] * (self.minimum > 0),
            phrase(
                "From 0 faan upwards, a hand's value is {values}.",
                values=", ".join(map(str, VALUES[: self.limit + 1])),
            ),
            phrase(
                "After a self-draw each loser pays the value. After a discard the discarder alone pays twice the value."
            )
            if self.discarder_pays is DiscardPayment.ALONE
            else phrase(
                "After a self-draw each loser pays the value. After a discard the discarder pays the value, and "
                "the other two pay half of it each."
            ),
        ]

    def explain_payments(self, before: Balance, result: HandResult) -> list[Phrase]:
        said = []
        for winner in result.winners:
            discarders, others = self._shares(winner)
            sums = {"faan": winner.score.total, "much": discarders, "each": others}
            if winner.giver is None:
                said.append(phrase("For {faan} faan, self-drawn, each loser pays {each}.", **sums))
            elif others:
                said.append(
                    phrase(
                        "For {faan} faan the discarder pays {much}, and the other two {each} each.", **sums
                    )
                )
            else:
                said.append(phrase("For {faan} faan the discarder alone pays {much}.", **sums))
        return said

    def total_line(self, score: Score) -> str:
        if not score.legal:
            return f"{score.total} faan, and a win needs {self.minimum}"
        return f"{score.total} faan" + ", the limit" * (score.total == self.limit)


PRESETS = (
    Preset(
        HongKong("hong-kong"),
        phrase("Hong Kong"),
        phrase("The game most families know. A few patterns to learn, and a win needs 3 faan."),
    ),
)
