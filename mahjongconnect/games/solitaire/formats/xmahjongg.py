"""xmahjongg's lists: a tile a line, as row, column and level."""

import re

from mahjongconnect.games.solitaire.formats.draft import Draft, bad_number

TILE = re.compile(r"^[^\S\n]*+([-+]?\d++)[^\S\n]++([-+]?\d++)[^\S\n]++([-+]?\d++)(?!\.\d)", re.MULTILINE)
MAX_DIGITS = 10


def recognises(text: str) -> bool:
    return bool(TILE.search(text))


def read(text: str) -> list[Draft]:
    draft = Draft()
    for tile in TILE.finditer(text):
        if len(longest := max(tile.groups(), key=len)) > MAX_DIGITS:
            raise bad_number(longest)
        y, x, z = map(int, tile.groups())
        draft.add(x, y, z)
    return [draft]
