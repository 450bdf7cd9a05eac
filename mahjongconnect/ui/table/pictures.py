"""Still pictures of hands."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtWidgets import QHBoxLayout, QWidget

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.tiles import Face, shown_face
from mahjongconnect.games.table.notation import parse_tiles
from mahjongconnect.games.table.scoring.pattern import Score
from mahjongconnect.games.table.scoring.win import Win
from mahjongconnect.games.table.tiles import Group, GroupShape
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.board.art import BACK, Mark
from mahjongconnect.ui.board.picture import TilePicture, in_a_row
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import label
from mahjongconnect.ui.table.words.names import tile_list


def hand_picture(settings: Settings, notation: str, caption: str = "", tile_width: int = 36) -> TilePicture:
    """Spaces in the notation set the groups apart."""
    tiles = in_a_row(*map(parse_tiles, notation.split()))
    caption = caption or tile_list(tile.face for tile in tiles)
    return TilePicture(settings, tiles, caption, tile_width=tile_width)


def as_laid(group: Group) -> tuple[Face, ...]:
    """A concealed kong lies with its ends face down."""
    return (
        (BACK, group.tile, group.tile, BACK)
        if group.concealed and group.shape is GroupShape.KONG
        else group.tiles
    )


def best_hand_picture(settings: Settings, notation: str) -> QWidget:
    """Blank if what was stored cannot be read."""
    try:
        return hand_picture(settings, notation, tile_width=26) if parse_tiles(notation) else QWidget()
    except InputError:
        return QWidget()


def winning_picture(settings: Settings, win: Win, score: Score, width: int) -> TilePicture:
    """The hand in its groups, with the winning tile marked."""
    groups = [group.tiles for group in score.groups]
    tiles = in_a_row(*groups, win.bonus)
    if score.finished is not None:
        last = sum(map(len, groups[: score.finished])) + groups[score.finished].index(win.tile)
        tiles[last] = replace(tiles[last], mark=Mark.SELECTED)
    faces = [tile.face for tile in tiles]
    for at in map(faces.index, set(win.red).intersection(faces)):
        tiles[at] = replace(tiles[at], face=shown_face(faces[at], True))
    caption = "; ".join(tile_list(group) for group in (*groups, win.bonus) if group)
    return TilePicture(settings, tiles, caption, tile_width=int(width / (tiles[-1].x + 1.8)))


def indicators_row(settings: Settings, wins: Sequence[Win], tile_width: int) -> QHBoxLayout:
    """The hidden ones are turned up if a winner was in riichi."""
    row = QHBoxLayout()
    row.addStretch()
    for caption, faces in (
        (tr("Dora indicators"), max(win.dora for win in wins)),
        (tr("Ura indicators"), max(win.ura for win in wins)),
    ):
        if faces:
            row.addWidget(label(caption))
            row.addWidget(TilePicture(settings, in_a_row(faces), tile_list(faces), tile_width=tile_width))
            row.addSpacing(12)
    row.addStretch()
    return row
