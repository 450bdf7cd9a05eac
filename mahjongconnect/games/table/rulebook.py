"""The half of a rule set that needs no hand in play: options, scoring, payments, and what follows a hand.

It is all that the calculator and the ledger use. `hand/ruleset.py` adds the other half.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Self

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.phrases import Phrase, counted, phrase
from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.options import (
    DealerStays,
    FirstDealer,
    KongShows,
    RuleOption,
    WallBreak,
    check_option,
    stored_form,
    wrong_option,
)
from mahjongconnect.games.table.results import WALL_RAN_OUT, Balance, HandResult, NoWin
from mahjongconnect.games.table.scoring.forms import WinningForm, distance_to_any, useful_for_any
from mahjongconnect.games.table.scoring.pattern import Pattern, Score, ScoreLine, lines_met
from mahjongconnect.games.table.scoring.reading import Reading, readings
from mahjongconnect.games.table.scoring.win import COMMON_SITUATIONS, Situation, Win


class BareFigure(NamedTuple):
    """One of the numbers by which people state a hand's value, for the score pad."""

    label: Phrase
    values: Sequence[int]
    usual: int | None = None  # to start from, if not the lowest


class Customs:
    """What a table does unless its rule set says otherwise, by a plain value or by an option of the same name."""

    bonus_tiles: bool = False
    red_tiles: tuple[Face, ...] = ()  # the kinds of which one copy is red
    wind_rounds: int = 4  # with none, the game lasts for `hands`
    hands: int = 1
    starting_score: int = 0
    first_dealer: FirstDealer = FirstDealer.RANDOM
    dealer_stays: DealerStays = DealerStays.ON_WIN_OR_DRAW
    winds_score: bool = True
    reserve: int = 0
    wall_break: WallBreak = WallBreak.ONE_THROW
    forced_kongs: bool = False
    concealed_kong_shows: KongShows = KongShows.MIDDLE_TWO
    rob_concealed_kongs: bool = False
    shared_discards: bool = False
    pick_up: bool = False
    minimum: int = 0  # the least total that may win
    losers_score: bool = False
    has_indicators: bool = False
    deposit: int = 0  # what declaring a ready hand costs


@dataclass(frozen=True)
class Rulebook(Customs, ABC):
    """Always valid: making one, also with dataclasses.replace, raises InputError otherwise."""

    seatings: ClassVar[range] = range(4, 5)  # how many may play
    patterns: ClassVar[Sequence[Pattern]] = ()
    situations: ClassVar[tuple[Situation, ...]] = COMMON_SITUATIONS

    preset: str  # the one that it started from
    players: int = 4

    # Options

    def __post_init__(self) -> None:
        for each in fields(self):
            if type(getattr(self, each.name)) is not (str if each.name == "preset" else type(each.default)):
                raise wrong_option(each.name)
        if self.players not in self.seatings:
            if len(self.seatings) == 1:
                raise InputError(
                    "These rules need exactly four players, not {players}.", players=self.players
                )
            raise InputError("A table seats 2 to 6 players, not {players}.", players=self.players)
        for name, declared in self.options().items():
            check_option(name, declared, getattr(self, name))

    @classmethod
    def options(cls) -> dict[str, RuleOption]:
        return {each.name: each.metadata["option"] for each in fields(cls) if each.metadata}

    def to_json(self) -> dict[str, Any]:
        return {each.name: stored_form(getattr(self, each.name)) for each in fields(self)}

    def changed(self, **options: Any) -> Self:
        """As a form asks for it: a rule set may put right the options that no longer go with the rest."""
        return replace(self, **options)

    # Winning forms

    @property
    def special_forms(self) -> tuple[WinningForm, ...]:
        """Besides four sets and a pair."""
        return ()

    def distance(self, counts: Sequence[int]) -> int:
        """The fewest tiles that must still come: 0 for a complete hand, 1 for a ready one."""
        return distance_to_any(counts, self.special_forms)

    def useful_tiles(self, counts: Sequence[int]) -> list[Face]:
        """The kinds that would shorten the distance of a hand that is waiting to draw, in order."""
        return useful_for_any(counts, self.special_forms)

    def winning_tiles(self, counts: Sequence[int]) -> list[Face]:
        """The kinds that would complete the hand; none unless it is ready."""
        return self.useful_tiles(counts) if self.distance(counts) == 1 else []

    # Scoring

    @cached_property
    def in_force(self) -> tuple[ScoreLine, ...]:
        """The scoring table under these options."""
        return tuple(each.line(self) for each in self.patterns if each.when is None or each.when(self))

    @property
    def scoring_situations(self) -> list[Situation]:
        """Those worth asking about: some pattern's example hand names them."""
        named = {word for line in self.in_force for word in line.pattern.example.split()}
        return [each for each in self.situations if each.flag in named]

    def __getstate__(self) -> dict[str, Any]:
        """The options alone go to the worker process."""
        return {each.name: getattr(self, each.name) for each in fields(self)}

    def score(self, win: Win) -> Score:
        """By its best reading. The hand must be possible; `check_win` says why one that was entered is not."""
        found = readings(win, self.special_forms, self.winds_score)
        return max((self.add_up(each, lines_met(each, self.in_force)) for each in found), key=self.preference)

    def add_up(self, reading: Reading, lines: Sequence[ScoreLine]) -> Score:
        total, limit = sum(line.points for line in lines), any(line.limit for line in lines)
        legal = total >= self.minimum
        return Score(total, 0, limit, total, tuple(lines), reading.groups, reading.finished, legal)

    def preference(self, score: Score) -> tuple[int, ...]:
        """The reading with the highest is kept."""
        return score.legal, score.total

    def shortfall(self, score: Score) -> int:
        """By how much a complete hand misses the minimum, in the unit of its total."""
        return max(0, self.minimum - score.total)

    def check(self, win: Win) -> None:
        """Raise InputError for an entered hand that only these rules make impossible."""

    # For the score pad, which may be told a hand's value and no tiles

    draws: ClassVar[tuple[NoWin, ...]] = (WALL_RAN_OUT,)  # the ways for a hand to end with no winner
    most_winners: ClassVar[int] = 1  # on one discard
    ready_pays: ClassVar[bool] = False  # whether it matters who is ready when the wall runs out
    has_liability: ClassVar[bool] = False

    @property
    def bare_figures(self) -> tuple[BareFigure, ...]:
        return (BareFigure(phrase("Total", "a hand's value"), range(self.minimum, 100_001)),)

    def bare_score(self, figures: Sequence[int], dealer: bool, self_drawn: bool) -> Score:
        """Raises InputError for figures that no hand has together."""
        return Score(figures[0], 0, False, figures[0])

    # Payments, and what follows a hand

    @abstractmethod
    def payments(self, before: Balance, result: HandResult) -> Sequence[int]:
        """The change in each seat's score, with counters and deposits but without penalties."""

    def settled(self, before: Balance, result: HandResult) -> HandResult:
        pairs = zip(self.payments(before, result), result.penalties or (0,) * self.players, strict=True)
        return result._replace(changes=tuple(map(sum, pairs)))

    def opening(self, dealer: int) -> Balance:
        return Balance((self.starting_score,) * self.players, dealer)

    def keeps_deal(self, dealer: int, result: HandResult) -> bool:
        match self.dealer_stays:
            case DealerStays.ON_WIN:
                return dealer in result.winning_seats
            case DealerStays.ON_WIN_OR_DRAW:
                return dealer in result.winning_seats or not result.winners
            case stays:
                return stays is DealerStays.ALWAYS

    def following(self, before: Balance, result: HandResult) -> Balance:
        """After a settled hand."""
        passes = not self.keeps_deal(before.dealer, result)
        after = before._replace(
            scores=tuple(old + change for old, change in zip(before.scores, result.changes, strict=True)),
            dealer=(before.dealer + passes) % self.players,
            number=before.number + 1,
            deals_done=before.deals_done + (passes or self.dealer_stays is DealerStays.ALWAYS),
        )
        played = after.rounds_done >= self.wind_rounds if self.wind_rounds else before.number >= self.hands
        return after._replace(over=played)

    def places(self, scores: Sequence[int], first_dealer: int) -> list[int]:
        """By seat, from 1. Equal scores share one."""
        return [1 + sum(other > score for other in scores) for score in scores]

    # Words

    def worth_of(self, line: ScoreLine) -> Phrase:
        if line.limit:
            return phrase("Limit")
        if line.doubles:
            return counted("{n} double", "{n} doubles", line.doubles)
        return counted("{n} point", "{n} points", line.points)

    def amount(self, total: int) -> Phrase:
        """A hand's total with its unit."""
        return counted("{n} point", "{n} points", total)

    def remarks_on(self, pattern: Pattern) -> list[Phrase]:
        """Sentences for the help, after the pattern's own."""
        return []

    def reckoning(self, score: Score) -> Phrase:
        """How the lines come to the total, which stands beside it."""
        return phrase("Limit hand") if score.limit else phrase("Total")

    def what_it_lacks(self, score: Score) -> Phrase:
        """For a complete hand that is not legal."""
        return phrase("The hand is worth too little to win with.")

    def explain_scoring(self) -> list[Phrase]:
        """Paragraphs for the help, above the list of patterns."""
        return []

    def explain_payments(self, before: Balance, result: HandResult) -> list[Phrase]:
        """Sentences for the sheet: how the totals became the changes."""
        return []

    def total_line(self, score: Score) -> str:
        """For the `score` command."""
        return f"{score.total}" + ", too little to win with" * (not score.legal)

    def score_json(self, score: Score) -> dict[str, Any]:
        items: Counter[str] = Counter()
        for line in score.lines:
            items[line.pattern.key] += line.points or line.doubles or 1
        return {"legal": score.legal, "total": score.total, "items": dict(items)}
