"""Solitaire's part of `self-test`."""

from mahjongconnect.assets import resource
from mahjongconnect.core.seeds import FIRST_SEED
from mahjongconnect.core.tiles import FACE_IDS, GARDEN
from mahjongconnect.engine.solitaire.settings import FIRST_LAYOUT
from mahjongconnect.games.solitaire.setup import STYLES, SolitaireSetup
from mahjongconnect.storage.layouts.built_in import built_in_layouts
from mahjongconnect.ui.kit.entry import Shell
from mahjongconnect.ui.kit.probe import open_dialog, require, require_drawing
from mahjongconnect.ui.puzzle.self_test import clear
from mahjongconnect.ui.solitaire.commands import SolitaireCommand

_FEWEST_LAYOUTS = 120


def exercise(shell: Shell) -> None:
    require(len(built_in_layouts()) >= _FEWEST_LAYOUTS, "layouts are missing")
    for style in STYLES:
        for face in GARDEN:
            require_drawing(resource("tiles", "garden", style, f"{FACE_IDS[face]}.svg"))
    clear(shell, SolitaireSetup(shell.services.layouts.find(FIRST_LAYOUT), FIRST_SEED))
    open_dialog(shell, SolitaireCommand.EDIT_LAYOUT)
