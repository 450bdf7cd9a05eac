"""The table's own commands."""

from enum import StrEnum, auto

from mahjongconnect.ui.kit.commands import Slot, Spec
from mahjongconnect.ui.kit.text import tr


class TableCommand(StrEnum):
    GUIDE = auto()
    CALCULATOR = auto()
    PAD = auto()
    LESSON = auto()
    REVIEW_LOG = auto()
    EXPORT_LOG = auto()


def own_specs() -> dict[str, Spec]:
    return {
        TableCommand.GUIDE: Spec(tr("Show the &Guide"), ("G",), "guide", tr("Guide"), slot=Slot.ADVICE),
        TableCommand.CALCULATOR: Spec(tr("Score &Calculator…"), slot=Slot.TOOLS),
        TableCommand.REVIEW_LOG: Spec(tr("Review a &Riichi Log…"), slot=Slot.TOOLS),
        TableCommand.EXPORT_LOG: Spec(tr("Export as an m&jai Log…"), slot=Slot.FILES),
        TableCommand.LESSON: Spec(tr("&Learn Table Mahjong…"), slot=Slot.LESSONS),
        TableCommand.PAD: Spec(tr("Score Pa&d…"), slot=Slot.TOOLS),
    }


def log_filter() -> str:
    return tr("Riichi logs in mjai") + " (*.jsonl *.json *.mjson *.mjai *.gz)"
