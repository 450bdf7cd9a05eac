"""Riichi's red fives, made from a set's plain ones. The frame tells them apart without colour."""

import re

from palette import RED
from svg import place, rect

_BRIGHT = "#d8101a"
_PAPER = "#ffe9e4"


def reddened(ink: str, keep_colours: bool) -> str:
    if not keep_colours:
        ink = re.sub("#[0-9a-f]{6}", lambda colour: _PAPER if colour[0][1] == "f" else _BRIGHT, ink)
    return rect((15, 15, 270, 370), 18, _PAPER, RED, 14) + place(ink, 18, 24, 0.88)
