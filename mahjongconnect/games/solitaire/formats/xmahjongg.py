"""xmahjongg's lists: a tile a line, as row, column and level."""

import re

from mahjongconnect.core.errors import InputError
from mahjongconnect.games.solitaire.checks import tidy
from mahjongconnect.games.solitaire.formats.draft import Draft, bad_number

# A spreadsheet may quote the numbers and write 4 as 4.0; a person may bracket them.
_OPENING = r"""^(?:[^\S\n]|[,;])*+["'(\[]?[^\S\n]*+"""
_WHOLE = r"([-+]?\d++)(?:\.0++)?+(?!\.\d)"
_GAP = r"""["']?(?:[^\S\n]*+[,;][^\S\n]*+|[^\S\n]++)["']?"""
_NO_MORE = r"""(?!["',;\t ]*+[-+]?\d)"""
TILE = re.compile(_OPENING + _GAP.join([_WHOLE] * 3) + _NO_MORE, re.MULTILINE)
_BAD_FIRST_CELL = r"^(?!#[-+]?\d)[^\s,;]++(?:[,;] ?[-+]?\d++){2}[^\S\n]*+$"  # as in "#N/A,2,0"
NUMBERED_LINE = re.compile(_OPENING + r"[-+−–]?\.?\d.*|" + _BAD_FIRST_CELL, re.MULTILINE)
SPOKEN_LINE = re.compile(r"^[^\S\n]*+[^\s#]", re.MULTILINE)
MAX_DIGITS = 10


def recognises(text: str) -> bool:
    return bool(TILE.search(text))


def is_mostly_tiles(text: str) -> bool:
    """False for prose that happens to have three numbers on a line."""
    return 2 * TILE.subn("", text)[1] > SPOKEN_LINE.subn("", text)[1]


def read(text: str) -> list[Draft]:
    draft = Draft()
    for line in NUMBERED_LINE.finditer(text):
        if not (tile := TILE.match(line[0])):
            raise InputError(
                'Line {number} is no tile: "{line}" should be three whole numbers, the row, column and level.',
                number=text.count("\n", 0, line.start()) + 1,
                line=tidy(line[0], 30),
            )
        if len(longest := max(tile.groups(), key=len)) > MAX_DIGITS:
            raise bad_number(longest)
        y, x, z = map(int, tile.groups())
        draft.add(x, y, z)
    return [draft]
