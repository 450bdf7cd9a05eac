"""The house rules' options, and how they add up and pay a hand."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from typing import Any, Self

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.phrases import Phrase, counted, phrase
from mahjongconnect.games.table.hand.ruleset import RuleSet
from mahjongconnect.games.table.hand.state import HandState
from mahjongconnect.games.table.options import (
    FOUR_PLAYERS,
    NO_WIND_ROUNDS,
    DealerStays,
    FirstDealer,
    KongShows,
    Need,
    Section,
    WallBreak,
    option,
)
from mahjongconnect.games.table.results import MAX_HANDS, SEATINGS, Balance, HandResult
from mahjongconnect.games.table.rules.house.doubling import Doubling
from mahjongconnect.games.table.rules.house.patterns import BOOK
from mahjongconnect.games.table.scoring.forms import THIRTEEN_ORPHANS, WinningForm
from mahjongconnect.games.table.scoring.pattern import Score
from mahjongconnect.games.table.scoring.win import Situation, Win


class Settlement(Enum):
    TALLY = "tally"
    ALL_PAY = "all-pay"
    DISCARDER_PAYS = "discarder-pays"


_PAYMENTS = Need(
    lambda rules: rules.settlement is not Settlement.TALLY,
    phrase("Nobody pays under these rules."),
    phrase("Have the others pay"),
    {"settlement": Settlement.ALL_PAY},
)
# What these options must be at a table of other than four.
_WITHOUT_FOUR: dict[str, Any] = {
    "wind_rounds": 0,
    "winds_score": False,
    "bonus_tiles": False,
    "wall_break": WallBreak.NOT_SHOWN,
}


@dataclass(frozen=True)
class HouseRules(Doubling, RuleSet):
    """The fields are in the order in which saves have them."""

    seatings = SEATINGS
    patterns = BOOK

    bonus_tiles: bool = option(
        False, Section.PLAY, phrase("Flowers and seasons as bonus tiles"), needs=FOUR_PLAYERS
    )
    wind_rounds: int = option(
        0,
        Section.GAME,
        phrase("Length:"),
        {0: phrase("A number of hands")}
        | {n: counted("{n} wind round", "{n} wind rounds", n) for n in range(1, 5)},
        span=range(5),
        needs=FOUR_PLAYERS,
    )
    hands: int = option(
        1,
        Section.GAME,
        phrase("Hands:"),
        span=range(1, MAX_HANDS + 1),
        needs=NO_WIND_ROUNDS,
    )
    first_dealer: FirstDealer = option(
        FirstDealer.RANDOM,
        Section.GAME,
        phrase("First dealer:"),
        {
            FirstDealer.HIGHEST_DIE: phrase("Whoever throws the highest die"),
            FirstDealer.RANDOM: phrase("Chosen at random"),
        },
    )
    dealer_stays: DealerStays = option(
        DealerStays.NEVER,
        Section.GAME,
        phrase("The dealer stays:"),
        {
            DealerStays.NEVER: phrase("Never"),
            DealerStays.ON_WIN: phrase("After winning"),
            DealerStays.ON_WIN_OR_DRAW: phrase("After winning, or a drawn hand"),
            DealerStays.ALWAYS: phrase("Always"),
        },
    )
    winds_score: bool = option(
        False, Section.SCORING, phrase("Seat and round winds score"), needs=FOUR_PLAYERS
    )
    reserve: int = option(0, Section.PLAY, phrase("Tiles never drawn:"), span=range(31), place=1)
    wall_break: WallBreak = option(
        WallBreak.NOT_SHOWN,
        Section.PLAY,
        phrase("Breaking the wall:"),
        {
            WallBreak.NOT_SHOWN: phrase("Not shown"),
            WallBreak.ONE_THROW: phrase("One throw of the dice"),
            WallBreak.TWO_THROWS: phrase("Two throws, with loose tiles"),
        },
        needs=FOUR_PLAYERS,
    )
    forced_kongs: bool = option(False, Section.PLAY, phrase("Four alike must be laid down"), place=2)
    concealed_kong_shows: KongShows = option(
        KongShows.MIDDLE_TWO,
        Section.PLAY,
        phrase("A concealed kong shows:"),
        {KongShows.ONE_TILE: phrase("One tile"), KongShows.MIDDLE_TWO: phrase("The middle two")},
        place=3,
    )
    rob_concealed_kongs: bool = option(False, Section.PLAY, phrase("A concealed kong can be robbed"), place=2)
    shared_discards: bool = option(False, Section.PLAY, phrase("Discards lie in one shared row"), place=1)
    pick_up: bool = option(False, Section.PLAY, phrase("The next player may pick up any discard"), place=1)
    kong_scores_as_pung: bool = option(False, Section.SCORING, phrase("A kong scores as a pung"))
    thirteen_orphans: bool = option(
        False, Section.SCORING, phrase("Thirteen orphans, the Wriggling Snake, is a limit hand")
    )
    concealed_triplet_doubles: int = option(
        1,
        Section.SCORING,
        phrase("Three concealed triplets:"),
        {n: counted("{n} double", "{n} doubles", n) for n in (1, 2)},
        span=range(1, 3),
    )
    limit: int = option(500, Section.SCORING, phrase("Limit:"), span=range(20, 100_001))
    settlement: Settlement = option(
        Settlement.TALLY,
        Section.SCORING,
        phrase("Who pays:"),
        {
            Settlement.TALLY: phrase("Nobody: the winner adds the total"),
            Settlement.ALL_PAY: phrase("All the others"),
            Settlement.DISCARDER_PAYS: phrase("The discarder, for all"),
        },
    )
    dealer_doubled: bool = option(
        False,
        Section.SCORING,
        phrase("The dealer pays and receives double"),
        needs=_PAYMENTS,
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.players == 4:
            return
        if self.wind_rounds:
            raise InputError("Wind rounds need exactly four players, not {players}.", players=self.players)
        if self.winds_score:
            raise InputError("Wind scoring needs exactly four players, not {players}.", players=self.players)
        if self.bonus_tiles:
            raise InputError("Bonus tiles need exactly four players, not {players}.", players=self.players)
        if self.wall_break is not WallBreak.NOT_SHOWN:
            raise InputError(
                "Breaking the wall needs exactly four players, not {players}.", players=self.players
            )

    def changed(self, **options: Any) -> Self:
        return replace(self, **options | ({} if options.get("players", self.players) == 4 else _WITHOUT_FOUR))

    @property
    def special_forms(self) -> tuple[WinningForm, ...]:
        return (THIRTEEN_ORPHANS,) if self.thirteen_orphans else ()

    def going_out(self, state: HandState, seat: int) -> tuple[Situation, ...]:
        return super().going_out(state, seat)[:1]

    def check(self, win: Win) -> None:
        if len(win.situations) > 1:
            raise InputError("A hand has at most one flag.")

    def payments(self, before: Balance, result: HandResult) -> Sequence[int]:
        changes = [0] * self.players
        for winner in result.winners:
            total = winner.score.total
            if self.settlement is Settlement.TALLY:
                changes[winner.seat] += total
                continue
            payer = winner.giver if self.settlement is Settlement.DISCARDER_PAYS else None
            for loser in set(range(self.players)) - {winner.seat}:
                payment = (
                    2 * total if self.dealer_doubled and before.dealer in (winner.seat, loser) else total
                )
                changes[loser if payer is None else payer] -= payment
                changes[winner.seat] += payment
        return changes

    def explain_scoring(self) -> list[Phrase]:
        said = [
            phrase(
                "Only the winner scores. Add up the points, then double the sum once for each double, up to the "
                "limit of {limit}. Chows earn no points, so four chows won on a discard make 30 when concealed, but "
                "40 with a meld, since exactly 20 points is a double.",
                limit=self.limit,
            ),
            {
                Settlement.TALLY: phrase("The winner adds the total to their score, and nobody pays."),
                Settlement.ALL_PAY: phrase("Each of the others pays the total to the winner."),
                Settlement.DISCARDER_PAYS: phrase(
                    "Whoever discarded the winning tile pays for everybody. If it was drawn, all pay."
                ),
            }[self.settlement],
        ]
        if self.dealer_doubled and self.settlement is not Settlement.TALLY:
            said.append(phrase("A payment to or from the dealer is doubled."))
        if self.kong_scores_as_pung:
            said.append(phrase("A kong scores as a pung."))
        return said

    def explain_payments(self, before: Balance, result: HandResult) -> list[Phrase]:
        if not result.winners or self.settlement is Settlement.TALLY:
            return []
        winner = result.winners[0]
        sums = {
            "total": winner.score.total,
            "double": 2 * winner.score.total,
            "gain": result.changes[winner.seat],
        }
        if not self.dealer_doubled:
            said = phrase("Each loser owes {total}: {gain} in all.", **sums)
        elif winner.seat == before.dealer:
            said = phrase("The dealer is paid double, so each loser owes {double}: {gain} in all.", **sums)
        else:
            said = phrase(
                "Each loser owes {total}, but the dealer owes double, {double}: {gain} in all.", **sums
            )
        if self.settlement is Settlement.DISCARDER_PAYS and winner.giver is not None:
            return [said, phrase("Whoever gave the winning tile pays it all.")]
        return [said]

    def score_json(self, score: Score) -> dict[str, Any]:
        return {"points": score.points, "doubles": score.doubles, "limit": score.limit, "total": score.total}
