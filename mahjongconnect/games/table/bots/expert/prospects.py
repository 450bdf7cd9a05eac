"""The worth of a hand, from all the winning hands that it could soon become.

Each of those is weighed by the chance of getting its missing tiles, by draw or by claim, and by a power of
what it would pay. The worth is the root of the sum: twice as many ways to win are not twice as good, since
only one of them can be used.
"""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple, TypeAlias

from mahjongconnect.core.tiles import WINDS, Face
from mahjongconnect.games.table.bots.expert.parts import Part, parts
from mahjongconnect.games.table.bots.expert.payoffs import PayoffBasis, denial, house, payoffs
from mahjongconnect.games.table.bots.expert.pieces import PieceWays
from mahjongconnect.games.table.bots.expert.reading import TableReading
from mahjongconnect.games.table.bots.expert.style import Style, style_for
from mahjongconnect.games.table.bots.expert.traits import Winds, straight_bit
from mahjongconnect.games.table.bots.expert.ways import (
    NOTHING_MISSING,
    Shares,
    Table,
    Ways,
    both,
    either,
    half_gains,
    product,
    suit_gains,
)
from mahjongconnect.games.table.distance import combine_costs, suit_costs
from mahjongconnect.games.table.hand.view import View
from mahjongconnect.games.table.rules.house import patterns
from mahjongconnect.games.table.scoring.pattern import Pattern, ScoreLine, lines_met
from mahjongconnect.games.table.scoring.reading import readings
from mahjongconnect.games.table.tiles import HONOURS, KINDS, MAJORS, Group, count_kinds

_USUAL_TURNS = 6  # left to play, at which a style's weights hold as they stand
_MOST_TURNS = 12
_WORTH_PER_TILE = 1.16  # beyond three from a win, the sums fall faster than the real chances
_LONGEST_DETOUR = 3  # tiles
_MOST_ORPHANS_MISSING = 4
_BONUS_PATTERNS = (patterns.BONUS_TILE, patterns.OWN_BONUS_TILES, patterns.ALL_FLOWERS, patterns.ALL_SEASONS)

_Weighed: TypeAlias = dict[int, list[tuple[Part, Ways]]]  # by goal


class Prospects(NamedTuple):
    whole: float  # of a hand that is waiting for a tile
    after: list[float]  # of one that must discard: by kind, without that tile


class Appraiser:
    """Values hands in one seat's position. For explaining a choice, payoffs can be raised to another power
    (with 0, only the chance of finishing counts), or a rule can be ignored."""

    def __init__(
        self,
        view: View,
        power: float | None = None,
        ignored: Pattern | None = None,
        style: Style | None = None,
    ) -> None:
        self._rules = rules = house(view)
        self.reading = reading = TableReading(view)
        self.distance = rules.distance(count_kinds(view.hand))
        self.style = style = style or style_for(self.distance)
        place = -view.dealer % rules.players
        self.winds = winds = (
            Winds(WINDS[place], WINDS[view.round_wind or 0]) if rules.winds_score else Winds()
        )
        bonus = _bonus_lines(view)
        self._terms = PayoffBasis(
            rules, winds, tuple(bonus), style, style.power if power is None else power, ignored
        )
        time, unseen = min(reading.turns, _MOST_TURNS) / _USUAL_TURNS, max(1, sum(reading.unseen))
        self._unit: float = style.detour * time**style.detour_by_time / unseen
        self._step: float = style.step * time**style.step_by_time / unseen
        self._worth: float = (
            style.worth * time**style.worth_by_time * _WORTH_PER_TILE ** max(0, self.distance - 3)
        )
        self._pieces = PieceWays(reading, self._terms, self._unit)
        self._known: dict[tuple[bytes, tuple[Group, ...]], Prospects] = {}

    def worth(self, total: float) -> float:
        """The expected points that one of the sums stands for."""
        return float(self._worth * max(0.0, total) ** (1 / self.style.power))

    def sums(self, counts: Sequence[int], melds: tuple[Group, ...]) -> Prospects:
        hand = (bytes(counts), melds)
        if hand not in self._known:
            self._known[hand] = self._sums(*hand)
        return self._known[hand]

    def _sums(self, key: bytes, melds: tuple[Group, ...]) -> Prospects:
        size, away = sum(key), max(1, self._rules.distance(key))
        goal = size // 3 * 2 + 1
        suits = [key[start : start + 9] for start in range(0, KINDS, 9)]
        costs = [suit_costs(suit) for suit in suits]
        half_costs = (combine_costs(costs[0], costs[1]), combine_costs(costs[2], costs[3]))
        weighed = [
            self._weigh_suit(
                suit, 9 * index, goal, away, combine_costs(costs[index ^ 1], half_costs[index < 2]), melds
            )
            for index, suit in enumerate(suits)
        ]
        tables = [_summed(suit) for suit in weighed]
        shares: list[Shares] = [
            [
                (x, y)
                for x in tables[index]
                for y in tables[index + 1]
                if x + y <= goal
                and not x & y & 1
                and costs[index][x] + costs[index + 1][y] + rest[goal - x - y] <= away + _LONGEST_DETOUR
            ]
            for index, rest in ((0, half_costs[1]), (2, half_costs[0]))
        ]
        halves = [product(tables[2 * half], tables[2 * half + 1], shares[half]) for half in (0, 1)]
        payoff = payoffs(self._terms, melds)
        whole, after = 0.0, [0.0] * KINDS
        # Every winning hand has one part in each suit, so any one suit gives the whole sum.
        for index in range(len(suits) if size % 3 == 2 else 1):
            half, second = divmod(index, 2)
            if not second:
                joint = half_gains(halves[half], halves[1 - half], goal, payoff)
            own_first = [(y, x) for x, y in shares[half]] if second else shares[half]
            whole = _credit(
                weighed[index], suit_gains(tables[index], tables[index ^ 1], joint, own_first), after
            )
        if self._rules.thirteen_orphans and not melds and self._terms.ignored is not patterns.ORPHANS:
            whole += self._credit_orphans(key, after)
        scale = (self._step / self._unit) ** away
        return Prospects(whole * scale, [total * scale for total in after])

    def _weigh_suit(
        self, suit: bytes, start: Face, goal: int, away: int, rest: bytes, melds: tuple[Group, ...]
    ) -> _Weighed:
        """The parts that could be in a winning hand that is not much further off than the nearest."""
        own = [meld for meld in melds if meld.tile // 9 == start // 9]
        straight = sum({straight_bit(meld) for meld in own})
        costs, known, weighed = suit_costs(suit), self._pieces, {}
        for share in range(goal + 1):
            # A hand of one suit, which has three sets there and none elsewhere, repays a long detour.
            one_suit = share + 2 * len(own) >= 6 or not share
            detour = _LONGEST_DETOUR if one_suit else 2 if start in HONOURS else 1
            budget = min(costs[share] + 1, away + detour - rest[goal - share])
            if budget >= costs[share]:
                found = []
                for part in parts(suit, start, share, budget, straight, self._terms.winds):
                    ways = NOTHING_MISSING if part.rivalry == 1 else (part.rivalry, part.rivalry, 0, 0, 0, 0)
                    for piece in part.pieces:
                        ways = known[piece] if ways is NOTHING_MISSING else both(ways, known[piece])
                    found.append((part, ways))
                weighed[share] = found
        return weighed

    def _credit_orphans(self, counts: bytes, after: list[float]) -> float:
        missing = [tile for tile in sorted(MAJORS) if not counts[tile]]
        if len(missing) > _MOST_ORPHANS_MISSING:
            return 0.0
        rules, unseen, whole = self._rules, self.reading.unseen, 0.0
        payoff = (rules.limit + denial(rules)) ** self._terms.power
        for pair in sorted(MAJORS):
            lacks = missing + [pair] * (counts[pair] < 2)
            weight = payoff * prod(self._unit * unseen[tile] for tile in lacks) * len(lacks) * rules.players
            whole += weight
            for tile, held in enumerate(counts):
                if held > (tile in MAJORS) + (tile == pair):
                    after[tile] += weight
        return whole


def _summed(weighed: _Weighed) -> Table:
    table: Table = {}
    for goal, found in weighed.items():
        row = table[goal] = {}
        for (traits, _, _, _), ways in found:
            row[traits] = either(row[traits], ways) if traits in row else ways
    return table


def _credit(weighed: _Weighed, gains: Table, after: list[float]) -> float:
    """The sum over one suit's parts. Each also counts for the discard of any tile that it leaves spare."""
    whole = 0.0
    for goal, row in gains.items():
        for (traits, _, spare, _), (p, q, r, s, t, u) in weighed[goal]:
            a, b, c, d, e, f = row[traits]
            weight = a * p + b * q + c * r + d * s + e * t + f * u
            whole += weight
            for tile in spare:
                after[tile] += weight
    return whole


def _bonus_lines(view: View) -> list[ScoreLine]:
    """What the seat's bonus tiles would add to any win."""
    if not view.me.bonus:
        return []
    [reading] = readings(view.basis, ())
    return lines_met(reading, (line for line in view.rules.in_force if line.pattern in _BONUS_PATTERNS))
