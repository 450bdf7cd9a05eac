"""How near a hand is to each pattern that doubles, as features for the network."""

from collections.abc import Iterator

from mahjongconnect.games.table.bots.expert.traits import straight_bit
from mahjongconnect.games.table.distance import combine_costs, suit_costs
from mahjongconnect.games.table.tiles import HONOURS, MAJORS, Group, GroupShape

_NEVER = 20  # tiles lacking, where a meld rules the pattern out
_SUITS = (0, 9, 18)


def nearness_to_aims(counts: bytes, melds: tuple[Group, ...], away: int) -> Iterator[float]:
    """Each halves with every tile lacking: for a whole hand's pattern, every tile beyond its distance `away`."""
    goal = sum(counts) // 3 * 2 + 1
    simple = all(MAJORS.isdisjoint(meld.tiles) for meld in melds)
    chowless = all(meld.shape is not GroupShape.CHOW for meld in melds)
    for lacking in (
        *_for_one_suit(counts, melds, goal),
        _for_all_simples(counts, goal) if simple else _NEVER,
        _for_triplets(counts, goal // 2) if chowless else _NEVER,
    ):
        yield 2 * 0.5 ** max(0, lacking - away)
    yield 4 * 0.5 ** _for_straight(counts, melds)
    yield 2 * 0.5 ** sum(counts[tile] for tile in MAJORS) * simple


def _for_one_suit(counts: bytes, melds: tuple[Group, ...], goal: int) -> tuple[int, int]:
    """Alone, and with honours."""
    alone = with_honours = _NEVER
    suited = [meld.tile for meld in melds if meld.tile not in HONOURS]
    for start in _SUITS:
        if all(start <= tile < start + 9 for tile in suited):
            costs = suit_costs(counts[start : start + 9])
            with_honours = min(with_honours, combine_costs(costs, suit_costs(counts[HONOURS.start :]))[goal])
            if len(suited) == len(melds):
                alone = min(alone, costs[goal])
    return alone, with_honours


def _for_all_simples(counts: bytes, goal: int) -> int:
    first, second, third = (suit_costs(bytes((0, *counts[start + 1 : start + 8], 0))) for start in _SUITS)
    return combine_costs(combine_costs(first, second), third)[goal]


def _for_triplets(counts: bytes, sets: int) -> int:
    most = sorted(counts, reverse=True)
    return sum(max(0, 3 - held) for held in most[:sets]) + max(0, 2 - most[sets])


def _for_straight(counts: bytes, melds: tuple[Group, ...]) -> int:
    fewest = _NEVER
    for start in _SUITS:
        melded = sum({straight_bit(meld) for meld in melds if meld.tile // 9 == start // 9})
        if len(melds) - melded.bit_count() <= 1:
            fewest = min(
                fewest, sum(not counts[start + rank] and not melded >> rank // 3 & 1 for rank in range(9))
            )
    return fewest
