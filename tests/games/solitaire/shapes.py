"""Shapes to test with, and a plain reference for the rules."""

from functools import cache
from itertools import combinations
from pathlib import Path

from hypothesis import strategies as st

from mahjongconnect.core.tiles import match_group
from mahjongconnect.games.solitaire.checks import playable_shape
from mahjongconnect.games.solitaire.layout import Layout

SAMPLES = Path(__file__).parents[2] / "samples" / "layouts"
SAMPLE_FILES = ("step.layout", "step.lay", "step.map", "step.mah", "step")
STEP = {(0, 0, 0), (2, 0, 0), (4, 0, 0), (0, 2, 0), (2, 2, 0), (7, 1, 0), (1, 1, 1), (3, 0, 1)}


def overlap(a, b):
    return abs(a[0] - b[0]) < 2 and abs(a[1] - b[1]) < 2


def is_free(spots, spot):
    x, y, z = spot
    if any(other[2] > z and overlap(other, spot) for other in spots):
        return False
    return not all(any((x + dx, y + dy, z) in spots for dy in (-1, 0, 1)) for dx in (-2, 2))


@cache
def can_be_emptied(spots):
    free = [spot for spot in spots if is_free(spots, spot)]
    return not spots or any(can_be_emptied(spots - set(pair)) for pair in combinations(free, 2))


def line_clears(shape, deal):
    faces = {spot: face for spot, face in zip(shape.spots, deal.board.faces, strict=True) if face >= 0}
    for pair in deal.line:
        a, b = (shape.spots[place] for place in pair)
        if not (is_free(faces, a) and is_free(faces, b)) or match_group(faces.pop(a)) != match_group(
            faces.pop(b)
        ):
            return False
    return not faces


def spaced(spots):
    """An even number of the spots, none overlapping on its layer."""
    kept = []
    for spot in spots:
        if not any(other[2] == spot[2] and overlap(other, spot) for other in kept):
            kept.append(spot)
    return frozenset(kept[len(kept) % 2 :])


def heaps(most):
    spot = st.tuples(st.integers(0, 5), st.integers(0, 2), st.integers(0, 7))
    return st.lists(spot, min_size=4, max_size=most).map(spaced).filter(bool)


def layout_of(spots, name="Mine"):
    shape = playable_shape(spots)
    return Layout(shape.digest, name, shape)


def numbered_layout(number):
    """144 tiles, in a different shape for each number up to 3,000."""
    block = [(2 * x, 2 * y, z) for z in range(3) for y in range(6) for x in range(z, 10 - z)]
    return layout_of([*block[:-2], (22 + number % 60, number // 60, 0), (0, 14, 0)], f"Layout {number}")
