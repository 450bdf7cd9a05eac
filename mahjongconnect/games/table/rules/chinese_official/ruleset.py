"""How the Competition Rules read, add up and pay a hand."""

from collections.abc import Sequence
from dataclasses import dataclass

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.phrases import Phrase, counted, phrase
from mahjongconnect.games.table.hand.ruleset import Preset
from mahjongconnect.games.table.hand.state import HandState, Phase
from mahjongconnect.games.table.options import DealerStays, KongShows, Section, option
from mahjongconnect.games.table.results import Balance, HandResult
from mahjongconnect.games.table.rulebook import BareFigure
from mahjongconnect.games.table.rules.chinese_official import high_fan, low_fan
from mahjongconnect.games.table.rules.chinese_official.aims import ChineseOfficialPlaybook
from mahjongconnect.games.table.rules.chinese_official.conditions import FOURTH_TILE
from mahjongconnect.games.table.rules.chinese_official.forms import (
    ANY_SEVEN_PAIRS,
    HONOURS_AND_KNITTED,
    KNITTED_STRAIGHT,
)
from mahjongconnect.games.table.rules.club import ClubRules
from mahjongconnect.games.table.scoring.forms import THIRTEEN_ORPHANS, WinningForm
from mahjongconnect.games.table.scoring.pattern import Score, ScoreLine, lines_met
from mahjongconnect.games.table.scoring.reading import Reading, readings
from mahjongconnect.games.table.scoring.win import COMMON_SITUATIONS, LAST_TILE, SUPPLEMENT, Situation, Win

BASE_PAYMENT = 8
_MOST_FAN = 400  # more than any hand has
_ALWAYS_CONCEALED = frozenset(each for each in high_fan.BOOK if "Concealed hand" in each.excludes)


def _fan(n: int) -> Phrase:
    return counted("{n} fan", "{n} fan", n)


def _without_flowers(lines: Sequence[ScoreLine]) -> int:
    return sum([line.points for line in lines if line.pattern is not low_fan.FLOWER_TILE])


@dataclass(frozen=True)
class ChineseOfficial(ClubRules):
    patterns = (*high_fan.BOOK, *low_fan.BOOK)
    playbook = ChineseOfficialPlaybook
    situations = (*COMMON_SITUATIONS, FOURTH_TILE)
    dealer_stays = DealerStays.NEVER
    concealed_kong_shows = KongShows.NOTHING

    minimum: int = option(8, Section.SCORING, phrase("A win needs:"), {n: _fan(n) for n in (0, 4, 6, 8)})
    fully_concealed_always: bool = option(
        False, Section.SCORING, phrase("Seven pairs and the like can be fully concealed")
    )

    @property
    def special_forms(self) -> tuple[WinningForm, ...]:
        return THIRTEEN_ORPHANS, ANY_SEVEN_PAIRS, HONOURS_AND_KNITTED, KNITTED_STRAIGHT

    def going_out(self, state: HandState, seat: int) -> tuple[Situation, ...]:
        usual = super().going_out(state, seat)
        if state.phase is Phase.ROBBING:
            return usual
        melds = (meld for player in state.players for meld in player.melds if not meld.concealed)
        face_up = [*(tile for meld in melds for tile in meld.tiles), *(each.tile for each in state.discards)]
        tile, copies = (state.drawn, 3) if state.offered is None else (state.offered, 4)
        fourth = sum(each == tile for each in face_up) == copies
        return (*usual, FOURTH_TILE) if fourth else usual

    def check(self, win: Win) -> None:
        if FOURTH_TILE in win.situations and win.tile in win.concealed:
            raise InputError(
                "The other three of the winning tile cannot be face up while the hand conceals one."
            )

    def score(self, win: Win) -> Score:
        """Each split counts once, with its pungs concealed if they can be: no fan is dodged to make a chicken hand."""
        splits: dict[object, Reading] = {}
        for each in sorted(
            readings(win, self.special_forms), key=lambda it: sum(g.concealed for g in it.triplets)
        ):
            splits[tuple([group.tiles for group in each.groups])] = each
        scores = (self.add_up(each, lines_met(each, self.in_force)) for each in splits.values())
        return max(scores, key=self.preference)

    def add_up(self, reading: Reading, lines: Sequence[ScoreLine]) -> Score:
        if reading.win.self_drawn and not self.fully_concealed_always:
            lines = self._merely_self_drawn(reading, lines)
        score = super().add_up(reading, sorted(lines, key=lambda line: -line.points))
        return score._replace(legal=_without_flowers(lines) >= self.minimum)

    def _merely_self_drawn(self, reading: Reading, lines: Sequence[ScoreLine]) -> Sequence[ScoreLine]:
        """For a hand that cannot but be concealed."""
        if _ALWAYS_CONCEALED.isdisjoint([line.pattern for line in lines]):
            return lines
        kept = [line for line in lines if line.pattern is not low_fan.FULLY_CONCEALED]
        counted_already = LAST_TILE in reading.win.situations or SUPPLEMENT in reading.win.situations
        return kept if counted_already else [*kept, low_fan.SELF_DRAWN.line(self)]

    def shortfall(self, score: Score) -> int:
        return max(0, self.minimum - (_without_flowers(score.lines) if score.lines else score.total))

    @property
    def bare_figures(self) -> tuple[BareFigure, ...]:
        return (BareFigure(phrase("Fan, with flowers"), range(self.minimum, _MOST_FAN + 1)),)

    def payments(self, before: Balance, result: HandResult) -> Sequence[int]:
        changes = [0] * self.players
        for winner in result.winners:
            for loser in set(range(self.players)) - {winner.seat}:
                payment = BASE_PAYMENT + winner.score.total * (winner.giver in (None, loser))
                changes[loser] -= payment
                changes[winner.seat] += payment
        return changes

    def worth_of(self, line: ScoreLine) -> Phrase:
        return _fan(line.points)

    def amount(self, total: int) -> Phrase:
        return _fan(total)

    def reckoning(self, score: Score) -> Phrase:
        return phrase("Fan in all")

    def what_it_lacks(self, score: Score) -> Phrase:
        return counted(
            "The hand is {n} fan short: a win needs {minimum}, not counting flowers.",
            "The hand is {n} fan short: a win needs {minimum}, not counting flowers.",
            self.shortfall(score),
            minimum=self.minimum,
        )

    def explain_scoring(self) -> list[Phrase]:
        needs = phrase(
            "A win needs {minimum} fan, not counting flowers and seasons. Most hands get there with one pattern "
            "of 6 or 8, such as mixed shifted chows, a mixed straight or all types, and a few small ones.",
            minimum=self.minimum,
        )
        return [
            phrase(
                "Only the winner scores. Add up the fan, leaving out any that a larger one always brings with it. "
                "Sets that have scored together do not score with each other again, and another set may join "
                "them only once."
            ),
            *[needs] * (self.minimum > 0),
            phrase("Each loser pays 8. The discarder also pays the fan; after a self-draw, everybody does."),
        ]

    def explain_payments(self, before: Balance, result: HandResult) -> list[Phrase]:
        return [
            phrase("Each loser pays 8 and the fan: {much}.", much=BASE_PAYMENT + winner.score.total)
            if winner.giver is None
            else phrase(
                "The discarder pays 8 and the fan: {much}. The other two pay 8 each.",
                much=BASE_PAYMENT + winner.score.total,
            )
            for winner in result.winners
        ]

    def total_line(self, score: Score) -> str:
        return f"{score.total} fan" + f", and a win needs {self.minimum} without the flowers" * (
            not score.legal
        )


PRESETS = (
    Preset(
        ChineseOfficial("chinese-official"),
        phrase("Chinese Official"),
        phrase("The tournament game: 16 hands, 81 patterns to combine, and a win needs 8 fan."),
    ),
)
