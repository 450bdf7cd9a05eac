"""Still pictures of hands."""

from PySide6.QtWidgets import QWidget

from mahjongconnect.core.errors import InputError
from mahjongconnect.games.table.tiles import parse_tiles
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.board.picture import TilePicture, in_a_row
from mahjongconnect.ui.table.words import tile_list


def hand_picture(settings: Settings, notation: str, caption: str = "", tile_width: int = 36) -> TilePicture:
    """Spaces in the notation set the groups apart."""
    tiles = in_a_row(*map(parse_tiles, notation.split()))
    caption = caption or tile_list(tile.face for tile in tiles)
    return TilePicture(settings, tiles, caption, tile_width=tile_width)


def best_hand_picture(settings: Settings, notation: str) -> QWidget:
    """Blank if what was stored cannot be read."""
    try:
        return hand_picture(settings, notation, tile_width=26) if notation.strip() else QWidget()
    except InputError:
        return QWidget()
