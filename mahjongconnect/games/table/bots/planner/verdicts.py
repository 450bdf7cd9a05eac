"""What each legal move is worth to the expert: the hand that it leaves, less the risk of the discard."""

from collections.abc import Iterator
from math import exp
from typing import NamedTuple

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.bots.planner.bits import unpacked
from mahjongconnect.games.table.bots.planner.forecast import Forecast, Forecaster
from mahjongconnect.games.table.bots.planner.goals import repertoire_of
from mahjongconnect.games.table.bots.planner.position import Holding, scored
from mahjongconnect.games.table.bots.planner.stakes import stakes_of
from mahjongconnect.games.table.bots.planner.threats import Threats
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.hand.view import View, moves_of
from mahjongconnect.games.table.tiles import HONOURS

_CAUTION = 1.0  # by which every risk is multiplied
_STEP_BACK = 0.3  # what is left of a hand's value after a discard that no route can spare
_PUSHING = 0.5  # the share of later draws that a hand must discard to stay on its way
_GIVEN_UP = 0.1  # what is left of the value of a hand that is not worth the risk
_PROMISE = 0.012  # the share of the value that goes with each point of a tile's promise
_NEIGHBOURS = [
    [(tile + step, 0.3 / abs(step)) for step in (-2, -1, 1, 2) if 0 <= tile % 9 + step < 9]
    for tile in range(HONOURS.start)
]
_LONE = (0.6, 1.1, 1.6, 1.7, 1.7, 1.7, 1.6, 1.1, 0.6)
_RED = 0.25  # the share of the value that goes with a red tile
_EXTRA_DRAW = 1.12  # from a kong
_BARED = 0.015  # of a usual loss, for the tiles that a claim leaves no longer free to discard
_NEW_INDICATOR = 0.15  # of a usual loss, for each ready hand that it may enrich
_READY_A_TURN = 0.17
_FAR_OFF = 0.15  # a chance of the wall running out that is not yet worth playing for


class Judgement(NamedTuple):
    move: Move
    worth: float  # in points; only the differences mean anything
    position: Holding
    discard: Face | None  # its own, or the one that would follow a claim
    forecast: Forecast
    risk: float  # the chance that the discard gives away a win

    @property
    def tiles(self) -> int:
        """The concealed tiles that it leaves."""
        return self.position.hands()[self.discard]


def planning_expert(view: View) -> Move:
    wins = moves_of(view, Action.WIN)
    return wins[0] if wins else Deliberation(view).verdicts()[0].move


class Deliberation:
    def __init__(self, view: View) -> None:
        self._view, self._unseen = view, view.unseen()
        repertoire = repertoire_of(view.rules)
        self._playbook = repertoire.playbook
        self.stakes = stakes_of(view, self._playbook)
        self.threats = Threats(view, self._unseen, repertoire, self.stakes)
        self._honours = repertoire.honours(view.basis.seat_wind or 0, view.basis.round_wind or 0)

    def verdicts(self) -> list[Judgement]:
        """One for each legal move, the best first. A win is never turned down."""
        view = self._view
        here = Holding(view, self._unseen)
        found = list(self._without_call(here))
        for move in moves_of(view, Action.CHOW, Action.PUNG, Action.KONG):
            twin = next((each for each in found if each.move[:3] == move[:3]), None)
            found.append(twin._replace(move=move) if twin else self._call(move))
        nothing = Judgement(view.legal[0], 0.0, here, None, Forecast(), 0.0)
        found += [
            nothing._replace(move=move, worth=self._fresh_start()) for move in moves_of(view, Action.CALL_OFF)
        ]
        # Rounded, so that moves that are equally good keep their order on every machine.
        found.sort(key=lambda each: (-round(each.worth, 7), each.move.tile))
        if view.win:
            worth, bonus, points = self._playbook.measure(scored(view.rules, view.win))
            gain = max(
                self.stakes.gain(worth + bonus, points, view.win.self_drawn), found[0].worth if found else 0
            )
            found.insert(0, nothing._replace(move=moves_of(view, Action.WIN)[0], worth=gain))
        return found

    def _fresh_start(self) -> float:
        """About what an ordinary deal is worth."""
        return self.stakes.usual_win / 4

    def _without_call(self, here: Holding) -> Iterator[Judgement]:
        view = self._view
        if not (moves := moves_of(view, Action.DISCARD, Action.DECLARE, Action.PASS)):
            return
        forecaster = Forecaster(here, self.stakes, self.threats)
        by_discard = self._weighed(forecaster, moves[0])
        for move in moves:
            verdict = by_discard[move.tile if move.discards else None]._replace(move=move)
            if move.action is Action.DECLARE:
                verdict = self._declaring(forecaster, verdict)
            if move.red and here.counts[move.tile] > 1:
                verdict = verdict._replace(worth=verdict.worth - _RED * verdict.forecast.value - 1e-6)
            yield verdict

    def _call(self, move: Move) -> Judgement:
        view, position = self._view, Holding(self._view, self._unseen, move)
        found = self._weighed(Forecaster(position, self.stakes, self.threats), move)
        best = max(found.values(), key=lambda each: each.worth)
        worth = best.worth - _BARED * self.stakes.usual_loss * (view.offered is not None)
        if move.action is Action.KONG:
            worth += (_EXTRA_DRAW - 1) * best.forecast.value
            if view.rules.has_indicators:
                worth -= _NEW_INDICATOR * self.stakes.usual_loss * sum(self.threats.ready.values())
            if view.offered is None:  # a discard is still to come
                worth -= self._least_loss(position)
        else:  # and so it would be after a pass
            worth += self._least_loss(Holding(view, self._unseen))
        return best._replace(worth=worth)

    def _least_loss(self, position: Holding) -> float:
        losses = self.threats.losses
        return _CAUTION * min(losses[tile] for tile, held in enumerate(position.counts) if held)

    def _weighed(self, forecaster: Forecaster, move: Move) -> dict[Face | None, Judgement]:
        position, threats = forecaster.position, self.threats
        hands = position.hands()
        forecasts = forecaster.forecasts(hands)
        best = max(forecasts.values(), key=lambda each: each.value)
        back = Forecast(_STEP_BACK * best.value, _STEP_BACK * best.chance, best.distance + 1, best.goal)
        usual = sum([copies * loss for copies, loss in zip(self._unseen, threats.losses, strict=True)])
        pushing = _CAUTION * _PUSHING * threats.time[1] * usual / sum(self._unseen)
        holding = self.stakes.holding(scored(self._view.rules, position.hand).total) if self._holds else 0.0
        found = {}
        for tile, after in hands.items():
            forecast = back if forecasts[tile].value < back.value else forecasts[tile]
            value, missed = forecast.value + self._readiness(after, forecast), 1 - forecast.chance
            if tile is not None:
                value -= _PROMISE * self._promise(position, tile) * (value + self.stakes.usual_win / 100)
            worth = max(value - pushing * missed, _GIVEN_UP * value) + missed * holding
            risk, loss = (0.0, 0.0) if tile is None else (threats.chances[tile], threats.losses[tile])
            found[tile] = Judgement(
                move, (1 - risk) * worth - _CAUTION * loss, position, tile, forecast, risk
            )
        return found

    @property
    def _holds(self) -> bool:
        return self._view.rules.losers_score

    def _declaring(self, forecaster: Forecaster, quiet: Judgement) -> Judgement:
        assert quiet.discard is not None
        forecast = forecaster.declared(quiet.tiles, quiet.discard)
        bound = _CAUTION * self.threats.exposure * (1 - _PUSHING / 2) + self.stakes.deposit
        worth = forecast.value + self._readiness(quiet.tiles, forecast) - (1 - forecast.chance) * bound
        loss = _CAUTION * self.threats.losses[quiet.discard]
        return quiet._replace(worth=(1 - quiet.risk) * worth - loss, forecast=forecast)

    def _readiness(self, tiles: int, forecast: Forecast) -> float:
        """What the hand may bring by being ready when the wall runs out."""
        if not self.stakes.being_ready or self.threats.runs_out < _FAR_OFF:
            return 0.0
        each_step = 1 - exp(-_READY_A_TURN * int(self.threats.rounds_left))
        in_time = each_step ** (self._view.rules.distance(unpacked(tiles)) - 1)
        return self.stakes.being_ready * self.threats.runs_out * (1 - forecast.chance) * in_time

    def _promise(self, position: Holding, tile: Face) -> float:
        """What a tile may yet do for the hand, beyond the routes that were looked at."""
        counts, left = position.counts, self._unseen[tile]
        twins = counts[tile] - 1
        if tile in HONOURS:
            return twins + left * (0.1 + 0.25 * len(self._honours.get(tile, ())))
        return twins + _LONE[tile % 9] + sum([share for other, share in _NEIGHBOURS[tile] if counts[other]])
