"""What can be guessed about the hidden tiles from those on the table.

The weights were fitted by regression to tables of `greedy` players. Where there are four of them, they are
for 1s and 9s, for 2s and 8s, for 3s to 7s and for honours.
"""

from math import exp, log
from typing import NamedTuple

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.hand.view import ME, View
from mahjongconnect.games.table.tiles import HONOURS, KINDS, count_kinds, starts_chow

CLASSES = [0, 1, 2, 2, 2, 2, 2, 1, 0] * 3 + [3] * len(HONOURS)
_MIDDLE = 2
_ONE_SIDED = 0.45  # how readily such a wait is kept, beside a two-sided one


class _Supply(NamedTuple):
    """The log of how much likelier than average an unseen tile is to come from one source."""

    at_first: tuple[float, ...]
    by_late: tuple[float, ...]  # added as the hand goes on
    discarded: tuple[float, float]  # if another player has let one go; for a suit, and for honours
    per_copy: tuple[float, float]
    per_honour_late: float
    per_discard_near: tuple[float, float]  # one rank away, and two
    per_chow: float


_WALL = _Supply(
    (0.16, 0.19, 0.24, 0.2),
    (-0.11, -0.26, -0.32, 0.15),
    (0.1, 0.16),
    (-0.04, -0.06),
    -0.04,
    (0.07, 0.04),
    -0.0044,
)
_DISCARDS = _Supply(
    (0.51, 0.07, -0.23, 0.91),
    (-0.06, 0.31, 0.53, -0.32),
    (0.05, -0.17),
    (-0.07, 0.05),
    -0.25,
    (-0.02, -0.04),
    -0.012,
)
_LATE = 8  # discards each


class _Want(NamedTuple):
    """The log odds that a player would claim a tile for one purpose."""

    base: tuple[float, ...]
    per_log_way: float
    per_turn: float
    per_meld: float
    per_meld_turn: float
    own_discard: float
    near_own_discard: float
    passed_lately: float
    per_middle_discard: float
    per_honour_turn: float


_WIN = _Want((-8.34, -7.74, -7.66, -7.24), 0.14, 0.324, 1.11, -0.071, -2.76, -0.44, -1.43, 0.32, -0.29)
_PUNG = _Want((-4.46, -4.55, -4.66, -4.41), 1.04, 0.086, -0.16, -0.037, -2.49, -0.85, -1.77, 0.03, 0.04)
_CHOW = _Want((-4.06, -3.6, -3.49, 0.0), 0.645, 0.052, -0.18, -0.037, -3.48, -0.52, -0.17, 0.0, 0.0)
_MOST_TURNS, _MOST_MIDDLE_DISCARDS = 12, 3  # more tell nothing new

_READY_AT_FIRST, _READY_PER_TURN, _READY_PER_MELD = -4.4, 0.42, 0.75  # log odds
_READY_GROWTH = 1.665  # of the odds in a turn, with the melds that it may bring
_WIN_PER_DRAW, _WIN_PER_DISCARD = 0.045, 0.036  # for a ready hand


class Danger(NamedTuple):
    """The chances that a discard is claimed."""

    win: float
    pung: float
    chow: float


def is_two_sided(low: Face, tile: Face) -> bool:
    """Whether the chow from `low`, while it lacks this tile, could be finished by another as well."""
    return (tile == low and low % 9 < 6) or (tile == low + 2 and low % 9 > 0)


def near(tile: Face, reach: int) -> list[Face]:
    others = (tile - reach, tile + reach)
    return [other for other in others if tile not in HONOURS and other // 9 == tile // 9]


_NEAR = [(near(tile, 1), near(tile, 2)) for tile in range(KINDS)]
_CHOW_PARTNERS = [
    [
        (first, second, 1.0 if is_two_sided(low, tile) else _ONE_SIDED)
        for low in range(tile - 2, tile + 1)
        if starts_chow(low)
        for first, second in [sorted({low, low + 1, low + 2} - {tile})]
    ]
    for tile in range(KINDS)
]


class TableReading:
    """The table as one seat reads it."""

    def __init__(self, view: View) -> None:
        self._view = view
        # In the host's order, in which sums over them have always been made.
        players = view.rules.players
        self._others = sorted(range(1, players), key=lambda seat: (seat + view.chair) % players)
        self.discards = {seat: view.discards_of(seat) for seat in self._others}
        self.middle_discards = {
            seat: sum(CLASSES[tile] == _MIDDLE for tile in tiles) for seat, tiles in self.discards.items()
        }
        self.passed_lately = {discard.tile for discard in view.discards[-view.rules.players :]}
        self._dangers: dict[Face, Danger] = {}
        self._let_go = count_kinds(tile for tiles in self.discards.values() for tile in tiles)
        made = sum(view.seats[seat].discards_made for seat in self._others)
        self._late = min(1.0, made / len(self._others) / _LATE)
        self.unseen = unseen = view.unseen()
        self._chows = [
            sum([unseen[first] * unseen[second] * kept for first, second, kept in partners])
            for partners in _CHOW_PARTNERS
        ]
        self.turns = self._turns_left()

    def supply(self, tile: Face) -> tuple[float, float]:
        """How much likelier than average an unseen copy is to be the next draw, and another's next discard."""
        return self._supply(_WALL, tile), self._supply(_DISCARDS, tile)

    def danger(self, tile: Face) -> Danger:
        if tile not in self._dangers:
            self._dangers[tile] = self._danger(tile)
        return self._dangers[tile]

    def _danger(self, tile: Face) -> Danger:
        left, chows = self.unseen[tile], self._chows[tile]
        pairs = left * (left - 1) / 2
        waits = chows + 0.5 * pairs + 0.35 * left
        return Danger(
            min(1.0, self._wanted(_WIN, tile, waits, self._others)),
            self._wanted(_PUNG, tile, pairs, self._others),
            self._wanted(_CHOW, tile, chows, [ME + 1]),
        )

    def _turns_left(self) -> float:
        """How many more this seat can expect before another wins or the wall runs out."""
        view = self._view
        ready = [
            exp(_READY_AT_FIRST + _READY_PER_TURN * seat.discards_made + _READY_PER_MELD * len(seat.melds))
            for seat in map(view.seats.__getitem__, self._others)
        ]
        finishing = _WIN_PER_DRAW + _WIN_PER_DISCARD * len(ready)
        turns, going = 0.5, 1.0
        for _ in range(view.wall.drawable // view.rules.players):
            for odds in ready:
                going *= 1 - finishing * odds / (1 + odds)
            ready = [odds * _READY_GROWTH for odds in ready]
            turns += going
        return turns

    def _supply(self, source: _Supply, tile: Face) -> float:
        kind, honour, copies = CLASSES[tile], tile in HONOURS, self.unseen[tile] - 1
        total = (
            source.at_first[kind] + source.by_late[kind] * self._late + source.per_chow * self._chows[tile]
        )
        total += (source.per_copy[honour] + source.per_honour_late * self._late * honour) * copies
        total += source.discarded[honour] * bool(self._let_go[tile])
        for weight, tiles in zip(source.per_discard_near, _NEAR[tile], strict=True):
            for other in tiles:
                total += weight * min(2, self._let_go[other])
        return exp(total)

    def _wanted(self, want: _Want, tile: Face, ways: float, seats: list[int]) -> float:
        if not ways:
            return 0.0
        view, (beside, further) = self._view, _NEAR[tile]
        passed = tile in self.passed_lately
        shared = want.base[CLASSES[tile]] + want.per_log_way * log(ways) + want.passed_lately * passed
        per_turn = want.per_turn + want.per_honour_turn * (tile in HONOURS)
        chance = 0.0
        for seat in seats:
            info, own = view.seats[seat], self.discards[seat]
            turns = min(info.discards_made, _MOST_TURNS)
            log_odds = (
                shared
                + per_turn * turns
                + (want.per_meld + want.per_meld_turn * turns) * len(info.melds)
                + want.own_discard * (tile in own)
                + want.near_own_discard * (not {*beside, *further}.isdisjoint(own))
                + want.per_middle_discard * min(self.middle_discards[seat], _MOST_MIDDLE_DISCARDS)
            )
            chance += 1 / (1 + exp(-log_odds))
        return chance
