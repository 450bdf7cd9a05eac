"""How Solitaire's records, deal codes and layout files are read."""

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import Record
from mahjongconnect.engine.keeper import Scribe
from mahjongconnect.engine.opening import Opener
from mahjongconnect.engine.services import Services

if TYPE_CHECKING:
    from mahjongconnect.core.daily import Daily
    from mahjongconnect.engine.contest import Contest
    from mahjongconnect.games.pairs.rules import Setup
    from mahjongconnect.games.solitaire.layout import Layout


def read_setup(record: Record) -> "Setup":
    from mahjongconnect.games.solitaire.setup import SolitaireSetup

    if "challenge" in record.options:
        from mahjongconnect.games.solitaire.challenges import SolitaireChallenge

        return SolitaireChallenge.from_record(record)
    return SolitaireSetup.from_record(record)


class SolitaireOpener(Opener):
    example_code = "solitaire:turtle:symbols:normal:garden-1"

    def scribe(self) -> Scribe[Any]:
        from mahjongconnect.engine.puzzle.scribe import PuzzleScribe

        return PuzzleScribe("solitaire", read_setup)

    def read_code(self, code: str, services: Services) -> object:
        from mahjongconnect.games.pairs.challenge import day_of_code
        from mahjongconnect.games.solitaire.challenges import KINDS, SolitaireChallenge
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

        day = day_of_code(code, KINDS)
        return SolitaireChallenge.on(day, find) if day else SolitaireSetup.from_code(code, find)

    def dailies(self, day: date) -> list["Daily"]:
        from mahjongconnect.games.solitaire.challenges import dailies

        return dailies(day)

    def claim(self, path: Path) -> int:
        return 1  # a layout file has any extension, or none

    def check_file(self, path: Path) -> None:
        from mahjongconnect.storage.layouts.files import read_layout_file

        read_layout_file(path)

    def contest(self) -> "type[Contest]":
        from mahjongconnect.engine.solitaire.race import SolitaireRace

        return SolitaireRace


OPENER = SolitaireOpener()
