"""Solitaire positions, in the JSON shape that `deal` prints."""

from collections.abc import Iterator, Mapping
from typing import Any

from mahjongconnect.cli.positions import board_of, short_name, whole
from mahjongconnect.core.errors import InputError
from mahjongconnect.games.pairs.board import Board
from mahjongconnect.games.pairs.rules import Rules
from mahjongconnect.games.solitaire.checks import MAX_TILES
from mahjongconnect.games.solitaire.layout import Shape, drawing_order
from mahjongconnect.games.solitaire.rules import SolitaireRules

MAX_COORDINATE = 1_000_000
HELP = f"""  {{"game": "solitaire", "tiles": [[x, y, z, face], ...]}}
    with up to {MAX_TILES} tiles"""


def read_position(data: dict[str, Any]) -> tuple[Rules, Board]:
    tiles = data.get("tiles")
    if data.get("gravity") not in (None, False):
        raise InputError('Only Connect has "gravity".')
    if not isinstance(tiles, list):
        raise InputError('"tiles" must be a list.')
    if len(tiles) > MAX_TILES:
        raise InputError("A position may have {limit} tiles at most.", limit=MAX_TILES)
    tiles = [list(map(whole, tile)) if isinstance(tile, list) else [] for tile in tiles]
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
    return SolitaireRules(shape), board_of(tile[3] for tile in ordered)


def drawing(position: Mapping[str, Any]) -> Iterator[str]:
    rows: dict[tuple[int, int], list[str]] = {}
    for x, y, z, face in position["tiles"]:
        rows.setdefault((z, y), []).append(f"{x}:{short_name(face)}")
    for (z, y), tiles in rows.items():
        yield " ".join((f"z {z} y {y:<3}", *tiles))
