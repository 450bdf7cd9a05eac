"""Kyodai's .lay files: a header, a title and 3,400 digits."""

import re

from mahjongconnect.core.errors import InputError
from mahjongconnect.games.solitaire.checks import tidy
from mahjongconnect.games.solitaire.formats.draft import MAX_DESCRIPTION_LENGTH, Draft, unsupported

HEADER = re.compile(r"kyodai[ \t]+[0-9]", re.IGNORECASE)
WIDTH, HEIGHT, DEPTH = 34, 20, 5
UNTITLED = "New Layout"  # what Kyodai writes when the author gave no title


def recognises(text: str) -> bool:
    return bool(HEADER.match(text))


def read(text: str) -> list[Draft]:
    header, title, grid, *_ = *text.split("\n", 2), "", ""
    if (version := header.split(maxsplit=1)[1].strip()) not in ("3.0", "6.0"):
        raise unsupported(version)
    digits = "".join(grid.split())
    if len(digits) != WIDTH * HEIGHT * DEPTH or not re.fullmatch("[0-9]*", digits):
        raise InputError("A Kyodai layout has a title line and then exactly 3,400 digits.")
    credit = tidy(title, MAX_DESCRIPTION_LENGTH).partition(" ::")[0]
    parts = re.fullmatch("(.+) by (.+)", credit, re.IGNORECASE)
    name, author = parts.groups() if parts else (credit, "")
    draft = Draft("" if name == UNTITLED else name, author)
    for corner in re.finditer("1", digits):
        row, x = divmod(corner.start(), WIDTH)
        draft.add(x, row % HEIGHT, row // HEIGHT)
    return [draft]
