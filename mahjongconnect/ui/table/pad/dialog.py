"""The score pad's window."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QMenu,
    QPushButton,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from mahjongconnect.engine.services import Services
from mahjongconnect.engine.table.pad import PadController
from mahjongconnect.games.table.pad.evening import Evening
from mahjongconnect.storage.files import write_atomically
from mahjongconnect.ui.kit.file_dialogs import chosen_paths, file_dialog, write_failure
from mahjongconnect.ui.kit.rows import RowsView
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.theme import dress
from mahjongconnect.ui.kit.widgets import ElidedLabel, announce, button, clear_layout, label, show_dialog
from mahjongconnect.ui.kit.words import dotted
from mahjongconnect.ui.table.dialogs.standings import StandingsChart
from mahjongconnect.ui.table.pad.entry import PadEntry
from mahjongconnect.ui.table.pad.evenings import EveningsDialog
from mahjongconnect.ui.table.pad.report import (
    as_csv,
    as_document,
    day_title,
    row_title,
    rules_title,
)
from mahjongconnect.ui.table.pad.seating import SeatingDialog
from mahjongconnect.ui.table.pad.totals import farewell, progress, seat_card, spoken_totals
from mahjongconnect.ui.table.words.names import signed

_STYLE = """
QPushButton#primary:disabled { background: $well; }
QLabel#complaint { color: $bad; }
#dealer { background: $card; border: 2px solid $gold; border-radius: 12px; }
"""


def show_pad(services: Services, parent: QWidget) -> None:
    """On the evening last written on. The first time, it asks who plays."""
    pad = PadController(services)
    if pad.evening or pad.store.latest(1):
        show_dialog(PadDialog(pad, services, parent))
        return

    def begin(seating: SeatingDialog) -> None:
        pad.begin(seating.evening())
        show_dialog(PadDialog(pad, services, parent))

    seating = SeatingDialog(services.preferences, None, False, parent)
    seating.rejected.connect(pad.close)
    show_dialog(seating, begin)


class PadDialog(QDialog):
    def __init__(self, pad: PadController, services: Services, parent: QWidget) -> None:
        super().__init__(
            parent,
            Qt.WindowType.Dialog
            | Qt.WindowType.WindowMaximizeButtonHint
            | Qt.WindowType.WindowCloseButtonHint,
        )
        self.setWindowTitle(tr("Score Pad"))
        dress(self, _STYLE)
        self.pad, self._preferences = pad, services.preferences
        pad.setParent(self)
        self.entry: PadEntry | None = None
        self.heading, self.stand, self.status = ElidedLabel(), label(bold=True), ElidedLabel()
        self.heading.setObjectName("caption")
        self.hands = RowsView(tr("Hands so far. Choose one to correct it."), first_keeps=90)
        self.tabs = QTabWidget()
        self.undo = button(tr("&Undo"), pad.undo)
        self.menu = QPushButton(tr("&Evening"), autoDefault=False)
        self._cards, self._side, self._chart = QHBoxLayout(), QVBoxLayout(), QVBoxLayout()
        self._lay_out()
        self._fill_menu()
        self.hands.clicked.connect(self._correct)
        pad.changed.connect(self._refresh)
        self.finished.connect(pad.close)
        self._refresh()
        self.resize(940, 620)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter notes the hand, or opens the chosen one; Escape leaves a correction before it leaves the pad."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if self.hands.hasFocus():
                self._correct()
            elif isinstance(focused := self.focusWidget(), QPushButton):
                focused.click()
            elif self.entry and self.entry.note.isEnabled():
                self.entry.note.click()
            elif self.entry:
                announce(self, self.entry.message.text())
        elif event.key() == Qt.Key.Key_Escape and self.entry and self.entry.cancel.isVisible():
            self._refresh()
        else:
            super().keyPressEvent(event)

    def export_to(self, path: Path) -> None:
        assert self.pad.evening is not None
        try:
            write_atomically(path, as_csv(self.pad.evening))
        except OSError as error:
            self._say(write_failure(path, error))
        else:
            self._say(tr("Saved as {name}").format(name=path.name))

    def _lay_out(self) -> None:
        chart = QWidget()
        chart.setLayout(self._chart)
        self.tabs.addTab(self.hands, tr("Hands", "the deals of a game"))
        self.tabs.addTab(chart, tr("Chart"))
        head, columns, foot, rows = QHBoxLayout(), QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        head.addWidget(self.stand)
        head.addStretch()
        head.addWidget(self.heading)
        columns.addWidget(self.tabs, 11)
        columns.addLayout(self._side, 9)
        foot.addWidget(self.menu)
        foot.addWidget(self.undo)
        foot.addWidget(self.status, 1)
        foot.addWidget(button(tr("Close"), self.reject))
        rows.addLayout(head)
        rows.addLayout(self._cards)
        rows.addLayout(columns, 1)
        rows.addLayout(foot)

    def _fill_menu(self) -> None:
        menu, keys = QMenu(self), QKeySequence.StandardKey
        menu.addAction(tr("&New Evening…"), keys.New, partial(self._seat, False))
        menu.addAction(
            tr("&Earlier Evenings…"), keys.Open, lambda: show_dialog(EveningsDialog(self.pad, self))
        )
        menu.addSeparator()
        self._need_an_evening = [
            menu.addAction(tr("Names and &Rules…"), partial(self._seat, True)),
            menu.addAction(tr("&Print…"), keys.Print, self._print),
            menu.addAction(tr("Export as &CSV…"), self._export),
        ]
        self.menu.setMenu(menu)
        self.addActions(menu.actions())

    def _refresh(self) -> None:
        evening = self.pad.evening
        for layout in (self._cards, self._chart):
            clear_layout(layout)
        for each in self._need_an_evening:
            each.setEnabled(evening is not None)
        self.undo.setEnabled(self.pad.can_undo)
        self.status.setText(
            "" if self.pad.saved else tr("The evening could not be saved. Export it to keep a copy.")
        )
        self.tabs.setVisible(evening is not None)
        self.stand.setText(progress(evening) if evening else "")
        self.heading.setText(dotted(rules_title(evening), day_title(self.pad.started)) if evening else "")
        if evening:
            for seat in range(len(evening.names)):
                self._cards.addWidget(seat_card(evening, seat), 1)
            self._fill_hands(evening)
            self._chart.addWidget(StandingsChart(evening.ledger, evening.names) if evening.hands else label())
        self._open_row(len(evening.hands) if evening else 0)

    def _fill_hands(self, evening: Evening) -> None:
        def change(seat: int, row: int) -> str:
            amount = evening.ledger.results[row].changes[seat]
            return signed(amount) if amount else ""

        def cut(name: str) -> str:
            return self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, 56)

        # The model tells columns apart by their titles, and two long names may be cut alike.
        columns = {
            cut(name) + "\u200b" * (seat + 1): partial(change, seat)
            for seat, name in enumerate(evening.names)
        }
        first = {tr("Hand", "one deal of a game"): partial(row_title, evening)}
        self.hands.rows.fill(first | columns, range(len(evening.hands)))
        self.hands.scrollToBottom()

    def _open_row(self, row: int) -> None:
        evening, typing = self.pad.evening, self.entry is None or self.entry.typed.hasFocus()
        clear_layout(self._side)
        self.entry = None
        if evening is None or (row == len(evening.hands) and evening.ledger.over):
            self._side.addWidget(farewell(evening, partial(self._seat, False)))
            return
        self.entry = PadEntry(evening, row, self._preferences.settings)
        self._side.addWidget(self.entry)
        self.entry.done.connect(self._take)
        self._order_tabs(self.entry)
        (self.entry.typed if typing else self.entry.form.winners).setFocus()

    def _order_tabs(self, entry: PadEntry) -> None:
        """The form is made anew for each hand, which would put it last."""
        last: QWidget = self.hands
        for each in entry.findChildren(QWidget):
            if (
                each.focusPolicy() & Qt.FocusPolicy.TabFocus
                and not each.focusProxy()
                and each.window() is self
            ):
                QWidget.setTabOrder(last, each)
                last = each

    def _correct(self) -> None:
        if self.hands.chosen is not None:
            self._open_row(self.hands.chosen)

    def _take(self, evening: Evening | None) -> None:
        if evening is None:
            self._refresh()
        else:
            self.pad.write(evening)
            announce(self, f"{spoken_totals(evening)} {progress(evening)}")

    def _seat(self, editing: bool) -> None:
        take = self.pad.write if editing else self.pad.begin
        dialog = SeatingDialog(self._preferences, self.pad.evening, editing, self)
        show_dialog(dialog, lambda seating: take(seating.evening()))

    def _export(self) -> None:
        name = f"mahjong-{self.pad.started:%Y-%m-%d}.csv"
        dialog = file_dialog(self, tr("Export as CSV"), [tr("CSV files") + " (*.csv)"], name)
        show_dialog(dialog, lambda chosen: self.export_to(chosen_paths(chosen)[0]))

    def _print(self) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        assert self.pad.evening is not None
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        if QPrintDialog(printer, self).exec():
            as_document(self.pad.evening, self.pad.started).print_(printer)

    def _say(self, text: str) -> None:
        self.status.setText(text)
        announce(self, text)
