"""Why a hand is impossible."""

from mahjongconnect.core.errors import InputError
from mahjongconnect.games.table.notation import parse_tiles
from mahjongconnect.ui.kit.text import explain
from mahjongconnect.ui.table.words.names import tile_list


def explain_hand(error: InputError) -> str:
    """With the names of tiles in place of their notation."""
    for key in error.values.keys() & {"tile", "waits"}:
        error.values[key] = tile_list(parse_tiles(str(error.values[key])))
    return explain(error)
