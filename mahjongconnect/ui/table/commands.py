"""The table's own commands."""

from enum import StrEnum, auto

from mahjongconnect.ui.kit.commands import Slot, Spec
from mahjongconnect.ui.kit.text import tr


class TableCommand(StrEnum):
    GUIDE = auto()
    CALCULATOR = auto()
    LESSON = auto()


def own_specs() -> dict[str, Spec]:
    return {
        TableCommand.GUIDE: Spec(tr("Show the &Guide"), ("G",), "guide", tr("Guide"), slot=Slot.ADVICE),
        TableCommand.CALCULATOR: Spec(tr("Score &Calculator…"), slot=Slot.TOOLS),
        TableCommand.LESSON: Spec(tr("&Learn Table Mahjong…"), slot=Slot.LESSONS),
    }
