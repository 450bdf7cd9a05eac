"""Who plays an evening, and under which rules."""

from random import sample

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFormLayout, QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from mahjongconnect.core.errors import InputError
from mahjongconnect.engine.preferences import Preferences
from mahjongconnect.engine.table.setup import next_setup
from mahjongconnect.games.table.pad.evening import MAX_NAME_LENGTH, Evening
from mahjongconnect.games.table.results import SEATINGS
from mahjongconnect.games.table.rules import find_preset, preset
from mahjongconnect.ui.kit.text import explain, tr
from mahjongconnect.ui.kit.widgets import button, combo, label, show_dialog, start_buttons
from mahjongconnect.ui.table.dialogs.house_rules import HouseRulesDialog, RulesChoice
from mahjongconnect.ui.table.words.names import say, wind_name

_LIKELIEST = "hong-kong"


class SeatingDialog(QDialog):
    """Starts from the names and rules of `earlier`. With `editing`, that evening's hands are kept."""

    def __init__(
        self, preferences: Preferences, earlier: Evening | None, editing: bool, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Names and Rules") if editing else tr("New Evening"))
        self._preferences = preferences
        self._hands = earlier.hands if earlier and editing else ()
        rules = earlier.rules if earlier else next_setup(preferences.settings).rules
        if not (earlier or rules.wind_rounds):  # people with real tiles play a whole game
            rules = preset(_LIKELIEST)
        house = earlier.house if earlier else ""
        self.rules = RulesChoice(preferences.settings, rules.changed(players=4), house)
        self.house_rules = button(tr("&House Rules…"), self._edit_rules)
        self.players = combo(((count, str(count)) for count in SEATINGS), rules.players)
        self.names = [QLineEdit(maxLength=MAX_NAME_LENGTH) for _ in range(SEATINGS[-1])]
        for field, name in zip(self.names, earlier.names if earlier else (), strict=False):
            field.setText(name)
        self.draw_seats = button(tr("&Draw for Seats"), self._draw_seats)
        self.summary, self.complaint = label(wrap=True), label(wrap=True, bold=True)
        buttons, self.start = start_buttons(self)
        if editing:
            self.start.setText(tr("Change"))
        self._captions = [label() for _ in self.names]
        self._form = QFormLayout()
        self._lay_out(buttons)
        self.draw_seats.setVisible(not self._hands)
        for box in (self.rules, self.players):
            box.currentIndexChanged.connect(self._refresh)
        for field in self.names:
            field.textChanged.connect(self._refresh)
        self._refresh()
        (self.start if earlier else self.rules).setFocus()

    def evening(self) -> Evening:
        rules = self.rules.rules
        if self._any_number():
            rules = rules.changed(players=self.players.currentData())
        names = (
            " ".join(field.text().split()) or field.placeholderText() for field in self.names[: rules.players]
        )
        return Evening(rules, tuple(names), self.rules.house, self._hands)

    def _lay_out(self, buttons: QWidget) -> None:
        choice, foot, rows = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        choice.addWidget(self.rules, 1)
        choice.addWidget(self.house_rules)
        self._form.addRow(caption := label(tr("&Rules:")), choice)
        caption.setBuddy(self.rules)
        self.summary.setObjectName("caption")
        self.summary.setMinimumSize(380, 3 * self.fontMetrics().lineSpacing())
        self.summary.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._form.addRow(self.summary)
        self._form.addRow(tr("&Players:"), self.players)
        for seat, (caption, field) in enumerate(zip(self._captions, self.names, strict=True), 1):
            caption.setBuddy(field)
            field.setPlaceholderText(tr("Player {number}").format(number=seat))
            self._form.addRow(caption, field)
        self._form.addRow(self.complaint)
        foot.addWidget(self.draw_seats)
        foot.addWidget(buttons, 1)
        rows.addLayout(self._form)
        rows.addStretch()
        rows.addLayout(foot)

    def _any_number(self) -> bool:
        return len(self.rules.rules.seatings) > 1 and not self.rules.rules.wind_rounds

    def _count(self) -> int:
        return int(self.players.currentData()) if self._any_number() else self.rules.rules.players

    def _refresh(self) -> None:
        count = self._count()
        self.summary.setText("" if self.rules.house else say(find_preset(self.rules.rules.preset).summary))
        self._form.setRowVisible(self.players, self._any_number())
        for seat, (caption, field) in enumerate(zip(self._captions, self.names, strict=True)):
            self._form.setRowVisible(field, seat < count)
            place = wind_name(seat % 4) if count == 4 else tr("Next to deal") if seat else tr("First dealer")
            caption.setText(tr("{seat}:").format(seat=place))
        try:
            self.evening()
            self.complaint.clear()
        except InputError as error:
            self.complaint.setText(explain(error))
        self._form.setRowVisible(self.complaint, bool(self.complaint.text()))
        self.start.setEnabled(not self.complaint.text())

    def _draw_seats(self) -> None:
        fields = self.names[: self._count()]
        for field, name in zip(fields, sample([each.text() for each in fields], len(fields)), strict=True):
            field.setText(name)

    def _edit_rules(self) -> None:
        show_dialog(
            HouseRulesDialog(self._preferences, self.rules.rules, self.rules.house, self), self._take_rules
        )

    def _take_rules(self, dialog: HouseRulesDialog) -> None:
        rules = dialog.rules if dialog.name else preset(dialog.rules.preset)
        self.rules.offer(self._preferences.settings, rules, dialog.name)
        self._refresh()
