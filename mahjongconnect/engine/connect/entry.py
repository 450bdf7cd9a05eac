"""How Connect's records and deal codes are read."""

from datetime import date
from typing import TYPE_CHECKING, Any

from mahjongconnect.engine.keeper import Scribe
from mahjongconnect.engine.opening import Opener
from mahjongconnect.engine.services import Services

if TYPE_CHECKING:
    from mahjongconnect.core.daily import Daily
    from mahjongconnect.engine.contest import Contest


class ConnectOpener(Opener):
    example_code = "connect:small:normal:1234"

    def scribe(self) -> Scribe[Any]:
        from mahjongconnect.engine.connect.scribe import ConnectScribe, read_setup

        return ConnectScribe("connect", read_setup)

    def read_code(self, code: str, services: Services) -> object:
        from mahjongconnect.engine.connect.scribe import read_code

        return read_code(code)

    def dailies(self, day: date) -> list["Daily"]:
        from mahjongconnect.games.connect.challenges import dailies

        return dailies(day)

    def contest(self) -> "type[Contest]":
        from mahjongconnect.engine.connect.race import ConnectRace

        return ConnectRace


OPENER = ConnectOpener()
