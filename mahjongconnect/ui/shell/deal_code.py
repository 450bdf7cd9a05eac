"""Play from a deal code."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QLineEdit, QVBoxLayout

from mahjongconnect.catalog import GAMES
from mahjongconnect.core.codes import MAX_PASTED_LENGTH, codes_in
from mahjongconnect.core.errors import InputError
from mahjongconnect.engine.opening import Opening, find_code, opener_of
from mahjongconnect.ui.kit.entry import Shell, screens_of
from mahjongconnect.ui.kit.text import explain, tr
from mahjongconnect.ui.kit.widgets import label, start_buttons
from mahjongconnect.ui.kit.words import dotted


class DealCodeDialog(QDialog):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.window())
        self._shell = shell
        self.opening: Opening | None = None
        self.setWindowTitle(tr("Play from a Deal Code"))
        self.setMinimumWidth(440)
        self.code = QLineEdit(maxLength=MAX_PASTED_LENGTH)
        caption = label(tr("Deal &code:"))
        caption.setBuddy(self.code)
        self.deal, self.note = label(wrap=True, bold=True), label(wrap=True)
        buttons, self.start = start_buttons(self)
        rows = QVBoxLayout(self)
        for widget in (caption, self.code, self.deal, self.note, buttons):
            rows.addWidget(widget)
        if any(codes_in(copied := QGuiApplication.clipboard().text(), GAMES)):
            self.code.setText(copied.strip())
            self.code.selectAll()
        self.code.textChanged.connect(self._read)
        self._read()
        self.code.setFocus()

    def _read(self) -> None:
        try:
            self.opening = find_code(self.code.text(), self._shell.services)
        except InputError as error:
            self.opening, note = None, explain(error)
        else:
            note = tr("Your game in progress is kept for later.") if self.opening else self._example()
        self.deal.setText(self._title(self.opening) if self.opening else "")
        self.note.setText(note)
        self.code.setAccessibleDescription(f"{self.deal.text()} {note}")
        self.start.setEnabled(self.opening is not None)
        self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))

    def _title(self, opening: Opening) -> str:
        return dotted(
            screens_of(opening.game).title(), self._shell.page_of(opening.game).title(opening.subject)
        )

    def _example(self) -> str:
        examples = (opener_of(game).example_code for game in (self._shell.game, *GAMES))
        return tr("A deal code looks like {example}.").format(example=next(filter(None, examples)))
