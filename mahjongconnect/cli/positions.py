"""Positions from outside, in the JSON shape that `deal` prints."""

from collections.abc import Iterable
from typing import Any

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.tiles import FACE_IDS, Face
from mahjongconnect.games.connect.routes import Grid
from mahjongconnect.games.connect.rules import ConnectRules
from mahjongconnect.games.pairs.board import EMPTY, Board
from mahjongconnect.games.pairs.rules import Rules
from mahjongconnect.games.solitaire.checks import MAX_TILES
from mahjongconnect.games.solitaire.layout import Shape, drawing_order
from mahjongconnect.games.solitaire.rules import SolitaireRules

MAX_SIDE = 100
MAX_CELLS = 1_024
MAX_COORDINATE = 1_000_000


def read_position(data: Any) -> tuple[Rules, Board]:
    if not isinstance(data, dict):
        raise InputError("A position is a JSON object.")
    gravity = data.get("gravity")
    if not isinstance(gravity, bool | None):
        raise InputError('"gravity" must be true or false.')
    game = data.get("game")
    match game.lower() if isinstance(game, str) else None:
        case "connect":
            return _connect(data.get("rows"), bool(gravity))
        case "solitaire" if gravity:
            raise InputError("Only Connect has gravity.")
        case "solitaire":
            return _solitaire(data.get("tiles"))
    raise InputError('"game" must be "connect" or "solitaire".')


def _connect(rows: Any, gravity: bool) -> tuple[Rules, Board]:
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise InputError('"rows" must be a list of rows, each a list.')
    width, height = len(rows[0]) if rows else 0, len(rows)
    if any(len(row) != width for row in rows):
        raise InputError("The rows are not all of the same length.")
    if max(width, height) > MAX_SIDE or width * height > MAX_CELLS:
        raise InputError(
            "A board may have {cells} cells at most, and {side} to a side.", cells=MAX_CELLS, side=MAX_SIDE
        )
    cells = [_whole(cell) for row in rows for cell in row]
    if not all(cell is None or type(cell) is int for cell in cells):
        raise InputError("Each cell must be an integer or null.")
    return ConnectRules(Grid(width, height), "down" if gravity else "none"), _board(cells)


def _solitaire(tiles: Any) -> tuple[Rules, Board]:
    if not isinstance(tiles, list):
        raise InputError('"tiles" must be a list.')
    if len(tiles) > MAX_TILES:
        raise InputError("A position may have {limit} tiles at most.", limit=MAX_TILES)
    tiles = [list(map(_whole, tile)) if isinstance(tile, list) else [] for tile in tiles]
    for number, tile in enumerate(tiles, 1):
        if [type(value) for value in tile] != [int] * 4:
            raise InputError("Tile {number} is not four integers: x, y, z and a face.", number=number)
        if max(map(abs, tile[:3])) > MAX_COORDINATE:
            raise InputError(
                "Tile {number} has a coordinate beyond {limit}.", number=number, limit=MAX_COORDINATE
            )
    ordered = sorted(tiles, key=drawing_order)
    shape = Shape(tuple((x, y, z) for x, y, z, _ in ordered))
    for spot, below in zip(shape.spots, shape.below, strict=True):
        if below and (nearest := shape.spots[below.bit_length() - 1])[2] == spot[2]:
            raise InputError("The tiles at {first} and {second} overlap.", first=nearest, second=spot)
    return SolitaireRules(shape), _board(tile[3] for tile in ordered)


def _whole(value: Any) -> Any:
    """Some programs write 6 as 6.0, as soon as a table has gaps."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _board(faces: Iterable[int | None]) -> Board:
    """Outside, only equal numbers match, so number them afresh, clear of our flowers and seasons."""
    numbers: dict[int, Face] = {}
    return Board.of(
        EMPTY if face is None else numbers.setdefault(face, len(FACE_IDS) + len(numbers)) for face in faces
    )
