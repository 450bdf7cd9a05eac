"""What each way for the hand to end would mean to this seat, by the real payments and the standings.

Everything is in points. Late in a game those that change a place count for more, and the others for less.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import sqrt, tanh

from mahjongconnect.games.table.hand.view import ME, View
from mahjongconnect.games.table.playbook import Playbook
from mahjongconnect.games.table.results import WALL_RAN_OUT, Balance, HandResult, Winner
from mahjongconnect.games.table.scoring.pattern import Score

OTHERS = (1, 2, 3)
_FOR_PLACES = 0.85  # the rest is for points as such
_SPREAD = 1.7  # of the final gap between two seats, in usual wins, with one hand to come
_LAST_HAND = 0.1  # even this leaves some doubt, as if so many hands were to come
_SOMEBODY_WINS = 0.85
_USUAL_LOSER = 12  # the score of a hand that has not won, where that counts


class Stakes:
    """Gains and losses are measured from what is to be expected if this seat neither wins nor gives a win away."""

    def __init__(self, playbook: Playbook, before: Balance) -> None:
        self._playbook, self._rules, self._before = playbook, playbook.rules, before
        self._own_win, self._given = cache(self._reckon_own_win), cache(self._reckon_given)
        self.holding = cache(self._reckon_holding)
        usual, points = round(playbook.usual_worth), playbook.usual_points
        plain = Balance(before.scores, dealer=2)
        self.usual_win = self._rules.payments(plain, self._result(ME, 1, usual, points))[ME]
        deals = max(1, len(before.scores) * self._rules.wind_rounds)
        to_come = max(0, deals - before.deals_done - 1)
        self._place = _SPREAD * self.usual_win * sqrt(deals) / 2  # its worth, the same all game long
        self._spread = _SPREAD * self.usual_win * sqrt(to_come + _LAST_HAND)
        self._level, self._scale = self._standing((0, 0, 0, 0)), 1.0
        step = 2 * self.usual_win / 3
        self._scale = (
            6 * step / (self._worth((3 * step, *[-step] * 3)) - self._worth((-3 * step, *[step] * 3)))
        )
        self._bystander = self._watching(_USUAL_LOSER)
        self.usual_loss = sum(self.loss(seat, usual, points) for seat in OTHERS) / len(OTHERS)
        self.deposit = -self._worth((-self._rules.deposit, 0, 0, 0))
        self.being_ready = 0.0  # when the wall runs out
        if self._rules.ready_pays:
            ready, unready = (
                self._settled(HandResult(no_win=WALL_RAN_OUT, ready=each)) for each in ((ME, 2), (2,))
            )
            self.being_ready = ready - unready

    def gain(self, worth: float, points: int, self_drawn: bool) -> float:
        whole = int(worth)
        low = self._own_win(whole, points, self_drawn)
        return (
            low
            if worth == whole
            else low + (worth - whole) * (self._own_win(whole + 1, points, self_drawn) - low)
        )

    def loss(self, winner: int, worth: float, points: int) -> float:
        """From giving that seat its winning tile."""
        whole = int(worth)
        low, high = self._given(winner, whole, points), self._given(winner, whole + 1, points)
        return max(0.0, low + (worth - whole) * (high - low))

    def _reckon_own_win(self, worth: int, points: int, self_drawn: bool) -> float:
        givers = (None,) if self_drawn else OTHERS
        total = sum(self._settled(self._result(ME, giver, worth, points)) for giver in givers)
        return total / len(givers) - self._bystander

    def _reckon_given(self, winner: int, worth: int, points: int) -> float:
        return self._bystander - self._settled(self._result(winner, ME, worth, points))

    def _reckon_holding(self, own: int) -> float:
        """Of a hand that scores so much without winning."""
        return self._watching(own) - self._bystander

    def _watching(self, own: int) -> float:
        usual, points, total = round(self._playbook.usual_worth), self._playbook.usual_points, 0.0
        drawn = self._playbook.self_drawn
        for winner in OTHERS:
            givers = {seat: (1 - drawn) / 2 for seat in OTHERS if seat != winner}
            for giver, share in (*givers.items(), (None, drawn)):
                total += share * self._settled(self._result(winner, giver, usual, points, own))
        return _SOMEBODY_WINS * total / len(OTHERS)

    def _result(
        self, winner: int, giver: int | None, worth: int, points: int, own: int = _USUAL_LOSER
    ) -> HandResult:
        score = self._playbook.likely_score(worth, points, winner == self._before.dealer, giver is None)
        totals = (own, *[_USUAL_LOSER] * 3) if self._rules.losers_score else ()
        others = (
            None if seat == winner else Score(total, 0, False, total) for seat, total in enumerate(totals)
        )
        return HandResult((Winner(winner, score, giver),), others=tuple(others))

    def _settled(self, result: HandResult) -> float:
        return self._worth(self._rules.payments(self._before, result))

    def _worth(self, changes: Sequence[float]) -> float:
        places = self._standing(changes) - self._level
        return self._scale * (_FOR_PLACES * places + (1 - _FOR_PLACES) * changes[ME])

    def _standing(self, changes: Sequence[float]) -> float:
        """Grows with the chance of finishing above each of the others."""
        scores = self._before.scores
        own = scores[ME] + changes[ME]
        leads = [tanh((own - scores[seat] - changes[seat]) / self._spread) for seat in OTHERS]
        return self._place * sum(leads) / 2


_stakes = lru_cache(32)(Stakes)


def stakes_of(view: View, playbook: Playbook) -> Stakes:
    scores = tuple([seat.score for seat in view.seats])
    return _stakes(playbook, Balance(scores, view.dealer, 1, view.deals_done, view.counters, view.deposits))
