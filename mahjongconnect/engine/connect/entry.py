"""How Connect's records and deal codes are read."""

from datetime import date
from typing import TYPE_CHECKING, Any

from mahjongconnect.core.record import Record
from mahjongconnect.engine.keeper import Scribe
from mahjongconnect.engine.opening import Opener
from mahjongconnect.engine.services import Services

if TYPE_CHECKING:
    from mahjongconnect.core.daily import Daily
    from mahjongconnect.games.pairs.rules import Setup


def read_setup(record: Record) -> "Setup":
    from mahjongconnect.games.connect.setup import ConnectSetup

    if "challenge" in record.options:
        from mahjongconnect.games.connect.challenges import ConnectChallenge

        return ConnectChallenge.from_record(record)
    return ConnectSetup.from_record(record)


class ConnectOpener(Opener):
    example_code = "connect:small:normal:1234"

    def scribe(self) -> Scribe[Any]:
        from mahjongconnect.engine.puzzle.scribe import PuzzleScribe

        return PuzzleScribe("connect", read_setup)

    def read_code(self, code: str, services: Services) -> object:
        from mahjongconnect.games.connect.challenges import KINDS, ConnectChallenge
        from mahjongconnect.games.connect.setup import ConnectSetup
        from mahjongconnect.games.pairs.challenge import day_of_code

        day = day_of_code(code, KINDS)
        return ConnectChallenge.on(day) if day else ConnectSetup.from_code(code)

    def dailies(self, day: date) -> list["Daily"]:
        from mahjongconnect.games.connect.challenges import dailies

        return dailies(day)


OPENER = ConnectOpener()
