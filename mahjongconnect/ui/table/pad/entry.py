"""The side of the pad where a hand is noted or corrected, by clicks or in one typed line."""

from contextlib import suppress

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLineEdit, QScrollArea, QVBoxLayout

from mahjongconnect.core.errors import InputError
from mahjongconnect.games.table.cases import read_case, to_case
from mahjongconnect.games.table.pad.evening import Evening
from mahjongconnect.games.table.pad.hand import PadHand, Value, seat_wind, whole_case
from mahjongconnect.games.table.pad.line import MAX_LINE_LENGTH, read_line
from mahjongconnect.games.table.scoring.win import Win
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import button, label, show_dialog
from mahjongconnect.ui.kit.words import dotted
from mahjongconnect.ui.table.dialogs.hand_entry.details import Known
from mahjongconnect.ui.table.dialogs.hand_entry.dialog import HandDialog
from mahjongconnect.ui.table.pad.form import HandForm
from mahjongconnect.ui.table.pad.report import changes_in_words
from mahjongconnect.ui.table.words.names import say
from mahjongconnect.ui.table.words.refusals import explain_hand


class PadEntry(QFrame):
    """For one row of an evening: an earlier one, or the next."""

    done = Signal(object)  # the evening as it is to be, or None to leave it

    def __init__(self, evening: Evening, row: int, settings: Settings) -> None:
        super().__init__()
        self.setObjectName("card")
        self._evening, self.row, self._settings = evening, row, settings
        self._outcome: Evening | None = None
        correcting, before = row < len(evening.hands), evening.ledger.balances[row]
        title = tr("Correct hand {number}") if correcting else tr("Hand {number}")
        self.title = label(title.format(number=before.number), bold=True, scale=1.15)
        self.title.setObjectName("title")
        self.form = HandForm(evening.rules, evening.names)
        self.typed = QLineEdit(maxLength=MAX_LINE_LENGTH, clearButtonEnabled=True)
        self.typed.setAccessibleName(tr("The hand in one line"))
        self.typed.setPlaceholderText(tr("Or type: {example}").format(example=self._example()))
        self.message = label(wrap=True)
        self.note = button(
            tr("&Correct") if correcting else tr("&Note It"), lambda: self.done.emit(self._outcome)
        )
        self.note.setObjectName("primary")
        self.strike = button(tr("&Strike Out"), self._strike)
        self.cancel = button(tr("Cancel"), lambda: self.done.emit(None))
        self._lay_out(correcting)
        if correcting:
            self.form.show_hand(evening.hands[row])
        self.form.changed.connect(self._read_form)
        self.form.wants_tiles.connect(self._ask_for_tiles)
        self.typed.textEdited.connect(self._read_typed)
        self._read_form()

    def _lay_out(self, correcting: bool) -> None:
        scroller = QScrollArea(widgetResizable=True)
        scroller.setFrameShape(QFrame.Shape.NoFrame)
        scroller.setWidget(self.form)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for each in (self.form, scroller.viewport()):
            each.setAutoFillBackground(False)
        foot, rows = QHBoxLayout(), QVBoxLayout(self)
        for each in (self.strike, self.cancel):
            foot.addWidget(each)
        foot.addWidget(self.note, 1)
        rows.addWidget(self.title)
        rows.addWidget(scroller, 1)
        rows.addWidget(self.message)
        rows.addWidget(self.typed)
        rows.addLayout(foot)
        for each in (self.strike, self.cancel):
            each.setVisible(correcting)

    def _example(self) -> str:
        figures = (
            each.usual or each.values[min(2, len(each.values) - 1)]
            for each in self._evening.rules.bare_figures
        )
        return " ".join((*self._evening.names[:2], *map(str, figures)))

    def _read_form(self) -> None:
        self.typed.clear()
        self._try(self.form.hand() if self.form.complete else None)

    def _read_typed(self) -> None:
        try:
            hand = read_line(self.typed.text(), self._evening.names, self._evening.rules)
        except InputError as error:
            self._refuse(error)
            return
        self.form.show_hand(hand)
        self._try(hand if self.typed.text().strip() else None)

    def _try(self, hand: PadHand | None) -> None:
        try:
            self._show(self._evening.noting(self.row, hand) if hand else None)
        except InputError as error:
            self._refuse(error)

    def _show(self, outcome: Evening | None) -> None:
        self._outcome = outcome
        self.note.setEnabled(outcome is not None)
        self.message.setObjectName("")
        self.message.clear()
        if outcome:
            result = outcome.ledger.results[self.row]
            named = dict.fromkeys(
                say(line.pattern.name) for each in result.winners for line in each.score.lines
            )
            self.message.setText(
                f"{dotted(*named)}\n{changes_in_words(result.changes, outcome.names)}".strip()
            )
        self._restyle()

    def _refuse(self, error: InputError) -> None:
        self._show(None)
        self.message.setObjectName("complaint")
        self.message.setText(explain_hand(error))
        self._restyle()

    def _restyle(self) -> None:
        self.message.style().polish(self.message)
        self.note.setAccessibleDescription(self.message.text())
        self.typed.setAccessibleDescription(self.message.text())

    def _strike(self) -> None:
        try:
            self.done.emit(self._evening.without(self.row))
        except InputError as error:
            self._refuse(error)

    def _ask_for_tiles(self, seat: int) -> None:
        rules, before, hand = self._evening.rules, self._evening.ledger.balances[self.row], self.form.hand()
        won, wind = seat in self.form.winners.seats, seat_wind(seat, before)
        self_drawn = hand.giver is None if won and self.form.giver.answered else None
        known = Known(won, self_drawn, wind, None if wind is None else before.round_wind)
        title = tr("The tiles of {name}").format(name=self._evening.names[seat])
        dialog = HandDialog(title, self._settings, rules, known, self)
        if case := self.form.values[seat].case:
            with suppress(InputError):  # a typed line that cannot be read leaves the dialog empty
                dialog.entry.show_hand(read_case(whole_case(case, seat, hand, rules, before), rules))
        show_dialog(dialog, lambda done: self._take_tiles(seat, done.entry.win, known))

    def _take_tiles(self, seat: int, win: Win | None, known: Known) -> None:
        assert win is not None
        told = {"from"} if known.seat_wind is None else {"from", "seat", "round"}  # by the pad itself
        case = {key: value for key, value in to_case(win).items() if key not in told}
        self.form.values[seat].show_value(Value(case=case))
        if win.self_drawn:
            self.form.giver.choose([None])
        self._read_form()
        self.note.setFocus()
