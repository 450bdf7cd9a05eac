"""How the table's records are read."""

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mahjongconnect.core.daily import Daily
from mahjongconnect.engine.keeper import Scribe
from mahjongconnect.engine.opening import Opener
from mahjongconnect.engine.services import Services
from mahjongconnect.engine.table.daily import EXAMPLE_CODE, daily_hand
from mahjongconnect.storage.files import read_file

if TYPE_CHECKING:
    from mahjongconnect.engine.contest import Contest


class TableOpener(Opener):
    example_code = EXAMPLE_CODE

    def scribe(self) -> Scribe[Any]:
        from mahjongconnect.engine.table.scribe import TableScribe

        return TableScribe()

    def read_code(self, code: str, services: Services) -> object:
        from mahjongconnect.engine.table.codes import setup_from_code

        return setup_from_code(code)

    def dailies(self, day: date) -> list[Daily]:
        return [daily_hand(day)]

    def contest(self) -> "type[Contest]":
        from mahjongconnect.engine.table.contest import SharedTable

        return SharedTable

    def claim(self, path: Path) -> int:
        from mahjongconnect.engine.table.logs import is_log

        return 2 * is_log(path)

    def check_file(self, path: Path) -> None:
        from mahjongconnect.games.table.mjai.reading import read_log

        read_log(read_file(path))


OPENER = TableOpener()
