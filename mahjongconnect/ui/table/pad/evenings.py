"""The list of kept evenings."""

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QHBoxLayout, QListWidget, QVBoxLayout, QWidget

from mahjongconnect.core.errors import InputError
from mahjongconnect.engine.table.pad import PadController
from mahjongconnect.games.table.pad.evening import Evening
from mahjongconnect.storage.evenings import KeptEvening
from mahjongconnect.ui.kit.text import explain, tr, trn
from mahjongconnect.ui.kit.widgets import button, confirm
from mahjongconnect.ui.kit.words import dotted, number
from mahjongconnect.ui.table.pad.report import day_title, rules_title


class EveningsDialog(QDialog):
    def __init__(self, pad: PadController, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Evenings"))
        self._pad = pad
        self._kept: list[KeptEvening] = []
        self._readable: list[bool] = []
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Evenings"))
        self.list.setSpacing(3)
        self.delete = button(tr("&Delete"), self._ask_to_delete)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        self.resume = buttons.addButton(tr("Open", "a button"), QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self._resume)
        buttons.rejected.connect(self.reject)
        self.list.itemDoubleClicked.connect(self.resume.click)
        self.list.currentRowChanged.connect(self._enable)
        foot, rows = QHBoxLayout(), QVBoxLayout(self)
        foot.addWidget(self.delete)
        foot.addWidget(buttons, 1)
        rows.addWidget(self.list)
        rows.addLayout(foot)
        self._fill()
        self.resize(560, 420)

    def _fill(self) -> None:
        self.list.clear()
        self._kept, self._readable = self._pad.store.latest(), []
        for kept in self._kept:
            try:
                text, readable = _summary(Evening.from_json(kept.record)), True
            except InputError as error:
                text, readable = explain(error), False
            self._readable.append(readable)
            self.list.addItem(dotted(day_title(kept.started), text))
        self.list.setCurrentRow(0)
        self._enable()

    def _enable(self) -> None:
        row = self.list.currentRow()
        self.delete.setEnabled(row >= 0)
        self.resume.setEnabled(row >= 0 and self._readable[row])

    def _resume(self) -> None:
        self._pad.resume(self._kept[self.list.currentRow()])
        self.accept()

    def _ask_to_delete(self) -> None:
        confirm(
            self, tr("Delete this evening?"), tr("This cannot be undone."), tr("Delete"), self._delete, True
        )

    def _delete(self) -> None:
        self._pad.delete(self._kept[self.list.currentRow()].id)
        self._fill()


def _summary(evening: Evening) -> str:
    ledger = evening.ledger
    hands = trn("{n} hand", "{n} hands", ledger.now.number - 1)
    scores = dotted(*(f"{evening.names[seat]} {number(score)}" for _, seat, score in ledger.placings))
    return f"{dotted(rules_title(evening), hands)}\n{scores}"
