"""A goal is one or more aims together, less what the melds have already done for them."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.bots.planner.bits import (
    CHOWED,
    DRAWN,
    PUNGED,
    kinds_in,
    less_one_of_each,
    less_tile,
    mask_of,
    packed,
    unpacked,
    widened,
    with_tile,
)
from mahjongconnect.games.table.bots.planner.reach import helpful, lacking, limits_of, spare
from mahjongconnect.games.table.hand.ruleset import RuleSet
from mahjongconnect.games.table.playbook import ANY_GROUPS, Aim, Palette, Playbook
from mahjongconnect.games.table.scoring.forms import WinningForm
from mahjongconnect.games.table.tiles import KINDS, Group, GroupShape, count_kinds

PLAIN = Aim(None, 0, 0)
_TOO_FAR = 3  # such as four of nine needed tiles
_BYTES = [bytes([copies]) for copies in range(5)]
_CLAIMS = {GroupShape.CHOW: CHOWED, GroupShape.PUNG: PUNGED}


class Gap(NamedTuple):
    """A missing tile of a needed group."""

    tile: Face
    claim: int  # the plane by which the group can be finished
    others: int  # how many more the group lacks


class HandGoal:
    """Its methods take the concealed tiles as bits, and any number of them."""

    def __init__(
        self,
        aims: tuple[Aim, ...],
        melds: tuple[Group, ...],
        palette: Palette,
        needs: Sequence[Group],
        share: int,
    ) -> None:
        self.aims, self.melds, self.palette, self.limits = aims, melds, palette, limits_of(palette)
        self.share = share  # of the groups that are left free
        self.form = aims[0].form
        self.worth = sum([aim.worth for aim in aims])
        opened = [aim.open_worth for aim in aims if aim.open_worth is not None]
        self.open_worth = sum(opened) if len(opened) == len(aims) else None
        self._needs = needs
        self.needed, self._layers = _tiles_of(tuple(needs))
        self._joined: dict[tuple[Aim, ...], HandGoal | None] = {}

    def joined(self, aims: tuple[Aim, ...]) -> "HandGoal | None":
        if aims not in self._joined:
            self._joined[aims] = goal_of(self.aims + aims, self.melds)
        return self._joined[aims]

    def distance(self, tiles: int) -> int:
        if self.form:
            return self.form.distance(unpacked(tiles))
        if not self.needed:
            return lacking(tiles, self.limits, self.share)
        return (self.needed & ~tiles).bit_count() + lacking(self.left_over(tiles), self.limits, self.share)

    def left_over(self, tiles: int) -> int:
        """When the needed groups have taken theirs."""
        for layer in self._layers:
            tiles = less_one_of_each(tiles, layer)
        return tiles

    def gaps(self, tiles: int) -> list[Gap]:
        found: list[Gap] = []
        for group in self._needs if self.needed & ~tiles else ():
            missing = []
            for tile in group.tiles:
                if tiles >> 4 * tile & 1:
                    tiles = less_tile(tiles, tile)
                else:
                    missing.append(tile)
            found += [Gap(tile, _CLAIMS.get(group.shape, DRAWN), len(missing) - 1) for tile in missing]
        return found

    def free_helps(self, left_over: int) -> int:
        """A mask, in three planes, of the tiles that help the free groups."""
        return _form_helps(self.form, left_over) if self.form else helpful(left_over, self.limits, self.share)

    def useful(self, tiles: int) -> int:
        """A mask whose first plane has every kind that shortens the way."""
        return widened(self.needed & ~tiles) | self.free_helps(self.left_over(tiles))

    def spares(self, tiles: int) -> int:
        """A mask of the kinds of which a tile can go without lengthening the way."""
        if not self.form:
            return spare(self.left_over(tiles), self.limits, self.share)
        now = self.distance(tiles)
        return mask_of([tile for tile in kinds_in(tiles) if self.distance(less_tile(tiles, tile)) == now])


@lru_cache(1 << 12)
def _tiles_of(groups: tuple[Group, ...]) -> tuple[int, list[int]]:
    """As bits, and as the masks of the kinds of which there are at least one, two and so on."""
    counts = [min(4, copies) for copies in count_kinds([tile for group in groups for tile in group.tiles])]
    return packed(counts), [
        widened(packed([each > level for each in counts])) for level in range(max(counts))
    ]


@lru_cache(1 << 8)
def _form_helps(form: WinningForm, tiles: int) -> int:
    counts = unpacked(tiles)
    now = form.distance(counts)
    return mask_of(
        [
            tile
            for tile, held in enumerate(counts)
            if held < 4 and form.distance(counts[:tile] + _BYTES[held + 1] + counts[tile + 1 :]) < now
        ]
    )


_within = cache(Palette.within)


def goal_of(aims: tuple[Aim, ...], melds: tuple[Group, ...]) -> HandGoal | None:
    """None if the aims do not go with each other or with the melds."""
    if aims[0].form:
        return None if melds or aims[1:] else HandGoal(aims, (), ANY_GROUPS, (), 0)
    palette, needs = aims[0].palette, list(aims[0].needs)
    for aim in aims[1:]:
        palette = _within(palette, aim.palette)
        needs += [group for group in aim.needs if group not in needs]
    if not all(map(palette.allows, (*needs, *melds))):
        return None
    for meld in melds:
        if (made := as_needed(meld)) in needs:
            needs.remove(made)
    share = 9 - 2 * len(melds) - sum([1 if group.shape is GroupShape.PAIR else 2 for group in needs])
    if share < 0:
        return None
    if palette.one_each:
        suits = [group.tile // 9 for group in (*needs, *melds)]
        if any(suits.count(suit) > 1 + (suit == 3) for suit in suits):
            return None
        palette = _within(palette, _outside(frozenset(suits)))
    goal = HandGoal(aims, melds, palette, needs, share)
    return None if goal.open_worth is None and not all(meld.concealed for meld in melds) else goal


@cache
def _outside(suits: frozenset[int]) -> Palette:
    return Palette.of(tile for tile in range(KINDS) if tile // 9 not in suits)


def as_needed(meld: Group) -> Group:
    return Group(GroupShape.CHOW if meld.shape is GroupShape.CHOW else GroupShape.PUNG, meld.tile)


class Repertoire:
    """A rule set's playbook, laid out for the search."""

    def __init__(self, playbook: Playbook) -> None:
        self.playbook = playbook
        aims = [PLAIN, *playbook.main_aims()]
        self.broad = [aim for aim in aims if not aim.needs]
        self.narrow = [(aim, _tiles_of(aim.needs)[0]) for aim in aims if aim.needs]
        self.sides: list[tuple[Aim, ...]] = [(aim,) for aim in playbook.side_aims()]
        self.honours = cache(self._honours)
        self.after = lru_cache(1 << 9)(self._after)

    def _honours(self, seat_wind: int, round_wind: int) -> dict[Face, tuple[Aim, ...]]:
        found: dict[Face, tuple[Aim, ...]] = {}
        for aim in self.playbook.honour_aims(seat_wind, round_wind):
            tile = aim.needs[0].tile
            found[tile] = (*found.get(tile, ()), aim)
        return found

    def _after(self, melds: tuple[Group, ...]) -> "Openings":
        return Openings(self, melds)


class Openings:
    """The main aims that some melds leave open."""

    def __init__(self, repertoire: Repertoire, melds: tuple[Group, ...]) -> None:
        self._melds, self._melded = melds, [tile for meld in melds for tile in meld.tiles]
        self.broad = [goal for aim in repertoire.broad if (goal := goal_of((aim,), melds))]
        self._narrow = repertoire.narrow
        if melds[1:]:
            made = {as_needed(meld) for meld in melds}
            self._narrow = [
                each
                for each in self._narrow
                if len(made.union(each[0].needs)) <= 4 + each[0].palette.one_each
            ]
        self._goals: dict[Aim, HandGoal | None] = {}

    def narrow(self, tiles: int, most: int) -> list[HandGoal]:
        """Those with needed groups to which these tiles and the melds come nearest."""
        for tile in self._melded:
            tiles = with_tile(tiles, tile)
        found = []
        # A tile that a needed group lacks is harder to come by than one for a free group.
        far = [3 * (bits & ~tiles).bit_count() - bits.bit_count() for _, bits in self._narrow]
        for at in sorted(range(len(far)), key=far.__getitem__)[: 2 * most]:
            if far[at] > _TOO_FAR:
                break
            if (aim := self._narrow[at][0]) not in self._goals:
                self._goals[aim] = goal_of((aim,), self._melds)
            if goal := self._goals[aim]:
                found.append(goal)
                if len(found) == most:
                    break
        return found


@lru_cache(8)
def repertoire_of(rules: RuleSet) -> Repertoire:
    assert rules.playbook is not None
    return Repertoire(rules.playbook(rules))
