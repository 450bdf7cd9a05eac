"""The size of the gallery and the editor."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QDialog, QWidget

from mahjongconnect.ui.kit.widgets import fit_over

SMALLEST, LARGEST = QSize(768, 540), QSize(1120, 760)


def size_over(dialog: QDialog, parent: QWidget | None) -> None:
    if parent:
        fit_over(dialog, parent)
    dialog.resize(dialog.size().expandedTo(SMALLEST).boundedTo(LARGEST))
