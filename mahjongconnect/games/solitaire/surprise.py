"""Surprise me: a symmetric layout of 144 tiles, made from the seed.

A few ridges are drawn in one half or quarter of the table and mirrored. Each layer then takes the places nearest to
them, and a shape that is ragged or would play badly is drawn again. Deal codes depend on every number and every
draw here, so none may change; and all of it is in whole numbers, which are the same on every machine.
"""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from math import isqrt
from typing import TypeAlias

from mahjongconnect.core.rng import Rng
from mahjongconnect.games.solitaire.checks import at_origin
from mahjongconnect.games.solitaire.layout import SURPRISE, Layout, Shape
from mahjongconnect.games.solitaire.orders import clearing_order

Cell: TypeAlias = tuple[int, int]  # half-tile steps from the middle of the table
Ridge: TypeAlias = Callable[[int, int], int]  # a point's distance from it

ANY_SURPRISE = Layout(SURPRISE, "Surprise", Shape(()))  # a set-up gives it the shape of its seed
TILES = 144
TRIES_A_DRAWING = 4
ACROSS, DOWN = 30, 40  # the length of a step, as a tile is taller than wide
FREE_AT_START = range(24, 47)
NORMS: tuple[Ridge, ...] = (
    lambda x, y: isqrt(x * x + y * y),
    lambda x, y: (abs(x) + abs(y)) * 3 // 4,
    lambda x, y: max(abs(x), abs(y)),
)


@lru_cache(maxsize=8)
def surprise_layout(seed: str) -> Layout:
    rng = Rng("solitaire", "surprise", seed)
    while True:
        ranked = _ranked_cells(rng)
        for _ in range(TRIES_A_DRAWING):
            if shape := _stacked(ranked, rng):
                return replace(ANY_SURPRISE, shape=shape)


def _ranked_cells(rng: Rng) -> list[set[Cell]]:
    """Each cell with its mirror images, the nearest to a ridge first."""
    both_ways, staggered = rng.below(4) > 0, rng.below(3) == 0
    wide, deep = 12 + rng.below(4), 7 + rng.below(2)
    staggered &= deep % 2 == 0  # only an odd number of rows can alternate and still mirror
    ridges = [_ridge(rng, wide, deep, both_ways) for _ in range(2 + rng.below(3))]
    distances = {
        (x, y): min(ridge(x * ACROSS, y * DOWN) for ridge in ridges)
        for y in range(deep % 2 if both_ways else -deep, deep + 1, 2)
        for x in range((wide + staggered * y // 2) % 2, wide + 1, 2)
    }
    return [
        {(across, down) for across in (x, -x) for down in (y, -y if both_ways else y)}
        for x, y in sorted(distances, key=lambda cell: (distances[cell], cell))
    ]


def _stacked(ranked: list[set[Cell]], rng: Rng) -> Shape | None:
    base = 58 + rng.below(20)
    layers = [_nearest(ranked, base), _nearest(ranked, base * (60 + rng.below(25)) // 100)]
    left = TILES - sum(map(len, layers))
    if left > 24:
        layers.append(_nearest(ranked, left * 3 // 4))
    layers.append(_nearest(ranked, TILES - sum(map(len, layers))))
    if sum(map(len, layers)) != TILES or not _is_handsome(layers):
        return None
    shape = at_origin([(x, y, z) for z, layer in enumerate(layers) for x, y in layer])
    return (
        shape if len(shape.free(shape.full)) in FREE_AT_START and clearing_order(shape, shape.full) else None
    )


def _ridge(rng: Rng, wide: int, deep: int, both_ways: bool) -> Ridge:
    """A hill, a ring or a wall."""

    def point() -> Cell:
        x = rng.below(wide) if rng.below(3) else 0
        y = rng.below(deep) * rng.below(2) if both_ways else rng.below(2 * deep - 1) - deep + 1
        return x * ACROSS, y * DOWN

    kind, norm, (cx, cy) = rng.below(4), rng.choice(NORMS), point()
    if kind == 0:
        size = 30 + rng.below(50)
        return lambda x, y: norm(x - cx, y - cy) - size
    if kind == 1:
        radius = 110 + rng.below(200)
        return lambda x, y: abs(norm(x - cx, y - cy) - radius)
    dx, dy = rng.choice(((1, 0), (0, 1), (1, 1), (1, -1), (2, 1), (2, -1)))
    reach = (90 + rng.below(200)) // max(1, dx)

    def wall(x: int, y: int) -> int:
        along = max(-reach, min(reach, ((x - cx) * dx + (y - cy) * dy) // (dx * dx + dy * dy)))
        return norm(x - cx - along * dx, y - cy - along * dy)

    return wall


def _nearest(ranked: list[set[Cell]], most: int) -> set[Cell]:
    cells: set[Cell] = set()
    for images in ranked:
        if len(cells) + len(images) > most:
            break
        cells |= images
    return cells


def _is_handsome(layers: list[set[Cell]]) -> bool:
    """Wide, with an outline that is neither a slab nor lace, and terraces that are not crumbs."""
    base = layers[0]
    xs, ys = zip(*base, strict=True)
    columns, rows = (max(xs) - min(xs)) // 2 + 1, (max(ys) - min(ys)) // 2 + 1
    return (
        columns >= 12
        and rows >= 7
        and 48 <= 100 * len(base) // (columns * rows) <= 70
        and all(upper and upper <= lower for lower, upper in pairwise(layers))
        and sum(ys) >= 0  # not top-heavy
        and sum((x + 2, y) not in base for x, y in base) >= rows + 5  # gaps within rows
        and sum(abs(x) <= 5 and abs(y) <= 3 for x, y in base) >= 6  # no empty frame
        and len({max(x for x, y in base if y == row) for row in set(ys)}) >= 3  # no plain box
        and len(pieces := _pieces(base)) <= 3
        and min(pieces) >= 6
        and sum(len(_touching(cell, base)) < 2 for cell in base) <= 4
        and min(_pieces(layers[1])) >= 4
        and len(_pieces(layers[2])) <= 5
    )


def _touching(cell: Cell, cells: Collection[Cell]) -> list[Cell]:
    x, y = cell
    around = ((x - 2, y), (x + 2, y), *((x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-2, 2)))
    return [near for near in around if near in cells]


def _pieces(cells: set[Cell]) -> list[int]:
    """The sizes of the groups that hang together."""
    left, sizes = set(cells), []
    while left:
        piece = [left.pop()]
        for cell in piece:
            piece += (found := _touching(cell, left))
            left.difference_update(found)
        sizes.append(len(piece))
    return sizes
