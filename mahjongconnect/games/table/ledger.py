"""Scores, dealer, wind and the end of a game, from the results of its hands alone."""

from dataclasses import dataclass
from typing import NamedTuple

from mahjongconnect.core.errors import InputError
from mahjongconnect.games.table.results import MAX_HANDS, Balance, HandResult, Turning
from mahjongconnect.games.table.rulebook import Rulebook


class Placing(NamedTuple):
    place: int  # from 1
    seat: int
    score: int


@dataclass(frozen=True)
class Ledger:
    rules: Rulebook
    balances: tuple[Balance, ...]  # before each hand, and after the last
    results: tuple[HandResult, ...] = ()

    @classmethod
    def opened(cls, rules: Rulebook, dealer: int = 0) -> "Ledger":
        return cls(rules, (rules.opening(dealer),))

    @property
    def now(self) -> Balance:
        return self.balances[-1]

    @property
    def over(self) -> bool:
        return self.now.over or len(self.results) >= MAX_HANDS

    @property
    def standings(self) -> tuple[tuple[int, ...], ...]:
        """Every seat's score after each hand."""
        return tuple(balance.scores for balance in self.balances[1:])

    @property
    def placings(self) -> list[Placing]:
        """The leader first; final once the game is over."""
        places = self.rules.places(self.now.scores, self.balances[0].dealer)
        return sorted(Placing(place, seat, self.now.scores[seat]) for seat, place in enumerate(places))

    @property
    def follows_from_results(self) -> bool:
        """Not so for a log that starts in mid-game, or was paid or carried on by other rules."""
        balance = self.rules.opening(self.balances[0].dealer)
        for stated, result in zip(self.balances, self.results, strict=False):
            if stated != balance:
                return False
            balance = self.rules.following(balance, result)
        return True

    def won_by(self, seat: int) -> bool:
        """A game in which nobody gained anything has no winner."""
        first = any(each.place == 1 and each.seat == seat for each in self.placings)
        return self.over and first and self.now.scores[seat] > self.rules.starting_score

    def record(self, result: HandResult) -> "Ledger":
        """With one more hand, whose payments are worked out here."""
        if self.over:
            raise InputError("The game is over, so no hand can follow.")
        result = self.rules.settled(self.now, result)
        after = self.rules.following(self.now, result)
        return Ledger(self.rules, (*self.balances, after), (*self.results, result))

    def penalised(self, changes: tuple[int, ...]) -> "Ledger":
        """With scores changed between two hands: the deal stays as it is."""
        scores = tuple(map(sum, zip(self.now.scores, changes, strict=True)))
        result = HandResult(penalties=changes, changes=changes)
        return Ledger(self.rules, (*self.balances, self.now._replace(scores=scores)), (*self.results, result))

    def turned(self, turning: Turning) -> "Ledger":
        balances = tuple(balance.turned(turning) for balance in self.balances)
        return Ledger(self.rules, balances, tuple(result.turned(turning) for result in self.results))
