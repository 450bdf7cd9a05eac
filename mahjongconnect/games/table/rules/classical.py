"""The European classical game: points and doubles, and every hand scores."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.phrases import Phrase, phrase
from mahjongconnect.core.tiles import DRAGONS
from mahjongconnect.games.table.hand.ruleset import Preset
from mahjongconnect.games.table.hand.state import HandState
from mahjongconnect.games.table.notation import parse_tiles
from mahjongconnect.games.table.options import DealerStays, Section, option
from mahjongconnect.games.table.results import Balance, HandResult
from mahjongconnect.games.table.rulebook import BareFigure
from mahjongconnect.games.table.rules import club
from mahjongconnect.games.table.rules.classical_aims import ClassicalPlaybook
from mahjongconnect.games.table.rules.club import PLAIN, ClubRules, dealer_option, out_by
from mahjongconnect.games.table.rules.house import patterns as house
from mahjongconnect.games.table.rules.house.doubling import Doubling
from mahjongconnect.games.table.scoring.forms import THIRTEEN_ORPHANS, WinningForm
from mahjongconnect.games.table.scoring.pattern import LIMIT, Met, Pattern, PatternBook, Score, Worth
from mahjongconnect.games.table.scoring.reading import Reading
from mahjongconnect.games.table.scoring.win import (
    COMMON_SITUATIONS,
    LAST_TILE,
    ROBBED_KONG,
    SUPPLEMENT,
    Situation,
    Win,
)
from mahjongconnect.games.table.tiles import MAJORS, Group, GroupShape

SECOND_KONG = Situation("second-kong", phrase("On the second of two kongs in a row"), True)
_ANY_KONG = Situation(
    "any-kong", phrase("Any kong counts as a concealed set")
)  # tells the tests of that option

BOOK = PatternBook(__name__)
_DOUBLE = Worth(doubles=1)


def _for_winner(pattern: Pattern, worth: Worth | None = None, **changes: Any) -> None:
    test = changes.pop("test", pattern.test)
    BOOK.borrow(pattern, worth, test=lambda hand: hand.finished is not None and test(hand), **changes)


def _counts_as_concealed(hand: Reading, group: Group) -> bool:
    return group.concealed or (group.shape is GroupShape.KONG and _ANY_KONG in hand.win.situations)


def _unclaimed(hand: Reading) -> bool:
    """A claimed winning tile spoils it too."""
    return hand.win.self_drawn and all(_counts_as_concealed(hand, meld) for meld in hand.win.melds)


def _concealed_triplets(hand: Reading) -> int:
    return sum([_counts_as_concealed(hand, each) for each in hand.triplets])


def _finishes_pair(major: bool) -> Callable[[Reading], Met]:
    return lambda hand: (
        hand.finished is not None
        and hand.groups[hand.finished] in hand.pairs
        and (hand.win.tile in MAJORS) == major
    )


def _pointless(hand: Reading) -> bool:
    return (
        hand.win.won
        and len(hand.chows) == 4
        and not hand.pairs_of((*DRAGONS, hand.seat_tile, hand.round_tile))
    )


def _one_suit(hand: Reading) -> bool:
    return len(hand.suits) == 1 and not hand.honours


def _snake(hand: Reading) -> bool:
    return (
        len(hand.kinds) == 9
        and len(hand.chows) == 2
        and _one_suit(hand)
        and {each.tile % 9 for each in hand.triplets} == {0, 8}
        and hand.pairs[0].tile % 3 == 1
    )


def _out_with(tile: str, situation: Situation) -> Callable[[Reading], Met]:
    [face] = parse_tiles(tile)
    return lambda hand: hand.win.tile == face and situation in hand.win.situations


# Every hand

for _shape, _factor in ((GroupShape.PUNG, 1), (GroupShape.KONG, 4)):
    for _pattern, _points in zip(house.TRIPLETS[_shape], (2, 4, 4, 8), strict=True):
        BOOK.borrow(_pattern, Worth(_factor * _points))
for _pattern in (
    house.DRAGON_PAIR,
    house.SEAT_WIND_PAIR,
    house.ROUND_WIND_PAIR,
    house.BONUS_TILE,
    house.DRAGON_TRIPLET,
    house.SEAT_WIND_TRIPLET,
    house.ROUND_WIND_TRIPLET,
    house.OWN_BONUS_TILES,
    house.ALL_FLOWERS,
    house.ALL_SEASONS,
    house.LITTLE_THREE_DRAGONS,
):
    BOOK.borrow(_pattern)
BOOK.borrow(
    house.THREE_CONCEALED_TRIPLETS,
    _DOUBLE,
    test=lambda hand: _concealed_triplets(hand) >= 3,
)
BOOK.borrow(club.LITTLE_FOUR_WINDS, _DOUBLE)
BOOK.borrow(
    house.THREE_DRAGON_TRIPLETS,
    Worth(doubles=2),
    name=phrase("Big three dragons"),
    example="[555z] [666z] 777z 99s 78p",
)
BOOK.borrow(
    house.FOUR_WIND_TRIPLETS,
    Worth(doubles=2),
    name=phrase("Big four winds"),
    example="[111z] [222z] 333z 444z 9s seat=S round=E",
)
_FOR_EVERY_HAND = tuple(BOOK)

# The winner alone

_for_winner(house.WINNING)
_for_winner(house.SELF_DRAWN)
_for_winner(house.ONE_CHANCE)
BOOK.add(
    phrase("Finishing a pair of simples"),
    Worth(2),
    _finishes_pair(major=False),
    phrase("The winning tile makes the pair, of 2s to 8s."),
    "123m 456p 234s 789p 88s",
    place=2,
)
BOOK.add(
    phrase("Finishing a pair of majors"),
    Worth(4),
    _finishes_pair(major=True),
    phrase("The winning tile makes the pair, of 1s, 9s, winds or dragons."),
    "123m 456p 234s 789p 99s",
    place=2,
)
BOOK.add(
    phrase("No points from sets or pair"),
    _DOUBLE,
    _pointless,
    phrase("Four chows, and a pair that scores nothing."),
    "[123m] 456p 234s 99s 789p",
)
_for_winner(house.FOUR_TRIPLETS)
BOOK.add(
    phrase("All concealed"),
    _DOUBLE,
    _unclaimed,
    phrase("Self-drawn, with nothing claimed."),
    f"{PLAIN} self-drawn",
    place=2,
)
_for_winner(house.ONE_SUIT_WITH_HONOURS)
_for_winner(club.MAJORS_ONLY, _DOUBLE)
for _pattern in (
    house.KONG_REPLACEMENT,
    house.OUT_ON_LAST_TILE,
    house.OUT_ON_LAST_DISCARD,
    house.OUT_BY_ROBBING,
):
    _for_winner(_pattern)
_for_winner(house.ONE_SUIT_ONLY, Worth(doubles=3))
BOOK.add(
    phrase("Concealed one suit"),
    LIMIT,
    lambda hand: _unclaimed(hand) and _one_suit(hand),
    phrase("One suit only, self-drawn, with nothing claimed."),
    "123p 234p 55p 666p 789p self-drawn",
)
_for_winner(house.ALL_HONOURS)
_for_winner(house.ALL_TERMINALS)
_for_winner(
    house.FOUR_CONCEALED_TRIPLETS,
    test=lambda hand: len(hand.triplets) == 4 and _unclaimed(hand),
    meaning=phrase("Four triplets, self-drawn, with nothing claimed."),
    example="222m 555p 777s 888p 99s self-drawn",
)
for _pattern in (
    club.FOUR_KONGS,
    house.THREE_DRAGON_TRIPLETS,
    house.FOUR_WIND_TRIPLETS,
    club.ALL_GREEN,
    club.NINE_GATES,
):
    _for_winner(_pattern)
_for_winner(house.ORPHANS, when=None)
BOOK.add(
    phrase("Squirming snake"),
    LIMIT,
    _snake,
    phrase("In one suit: triplets of 1 and 9, a pair of 2, 5 or 8, and two chows of the other numbers."),
    "[111s] 234s 55s 999s 678s",
)
_for_winner(house.OUT_WITH_DEALT_HAND)
_for_winner(house.OUT_ON_FIRST_DISCARD)
BOOK.add(
    phrase("Plum blossom on the roof"),
    LIMIT,
    _out_with("5p", SUPPLEMENT),
    phrase("Won with the 5 of Circles as a kong's replacement."),
    "[2222m] 789m 234s 99s 345p supplement",
)
BOOK.add(
    phrase("Moon from the bottom of the sea"),
    LIMIT,
    _out_with("1p", LAST_TILE),
    phrase("Won with the 1 of Circles as the last tile of the wall."),
    "123m 789m 234s 99s 231p last-tile",
)
BOOK.add(
    phrase("Scratching a carrying pole"),
    LIMIT,
    _out_with("2s", ROBBED_KONG),
    phrase("Won by robbing a kong of the 2 of Bamboo."),
    "123m 456p 789p 99s 342s robbed-kong",
)
BOOK.add(
    phrase("Kong upon kong"),
    LIMIT,
    out_by(SECOND_KONG),
    phrase("A kong's replacement lets you declare another kong, and that one's replacement wins."),
    "[2222m] (7777s) 456p 99s 789p second-kong",
)


@dataclass(frozen=True)
class Classical(Doubling, ClubRules):
    patterns = BOOK
    playbook = ClassicalPlaybook
    situations = (*COMMON_SITUATIONS, SECOND_KONG)
    losers_score = True

    dealer_stays: DealerStays = dealer_option()
    reserve: int = option(16, Section.PLAY, phrase("Tiles never drawn:"), span=range(17))
    limit: int = option(500, Section.SCORING, phrase("Limit:"), span=range(20, 100_001))
    dealer_doubled: bool = option(True, Section.SCORING, phrase("The dealer pays and receives double"))
    any_kong_concealed: bool = option(False, Section.SCORING, _ANY_KONG.label)

    @property
    def special_forms(self) -> tuple[WinningForm, ...]:
        return (THIRTEEN_ORPHANS,)

    def going_out(self, state: HandState, seat: int) -> tuple[Situation, ...]:
        usual = super().going_out(state, seat)
        this_turn = [call for call in state.calls if call.after == len(state.thrown)]
        return (SECOND_KONG, *usual) if SUPPLEMENT in usual and len(this_turn) > 1 else usual

    def check(self, win: Win) -> None:
        if SECOND_KONG in win.situations and sum(meld.shape is GroupShape.KONG for meld in win.melds) < 2:
            raise InputError("Going out on a second kong needs two kongs in the hand.")

    def score(self, win: Win) -> Score:
        return super().score(
            win._replace(situations=(*win.situations, _ANY_KONG)) if self.any_kong_concealed else win
        )

    @property
    def bare_figures(self) -> tuple[BareFigure, ...]:
        return (BareFigure(phrase("Total", "a hand's value"), range(self.limit + 1)),)

    def payments(self, before: Balance, result: HandResult) -> Sequence[int]:
        changes = [0] * self.players
        for payer, payee, amount in self.debts(before, result):
            changes[payer] -= amount
            changes[payee] += amount
        return changes

    def debts(self, before: Balance, result: HandResult) -> list[tuple[int, int, int]]:
        """Who pays whom how much: first the winner, and then the losers among themselves."""
        if not result.winners:
            return []
        winner = result.winners[0]
        totals = [
            min(self.limit, score.total) if score else 0 for score in result.others or [None] * self.players
        ]
        losers = sorted(set(range(self.players)) - {winner.seat}, key=lambda seat: (totals[seat], seat))
        owed = [(loser, winner.seat, min(self.limit, winner.score.total)) for loser in losers]
        owed += [(low, high, totals[high] - totals[low]) for low, high in combinations(losers, 2)]
        return [
            (payer, payee, amount * (2 if self.dealer_doubled and before.dealer in (payer, payee) else 1))
            for payer, payee, amount in owed
            if amount
        ]

    def remarks_on(self, pattern: Pattern) -> list[Phrase]:
        return [] if pattern in _FOR_EVERY_HAND else [phrase("For the winner only.")]

    def explain_scoring(self) -> list[Phrase]:
        return [
            phrase(
                "Every hand scores, also one that did not win. Add up the points, then double the sum once for "
                "each double, up to the limit of {limit}.",
                limit=self.limit,
            ),
            phrase(
                "Each loser pays the winner's score to the winner. Then the losers settle with each other: of any "
                "two, the one with the lower score pays the difference. It does not matter who discarded."
            ),
            *[phrase("A payment to or from the dealer is doubled.")] * self.dealer_doubled,
            *[phrase("Where a pattern asks for concealed sets, any kong counts.")] * self.any_kong_concealed,
        ]

    def explain_payments(self, before: Balance, result: HandResult) -> list[Phrase]:
        if not result.winners:
            return []
        return [
            phrase(
                "Each loser pays the winner {total}, and the losers settle their differences.",
                total=result.winners[0].score.total,
            ),
            *[phrase("A payment to or from the dealer is doubled.")] * self.dealer_doubled,
        ]

    def score_json(self, score: Score) -> dict[str, Any]:
        return super().score_json(score) | {
            "points": score.points,
            "doubles": score.doubles,
            "limit": score.limit,
        }


PRESETS = (
    Preset(
        Classical("classical"),
        phrase("Classical"),
        phrase("Points and doubles, as in Europe. Any complete hand wins, and losers score too."),
    ),
)
