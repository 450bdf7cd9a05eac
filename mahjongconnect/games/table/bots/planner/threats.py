"""How near the others are to a win, what they may be waiting for, and how long the hand is likely to last."""

from collections.abc import Sequence
from functools import cache, cached_property
from itertools import pairwise
from math import comb, exp
from operator import mul

from mahjongconnect.games.table.bots.planner.goals import HandGoal, Repertoire
from mahjongconnect.games.table.bots.planner.position import FURTHEST
from mahjongconnect.games.table.bots.planner.stakes import OTHERS, Stakes
from mahjongconnect.games.table.hand.view import View
from mahjongconnect.games.table.playbook import ANY_GROUPS, Palette
from mahjongconnect.games.table.scoring.win import Win
from mahjongconnect.games.table.tiles import HONOURS, KINDS, NO_TILE

_MELD_TURNS = 2.6  # the progress that a meld shows
_READY_SPREAD = 3.2  # turns
_UNDECLARED = 0.25  # how often a ready hand is not declared, where it could be
_WINS_A_TURN = 0.14  # of a ready hand, without this seat's help
_USUAL_DANGER = 0.055  # of one tile to one ready hand
_UNLIKELY = 0.04
_SPECIAL_HAND = 0.04  # how often a hand keeps to one palette, beside one that keeps to none
_THROWN_ANYWAY = 0.35  # how readily a suited tile of that palette is discarded
_TELLING = 9  # discards; the later ones are spare tiles of any kind
# How common each wait is, for each choice of unseen tiles that makes it.
_TWO_SIDED, _ONE_SIDED, _TWO_PAIRS, _SINGLE, _HONOUR_LIKED = 1.0, 0.28, 0.6, 0.16, 2.5
# What is left of the chance of a wait on a kind, where no rule bars it.
_ONCE_THROWN, _JUST_PASSED = 0.35, 0.1
_STAND_IN = (1,)  # for the hidden tiles


class Threats:
    def __init__(self, view: View, unseen: Sequence[int], repertoire: Repertoire, stakes: Stakes) -> None:
        self._view, self._unseen, self._repertoire, self._stakes = view, unseen, repertoire, stakes
        self._playbook = repertoire.playbook
        declaring = {discard.seat for discard in view.thrown[-1:] if discard.declares}
        self._declared = {seat for seat in OTHERS if view.seats[seat].declared or seat in declaring}
        self.ready = {seat: self._readiness(seat) for seat in OTHERS}
        self._look_ahead()

    # Time

    def _progress(self, seat: int) -> float:
        info = self._view.seats[seat]
        return info.discards_made + _MELD_TURNS * len(info.melds) - self._playbook.ready_turn

    def _readiness(self, seat: int) -> float:
        if seat in self._declared:
            return 1.0
        ready = 1 / (1 + exp(-self._progress(seat) / _READY_SPREAD))
        could_declare = self._playbook.declaration and all(
            meld.concealed for meld in self._view.seats[seat].melds
        )
        return ready * _UNDECLARED if could_declare else ready

    def _look_ahead(self) -> None:
        rounds = (self._view.wall.drawable + 0.5) / 4
        ready, alive, lasting, exposure = list(self.ready.values()), 1.0, [], 0.0
        progress = [self._progress(seat) for seat in OTHERS]
        for turn in range(int(rounds) + 1):
            ending = exp(-_WINS_A_TURN * sum(ready) * min(1, rounds - turn))
            lasting.append(alive * (1 + ending) / 2 * min(1, rounds - turn))
            exposure += lasting[-1] * sum(ready)
            alive *= ending
            for at, now in enumerate(ready):
                ready[at] += (1 - now) * 0.2 / (1 + exp(-(progress[at] + 1.3 * turn + 3) / _READY_SPREAD))
        self.runs_out = alive  # the chance that none of the others wins
        self.rounds_left = rounds
        # The mean number of ways to choose so many of the turns to come. From one to the next is the time that
        # a hand at that distance has for its next tile.
        ways = [1.0] + [sum(map(mul, lasting, _choices(steps))) for steps in range(FURTHEST + 1)]
        self.time = [0.0] + [more / fewer if fewer else 0.0 for fewer, more in pairwise(ways)]
        # What it would cost to discard every tile that is drawn from now on.
        self.exposure = exposure * _USUAL_DANGER * self._stakes.usual_loss

    # Danger

    @cached_property
    def _dangers(self) -> tuple[list[float], list[float]]:
        chances, losses = [0.0] * KINDS, [0.0] * KINDS
        for seat, ready in self.ready.items():
            if ready < _UNLIKELY:
                continue
            open_to = self._open_to(seat)
            claims = ready if seat in self._declared else ready * self._playbook.claiming
            for share, palette, loss in self._guesses(seat):
                for tile, wait in enumerate(
                    _waits(palette, self._unseen, open_to, self._playbook.own_discards_bar)
                ):
                    chances[tile] += (chance := claims * share * wait)
                    losses[tile] += chance * loss
        return [min(1.0, each) for each in chances], losses

    @property
    def chances(self) -> list[float]:
        """For each kind, that discarding it gives away a win."""
        return self._dangers[0]

    @property
    def losses(self) -> list[float]:
        """The same, times what that win would cost."""
        return self._dangers[1]

    def _open_to(self, seat: int) -> list[float]:
        """For each kind, what is left of the chance that the seat waits for it, after all that it has let go."""
        view, bars = self._view, self._playbook.own_discards_bar
        left, unchanged_since, last = [1.0] * KINDS, 0, 0
        for at, discard in enumerate(view.thrown):
            if discard.seat == seat:
                left[discard.tile] = 0.0 if bars else _ONCE_THROWN
                unchanged_since, last = (
                    at if discard.declares or not discard.from_draw else unchanged_since,
                    at,
                )
        for each in view.passes:
            if each.after > unchanged_since:
                barred = bars and (seat in self._declared or each.after > last)
                left[each.tile] = 0.0 if barred else min(left[each.tile], _JUST_PASSED)
        return left

    def _guesses(self, seat: int) -> list[tuple[float, Palette, float]]:
        """What its hand may be made of: how likely, the groups, and the cost of giving it the win."""
        view, playbook, info = self._view, self._playbook, self._view.seats[seat]
        melds = tuple([meld for meld in info.melds if meld.tile != NO_TILE])
        red = tuple([tile for feed in info.feeds for tile in feed.red])
        shown = Win(
            _STAND_IN, melds, NO_TILE, False, (), info.wind, view.round_wind, info.bonus, view.indicators
        )
        held = playbook.holdings(shown)
        honours = self._repertoire.honours(info.wind or 0, view.round_wind or 0)
        known = held.worth + sum([aim.worth for meld in melds for aim in honours.get(meld.tile, ())])
        bonus = held.bonus + len(red)
        bonus += sum([meld.tiles.count(tile) for tile in playbook.lucky_kinds(shown) for meld in melds])
        concealed = all(meld.concealed for meld in melds)
        usual = playbook.usual_worth + (playbook.declaration_luck if seat in self._declared else -0.5)
        thrown = [each.tile for each in view.thrown if each.seat == seat and each.tile < HONOURS.start][
            :_TELLING
        ]
        found = []
        for goal in self._repertoire.after(melds).broad:
            if goal.form:
                continue
            worth = known + (goal.worth + playbook.concealed_win[0] if concealed else goal.open_worth or 0)
            weight = playbook.chance_to_count(worth)
            if goal.palette is ANY_GROUPS:
                weight = max(weight, playbook.unread)
            elif weight:
                weight *= _evidence(goal, thrown)
            found.append((weight, goal.palette, max(usual, worth + 0.5) + bonus))
        most = max(each[0] for each in found)
        found = [each for each in found if each[0] > most / 8]
        total, points = sum(each[0] for each in found), max(held.points, playbook.usual_points)
        return [
            (weight / total, palette, self._stakes.loss(seat, worth, points))
            for weight, palette, worth in found
        ]


@cache
def _choices(steps: int) -> list[int]:
    return [comb(turn, steps) for turn in range(30)]


@cache
def _breadth(palette: Palette) -> tuple[float, list[float]]:
    """The share of all melds that it allows, and how much likelier it makes each suited discard."""
    melds = 0.55 * len(palette.chows) / len(ANY_GROUPS.chows) + 0.45 * len(palette.triplets) / KINDS
    used = {*palette.triplets, *(low + step for low in palette.chows for step in range(3))}
    readily = [_THROWN_ANYWAY if tile in used else 1.0 for tile in range(HONOURS.start)]
    return melds, [each * len(readily) / sum(readily) for each in readily]


def _evidence(goal: HandGoal, thrown: Sequence[int]) -> float:
    melds, likelier = _breadth(goal.palette)
    weight = _SPECIAL_HAND * (3 * melds) ** 2 / melds ** len(goal.melds)
    for tile in thrown:
        weight *= likelier[tile]
    return weight


def _waits(palette: Palette, unseen: Sequence[int], open_to: Sequence[float], bars: bool) -> list[float]:
    """For each kind, the chance that a ready hand of these groups wins on it."""
    waits, total = [0.0] * KINDS, 0.0
    for low in palette.chows:
        first, middle, last = unseen[low : low + 3]
        shapes = [(low + 1, _ONE_SIDED * first * last)]
        if low + 1 in palette.chows:
            one, other = open_to[low], open_to[low + 3]
            weight = _TWO_SIDED * middle * last * (one * other if bars else min(one, other))
            waits[low] += weight
            waits[low + 3] += weight
            total += weight
        else:
            shapes.append((low, _ONE_SIDED * middle * last))
        if low - 1 not in palette.chows:
            shapes.append((low + 2, _ONE_SIDED * first * middle))
        for tile, weight in shapes:
            waits[tile] += weight * open_to[tile]
            total += weight * open_to[tile]
    for tile in palette.pairs:
        if copies := unseen[tile]:
            liking = open_to[tile] * (_HONOUR_LIKED if tile in HONOURS else 1)
            paired = _TWO_PAIRS * copies * (copies - 1) / 2 * (tile in palette.triplets)
            waits[tile] += liking * (paired + _SINGLE * copies)
            total += liking * (paired / 2 + _SINGLE * copies)
    return [each / total for each in waits] if total else waits
