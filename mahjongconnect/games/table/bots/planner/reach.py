"""How many tiles a hand lacks when only some groups are allowed, which tiles help, and which are spare.

A share is what one suit contributes, numbered as in `distance.py`: twice its sets, plus one for the pair.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from operator import add
from typing import NamedTuple, TypeAlias

from mahjongconnect.games.table.bots.planner.bits import (
    CHOWED,
    PUNGED,
    kinds_in,
    less_tile,
    mask_of,
    unpacked,
    widened,
    with_tile,
)
from mahjongconnect.games.table.distance import (
    NO_CHOW,
    NO_PAIR,
    NO_PUNG,
    OUT_OF_REACH,
    combine_costs,
    suit_costs,
)
from mahjongconnect.games.table.playbook import SUITS, Palette
from mahjongconnect.games.table.tiles import HONOURS

Shares: TypeAlias = tuple[int, ...]

_CACHED = 1 << 17
_SUIT = (1 << 36) - 1
# For each rank, where a chow with it may start, and the other two ranks.
_CHOWS_WITH = [
    [(low, sorted({low, low + 1, low + 2} - {rank})) for low in range(7) if low <= rank <= low + 2]
    for rank in range(9)
]


class SuitLimits:
    """A palette's part in one suit. There is one object for each, so that it is quick to look up."""

    def __init__(self, barred: bytes, one_group: bool) -> None:
        self.barred, self.one_group = barred, one_group
        self.usable = mask_of(
            rank
            for rank, bars in enumerate(barred)
            if ~bars & (NO_PUNG | NO_PAIR)
            or any(~each & NO_CHOW for each in barred[max(0, rank - 2) : rank + 1])
        )


class Limits(NamedTuple):
    usable: int  # a mask
    characters: SuitLimits
    circles: SuitLimits
    bamboo: SuitLimits
    honours: SuitLimits


_suit_limits = cache(SuitLimits)


@cache
def limits_of(palette: Palette) -> Limits:
    def bars(tile: int) -> int:
        return (
            NO_CHOW * (tile not in palette.chows)
            + NO_PUNG * (tile not in palette.triplets)
            + NO_PAIR * (tile not in palette.pairs)
        )

    suits = [_suit_limits(bytes(map(bars, suit)), palette.one_each) for suit in (*SUITS, HONOURS)]
    return Limits(sum(suit.usable << 36 * at for at, suit in enumerate(suits)), *suits)


def lacking(tiles: int, limits: Limits, whole: int) -> int:
    """The fewest tiles that must come for the hand to make this share."""
    usable, a, b, c, d = limits
    tiles &= usable
    return combine_costs(
        combine_costs(_costs(tiles & _SUIT, a), _costs(tiles >> 36 & _SUIT, b)),
        combine_costs(_costs(tiles >> 72 & _SUIT, c), _costs(tiles >> 108, d)),
    )[whole]


def helpful(tiles: int, limits: Limits, whole: int) -> int:
    """A mask in three planes."""
    return _gathered(tiles, limits, whole, _helps)


def spare(tiles: int, limits: Limits, whole: int) -> int:
    """A mask of the kinds of which a tile can go without the hand lacking more."""
    return _gathered(tiles, limits, whole, _spares) | widened(tiles & ~limits.usable)


def _gathered(
    tiles: int, limits: Limits, whole: int, of_suit: Callable[[int, SuitLimits, Shares], int]
) -> int:
    usable, a, b, c, d = limits
    tiles &= usable
    m, p, s, z = tiles & _SUIT, tiles >> 36 & _SUIT, tiles >> 72 & _SUIT, tiles >> 108
    one, two, three, four = _shared_out(_costs(m, a), _costs(p, b), _costs(s, c), _costs(z, d), whole)
    return (
        of_suit(m, a, one)
        | of_suit(p, b, two) << 36
        | of_suit(s, c, three) << 72
        | of_suit(z, d, four) << 108
    )


@lru_cache(_CACHED // 2)
def _shared_out(a: bytes, b: bytes, c: bytes, d: bytes, whole: int) -> tuple[Shares, Shares, Shares, Shares]:
    """For each suit, the shares that it has in some shortest way."""
    ab, cd = combine_costs(a, b), combine_costs(c, d)
    return (
        _best_shares(a, combine_costs(b, cd), whole),
        _best_shares(b, combine_costs(a, cd), whole),
        _best_shares(c, combine_costs(ab, d), whole),
        _best_shares(d, combine_costs(ab, c), whole),
    )


@lru_cache(_CACHED // 2)
def _best_shares(own: bytes, others: bytes, whole: int) -> Shares:
    totals = {share: own[share] + others[whole - share] for share in range(0, whole + 1, 2 - whole % 2)}
    least = min(totals.values())
    return tuple([share for share, total in totals.items() if total == least])


@lru_cache(_CACHED * 2)
def _costs(suit: int, limits: SuitLimits) -> bytes:
    costs = suit_costs(bytes(map(add, unpacked(suit, len(limits.barred)), limits.barred)))
    return costs[:3] + bytes([OUT_OF_REACH] * 7) if limits.one_group else costs


@lru_cache(_CACHED)
def _helps(suit: int, limits: SuitLimits, shares: Shares) -> int:
    now, found = _costs(suit, limits), 0
    shares = tuple([share for share in shares if now[share]])

    def gains(then: bytes, fewer: int) -> bool:
        for share in shares:  # noqa: SIM110  # quicker than `any`
            if share >= fewer and then[share - fewer] < now[share]:
                return True
        return False

    def set_gains(one: int, other: int) -> bool:
        rest = less_tile(suit, one)
        return bool(rest != suit and rest >> 4 * other & 1) and gains(
            _costs(less_tile(rest, other), limits), 2
        )

    for rank in kinds_in(limits.usable if shares else 0):
        if not suit >> 4 * rank & 8 and gains(_costs(with_tile(suit, rank), limits), 0):
            found |= 15 << 4 * rank
            if not limits.barred[rank] & NO_PUNG and set_gains(rank, rank):
                found |= 15 << 4 * rank + PUNGED
            elif any(not limits.barred[low] & NO_CHOW and set_gains(*own) for low, own in _CHOWS_WITH[rank]):
                found |= 15 << 4 * rank + CHOWED
    return found


@lru_cache(_CACHED)
def _spares(suit: int, limits: SuitLimits, shares: Shares) -> int:
    now, found = _costs(suit, limits), 0
    for rank in kinds_in(suit):
        then = _costs(less_tile(suit, rank), limits)
        for share in shares:
            if then[share] == now[share]:
                found |= 15 << 4 * rank
    return found
