"""Connect positions, in the JSON shape that `deal` prints."""

from collections.abc import Iterator, Mapping
from typing import Any

from mahjongconnect.cli.positions import board_of, short_name, whole
from mahjongconnect.core.errors import InputError
from mahjongconnect.games.connect.routes import Grid
from mahjongconnect.games.connect.rules import ConnectRules
from mahjongconnect.games.pairs.board import Board
from mahjongconnect.games.pairs.rules import Rules

MAX_SIDE = 100
MAX_CELLS = 1_024
HELP = f"""  {{"game": "connect", "rows": [[face or null, ...], ...], "gravity": false}}
    with up to {MAX_CELLS} cells, {MAX_SIDE} to a side"""


def read_position(data: dict[str, Any]) -> tuple[Rules, Board]:
    rows, gravity = data.get("rows"), data.get("gravity")
    if not isinstance(gravity, bool | None):
        raise InputError('"gravity" must be true or false.')
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise InputError('"rows" must be a list of rows, each a list.')
    width, height = len(rows[0]) if rows else 0, len(rows)
    if any(len(row) != width for row in rows):
        raise InputError("The rows are not all of the same length.")
    if max(width, height) > MAX_SIDE or width * height > MAX_CELLS:
        raise InputError(
            "A board may have {cells} cells at most, and {side} to a side.", cells=MAX_CELLS, side=MAX_SIDE
        )
    cells = [whole(cell) for row in rows for cell in row]
    if not all(cell is None or type(cell) is int for cell in cells):
        raise InputError("Each cell must be an integer or null.")
    return ConnectRules(Grid(width, height), "down" if gravity else "none"), board_of(cells)


def drawing(position: Mapping[str, Any]) -> Iterator[str]:
    for row in position["rows"]:
        yield " ".join(f"{short_name(face):<6}" for face in row).rstrip()
