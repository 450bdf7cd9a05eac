"""What a hand can be played for under the house rules, and how many tiles it lacks for each of those."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import reduce
from itertools import combinations, product
from typing import NamedTuple

from mahjongconnect.core.tiles import DRAGONS, WINDS, Face
from mahjongconnect.games.table.distance import combine_costs, suit_costs
from mahjongconnect.games.table.hand.view import View
from mahjongconnect.games.table.rules.house import patterns
from mahjongconnect.games.table.scoring.pattern import Pattern
from mahjongconnect.games.table.tiles import HONOURS, KINDS, MAJORS, Group, GroupShape

NEVER = 20  # tiles lacking, where the aim is ruled out

_SUITS = (0, 9, 18)
_EVERY_KIND = range(KINDS)
_OUTSIDE = frozenset(tile for tile in _EVERY_KIND if tile in HONOURS or tile % 9 not in (3, 4, 5))


class AimRoute(NamedTuple):
    """One way to an aim."""

    lacking: int
    kinds: Collection[Face] = _EVERY_KIND  # that such a hand can use


def nearest_route(view: View, aim: Pattern, counts: Sequence[int], melds: tuple[Group, ...]) -> AimRoute:
    """For a hand that is waiting for a tile."""
    routes = _routes(view, aim, bytes(counts), melds)
    melded = {tile for meld in melds for tile in meld.tiles}
    possible = (route for route in routes if melded <= set(route.kinds))
    return min(possible, key=lambda route: route.lacking, default=AimRoute(NEVER))


def least_total(view: View, aim: Pattern, limit: int) -> int:
    """No win that has the aim scores less."""
    line = aim.line(view.rules)
    points = patterns.WINNING.line(view.rules).points + line.points
    return limit if line.limit else min(limit, points << line.doubles)


def _routes(view: View, aim: Pattern, counts: bytes, melds: tuple[Group, ...]) -> Iterator[AimRoute]:
    sets, concealed = 4 - len(melds), all(meld.concealed for meld in melds)
    chowless = all(meld.shape is not GroupShape.CHOW for meld in melds)
    winds = {patterns.SEAT_WIND_TRIPLET: view.basis.seat_wind, patterns.ROUND_WIND_TRIPLET: view.round_wind}

    def having(groups: Iterable[Group]) -> AimRoute:
        return AimRoute(_with_groups(counts, melds, groups, view.unseen()))

    def triplets(tiles: Iterable[Face]) -> AimRoute:
        return having(Group(GroupShape.PUNG, tile) for tile in tiles)

    if aim is patterns.CONCEALED_HAND and concealed:
        yield AimRoute(view.rules.distance(counts))
    elif aim is patterns.ALL_SIMPLES:
        simples = set(_EVERY_KIND) - MAJORS
        yield AimRoute(_lacking(counts, sets, simples, _SUITS), simples)
    elif aim is patterns.ONE_SUIT_ONLY or aim is patterns.ONE_SUIT_WITH_HONOURS:
        for start in _SUITS:
            yield _one_suit(counts, melds, start, aim is patterns.ONE_SUIT_WITH_HONOURS)
    elif aim is patterns.ALL_HONOURS:
        yield AimRoute(_lacking(counts, sets, HONOURS, [HONOURS.start]), HONOURS)
    elif aim is patterns.DRAGON_TRIPLET:
        made = {meld.tile for meld in melds} | {tile for tile in DRAGONS if view.hand.count(tile) > 2}
        made -= {meld.tile for meld in melds if meld not in view.me.melds}
        yield from (triplets([tile]) for tile in DRAGONS if tile not in made)
    elif aim is patterns.THREE_DRAGON_TRIPLETS:
        yield triplets(DRAGONS)
    elif (wind := winds.get(aim)) is not None:
        yield triplets([WINDS[wind]])
    elif aim is patterns.STRAIGHT_OF_NINE:
        yield from (having(Group(GroupShape.CHOW, start + rank) for rank in (0, 3, 6)) for start in _SUITS)
    elif aim is patterns.THREE_CONCEALED_TRIPLETS:
        wanted = max(0, 3 - sum(meld.concealed for meld in melds))
        yield from map(triplets, combinations([tile for tile in _EVERY_KIND if counts[tile] > 1], wanted))
    elif chowless and (
        aim is patterns.FOUR_TRIPLETS or (aim is patterns.FOUR_CONCEALED_TRIPLETS and concealed)
    ):
        most = sorted(counts, reverse=True)
        yield AimRoute(sum(max(0, 3 - held) for held in most[:sets]) + max(0, 2 - most[sets]))
    elif aim is patterns.MAJOR_IN_EVERY_GROUP and not any(MAJORS.isdisjoint(meld.tiles) for meld in melds):
        ends = (
            end
            for start in _SUITS
            for end in (counts[start : start + 3], counts[start + 6 : start + 9][::-1])
        )
        costs = reduce(combine_costs, map(_end_costs, ends), suit_costs(counts[HONOURS.start :]))
        yield AimRoute(costs[2 * sets + 1], _OUTSIDE)
    elif aim is patterns.ORPHANS and not melds:
        held = [counts[tile] for tile in MAJORS]
        yield AimRoute(held.count(0) + (max(held) < 2), MAJORS)


def _lacking(counts: Sequence[int], sets: int, kinds: Collection[Face], starts: Iterable[Face]) -> int:
    """For so many sets and a pair in these suits, counting only these kinds as held."""
    usable = bytes(held * (tile in kinds) for tile, held in enumerate(counts))
    return reduce(combine_costs, (suit_costs(usable[start : start + 9]) for start in starts))[2 * sets + 1]


def _one_suit(counts: bytes, melds: tuple[Group, ...], start: Face, honours: bool) -> AimRoute:
    """With honours, the hand needs a group of each."""
    goal, kinds = 2 * (4 - len(melds)) + 1, range(start, start + 9)
    suited, others = suit_costs(counts[start : start + 9]), suit_costs(counts[HONOURS.start :])
    if not honours:
        return AimRoute(suited[goal], kinds)
    least, most = (
        not any(meld.tile in HONOURS for meld in melds),
        goal - all(m.tile in HONOURS for m in melds),
    )
    lacking = (others[share] + suited[goal - share] for share in range(least, most + 1))
    return AimRoute(min(lacking, default=NEVER), {*kinds, *HONOURS})


def _with_groups(
    counts: bytes, melds: tuple[Group, ...], groups: Iterable[Group], unseen: Sequence[int]
) -> int:
    melded = {meld.tiles[:3] for meld in melds}
    wanted, left, missing = [group for group in groups if group.tiles not in melded], bytearray(counts), []
    for tile in (tile for group in wanted for tile in group.tiles):
        if left[tile]:
            left[tile] -= 1
        else:
            missing.append(tile)
    sets = 4 - len(melds) - len(wanted)
    if sets < 0 or any(missing.count(tile) > unseen[tile] for tile in missing):
        return NEVER
    return len(missing) + _lacking(left, sets, _EVERY_KIND, (*_SUITS, HONOURS.start))


def _end_costs(held: bytes) -> bytes:
    """As `suit_costs`, of the groups that hold one terminal, from its count and those of the two tiles beside it."""
    costs = [NEVER] * 10
    for chows, pung, pair in product(range(5), (0, 1), (0, 1)):
        if (terminals := chows + 3 * pung + 2 * pair) <= 4:
            goal = 2 * (chows + pung) + pair
            missing = sum(
                max(0, needed - has) for needed, has in zip((terminals, chows, chows), held, strict=True)
            )
            costs[goal] = min(costs[goal], missing)
    return bytes(costs)
