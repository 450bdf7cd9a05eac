"""What makes a set of spots a playable shape."""

import unicodedata
from collections.abc import Collection, Iterable

from mahjongconnect.core.errors import InputError
from mahjongconnect.games.solitaire.layout import Shape, Spot, drawing_order
from mahjongconnect.games.solitaire.orders import clearing_order

MAX_TILES = 1_000
MAX_STEPS = 128
MAX_LAYERS = 16
MAX_NAME_LENGTH = 80
JOINERS = "\u200c\u200d"  # unprintable, but part of Persian words and of emoji


def too_many_tiles() -> InputError:
    return InputError("The layout has more than {limit} tiles.", limit=MAX_TILES)


def cannot_be_emptied() -> InputError:
    return InputError("The layout cannot be emptied in pairs: at some point only one tile is free.")


def at_origin(spots: Collection[Spot]) -> Shape:
    left, top, bottom = (min(axis) for axis in zip(*spots, strict=True))
    return Shape(tuple(sorted(((x - left, y - top, z - bottom) for x, y, z in spots), key=drawing_order)))


def playable_shape(spots: Iterable[Spot]) -> Shape:
    """The spots shifted to the origin; raises with the reason if they cannot be played."""
    distinct = set(spots)
    if not distinct:
        raise InputError("The layout has no tiles.")
    if len(distinct) > MAX_TILES:
        raise too_many_tiles()
    shape = at_origin(distinct)
    if max(max(x, y) for x, y, _ in shape.spots) + 2 > MAX_STEPS:
        raise InputError("The layout is more than {limit} tiles wide or deep.", limit=MAX_STEPS // 2)
    if shape.layers > MAX_LAYERS:
        raise InputError("The layout has more than {limit} layers.", limit=MAX_LAYERS)
    for place, (_, _, z) in enumerate(shape.spots):
        nearest = shape.below[place].bit_length() - 1
        if nearest >= 0 and shape.spots[nearest][2] == z:
            raise InputError("Two tiles overlap on layer {layer}.", layer=z + 1)
    if len(distinct) % 2:
        raise InputError("The layout has an odd number of tiles ({count}).", count=len(distinct))
    if clearing_order(shape, shape.full) is None:
        raise cannot_be_emptied()
    return shape


def tidy(text: str, limit: int = MAX_NAME_LENGTH) -> str:
    """A name or a description from outside, as one short line of printable text."""
    line = " ".join(unicodedata.normalize("NFC", text[: 10 * limit]).split())
    return "".join(letter for letter in line if letter.isprintable() or letter in JOINERS)[:limit].strip()
