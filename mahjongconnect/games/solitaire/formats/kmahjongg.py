"""KMahjongg's .layout grids, and the .desktop files that describe them."""

import re

from mahjongconnect.core.errors import InputError
from mahjongconnect.games.solitaire.formats.draft import Draft
from mahjongconnect.games.solitaire.layout import Layout

HEADER = re.compile(r"k?mahjongg-layout-v(\S*)", re.IGNORECASE)
SIZE = re.compile(r"([whd]) *([0-9]{1,9})")
CREDIT = re.compile(r"#[ \t]*(name|by)[ \t]*:(.*)", re.IGNORECASE)
CLASSIC_SIZE = {"w": 32, "h": 16, "d": 5}


def read(text: str) -> list[Draft]:
    header, *lines = (line.strip() for line in text.split("\n"))
    version = HEADER.sub(r"\1", header, count=1).partition("#")[0].strip()
    if version not in ("1.0", "1.1"):
        raise InputError('Version "{version}" of this layout format is not supported.', version=version[:20])
    size = dict(CLASSIC_SIZE) if version == "1.0" else {}
    credits: dict[str, str] = {}
    rows = []
    for line in filter(None, lines):
        if credit := CREDIT.match(line):
            credits.setdefault(credit[1].lower(), credit[2])
        elif content := line.partition("#")[0].rstrip():
            if measure := SIZE.fullmatch(content):
                size[measure[1]] = int(measure[2])
            else:
                rows.append(content)
    if not all(size.get(key) for key in "whd"):
        raise InputError("The file does not give the width, height and depth of its grid.")
    width, height = size["w"], size["h"]
    grid = "".join(rows)
    draft = Draft(credits.get("name", ""), credits.get("by", ""))
    for corner in re.finditer("1", grid):
        row, x = divmod(corner.start(), width)
        draft.add(x, row % height, row // height)
    return [draft]


def write(layout: Layout) -> str:
    spots = layout.shape.spots
    width, height = max(x for x, _, _ in spots) + 2, max(y for _, y, _ in spots) + 2
    grid = [[["."] * width for _ in range(height)] for _ in range(layout.shape.layers)]
    for x, y, z in spots:
        grid[z][y][x : x + 2] = "12"
        grid[z][y + 1][x : x + 2] = "43"
    lines = ["kmahjongg-layout-v1.1", f"# name: {layout.name}"]
    if layout.author:
        lines.append(f"# by: {layout.author}")
    lines += [f"w{width}", f"h{height}", f"d{len(grid)}"]
    for number, layer in enumerate(grid, 1):
        lines += [f"# layer {number}", *map("".join, layer)]
    return "\n".join(lines) + "\n"
