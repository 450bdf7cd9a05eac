"""Score a winning hand by its best reading."""

from collections.abc import Iterator
from enum import Enum
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from mahjongconnect.core.tiles import DRAGONS, FLOWERS, SEASONS, WINDS, Face
from mahjongconnect.games.table.distance import useful_tiles
from mahjongconnect.games.table.rules.house.patterns import KONG_RULES, PUNG_RULES, Rule, ScoreLine, line_for
from mahjongconnect.games.table.rules.house.ruleset import RuleSet
from mahjongconnect.games.table.tiles import (
    HONOURS,
    MAJORS,
    Group,
    GroupShape,
    count_kinds,
    starts_chow,
    without,
)

_Groups: TypeAlias = tuple[Group, ...]  # the pair comes last


class Situation(Enum):
    """A special way of going out."""

    LAST_TILE = "last-tile"
    SUPPLEMENT = "supplement"
    DEALT_HAND = "dealt-hand"
    FIRST_TURN = "first-turn"
    LAST_DISCARD = "last-discard"
    ROBBED_KONG = "robbed-kong"
    FIRST_DISCARD = "first-discard"

    @property
    def self_drawn(self) -> bool:
        return self not in (Situation.LAST_DISCARD, Situation.ROBBED_KONG, Situation.FIRST_DISCARD)


_SITUATION_RULES = {
    Situation.LAST_TILE: Rule.LAST_TILE,
    Situation.SUPPLEMENT: Rule.KONG_REPLACEMENT,
    Situation.DEALT_HAND: Rule.DEALT_HAND,
    Situation.FIRST_TURN: Rule.FIRST_DRAW,
    Situation.LAST_DISCARD: Rule.LAST_DISCARD,
    Situation.ROBBED_KONG: Rule.ROBBED_KONG,
    Situation.FIRST_DISCARD: Rule.FIRST_DISCARD,
}


class Win(NamedTuple):
    """All that a score depends on, besides the rules. Winds run from 0, East, to 3."""

    concealed: tuple[Face, ...]  # without the melds and the winning tile
    melds: tuple[Group, ...]
    tile: Face
    self_drawn: bool = False
    situation: Situation | None = None
    seat_wind: int | None = None
    round_wind: int | None = None
    bonus: tuple[Face, ...] = ()

    @property
    def held(self) -> tuple[Face, ...]:
        """The concealed and melded tiles, before the winning one came."""
        return (*self.concealed, *(tile for meld in self.melds for tile in meld.tiles))


class Score(NamedTuple):
    points: int
    doubles: int
    limit: bool  # a named limit hand, not merely a capped one
    total: int
    lines: tuple[ScoreLine, ...]  # points, then doubles, then limit hands
    groups: _Groups  # melds, concealed sets, pair
    finished: int  # which of the groups the winning tile went into

    @property
    def uncapped(self) -> int:
        return self.points << self.doubles


def score(win: Win, rules: RuleSet) -> Score:
    """The hand must be complete and possible; `check_win` says why one that a person entered is not."""
    held = win.held
    shared = [*_going_out(win, held, rules), *_tile_rules({*held, win.tile})]
    scores = [
        _score_reading(win, rules, groups, finished, shared) for groups, finished in _readings(win, rules)
    ]
    return max(scores, key=lambda score: (score.limit, score.uncapped, score.doubles))


def _readings(win: Win, rules: RuleSet) -> Iterator[tuple[_Groups, int]]:
    """Every split of the hand, with every group that the winning tile could have finished."""
    tiles = tuple(sorted((*win.concealed, win.tile)))
    for pair in sorted({tile for tile in tiles if tiles.count(tile) > 1}):
        rest = without(tiles, pair, pair)
        splits = _splits(rest)
        if rules.thirteen_orphans and set(tiles) == MAJORS:
            splits = ((Group(GroupShape.ORPHANS, pair, True),),)
        for sets in splits:
            groups = (*win.melds, *sets, Group(GroupShape.PAIR, pair, True))
            for index in range(len(win.melds), len(groups)):
                group = groups[index]
                if win.tile in group.tiles:
                    finished = Group(group.shape, group.tile, win.self_drawn)
                    yield (*groups[:index], finished, *groups[index + 1 :]), index


@lru_cache(1 << 14)
def _splits(tiles: tuple[Face, ...]) -> tuple[_Groups, ...]:
    """Every way to make these sorted tiles into concealed sets."""
    if not tiles:
        return ((),)
    low = tiles[0]
    firsts = []
    if tiles.count(low) >= 3:
        firsts.append(Group(GroupShape.PUNG, low, True))
    if starts_chow(low) and low + 1 in tiles and low + 2 in tiles:
        firsts.append(Group(GroupShape.CHOW, low, True))
    return tuple((first, *rest) for first in firsts for rest in _splits(without(tiles, *first.tiles)))


def _score_reading(win: Win, rules: RuleSet, groups: _Groups, finished: int, shared: list[Rule]) -> Score:
    lines = [line_for(Rule.WINNING, rules)]
    lines += [
        line_for(rule, rules, group.tiles) for group in groups for rule in _group_rules(group, win, rules)
    ]
    lines += [line_for(rule, rules) for rule in (*_pattern_rules(groups), *shared)]
    if sum(line.points for line in lines) == lines[0].points:
        lines.append(line_for(Rule.BARE_TWENTY, rules))
    if rules.bonus_tiles:
        lines += bonus_lines(win, rules)
    lines.sort(key=lambda line: (line.limit, not line.points))
    points, doubles = sum(line.points for line in lines), sum(line.doubles for line in lines)
    limit = lines[-1].limit
    total = rules.limit if limit else min(rules.limit, points << doubles)
    return Score(points, doubles, limit, total, tuple(lines), groups, finished)


def _group_rules(group: Group, win: Win, rules: RuleSet) -> Iterator[Rule]:
    shape, tile, concealed = group
    if shape is GroupShape.CHOW or shape is GroupShape.ORPHANS:
        return
    pair = shape is GroupShape.PAIR
    if not pair:
        as_kong = shape is GroupShape.KONG and not rules.kong_scores_as_pung
        yield (KONG_RULES if as_kong else PUNG_RULES)[2 * (tile in MAJORS) + concealed]
    if tile in DRAGONS:
        yield Rule.DRAGON_PAIR if pair else Rule.DRAGON_TRIPLET
    elif rules.winds_score and tile in WINDS:
        if tile - WINDS.start == win.seat_wind:
            yield Rule.SEAT_WIND_PAIR if pair else Rule.SEAT_WIND_TRIPLET
        if tile - WINDS.start == win.round_wind:
            yield Rule.ROUND_WIND_PAIR if pair else Rule.ROUND_WIND_TRIPLET


def _pattern_rules(groups: _Groups) -> Iterator[Rule]:
    *sets, pair = groups
    if sets[0].shape is GroupShape.ORPHANS:
        yield Rule.THIRTEEN_ORPHANS
        return
    chows = {group.tile for group in sets if group.shape is GroupShape.CHOW}
    triplets = [group for group in sets if group.shape is not GroupShape.CHOW]
    if len(triplets) >= 2:
        dragons = sum(group.tile in DRAGONS for group in triplets)
        concealed = sum(group.concealed for group in triplets)
        if dragons == 2 and pair.tile in DRAGONS:
            yield Rule.LITTLE_THREE_DRAGONS
        if not chows:
            yield Rule.FOUR_TRIPLETS
        if concealed >= 3:
            yield Rule.THREE_CONCEALED_TRIPLETS
        if concealed == 4:
            yield Rule.FOUR_CONCEALED_TRIPLETS
        if dragons == 3:
            yield Rule.THREE_DRAGON_TRIPLETS
        if sum(group.tile in WINDS for group in triplets) == 4:
            yield Rule.FOUR_WIND_TRIPLETS
    elif any(low + 3 in chows and low + 6 in chows for low in chows if low % 9 == 0):
        yield Rule.STRAIGHT
    if all(not MAJORS.isdisjoint(group.tiles) for group in groups):
        yield Rule.MAJOR_IN_EVERY_GROUP


def _tile_rules(kinds: set[Face]) -> Iterator[Rule]:
    """The rules that look only at which kinds of tile the hand has."""
    suits = {tile // 9 for tile in kinds if tile < HONOURS.start}
    honours = max(kinds) in HONOURS
    if kinds.isdisjoint(MAJORS):
        yield Rule.ALL_SIMPLES
    if len(suits) == 1:
        yield Rule.ONE_SUIT_WITH_HONOURS if honours else Rule.ONE_SUIT_ONLY
    if not suits:
        yield Rule.ALL_HONOURS
    if kinds <= MAJORS and not honours:
        yield Rule.ALL_TERMINALS


def _going_out(win: Win, held: tuple[Face, ...], rules: RuleSet) -> Iterator[Rule]:
    if win.self_drawn:
        yield Rule.SELF_DRAWN
    waits = useful_tiles(count_kinds(win.concealed), rules.thirteen_orphans)
    if sum(held.count(tile) < 4 for tile in waits) == 1:
        yield Rule.ONE_CHANCE
    if all(meld.concealed for meld in win.melds):
        yield Rule.CONCEALED_HAND
    if win.situation:
        yield _SITUATION_RULES[win.situation]


def bonus_lines(win: Win, rules: RuleSet) -> list[ScoreLine]:
    collections = {Rule.ALL_FLOWERS: tuple(FLOWERS), Rule.ALL_SEASONS: tuple(SEASONS)}
    if win.seat_wind is not None:
        collections[Rule.OWN_BONUS_TILES] = (FLOWERS[win.seat_wind], SEASONS[win.seat_wind])
    return [
        *(line_for(Rule.BONUS_TILE, rules, (tile,)) for tile in sorted(win.bonus)),
        *(
            line_for(rule, rules, tiles)
            for rule, tiles in collections.items()
            if set(tiles) <= set(win.bonus)
        ),
    ]
