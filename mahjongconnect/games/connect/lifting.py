"""Clearable boards: blanks are lifted in legal pairs, and the pairs are given their faces afterwards.

Deal codes depend on exactly how this draws its numbers.
"""

from collections.abc import Callable, Sequence
from functools import partial

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.rng import Rng
from mahjongconnect.core.tiles import Face
from mahjongconnect.games.connect.field import PLAIN, Field, Ground
from mahjongconnect.games.pairs.board import Deal, paint_pairs, places_in

PUSH_DRAWS = 24  # the pairs tried in search of a push, before each plain lift
DEAL_TRIES = 50
SHUFFLE_TRIES = 6  # with the tiles where they lie, before any is moved
PEEL_FAILURES = 16  # in a row, with no progress

Lift = tuple[int, int, int]  # two tiles, and the way in which they go


def deal_over(ground: Ground, mask: int, tiles: Sequence[Face], rng: Rng) -> Deal:
    lifter = _Lifter(ground, mask, rng)
    if not lifter.lift_all(DEAL_TRIES):
        raise InputError("These stones leave no playable board. Try fewer, or another game number.")
    return lifter.painted(tiles)


def shuffle_over(ground: Ground, mask: int, tiles: Sequence[Face], rng: Rng) -> Deal:
    """Stones can keep tiles apart whatever their faces. Then every second stranded tile joins another."""
    grid = ground.grid
    while not (lifter := _Lifter(ground, mask, rng)).lift_all(SHUFFLE_TRIES):
        stranded = rng.shuffled(places_in(lifter.stranded))
        for mover, company in zip(stranded[::2], stranded[1::2], strict=True):
            mask ^= 1 << mover
            vacant = rng.shuffled(places_in((1 << grid.place_count) - 1 & ~mask & ~ground.stones))
            mask |= 1 << min(vacant, key=partial(grid.distance, company))
    return lifter.painted(tiles)


class _Lifter:
    def __init__(self, ground: Ground, mask: int, rng: Rng) -> None:
        self.ground, self.grid, self.rng = ground, ground.grid, rng
        self.fields = [Field.of(ground, mask)]
        self.lifts: list[Lift] = []
        self.stranded = 0  # the tiles that lifting at random left over

    def lift_all(self, tries: int) -> bool:
        """Without stones nothing is left over, since the two nearest tiles always join."""
        self._lift(self._at_random)
        self.stranded = self.fields[-1].left
        for tried in range(tries):
            if self.fields[-1].left:
                self._take_back(8 << tried)
                self._peel(self.rng.choice(list(places_in(self.fields[-1].mask))))
        return not self.fields[-1].left

    def painted(self, tiles: Sequence[Face]) -> Deal:
        line = tuple(field.move(*lift) for field, lift in zip(self.fields, self.lifts, strict=False))
        # The lower place comes first, whichever tile lies there by then.
        pairs = [
            (field.tile_at[a], field.tile_at[b]) for field, (a, b) in zip(self.fields, line, strict=False)
        ]
        return Deal(paint_pairs(self.grid.place_count, pairs, tiles, self.rng), line)

    def _lift(self, choose: Callable[[Field], Lift | None]) -> None:
        while self.fields[-1].left and (lift := choose(self.fields[-1])):
            self.lifts.append(lift)
            self.fields.append(self.fields[-1].after(*lift))

    def _take_back(self, count: int) -> None:
        kept = max(0, len(self.lifts) - count)
        del self.lifts[kept:], self.fields[kept + 1 :]

    def _peel(self, middle: int) -> None:
        """Lift from the outside in, so that the rest stay together and a stranded tile shows at once."""
        farthest, failures = 0, 0
        while failures < PEEL_FAILURES:
            self._lift(partial(self._outermost, middle))
            if not self.fields[-1].left:
                return
            farthest, failures = max((farthest, failures + 1), (len(self.lifts), 0))
            self._take_back(1 + self.rng.below(2 + failures))

    def _outermost(self, middle: int, field: Field) -> Lift | None:
        return self._among(field, [max(places_in(field.mask), key=partial(self.grid.distance, middle))])

    def _at_random(self, field: Field) -> Lift | None:
        if self.ground.push and (push := self._push(field)):
            return push
        # Stones may hem in two neighbours, which then join although neither is exposed.
        stones, mask = self.ground.stones, field.mask
        return self._among(field, list(places_in(mask)) if stones else self.grid.exposed(mask))

    def _among(self, field: Field, places: list[int]) -> Lift | None:
        """One of these and a blank that it joins: one that did not start beside it, if there is any."""
        touching = None
        filled, bends = field.mask | self.ground.stones, 1 if self.ground.push else 2
        while places:
            place = places.pop(self.rng.below(len(places)))
            partners = list(places_in(self.grid.reach(filled, place, bends) & field.mask))
            while partners:
                a, b = field.tile_at[place], field.tile_at[partners.pop(self.rng.below(len(partners)))]
                if not self.grid.touch(a, b):
                    return a, b, PLAIN
                touching = touching or (a, b, PLAIN)
        return touching

    def _push(self, field: Field) -> Lift | None:
        """Two tiles that only a push can join."""
        tiles = list(places_in(field.left))
        for _ in range(PUSH_DRAWS):
            a, b = self.rng.choice(tiles), self.rng.choice(tiles)
            if a != b and (ways := field.ways(a, b)) and ways[0] != PLAIN and not self.grid.touch(a, b):
                return a, b, self.rng.choice(ways)
        return None
