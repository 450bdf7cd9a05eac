"""Connect positions, in the JSON shape that `deal` prints."""

from collections.abc import Iterator, Mapping
from typing import Any

from mahjongconnect.cli.positions import board_of, short_name, whole
from mahjongconnect.core.errors import InputError
from mahjongconnect.games.connect.flows import FLOWS, GRAVITY
from mahjongconnect.games.connect.routes import Grid
from mahjongconnect.games.connect.rules import ConnectRules
from mahjongconnect.games.pairs.board import Board
from mahjongconnect.games.pairs.rules import Rules

MAX_SIDE = 100
MAX_CELLS = 1_024
HELP = f"""  {{"game": "connect", "rows": [[face or null, ...], ...]}}
    with up to {MAX_CELLS} cells, {MAX_SIDE} to a side, and if need be "flow": NAME or "gravity": true,
    "stones": [[row, column], ...] and "push": true"""


def read_position(data: dict[str, Any]) -> tuple[Rules, Board]:
    rows, flow, push = data.get("rows"), _flow(data), _flag(data, "push")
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
    grid, board = Grid(width, height), board_of(cells)
    return ConnectRules(grid, flow, _stones(data.get("stones"), grid, board), push), board


def drawing(position: Mapping[str, Any]) -> Iterator[str]:
    cells = [["." if face is None else short_name(face) for face in row] for row in position["rows"]]
    for row, column in position.get("stones", ()):
        cells[row][column] = "#"
    return (" ".join(f"{cell:<6}" for cell in names).rstrip() for names in cells)


def _flag(data: dict[str, Any], key: str) -> bool:
    if not isinstance(data.get(key), bool | None):
        raise InputError('"{key}" must be true or false.', key=key)
    return bool(data.get(key))


def _flow(data: dict[str, Any]) -> str:
    gravity = _flag(data, "gravity")
    if data.get("flow") is None:
        return GRAVITY if gravity else "none"
    if (flow := str(data["flow"]).lower()) not in FLOWS:
        raise InputError('"flow" must be one of {names}.', names=", ".join(FLOWS))
    if gravity and flow != GRAVITY:
        raise InputError('"gravity" means the flow "down", and cannot go with another.')
    return flow


def _stones(stones: Any, grid: Grid, board: Board) -> int:
    if not isinstance(stones, list | None):
        raise InputError('"stones" must be a list.')
    mask = 0
    for number, stone in enumerate(stones or (), 1):
        cell = list(map(whole, stone)) if isinstance(stone, list) else []
        if list(map(type, cell)) != [int, int] or not (
            0 <= cell[0] < grid.height and 0 <= cell[1] < grid.width
        ):
            raise InputError("Stone {number} is not a row and a column of the board.", number=number)
        if board.holds(place := cell[0] * grid.width + cell[1]):
            raise InputError('Stone {number} lies on a tile: its cell in "rows" must be null.', number=number)
        mask |= 1 << place
    return mask
