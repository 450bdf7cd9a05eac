"""The form for one hand. It asks only what the rules and the answers so far make matter."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QFormLayout, QGridLayout, QSpinBox, QWidget

from mahjongconnect.games.table.pad.hand import MAX_PENALTY, PadHand, PadWinner, asks_who_is_ready
from mahjongconnect.games.table.results import NoWin
from mahjongconnect.games.table.rulebook import Rulebook
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import ElidedLabel, combo, label
from mahjongconnect.ui.table.pad.seat_row import SeatRow
from mahjongconnect.ui.table.pad.value import ValueField
from mahjongconnect.ui.table.words.names import say


class HandForm(QWidget):
    changed = Signal()
    wants_tiles = Signal(int)  # of this seat

    def __init__(self, rules: Rulebook, names: Sequence[str]) -> None:
        super().__init__()
        self._rules = rules
        self._form = form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.setVerticalSpacing(4)
        self._captions: dict[QWidget, QWidget] = {}
        self.winners = self._seats(tr("Who won?"), names, tr("Nobody"), rules.most_winners == 1)
        self.giver = self._seats(tr("From whom?"), names, tr("The wall"))
        self.values = [ValueField(rules, name) for name in names]
        for seat, field in enumerate(self.values):
            form.addRow(caption := ElidedLabel(), field)
            caption.setText(names[seat])
            caption.setFixedWidth(min(90, max(map(self.fontMetrics().horizontalAdvance, names)) + 6))
            caption.setMinimumHeight(field.sizeHint().height())
            field.changed.connect(self.changed)
            field.wants_tiles.connect(lambda seat=seat: self.wants_tiles.emit(seat))
        self.draw = combo(((each.key, say(each.sentence)) for each in rules.draws), None)
        self.draw.setAccessibleName(tr("How the hand ended"))
        self.draw.view().setMinimumWidth(self.draw.view().sizeHintForColumn(0))
        self.draw.setMinimumContentsLength(12)
        self.draw.setSizeAdjustPolicy(self.draw.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.draw.currentIndexChanged.connect(self._edited)
        form.addRow(self.draw)
        self.rewarded = self._seats(tr("Who earned it?"), names, single=False)
        self.ready = self._seats(tr("Who was ready?"), names, single=False)
        self.declared = self._seats(tr("Who put down a stick?"), names, single=False)
        self.more = QCheckBox(tr("Penalt&y or liable player") if rules.has_liability else tr("Penalt&y"))
        self.more.toggled.connect(self._edited)
        form.addRow(self.more)
        self.liable = self._seats(tr("Who is liable for feeding the hand?"), names)
        self.penalties = [QSpinBox(minimum=-MAX_PENALTY, maximum=MAX_PENALTY) for _ in names]
        self._penalty_grid = self._lay_out_penalties(names)
        self.show_hand(PadHand())

    @property
    def complete(self) -> bool:
        """Whether every question that has no likely answer has been given one."""
        if self.winners.seats:
            return self.giver.answered
        return self.winners.answered or any(self.hand().penalties)

    def hand(self) -> PadHand:
        rules, won, more = self._rules, self.winners.seats, self.more.isChecked()
        draw = self._draw()
        liable = self.liable.seat if more else None
        penalties = tuple(box.value() for box in self.penalties)
        losers = set(range(rules.players)) - set(won) if won and rules.losers_score else ()
        return PadHand(
            tuple(PadWinner(seat, self.values[seat].value, liable) for seat in won),
            self.giver.seat if won else None,
            draw.key if draw else "",
            {seat: self.values[seat].value for seat in losers},
            self.ready.seats if asks_who_is_ready(draw, rules) else (),
            self.declared.seats,
            self.rewarded.seats if draw and draw.rewards else (),
            penalties if more and any(penalties) else (),
        )

    def show_hand(self, hand: PadHand) -> None:
        self.blockSignals(True)
        values = {each.seat: each.value for each in hand.winners}
        liable = [each.liable for each in hand.winners if each.liable is not None]
        self.winners.choose([None] if hand.draw else values)
        self.giver.choose([hand.giver] * bool(values))
        for seat, field in enumerate(self.values):
            field.show_value(values.get(seat) or hand.losers.get(seat))
        self.draw.setCurrentIndex(max(self.draw.findData(hand.draw), 0))
        self.ready.choose(hand.ready)
        self.declared.choose(hand.declared)
        self.rewarded.choose(hand.rewarded)
        self.liable.choose(liable)
        for box, amount in zip(self.penalties, hand.penalties or [0] * len(self.penalties), strict=True):
            box.setValue(amount)
        self.more.setChecked(bool(liable or hand.penalties))
        self._edited()
        self.blockSignals(False)

    def _draw(self) -> NoWin | None:
        return self._rules.draws[self.draw.currentIndex()] if self.winners.buttons[None].isChecked() else None

    def _seats(self, question: str, names: Sequence[str], nobody: str = "", single: bool = True) -> SeatRow:
        row = SeatRow(question, names, nobody, single)
        self._captions[row] = caption = label(question)
        caption.setObjectName("caption")
        self._form.addRow(caption)
        self._form.addRow(row)
        row.chosen.connect(lambda: self._answered(row))
        return row

    def _lay_out_penalties(self, names: Sequence[str]) -> QWidget:
        holder = QWidget()
        grid = QGridLayout(holder)
        grid.setContentsMargins(0, 0, 0, 0)
        hint = tr("Minus for who pays, plus for who is paid. With no winner chosen, the deal stays as it is.")
        grid.addWidget(caption := label(hint, wrap=True), 0, 0, 1, 4)
        caption.setObjectName("caption")
        for seat, (name, box) in enumerate(zip(names, self.penalties, strict=True)):
            row, column = divmod(seat, 2)
            grid.addWidget(owner := ElidedLabel(), row + 1, 2 * column)
            grid.addWidget(box, row + 1, 2 * column + 1)
            owner.setText(name)
            box.setAccessibleName(tr("Penalty for {name}").format(name=name))
            box.valueChanged.connect(self.changed)
        self._form.addRow(holder)
        return holder

    def _answered(self, row: SeatRow) -> None:
        """Where several may win, a second name is added only once the discarder is known."""
        if row is self.winners and row.clicked is not None and row.clicked in row.seats:
            shares = self.giver.seat not in (None, row.clicked) and len(row.seats) <= self._rules.most_winners
            row.choose(row.seats if shares else [row.clicked])
        elif row is self.winners and row.clicked is None and row.buttons[None].isChecked():
            row.choose([None])
        self._edited()

    def _edited(self) -> None:
        rules, won, more = self._rules, self.winners.seats, self.more.isChecked()
        draw = self._draw()
        self.giver.bar(won)
        self.liable.bar(won)
        for seat, field in enumerate(self.values):
            self._form.setRowVisible(field, seat in won or (bool(won) and rules.losers_score))
        for widget, shown in (
            (self.giver, bool(won)),
            (self.draw, draw is not None and len(rules.draws) > 1),
            (self.rewarded, draw is not None and draw.rewards),
            (self.ready, asks_who_is_ready(draw, rules)),
            (self.declared, bool(rules.deposit)),
            (self.liable, more and rules.has_liability and bool(won)),
            (self._penalty_grid, more),
        ):
            self._form.setRowVisible(widget, shown)
            if widget in self._captions:
                self._form.setRowVisible(self._captions[widget], shown)
        self.changed.emit()
