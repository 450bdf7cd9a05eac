"""Clearable boards: blanks are lifted in legal pairs, and the pairs are given their faces afterwards.

Deal codes depend on exactly how this draws its numbers.
"""

from collections.abc import Iterator, Sequence

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.rng import Rng
from mahjongconnect.core.tiles import Face
from mahjongconnect.games.connect.field import PLAIN, Field, Ground
from mahjongconnect.games.pairs.board import Deal, paint_pairs, places_in

PUSH_DRAWS = 24  # the pairs tried in search of a push, before each plain lift
DEAL_TRIES = 200
SHUFFLE_TRIES = 12  # with the tiles where they lie, before one is moved

Lift = tuple[int, int, int]  # two tiles, and the way in which they go


def deal_over(ground: Ground, mask: int, tiles: Sequence[Face], rng: Rng) -> Deal:
    lifter = _Lifter(ground, mask, rng)
    if not lifter.lift_all(DEAL_TRIES):
        raise InputError("These stones leave no playable board. Try fewer, or another game number.")
    return lifter.painted(tiles)


def shuffle_over(ground: Ground, mask: int, tiles: Sequence[Face], rng: Rng) -> Deal:
    """Stones can keep tiles apart whatever their faces. Then a stranded tile moves next to another."""
    while not (lifter := _Lifter(ground, mask, rng)).lift_all(SHUFFLE_TRIES):
        stranded = rng.choice(list(places_in(lifter.fields[-1].left)))
        mask ^= 1 << stranded
        company = rng.choice(list(places_in(lifter.fields[-1].left ^ 1 << stranded)))
        vacant = rng.shuffled(places_in((1 << ground.grid.place_count) - 1 & ~mask & ~ground.stones))
        mask |= 1 << min(vacant, key=lambda place: ground.grid.distance(place, company))
    return lifter.painted(tiles)


class _Lifter:
    def __init__(self, ground: Ground, mask: int, rng: Rng) -> None:
        self.ground, self.grid, self.rng = ground, ground.grid, rng
        self.fields = [Field.of(ground, mask)]
        self.lifts: list[Lift] = []
        self.last: int | None = None  # the place to work toward, once a try has failed

    def lift_all(self, tries: int) -> bool:
        """Without stones the first try succeeds, since the two nearest tiles always join."""
        for failures in range(tries):
            if failures:
                kept = max(0, len(self.lifts) - (4 << failures % 8))
                del self.lifts[kept:], self.fields[kept + 1 :]
                self.last = self.rng.choice(list(places_in(self.fields[-1].mask)))
            while self.fields[-1].left and (lift := self._choose(self.fields[-1])):
                self.lifts.append(lift)
                self.fields.append(self.fields[-1].after(*lift))
            if not self.fields[-1].left:
                return True
        return False

    def painted(self, tiles: Sequence[Face]) -> Deal:
        line = tuple(field.move(*lift) for field, lift in zip(self.fields, self.lifts, strict=False))
        # The lower place comes first, whichever tile lies there by then.
        pairs = [
            (field.tile_at[a], field.tile_at[b]) for field, (a, b) in zip(self.fields, line, strict=False)
        ]
        return Deal(paint_pairs(self.grid.place_count, pairs, tiles, self.rng), line)

    def _choose(self, field: Field) -> Lift | None:
        """A pair of blanks that did not start side by side, or failing that one that did."""
        if self.ground.push and self.last is None and (push := self._push(field)):
            return push
        touching = None
        for a, b in self._joinable(field):
            if not self.grid.touch(a, b):
                return a, b, PLAIN
            touching = touching or (a, b, PLAIN)
            if self.last is not None and self.rng.below(2):
                break
        return touching

    def _joinable(self, field: Field) -> Iterator[tuple[int, int]]:
        """In random order. After a failure the farthest tiles go first, so that the rest stay together."""
        grid, rng, last = self.grid, self.rng, self.last
        filled = field.mask | self.ground.stones
        # Stones may hem in two neighbours, which then join although neither is exposed.
        candidates = list(places_in(field.mask)) if self.ground.stones else grid.exposed(filled)
        if last is not None:
            candidates = sorted(rng.shuffled(candidates), key=lambda place: grid.distance(place, last))
        while candidates:
            a = candidates.pop(rng.below(len(candidates)) if last is None else -1)
            partners = list(places_in(grid.reach(filled, a, 1 if self.ground.push else 2) & field.mask))
            while partners:
                yield field.tile_at[a], field.tile_at[partners.pop(rng.below(len(partners)))]

    def _push(self, field: Field) -> Lift | None:
        """Two tiles that only a push can join."""
        tiles = list(places_in(field.left))
        for _ in range(PUSH_DRAWS):
            a, b = self.rng.choice(tiles), self.rng.choice(tiles)
            if a != b and (ways := field.ways(a, b)) and ways[0] != PLAIN and not self.grid.touch(a, b):
                return a, b, self.rng.choice(ways)
        return None
