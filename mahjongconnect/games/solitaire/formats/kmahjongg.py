"""KMahjongg's .layout grids, and the .desktop files that describe them."""

import re

from mahjongconnect.core.errors import InputError
from mahjongconnect.games.solitaire.formats.draft import Draft, unsupported
from mahjongconnect.games.solitaire.layout import Layout

HEADER = re.compile(r"k?mahjongg-layout-v([0-9.]*)", re.IGNORECASE)
SIZE = re.compile(r"^[ \t]*([whd])[ \t]*([0-9]{1,9})\b", re.MULTILINE)
CLASSIC_SIZE = {"w": 32, "h": 16, "d": 5}


def recognises(text: str) -> bool:
    return bool(HEADER.match(text))


def read(text: str) -> list[Draft]:
    text = text.lstrip()
    header = text.split(maxsplit=1)[0].partition("#")[0]
    version = HEADER.sub(r"\1", header, count=1)
    if version not in ("1.0", "1.1"):
        raise unsupported(version)
    body = re.sub("#.*", "", text.removeprefix(header))
    size = dict(CLASSIC_SIZE) if version == "1.0" else {}
    size.update((key, int(number)) for key, number in dict(SIZE.findall(body)).items())
    if not all(size.get(key) for key in "whd"):
        raise InputError("The file does not give the width, height and depth of its grid.")
    width, height = size["w"], size["h"]
    rows, expected = SIZE.sub("", body).split(), height * size["d"]
    if wrong := set(map(len, rows)) - {width}:
        raise InputError(
            "A row of the grid is {length} steps long, not {width}.", length=min(wrong), width=width
        )
    grid = "".join(rows)
    if (version == "1.1" and len(rows) < expected) or "1" in grid[width * expected :]:
        raise InputError("The grid has {count} rows, not {expected}.", count=len(rows), expected=expected)
    draft = Draft(_value(text, "#[ \t]*name", ":"), _value(text, "#[ \t]*by", ":"))
    for corner in re.finditer("1", grid):
        row, x = divmod(corner.start(), width)
        draft.add(x, row % height, row // height)
    return [draft]


def describe(draft: Draft, desktop: str) -> None:
    """Fill in from a .desktop file whatever the layout itself did not say."""
    draft.name = draft.name or _value(desktop, "Name", "=")
    draft.author = draft.author or _value(desktop, "Author", "=")
    draft.description = _value(desktop, "Description", "=")


def _value(text: str, key: str, sign: str) -> str:
    found = re.search(rf"^[ \t]*{key}[ \t]*{sign}(.*)", text, re.IGNORECASE | re.MULTILINE)
    return found[1].strip() if found else ""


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
