"""One game of random legal pairs. Hard deals depend on exactly how it draws its numbers."""

from functools import lru_cache

from mahjongconnect.core.rng import Rng
from mahjongconnect.core.tiles import Face, match_group
from mahjongconnect.games.pairs.board import Board, Line, Pair, pair_of, places_in
from mahjongconnect.games.solitaire.layout import Shape


def random_game(shape: Shape, board: Board, rng: Rng) -> Line:
    held_by = _held_by(shape)
    left = blocked = board.mask
    free: dict[Face, list[int]] = {}
    pairs: list[Pair] = []  # every legal pair, and some that have since lost a tile
    line: list[Pair] = []
    suspects = left
    while True:
        for place in places_in(suspects & blocked):
            if shape.is_free(left, place):
                blocked ^= 1 << place
                twins = free.setdefault(match_group(board.faces[place]), [])
                pairs += [pair_of(twin, place) for twin in twins if left >> twin & 1]
                twins.append(place)
        if not pairs:
            return tuple(line)
        index = rng.below(len(pairs))
        a, b = pair = pairs[index]
        pairs[index] = pairs[-1]
        pairs.pop()
        suspects = 0
        if left >> a & left >> b & 1:
            line.append(pair)
            left ^= 1 << a | 1 << b
            suspects = held_by[a] | held_by[b]


@lru_cache(maxsize=4)
def _held_by(shape: Shape) -> list[int]:
    """For each place, the mask of the places that it blocks."""
    held = [left | right for left, right in zip(shape.left, shape.right, strict=True)]
    for place, above in enumerate(shape.above):
        for cover in places_in(above):
            held[cover] |= 1 << place
    return held
