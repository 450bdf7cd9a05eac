"""The score calculator, for people who play with real tiles."""

from PySide6.QtWidgets import QDialog, QHBoxLayout, QVBoxLayout, QWidget

from mahjongconnect.engine.table.setup import next_setup
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import button, label
from mahjongconnect.ui.table.dialogs.hand_entry.dialog import SIZE
from mahjongconnect.ui.table.dialogs.hand_entry.widget import HandEntry
from mahjongconnect.ui.table.dialogs.house_rules import RulesChoice


class CalculatorDialog(QDialog):
    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Score Calculator"))
        own = next_setup(settings).rules
        self.entry = HandEntry(settings, own)
        self.rules = RulesChoice(settings, own)
        self.rules.currentIndexChanged.connect(self._choose_rules)
        caption = label(tr("&Rules:"))
        caption.setBuddy(self.rules)
        foot, rows = QHBoxLayout(), QVBoxLayout(self)
        foot.addWidget(caption)
        foot.addWidget(self.rules)
        foot.addStretch()
        foot.addWidget(button(tr("C&lear"), self.entry.clear))
        foot.addWidget(button(tr("Close"), self.reject))
        rows.addWidget(self.entry, 1)
        rows.addLayout(foot)
        self.resize(SIZE)
        self.entry.setFocus()

    def _choose_rules(self) -> None:
        self.entry.set_rules(self.rules.rules)
