"""Play from a deal code."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QLineEdit, QVBoxLayout, QWidget

from mahjongconnect.core.errors import InputError
from mahjongconnect.engine.opening import is_deal_code, read_code
from mahjongconnect.engine.services import Services
from mahjongconnect.games.pairs.rules import Setup
from mahjongconnect.ui.kit.text import explain, tr
from mahjongconnect.ui.kit.widgets import label, start_buttons


class DealCodeDialog(QDialog):
    def __init__(self, services: Services, parent: QWidget) -> None:
        super().__init__(parent)
        self._services = services
        self.setup: Setup | None = None
        self.setWindowTitle(tr("Play from a Deal Code"))
        self.setMinimumWidth(440)
        self.code = QLineEdit(maxLength=1000)
        caption = label(tr("Deal &code:"))
        caption.setBuddy(self.code)
        self.note = label(wrap=True)
        buttons, self.start = start_buttons(self)
        rows = QVBoxLayout(self)
        for widget in (caption, self.code, self.note, buttons):
            rows.addWidget(widget)
        if is_deal_code(copied := QGuiApplication.clipboard().text()):
            self.code.setText(copied.strip())
            self.code.selectAll()
        self.code.textChanged.connect(self._read)
        self._read()
        self.code.setFocus()

    def _read(self) -> None:
        try:
            self.setup = read_code(self.code.text(), self._services)
            self.note.setText(tr("This starts the deal from its beginning."))
        except InputError as error:
            self.setup = None
            self.note.setText(explain(error))
        self.start.setEnabled(self.setup is not None)
