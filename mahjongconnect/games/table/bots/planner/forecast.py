"""What a hand that is waiting for a tile can expect, from all of its routes together.

Each tile that helps is a step, with a rate at which it comes and a value once it has come. The steps race
against the end of the hand, and one is taken only if it leads to more than waiting on would.
"""

from collections.abc import Iterator
from functools import cache, reduce
from itertools import pairwise
from math import log
from operator import itemgetter, or_
from typing import NamedTuple

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.bots.planner.bits import (
    CHOWED,
    DRAWN,
    EVERY_KIND,
    PUNGED,
    kinds_in,
    less_tile,
    mask_of,
    packed,
    with_tile,
)
from mahjongconnect.games.table.bots.planner.goals import Gap, HandGoal
from mahjongconnect.games.table.bots.planner.position import Holding, Route, scored
from mahjongconnect.games.table.bots.planner.stakes import Stakes
from mahjongconnect.games.table.bots.planner.threats import Threats
from mahjongconnect.games.table.tiles import MAJORS

_ROUTES = 9
# For each tile that is drawn, how many are offered: for a chow, for a pung of simples and of majors.
_CHOW_RATE, _PUNG_RATE, _MAJOR_PUNG_RATE = 0.75, 2.1, 3.0
_MAJORS = mask_of(MAJORS)
_IN_ANY_PLANE = 15 << DRAWN | 15 << CHOWED | 15 << PUNGED
_BY_VALUE = itemgetter(0)
_SECOND_TRY = 0.3  # what is left of a ready hand that turns out not to count
_WINS_GIVEN = 2.3  # winning tiles discarded for each one drawn, where the wait is not known yet
_WARNED = 0.75  # what is left of them after a declaration
_CLAIM_BOOST, _PUNG_BOOST = 1.55, 2.4  # by which claims speed up the later steps; where only triplets will do
_LAST_OUTS, _LAST_PUNG_OUTS = 5.2, 3.3  # unseen tiles that a ready hand usually has
_SECOND_STRING = 0.15  # what a tile gains from also serving a lesser route
_SPARE_LUCK = 0.45  # the chance that a lucky tile that is spare ends up in the hand
_LUCKY_STEP = 1.3
_RESHAPED = 0.06  # the chance of a hand that is ready, but has no tile to win on
_LOOKED_AHEAD, _WORTH_A_LOOK = 3, 0.7


class Improvement(NamedTuple):
    value: float  # once one of its tiles has come
    tiles: int  # a mask in three planes
    chance: float  # of a win after that; for a winning tile, the share that can be won on
    distance: int  # before it
    goal: HandGoal | None = None
    finish: float = 0.0  # as its manner's


class Forecast(NamedTuple):
    value: float = 0.0  # the chance of a win times its gain
    chance: float = 0.0
    distance: int = 0  # by the route that adds the most; 0 if there is none
    goal: HandGoal | None = None


class Manner(NamedTuple):
    """Concealed to the end, or with claims."""

    claims: bool
    gain: float
    finish: float  # winning tiles that come and count, for each one drawn


class Forecaster:
    def __init__(self, position: Holding, stakes: Stakes, threats: Threats) -> None:
        self.position, self._stakes = position, stakes
        self._playbook, self._rules, self._unseen = position.playbook, position.view.rules, position.unseen
        self._unseen_tiles = packed(self._unseen)
        self._time = [time / sum(self._unseen) for time in threats.time]  # the odds for one unseen tile
        self._lucky = self._playbook.lucky_kinds(position.hand)
        self._lucky_mask = mask_of(self._lucky) * (_IN_ANY_PLANE // 15)
        self._known_manners: dict[tuple[float, float | None, float], list[Manner]] = {}
        self._readies: dict[int, Forecast] = {}
        self.routes = position.routes(self._appeal, _ROUTES)

    def forecasts(self, hands: dict[Face | None, int]) -> dict[Face | None, Forecast]:
        """Of the hand after each discard, or under None of the hand as it is."""
        position = self.position
        steps: dict[Face | None, list[Improvement]] = {tile: [] for tile in hands}
        for route in self.routes:
            self._add_steps(steps, route)
        away = position.away(position.tiles)
        if away <= 1:
            for tile in hands if None in hands else hands.keys() & position.readying(position.tiles):
                steps[tile] += self._wins(hands[tile], tile, declared=False)
        found = {tile: self._race(each) if each else Forecast() for tile, each in steps.items()}
        if away <= 2:
            self._look_ahead(hands, steps, found)
        return found

    def declared(self, tiles: int, discard: Face) -> Forecast:
        return self._race(self._wins(tiles, discard, declared=True))

    # Estimates, from the playbook

    def _appeal(self, worth: float, open_worth: float | None) -> float:
        manners = self._manners(worth, open_worth, 0)
        return max([each.gain * each.finish * (1 + each.claims) for each in manners], default=0.0)

    def _manners(self, worth: float, open_worth: float | None, luck: float) -> list[Manner]:
        if (found := self._known_manners.get((worth, open_worth, luck))) is None:
            playbook, manners = self._playbook, []
            if self.position.concealed:
                manners.append(
                    self._manner(False, worth, playbook.concealed_win, luck + playbook.declaration_luck)
                )
            if open_worth is not None:
                manners.append(self._manner(True, open_worth, playbook.open_win, luck))
            found = self._known_manners[worth, open_worth, luck] = [each for each in manners if each.finish]
        return found

    def _manner(self, claims: bool, worth: float, ways: tuple[float, float], luck: float) -> Manner:
        playbook, held = self._playbook, self.position.holdings
        finish = gain = 0.0
        for drawn, often in ((False, _WINS_GIVEN), (True, 1.0)):
            if rate := often * self.position.chance_to_count(worth + ways[drawn]):
                counted = max(playbook.least, worth + ways[drawn] + held.worth + sum(playbook.windfalls))
                gain += rate * self._stakes.gain(counted + held.bonus + luck, held.points, drawn)
                finish += rate
        return Manner(claims, gain / finish if finish else 0.0, finish)

    def _luck(self, goal: HandGoal, spares: int) -> tuple[float, dict[Face | None, float]]:
        """How many lucky and red tiles the finished hand is likely to have, and what each discard takes away."""
        position, counts = self.position, self.position.counts
        luck, lost = 0.0, dict[Face | None, float]()
        for kind in self._lucky:
            luck += sum([meld.tiles.count(kind) for meld in position.melds])
        for kind, copies in (
            *[(kind, counts[kind]) for kind in self._lucky],
            *[(kind, 1) for kind in position.red],
        ):
            if not counts[kind] or goal.limits.usable >> 4 * kind & 1:
                luck += copies
                if spares >> 4 * kind & 1 and copies == counts[kind]:
                    luck -= 1 - _SPARE_LUCK
                    lost[kind] = lost.get(kind, 0) + _SPARE_LUCK
        return luck, lost

    def _add_steps(self, steps: dict[Face | None, list[Improvement]], route: Route) -> None:
        """For each discard that the route can spare."""
        (goal, distance, _), tiles = route, self.position.tiles
        spares = 0 if None in steps else goal.spares(tiles)
        luck, lost = self._luck(goal, spares) if self._lucky else (0.0, {})
        rest, gaps = goal.left_over(tiles), goal.gaps(tiles)
        free, fixed = distance - len(gaps), 0
        for tile, claim, others in gaps:
            fixed |= 15 << 4 * tile | 15 << 4 * tile + (DRAWN if others else claim)
        onward: dict[tuple[int, bool], float] = {}
        for discard in (None,) if None in steps else steps.keys() & kinds_in(spares):
            manners = self._manners(goal.worth, goal.open_worth, luck - lost.get(discard, 0))
            if distance == 1:  # the scorer will tell what it can win on; this is in case there is nothing
                steps[discard] += [
                    Improvement(_RESHAPED * each.gain, EVERY_KIND, _RESHAPED, 3, goal) for each in manners
                ]
                continue
            helps = 0
            if free and goal.form and discard is not None:  # the same, nearly, whichever tile goes
                helps = goal.free_helps(rest) & ~(15 << 4 * discard)
            elif free:
                helps = goal.free_helps(rest if discard is None else less_tile(rest, discard))
            outs = (helps & self._unseen_tiles).bit_count()
            for manner in manners:
                if (chance := onward.get((outs, manner.claims))) is None:
                    chance = onward[outs, manner.claims] = self._onward(goal, gaps, free, outs, manner)
                mask, value = (
                    helps | fixed if manner.claims else (helps | fixed) & EVERY_KIND,
                    chance * manner.gain,
                )
                steps[discard].append(Improvement(value, mask, chance, distance, goal, manner.finish))
                if lucky := mask & self._lucky_mask:
                    steps[discard].append(
                        Improvement(value * _LUCKY_STEP, lucky, chance, distance, goal, manner.finish)
                    )

    def _onward(self, goal: HandGoal, gaps: list[Gap], free: int, outs: int, manner: Manner) -> float:
        """The chance of all the steps after the next. The scarcest tiles are taken to come last."""
        wanted = _free_steps(free, outs, bool(goal.palette.chows) and not goal.form, manner.claims)
        if gaps:
            wanted = wanted.copy()
            for tile, claim, others in gaps:
                offered = (
                    _CHOW_RATE if claim == CHOWED else _MAJOR_PUNG_RATE if tile in MAJORS else _PUNG_RATE
                )
                copies = self._unseen[tile] * (0.6 if others and claim == PUNGED else 1)
                wanted.append(
                    (copies * (1 + offered / (1 + others) if manner.claims and claim else 1), copies)
                )
            wanted.sort()
        odds = wanted[0][1] * manner.finish * self._time[1]
        chance, rate = odds / (1 + odds), wanted[0][0]
        for distance in range(2, len(wanted)):
            rate += wanted[distance - 1][0]
            odds = rate * self._time[distance]
            chance *= odds / (1 + odds)
        return chance

    def _rate(self, mask: int) -> float:
        """How many of these tiles come, by a draw or a claim, while the whole wall is drawn once."""
        unseen = self._unseen_tiles
        drawn = (mask & unseen).bit_count()
        if mask <= EVERY_KIND:
            return drawn
        punged = mask >> PUNGED & unseen
        return (
            drawn
            + _CHOW_RATE * (mask >> CHOWED & unseen).bit_count()
            + _PUNG_RATE * punged.bit_count()
            + (_MAJOR_PUNG_RATE - _PUNG_RATE) * (punged & _MAJORS).bit_count()
        )

    def _race(self, steps: list[Improvement]) -> Forecast:
        total, value, chance, most, taken = 1.0, 0.0, 0.0, 0.0, 0
        leading, mains = Forecast(), set()
        steps.sort(key=_BY_VALUE, reverse=True)
        for gain, mask, onward, distance, goal, _ in steps:
            if goal and distance > 2 and goal.aims[0] not in mains:
                mains.add(goal.aims[0])
                if mask & taken:
                    value += _SECOND_STRING * gain * self._rate(mask & taken) * self._time[distance]
            if gain * total > value and mask & ~taken:
                odds = self._rate(mask & ~taken) * self._time[distance] * (onward if distance == 1 else 1)
                taken |= mask
                total += odds
                value += odds * gain
                chance += odds * (1 if distance == 1 else onward)
                if odds * gain > most:
                    most, leading = odds * gain, Forecast(0, 0, distance, goal)
        return Forecast(value / total, chance / total, leading.distance, leading.goal)

    # Near a win

    def _wins(self, tiles: int, discard: Face | None, declared: bool, both: bool = True) -> list[Improvement]:
        """Of a ready hand, by the real scorer. Without `both`, a self-draw is reckoned from a win on a discard."""
        playbook, position, steps = self._playbook, self.position, []
        hand, waits, luck = position.as_win(tiles), position.nearing(tiles), 0.0
        if declared and playbook.declaration:
            hand, luck = hand._replace(situations=(playbook.declaration,)), playbook.declaration_luck
        barred = playbook.own_discards_bar and not {discard, *position.let_go}.isdisjoint(waits)
        for tile in waits:
            if not self._unseen[tile]:
                continue
            score = scored(self._rules, hand._replace(tile=tile))
            worth, bonus, points = playbook.measure(score)
            if score.legal and not barred:
                gain = self._stakes.gain(worth + bonus + luck, points, False)
                steps.append(Improvement(gain, 15 << 4 * tile + PUNGED, _WARNED if declared else 1.0, 1))
            if both and not (score.legal and declared):
                score = scored(self._rules, hand._replace(tile=tile, self_drawn=True))
                (worth, bonus, points), counts = playbook.measure(score), score.legal
            else:
                claimed, drawn = playbook.concealed_win if position.concealed else playbook.open_win
                worth += drawn - claimed
                counts = worth >= playbook.least
            if counts:
                steps.append(
                    Improvement(self._stakes.gain(worth + bonus + luck, points, True), 15 << 4 * tile, 1.0, 1)
                )
        return steps

    def _look_ahead(
        self,
        hands: dict[Face | None, int],
        steps: dict[Face | None, list[Improvement]],
        found: dict[Face | None, Forecast],
    ) -> None:
        """Two tiles from a win, the best estimates give way to the ready hands that each tile would make."""
        ranked = sorted(found, key=lambda tile: -found[tile].value)
        least, shrunk, looked = _WORTH_A_LOOK * found[ranked[0]].value, 1.0, 0
        for tile in ranked:
            before = found[tile].value
            if not before or self.position.away(hands[tile]) != 2:
                continue
            if before < least or looked == _LOOKED_AHEAD:
                found[tile] = found[tile]._replace(value=before * shrunk)
                continue
            exact = self._scored_steps if self._playbook.windfalls else self._counted_steps
            others = [step for step in steps[tile] if step.distance != 2]
            near = [step for step in steps[tile] if step.distance == 2]
            found[tile] = self._race([*others, *exact(hands[tile], near)])
            shrunk, looked = min(shrunk, found[tile].value / before), looked + 1

    def _counted_steps(self, tiles: int, steps: list[Improvement]) -> Iterator[Improvement]:
        """With the winning tiles that each would leave."""
        barring = mask_of(self.position.let_go)
        taken = 0
        for value, mask, chance, _, goal, finish in steps:
            assert goal is not None
            mask, taken = mask & ~taken, taken | mask
            for draw in kinds_in((mask | mask >> CHOWED | mask >> PUNGED) & self._unseen_tiles):
                after, most = with_tile(tiles, draw), 0.0
                for spare in kinds_in(goal.spares(after)):
                    waits = goal.useful(less_tile(after, spare))
                    most = max(
                        most, (waits & self._unseen_tiles).bit_count() * (1 if waits & barring else finish)
                    )
                odds = most * self._time[1]
                ready = odds / (1 + odds)
                yield Improvement(
                    value * ready / (chance or 1), mask & _IN_ANY_PLANE << 4 * draw, ready, 2, goal
                )

    def _scored_steps(self, tiles: int, steps: list[Improvement]) -> Iterator[Improvement]:
        """With what the scorer makes of each, where small patterns decide whether a hand counts."""
        position = self.position
        for draw in position.nearing(tiles):
            if not self._unseen[draw]:
                continue
            after, best, own = with_tile(tiles, draw), Forecast(), _IN_ANY_PLANE << 4 * draw
            for spare in position.readying(after):
                if (ready := less_tile(after, spare)) not in self._readies:
                    self._readies[ready] = self._race(self._wins(ready, spare, declared=False, both=False))
                best = max(best, self._readies[ready], key=_BY_VALUE)
            hoped = [step._replace(tiles=step.tiles & own) for step in steps if step.tiles & own]
            claimed = 0 if position.concealed else reduce(or_, [step.tiles for step in hoped], 0)
            yield Improvement(
                best.value, 15 << 4 * draw | claimed, best.chance, 2, hoped[0].goal if hoped else None
            )
            for step in hoped:
                if position.concealed:
                    yield step._replace(tiles=step.tiles & ~EVERY_KIND)
                yield step._replace(value=step.value * _SECOND_TRY, chance=step.chance * _SECOND_TRY)


@cache
def _free_steps(free: int, outs: int, chows: bool, claims: bool) -> list[tuple[float, float]]:
    """For each missing tile of the free groups, the copies that it adds to the useful ones, with claims and without.

    From the last step to the next, the useful tiles grow as a power of the distance.
    """
    if not free:
        return []
    boost = 1 if not claims else _CLAIM_BOOST if chows else _PUNG_BOOST
    last = min(_LAST_OUTS if chows else _LAST_PUNG_OUTS, (outs + 1) / free)
    if free == 1:
        return [((outs + last) / 2 * boost, (outs + last) / 2)]
    last = last**0.8 * ((outs + 1) / free**1.6) ** 0.2
    totals = [0.0, *(last * ((outs + 1) / last) ** log(step, free) for step in range(1, free + 1))]
    return sorted(((more - fewer) * boost, more - fewer) for fewer, more in pairwise(totals))
