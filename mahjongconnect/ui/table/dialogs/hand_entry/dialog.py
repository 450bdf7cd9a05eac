"""A dialog that asks for one hand."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QVBoxLayout, QWidget

from mahjongconnect.games.table.rulebook import Rulebook
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.table.dialogs.hand_entry.details import Known
from mahjongconnect.ui.table.dialogs.hand_entry.widget import HandEntry

SIZE = QSize(790, 560)


class HandDialog(QDialog):
    """It can be accepted once `entry.win` is a hand that may be scored."""

    def __init__(
        self, title: str, settings: Settings, rules: Rulebook, known: Known, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.entry = HandEntry(settings, rules, known)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.use = buttons.addButton(tr("Use This Hand"), QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.addButton(tr("C&lear"), QDialogButtonBox.ButtonRole.ResetRole).clicked.connect(
            self.entry.clear
        )
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        rows = QVBoxLayout(self)
        rows.addWidget(self.entry, 1)
        rows.addWidget(buttons)
        self.use.setDefault(True)
        self.entry.changed.connect(self._enable)
        self._enable()
        self.resize(SIZE)
        self.entry.setFocus()

    def _enable(self) -> None:
        self.use.setEnabled(self.entry.score is not None and self.entry.score.legal)
