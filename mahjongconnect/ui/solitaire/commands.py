"""Solitaire's own commands."""

from enum import StrEnum, auto

from mahjongconnect.ui.kit.commands import Slot, Spec
from mahjongconnect.ui.kit.text import tr


class SolitaireCommand(StrEnum):
    END = auto()
    KEEP_LAYOUT = auto()
    IMPORT_LAYOUTS = auto()
    IMPORT_FOLDER = auto()
    EDIT_LAYOUT = auto()


def own_specs() -> dict[str, Spec]:
    return {
        SolitaireCommand.END: Spec(tr("&End Game"), slot=Slot.COURSE),
        SolitaireCommand.KEEP_LAYOUT: Spec(tr("&Keep This Layout…"), slot=Slot.TOOLS),
        SolitaireCommand.IMPORT_LAYOUTS: Spec(tr("&Import Layouts…"), slot=Slot.TOOLS),
        SolitaireCommand.IMPORT_FOLDER: Spec(tr("Import a Folder of &Layouts…"), slot=Slot.TOOLS),
        SolitaireCommand.EDIT_LAYOUT: Spec(tr("Layout &Editor…"), slot=Slot.TOOLS),
    }
