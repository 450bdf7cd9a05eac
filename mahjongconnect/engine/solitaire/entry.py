"""How Solitaire's records, deal codes and layout files are read."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from mahjongconnect.core.errors import InputError
from mahjongconnect.engine.keeper import Scribe
from mahjongconnect.engine.opening import Opener
from mahjongconnect.engine.services import Services

if TYPE_CHECKING:
    from mahjongconnect.games.solitaire.layout import Layout


class SolitaireOpener(Opener):
    example_code = "solitaire:turtle:symbols:normal:garden-1"

    def scribe(self) -> Scribe[Any]:
        from mahjongconnect.engine.puzzle.scribe import PuzzleScribe
        from mahjongconnect.games.solitaire.setup import SolitaireSetup

        return PuzzleScribe(SolitaireSetup.game, SolitaireSetup.from_record)

    def read_code(self, code: str, services: Services) -> object:
        from mahjongconnect.games.solitaire.setup import SolitaireSetup

        def find(name: str) -> "Layout":
            try:
                return services.layouts.find(name)
            except InputError as error:
                raise InputError(
                    "{cause} Ask whoever sent the code for the layout's file, or for the game itself from Save As, "
                    "and open that here.",
                    cause=error,
                ) from None

        return SolitaireSetup.from_code(code, find)

    def claim(self, path: Path) -> int:
        return 1  # a layout file has any extension, or none

    def check_file(self, path: Path) -> None:
        from mahjongconnect.storage.layouts.files import read_layout_file

        read_layout_file(path)


OPENER = SolitaireOpener()
