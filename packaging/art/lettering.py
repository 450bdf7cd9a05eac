"""Chinese characters, outlined from LXGW WenKai Bold, and our own digits and compass letters."""

from functools import cache
from pathlib import Path

from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont
from svg import (
    line,
    number,
    path,
    place,
)

FONT = Path("/usr/share/fonts/truetype/lxgw-wenkai/LXGWWenKai-Bold.ttf")

# Centre lines, 100 high and centred on the origin.
_STROKES = {
    "1": "M-20-31L6-50V50",
    "2": "M-27-29C-22-58 28-57 28-23C28 0-8 24-28 50H30",
    "3": "M-26-37C-12-59 26-53 26-26C26-10 12-3-4-3C16-3 29 6 29 23C29 54-16 58-29 35",
    "4": "M17 50V-50H13L-34 23H35",
    "5": "M25-50H-20L-25-5C-2-20 29-11 29 18C29 54-14 58-28 37",
    "6": "M19-49C-14-53-30-24-30 14C-30 62 30 60 30 19C30-19-22-21-30 12",
    "7": "M-29-50H29L-10 50",
    "8": "M0-4C-34-8-34-50 0-50C34-50 34-8 0-4C-40 0-40 50 0 50C40 50 40 0 0-4Z",
    "9": "M-19 49C14 53 30 24 30-14C30-62-30-60-30-19C-30 19 22 21 30-12",
    "E": "M27-50H-26V50H27M-26-1H20",
    "S": "M26-39C10-58-27-53-27-26C-27 3 29-5 29 25C29 55-14 57-29 36",
    "W": "M-50-50L-27 50L0-34L27 50L50-50",
    "N": "M-32 50V-50L32 50V-50",
    "L": "M-24-50V50H28",
    "O": "M0-50C46-50 46 50 0 50C-46 50-46-50 0-50Z",
    "В": "M-26-50H-2C32-50 32-4-2-4H-26H2C40-4 40 50 2 50H-26Z",
    "Ю": "M-50-50V50M-50 0H-12M21-50C64-50 64 50 21 50C-22 50-22-50 21-50Z",
    # The stop tells it from a 3.
    "З": "M-30-36C-14-60 30-54 30-26C30-10 14-3-8-3C18-3 33 6 33 23C33 55-16 59-33 34M58 49V50",
    "С": "M30-36C10-64-33-50-33 0C-33 50 10 64 30 36",
}


def letter(sign: str, x: float, y: float, height: float, colour: str, weight: float = 22) -> str:
    """A digit or compass letter centred on x, y. The height includes the stroke."""
    return place(line(_STROKES[sign], colour, weight), x, y, height / (100 + weight))


def corner_index(sign: str, colour: str) -> str:
    """Over ten pixels high on a tile 40 wide."""
    return letter(
        sign, {"W": 64, "Ю": 66, "N": 53, "O": 54, "З": 52, "С": 52}.get(sign, 48), 60, 80, colour, 24
    )


@cache
def _font() -> TTFont:
    return TTFont(FONT)


def character(
    sign: str, x: float, y: float, width: float, height: float, colour: str, thicken: float = 0.028
) -> str:
    """A character centred on x, y that fills the box as far as a slight stretch allows."""
    glyphs = _font().getGlyphSet()
    glyph = glyphs[_font().getBestCmap()[ord(sign)]]
    bounds = BoundsPen(glyphs)
    glyph.draw(bounds)
    left, bottom, right, top = bounds.bounds
    extra = thicken * _font()["head"].unitsPerEm
    across, down = width / (right - left + extra), height / (top - bottom + extra)
    across, down = min(across, down * 1.3), min(down, across * 1.3)
    origin = (x - across * (left + right) / 2, y + down * (top + bottom) / 2)
    pen = SVGPathPen(glyphs, ntos=number)
    glyph.draw(TransformPen(pen, (across, 0, 0, -down, *origin)))
    return path(pen.getCommands(), colour, colour, extra * (across + down) / 2)
