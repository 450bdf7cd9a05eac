"""How the table's records are read."""

from typing import Any

from mahjongconnect.engine.keeper import Scribe
from mahjongconnect.engine.opening import Opener


class TableOpener(Opener):
    def scribe(self) -> Scribe[Any]:
        from mahjongconnect.engine.table.scribe import TableScribe

        return TableScribe()


OPENER = TableOpener()
