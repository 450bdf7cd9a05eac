"""The ways in which one hand can be read as groups."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from mahjongconnect.core.tiles import WINDS, Face
from mahjongconnect.games.table.scoring.forms import Groups, WinningForm, completing_any, sets_and_a_pair
from mahjongconnect.games.table.scoring.win import Win
from mahjongconnect.games.table.tiles import HONOURS, Group, GroupShape, count_kinds


class Reading:
    """One split of a hand, with the group that the winning tile finished: what a pattern's test looks at."""

    def __init__(
        self, win: Win, groups: Groups, finished: int | None, forms: Sequence[WinningForm], winds: bool
    ) -> None:
        self.win = win
        self.groups = groups  # melds, concealed sets, pair; one finished by a claimed tile is not concealed
        self.finished = finished  # None for a loser's hand
        self.chows = [group for group in groups if group.shape is GroupShape.CHOW]
        self.triplets = [group for group in groups if group.shape in (GroupShape.PUNG, GroupShape.KONG)]
        self.pairs = [group for group in groups if group.shape is GroupShape.PAIR]
        self.tiles = win.tiles
        self.kongs = len(self.tiles) - len(win.concealed) - 3 * len(win.melds) - win.won
        self.kinds = frozenset(self.tiles)
        self.suits = {tile // 9 for tile in self.kinds if tile < HONOURS.start}
        self.honours = max(self.kinds) in HONOURS
        self.concealed = all(meld.concealed for meld in win.melds)  # nothing was claimed before the win
        self.seat_tile = WINDS[win.seat_wind] if winds and win.seat_wind is not None else None
        self.round_tile = WINDS[win.round_wind] if winds and win.round_wind is not None else None
        self._forms = forms

    @cached_property
    def waits(self) -> list[Face]:
        """The kinds that would have completed the hand, but for any that it holds all four of."""
        held, completing = self.win.held, completing_any(bytes(count_kinds(self.win.concealed)), self._forms)
        return [tile for tile in completing if held.count(tile) < 4]

    def triplets_of(self, tiles: Collection[Face | None]) -> list[Group]:
        return [group for group in self.triplets if group.tile in tiles]

    def pairs_of(self, tiles: Collection[Face | None]) -> list[Group]:
        return [group for group in self.pairs if group.tile in tiles]


def readings(win: Win, special: Sequence[WinningForm], winds_score: bool = True) -> Iterator[Reading]:
    """Every split, with every group that the winning tile could have finished. A loser's hand has one."""
    if not win.won:
        yield Reading(win, (*win.melds, *_alike(win.concealed)), None, special, winds_score)
        return
    tiles = tuple(sorted((*win.concealed, win.tile)))
    for split in (*sets_and_a_pair(tiles), *(split for form in special for split in form.splits(tiles))):
        groups = (*win.melds, *split)
        for index, group in enumerate(split, len(win.melds)):
            if win.tile in group.tiles:
                finished = Group(group.shape, group.tile, win.self_drawn)
                yield Reading(
                    win, (*groups[:index], finished, *groups[index + 1 :]), index, special, winds_score
                )


def _alike(tiles: tuple[Face, ...]) -> Iterator[Group]:
    for tile, copies in sorted(Counter(tiles).items()):
        if copies > 1:
            yield Group(GroupShape.PUNG if copies > 2 else GroupShape.PAIR, tile, True)
        if copies in (1, 4):
            yield Group(GroupShape.SINGLE, tile, True)
