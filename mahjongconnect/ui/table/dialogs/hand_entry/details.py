"""What a hand's tiles do not show: how it was won, the winds, and which fives are red."""

from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QGridLayout, QHBoxLayout, QWidget

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.rulebook import Rulebook
from mahjongconnect.games.table.scoring.win import Situation, Win
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import clear_layout, combo, label
from mahjongconnect.ui.kit.words import face_name
from mahjongconnect.ui.table.dialogs.hand_entry.draft import HandDraft
from mahjongconnect.ui.table.words.names import say, wind_name


class Known(NamedTuple):
    """What is settled before the hand is entered, and so not asked."""

    won: bool | None = None
    self_drawn: bool | None = None
    seat_wind: int | None = None
    round_wind: int | None = None


class _Way(NamedTuple):
    text: str
    self_drawn: bool
    situations: tuple[Situation, ...] = ()


class DetailsForm(QWidget):
    changed = Signal()
    winning_chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.winning, self.way = QComboBox(), QComboBox()
        self.seat, self.round = (combo(((wind, wind_name(wind)) for wind in range(4)), 0) for _ in range(2))
        self.besides: dict[Situation, QCheckBox] = {}  # the situations that go with any way of winning
        self.red: dict[Face, QCheckBox] = {}
        self._ways: list[_Way] = []
        self._typed_too: tuple[Situation, ...] = ()  # further ways, which only a typed line can name
        self._known = Known()
        self._switches, self._fives, self._winds = QGridLayout(), QHBoxLayout(), QHBoxLayout()
        self._round_label = label(tr("R&ound wind:"))
        self._round_label.setBuddy(self.round)
        for widget, stretch in ((self.seat, 1), (self._round_label, 0), (self.round, 1)):
            self._winds.addWidget(widget, stretch)
        seat_label = label(tr("&Seat wind:"))
        seat_label.setBuddy(self.seat)
        self.rows = QFormLayout(self)
        self.rows.setContentsMargins(0, 0, 0, 0)
        self.rows.addRow(tr("Winning &tile:"), self.winning)
        self.rows.addRow(tr("&Won:"), self.way)
        self.rows.addRow(seat_label, self._winds)
        self.rows.addRow(self._switches)
        self.rows.addRow(tr("Red fives:"), self._fives)
        self._switches.setVerticalSpacing(2)
        self.way.currentIndexChanged.connect(self._way_chosen)
        for box in (self.seat, self.round):
            box.currentIndexChanged.connect(self.changed)
        self.winning.activated.connect(lambda: self.winning_chosen.emit(self.winning.currentData()))

    def offer(self, rules: Rulebook, known: Known) -> None:
        self._known, chosen = known, self.way.currentText()
        situations = rules.scoring_situations if known.won is not False else ()
        ways = (
            _Way(tr("On a discard"), False),
            _Way(tr("On a tile from the wall"), True),
            *(
                _Way(say(each.label), each.self_drawn, (each,))
                for each in situations
                if each.self_drawn is not None
            ),
        )
        self._ways = [way for way in ways if known.self_drawn in (None, way.self_drawn)]
        self.way.clear()
        self.way.addItems([way.text for way in self._ways])
        self.way.setCurrentText(chosen)
        clear_layout(self._switches)
        clear_layout(self._fives)
        self.besides = {each: QCheckBox(say(each.label)) for each in situations if each.self_drawn is None}
        suits = (tr("Characters"), tr("Circles"), tr("Bamboo"))
        self.red = {tile: QCheckBox(suits[tile // 9]) for tile in rules.red_tiles}
        for row, switch in enumerate(self.besides.values()):
            self._switches.addWidget(switch, row, 0)
        for tile, switch in self.red.items():
            switch.setAccessibleName(tr("A {tile} is red").format(tile=face_name(tile)))
            self._fives.addWidget(switch)
        last: QWidget = self.round
        for switch in (*self.besides.values(), *self.red.values()):
            switch.clicked.connect(self.changed)
            QWidget.setTabOrder(last, switch)
            last = switch
        for box in (self.winning, self.way):
            self.rows.setRowVisible(box, known.won is not False)
        self.rows.setRowVisible(self._switches, bool(self.besides))
        self.rows.setRowVisible(self._fives, bool(self.red))
        self.rows.setRowVisible(
            self._winds, (rules.winds_score or rules.bonus_tiles) and known.seat_wind is None
        )
        for each in (self._round_label, self.round):
            each.setVisible(rules.winds_score and known.seat_wind is None and known.round_wind is None)

    def follow(self, draft: HandDraft) -> None:
        self.winning.clear()
        for face in sorted(set(draft.concealed)):
            self.winning.addItem(face_name(face), face)
        if draft.concealed:
            self.winning.setCurrentIndex(self.winning.findData(draft.concealed[-1]))
        for tile, switch in self.red.items():
            switch.setEnabled(tile in draft.tiles)
            switch.setChecked(switch.isChecked() and switch.isEnabled())

    def clear(self) -> None:
        """The winds stay: the next hand is likely of the same round."""
        self.way.setCurrentIndex(0)
        self._typed_too = ()
        for switch in (*self.besides.values(), *self.red.values()):
            switch.setChecked(False)

    def take(self, win: Win) -> None:
        """Set whatever the hand names, and leave the rest as it was chosen."""
        ways = list(enumerate(self._ways))
        named = [at for at, way in ways if way.situations and way.situations[0] in win.situations]
        drawn = [at for at, way in ways if way.self_drawn and win.self_drawn]
        chosen = min(named or drawn, default=None)
        for box, index in ((self.way, chosen), (self.seat, win.seat_wind), (self.round, win.round_wind)):
            if index is not None:
                box.setCurrentIndex(index)
        self._typed_too = tuple(each for each in win.situations if each not in self.besides)
        for situation, switch in self.besides.items():
            switch.setChecked(switch.isChecked() or situation in win.situations)
        for tile, switch in self.red.items():
            switch.setChecked(tile in win.red)

    def added_to(self, win: Win) -> Win:
        known, way = self._known, self._ways[self.way.currentIndex()]
        win = win._replace(
            seat_wind=self.seat.currentData() if known.seat_wind is None else known.seat_wind,
            round_wind=self.round.currentData() if known.round_wind is None else known.round_wind,
            red=tuple(tile for tile, switch in self.red.items() if switch.isChecked()),
        )
        if not win.won:
            return win
        besides = (each for each, switch in self.besides.items() if switch.isChecked())
        situations = tuple(dict.fromkeys((*way.situations, *self._typed_too, *besides)))
        return win._replace(self_drawn=way.self_drawn, situations=situations)

    def _way_chosen(self) -> None:
        self._typed_too = ()
        self.changed.emit()
