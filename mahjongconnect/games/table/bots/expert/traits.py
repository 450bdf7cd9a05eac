"""What matters for the score of a finished hand, packed in one number so that like hands can be summed."""

from functools import lru_cache
from typing import NamedTuple

from mahjongconnect.core.tiles import DRAGONS, Face
from mahjongconnect.games.table.rules.house import patterns
from mahjongconnect.games.table.scoring.pattern import Pattern
from mahjongconnect.games.table.tiles import MAJORS, Group, GroupShape

# The low bits say that some group is of a kind. The first four are the suits and the honours.
HONOUR, MAJOR, NO_MAJOR, CHOW, POINTS, STRAIGHT, DRAGON_PAIR = (1 << bit for bit in range(3, 10))
FLAGS = (1 << 10) - 1
# The rest are counts, of three bits each.
DRAGON_TRIPLETS, SEAT_TRIPLETS, ROUND_TRIPLETS, CONCEALED_TRIPLETS = (1 << bit for bit in range(10, 22, 3))


class Winds(NamedTuple):
    """The wind tiles that score."""

    seat: Face | None = None
    round: Face | None = None


def join(first: int, second: int) -> int:
    return first + second - (first & second & FLAGS)


def pair_points(tile: Face, winds: Winds) -> int:
    return 2 * ((tile in DRAGONS) + winds.count(tile))


@lru_cache(1 << 12)
def traits_of(group: Group, winds: Winds) -> int:
    shape, tile, concealed = group
    traits = 1 << tile // 9 | (NO_MAJOR if MAJORS.isdisjoint(group.tiles) else MAJOR)
    if shape is GroupShape.CHOW:
        return traits | CHOW
    if shape is GroupShape.PAIR:
        return traits | POINTS * bool(pair_points(tile, winds)) | DRAGON_PAIR * (tile in DRAGONS)
    return (
        traits
        | POINTS
        | DRAGON_TRIPLETS * (tile in DRAGONS)
        | SEAT_TRIPLETS * (tile == winds.seat)
        | ROUND_TRIPLETS * (tile == winds.round)
        | CONCEALED_TRIPLETS * concealed
    )


def straight_bit(group: Group) -> int:
    """1, 2 or 4 for the three chows of a straight."""
    return 1 << group.tile % 9 // 3 if group.shape is GroupShape.CHOW and group.tile % 3 == 0 else 0


@lru_cache(1 << 12)
def rules_met(traits: int) -> tuple[Pattern, ...]:
    """The doubles and limit hands of a hand with these traits, but for those of how it goes out."""
    dragons, seat, round_, concealed = (
        traits // unit % 8 for unit in (DRAGON_TRIPLETS, SEAT_TRIPLETS, ROUND_TRIPLETS, CONCEALED_TRIPLETS)
    )
    suits, honours = (traits % HONOUR).bit_count(), bool(traits & HONOUR)
    times = {
        patterns.DRAGON_TRIPLET: dragons,
        patterns.SEAT_WIND_TRIPLET: seat,
        patterns.ROUND_WIND_TRIPLET: round_,
        patterns.LITTLE_THREE_DRAGONS: dragons == 2 and bool(traits & DRAGON_PAIR),
        patterns.FOUR_TRIPLETS: not traits & CHOW,
        patterns.THREE_CONCEALED_TRIPLETS: concealed >= 3,
        patterns.STRAIGHT_OF_NINE: bool(traits & STRAIGHT),
        patterns.ALL_SIMPLES: not traits & MAJOR,
        patterns.MAJOR_IN_EVERY_GROUP: not traits & NO_MAJOR,
        patterns.ONE_SUIT_WITH_HONOURS: suits == 1 and honours,
        patterns.ONE_SUIT_ONLY: suits == 1 and not honours,
        patterns.FOUR_CONCEALED_TRIPLETS: concealed == 4,
        patterns.ALL_HONOURS: not suits,
        patterns.THREE_DRAGON_TRIPLETS: dragons == 3,
        patterns.ALL_TERMINALS: not traits & (HONOUR | NO_MAJOR | CHOW),
    }
    return tuple(rule for rule, count in times.items() for _ in range(count))
