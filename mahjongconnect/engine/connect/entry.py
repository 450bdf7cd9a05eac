"""How Connect's records and deal codes are read."""

from typing import Any

from mahjongconnect.engine.keeper import Scribe
from mahjongconnect.engine.opening import Opener
from mahjongconnect.engine.services import Services


class ConnectOpener(Opener):
    example_code = "connect:small:normal:1234"

    def scribe(self) -> Scribe[Any]:
        from mahjongconnect.engine.puzzle.scribe import PuzzleScribe
        from mahjongconnect.games.connect.setup import ConnectSetup

        return PuzzleScribe(ConnectSetup.game, ConnectSetup.from_record)

    def read_code(self, code: str, services: Services) -> object:
        from mahjongconnect.games.connect.setup import ConnectSetup

        return ConnectSetup.from_code(code)


OPENER = ConnectOpener()
