"""A shape as records store it: a list of [x, y, z], in drawing order."""

from mahjongconnect.games.solitaire.checks import playable_shape
from mahjongconnect.games.solitaire.layout import Shape


def shape_from_json(data: object) -> Shape | None:
    """None if this is not such a list; raises if it is one but cannot be played."""
    if not isinstance(data, list):
        return None
    if not all(isinstance(spot, list) and list(map(type, spot)) == [int] * 3 for spot in data):
        return None
    spots = tuple((x, y, z) for x, y, z in data)
    shape = playable_shape(spots)
    # A record's moves are indexes into the list, so it must not need sorting.
    return shape if shape.spots == spots else None
