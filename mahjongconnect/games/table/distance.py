"""How many tiles a hand lacks for four sets and a pair, and which tiles would bring it closer.

Hands are given as counts of the concealed tiles by kind; their number tells how many sets are still wanted.
Each suit maps, through a cache, to its costs: the tiles missing for every goal, where goal 2k is k sets
and goal 2k + 1 is k sets and the pair. The costs of the four suits are then combined.
"""

from collections.abc import Sequence
from functools import lru_cache

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.tiles import HONOURS

# Added to the count of a rank that `suit_costs` is given, to bar a chow that starts there, a pung or a pair.
NO_CHOW, NO_PUNG, NO_PAIR = 8, 16, 32
OUT_OF_REACH = 31  # the cost of a goal that is barred

_GOALS = range(10)
_SUIT_STARTS = (0, 9, 18, 27)
_CACHED = 1 << 16
# The ways to share each goal between two suits; neither takes on a pair that the goal does not have.
_SHARES = [[(share, goal - share) for share in range(0, goal + 1, 2 - goal % 2)] for goal in _GOALS]

# While a suit is worked out, what it can reach is a set of bits: a lane for each goal, and in the lane a
# bit for each number of missing tiles. Adding a set is then a shift, and taking the better of two an OR.
_LANE = 32
_ALL_LANES = (1 << _LANE * len(_GOALS)) - 1
_PAIRLESS_LANES = sum(((1 << _LANE) - 1) << _LANE * goal for goal in _GOALS[::2])


def distance(counts: Sequence[int]) -> int:
    """The fewest tiles that must still come: 0 for a complete hand, 1 for a ready one."""
    key = bytes(counts)
    return _costs(key)[sum(key) // 3 * 2 + 1]


def distance_to_sets(counts: bytes, sets: int) -> int:
    """The same for so many sets and a pair, however many tiles there are."""
    return _costs(counts)[2 * sets + 1]


def useful_tiles(counts: Sequence[int]) -> list[Face]:
    """The kinds that would shorten the distance of a hand that is waiting to draw, in order."""
    key = bytes(counts)
    size = sum(key)
    goal = size // 3 * 2 + 1
    suits = (key[:9], key[9:18], key[18:27], key[27:])
    a, b, c, d = map(suit_costs, suits)
    ab, cd = combine_costs(a, b), combine_costs(c, d)
    others = (combine_costs(b, cd), combine_costs(a, cd), combine_costs(ab, d), combine_costs(ab, c))
    return [
        start + rank
        for start, suit, rest in zip(_SUIT_STARTS, suits, others, strict=True)
        for rank in _useful_ranks(suit, _best_goals(suit_costs(suit), rest, goal))
    ]


def completing_tiles(counts: bytes) -> list[Face]:
    """The useful tiles of a ready hand, and none for another: several times quicker for a hand never seen."""
    suits = {start: counts[start : start + 9] for start in _SUIT_STARTS}
    uneven = [start for start, suit in suits.items() if sum(suit) % 3]
    if len(uneven) > 2:
        return []
    unfinished = {start for start, suit in suits.items() if not _is_whole(suit)}
    return [
        start + rank
        for start in uneven
        if unfinished <= {start}
        for rank, held in enumerate(suits[start])
        if held < 4 and _is_whole(_changed(suits[start], rank, 1))
    ]


def _changed(counts: bytes, index: int, by: int) -> bytes:
    return counts[:index] + bytes((counts[index] + by,)) + counts[index + 1 :]


def _is_whole(suit: bytes) -> bool:
    """Whether it is all sets, but for a pair if two tiles are over."""
    if sum(suit) % 3 == 2:
        return any(held > 1 and _is_whole(_changed(suit, rank, -2)) for rank, held in enumerate(suit))
    ending = passing = 0
    for held in suit:
        left = held - ending - passing
        ending, passing = passing, left % 3
        if left < 0 or (passing and len(suit) == len(HONOURS)):
            return False
    return not (ending or passing)


def spare_tiles(counts: Sequence[int]) -> list[Face]:
    """The kinds of which a tile could go without lengthening the way to a regular win."""
    key = bytes(counts)
    goal = sum(key) // 3 * 2 + 1
    now = _costs(key)[goal]
    return [
        tile
        for tile, held in enumerate(key)
        if held and _costs(key[:tile] + bytes((held - 1,)) + key[tile + 1 :])[goal] == now
    ]


def _costs(counts: bytes) -> bytes:
    first = combine_costs(suit_costs(counts[:9]), suit_costs(counts[9:18]))
    return combine_costs(first, combine_costs(suit_costs(counts[18:27]), suit_costs(counts[27:])))


def forget() -> None:
    """Empty the caches, which over many games would fill with hands that never come again."""
    for cached in (suit_costs, _reachable, combine_costs, _best_goals, _useful_ranks):
        cached.cache_clear()


@lru_cache(_CACHED)
def suit_costs(suit: bytes) -> bytes:
    reachable = _reachable(suit, len(suit) != len(HONOURS), 0, 0)
    lanes = (reachable >> _LANE * goal | 1 << OUT_OF_REACH for goal in _GOALS)
    return bytes((lane & -lane).bit_length() - 1 for lane in lanes)


@lru_cache(_CACHED)
def _reachable(counts: bytes, suited: bool, ending: int, passing: int) -> int:
    """What these ranks can reach, when so many chows begun lower down end on the first or pass through it."""
    if not counts:
        return 1
    rank, higher = counts[0], counts[1:]
    held = rank % NO_CHOW
    reachable = 0
    # Three equal chows are the same tiles as three pungs, so two are enough to try.
    for chows in range(3 if suited and len(higher) >= 2 and not rank & NO_CHOW else 1):
        used = ending + passing + chows
        if used > 4:
            break
        rest = _reachable(higher, suited, passing, chows) << 2 * _LANE * chows
        reachable |= rest << max(0, used - held)
        if used <= 2 and not rank & NO_PAIR:
            reachable |= (rest & _PAIRLESS_LANES) << _LANE + max(0, used + 2 - held)
        if used <= 1 and not rank & NO_PUNG:
            reachable |= rest << 2 * _LANE + max(0, used + 3 - held)
    return reachable & _ALL_LANES


@lru_cache(_CACHED)
def combine_costs(first: bytes, second: bytes) -> bytes:
    return bytes([min([first[share] + second[rest] for share, rest in shares]) for shares in _SHARES])


@lru_cache(_CACHED)
def _best_goals(own: bytes, others: bytes, goal: int) -> tuple[int, ...]:
    """The shares of the goal that this suit has in some shortest way to a win."""
    totals = [own[share] + others[goal - share] for share in range(goal + 1)]
    least = min(totals)
    return tuple(share for share, total in enumerate(totals) if total == least and own[share])


@lru_cache(_CACHED)
def _useful_ranks(suit: bytes, goals: tuple[int, ...]) -> tuple[int, ...]:
    if not goals:
        return ()
    now = suit_costs(suit)
    ranks = []
    for rank, held in enumerate(suit):
        if held < 4:
            then = suit_costs(suit[:rank] + bytes((held + 1,)) + suit[rank + 1 :])
            if any(then[goal] < now[goal] for goal in goals):
                ranks.append(rank)
    return tuple(ranks)
