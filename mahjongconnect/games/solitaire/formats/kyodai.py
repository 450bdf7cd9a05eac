"""Kyodai's .lay files: a header, a title and 3,400 digits."""

import re

from mahjongconnect.core.errors import InputError
from mahjongconnect.games.solitaire.checks import tidy
from mahjongconnect.games.solitaire.formats.draft import MAX_DESCRIPTION_LENGTH, Draft, unsupported

HEADER = re.compile(r"kyodai[ \t]+[0-9]", re.IGNORECASE)
WIDTH, HEIGHT, DEPTH = 34, 20, 5
UNTITLED = "New Layout"  # what Kyodai writes when the author gave no title
# What follows "by" in "Castle by the Sea", "Paris by Night" and "Two by Four".
NO_AUTHOR = re.compile(
    r"(the|an?) .+|(?i:the (sea|lake|river|water|shore|bay)|night|day|moonlight|candlelight|starlight"
    r"|one|two|three|four|five|six|seven|eight|nine|ten|twelve)|\d{1,2}"
)


def recognises(text: str) -> bool:
    return bool(HEADER.match(text))


def read(text: str) -> list[Draft]:
    header, title, grid, *_ = *text.lstrip().split("\n", 2), "", ""
    if (version := header.split(maxsplit=1)[1].strip()) not in ("3.0", "6.0"):
        raise unsupported(version)
    digits = "".join(grid.split())
    if len(digits) != WIDTH * HEIGHT * DEPTH or not re.fullmatch("[0-9]*", digits):
        raise InputError("A Kyodai layout has a title line and then exactly 3,400 digits.")
    name, author = _name_and_author(tidy(title, MAX_DESCRIPTION_LENGTH).partition(" ::")[0])
    draft = Draft("" if name == UNTITLED else name, author)
    for corner in re.finditer("1", digits):
        row, x = divmod(corner.start(), WIDTH)
        draft.add(x, row % HEIGHT, row // HEIGHT)
    return [draft]


def _name_and_author(title: str) -> tuple[str, str]:
    parts = re.fullmatch("(.+) by (.+)", title, re.IGNORECASE)
    if not parts or NO_AUTHOR.fullmatch(parts[2]):
        return title, ""
    name, author = parts.groups()
    repeated = author.split()[0].casefold() == name.split()[-1].casefold()
    if repeated and not re.search(r" [^\W\d]", author):  # "Step by Step", and its sequel "Step by Step 2"
        return title, ""
    return name, author
