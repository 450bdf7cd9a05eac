"""The New Table Game dialog."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QDialog,
    QFormLayout,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QRadioButton,
    QScrollArea,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.seeds import clean_seed
from mahjongconnect.engine.seeds import fresh_seed
from mahjongconnect.engine.table.setup import TableSetup, variant_of
from mahjongconnect.games.table.bots import BOTS
from mahjongconnect.games.table.results import SEATINGS
from mahjongconnect.games.table.rules import REGISTRY, find_preset, preset
from mahjongconnect.ui.kit.icons import icon
from mahjongconnect.ui.kit.text import explain, tr
from mahjongconnect.ui.kit.widgets import button, combo, label, start_buttons
from mahjongconnect.ui.table.dialogs.options import OptionsForm
from mahjongconnect.ui.table.words.names import bot_title, preset_name, say, seat_names


class NewTableDialog(QDialog):
    def __init__(self, setup: TableSetup, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("New Table Game"))
        self.presets = {name: QRadioButton(preset_name(name)) for name in REGISTRY}
        self.players = combo(((count, str(count)) for count in SEATINGS), setup.rules.players)
        levels = [(name, bot_title(name)) for name in BOTS]
        every_seat = setup.under(preset("quick", players=SEATINGS[-1])).opponents
        self.levels = [combo(levels, name) for name in every_seat]
        self._seats = [label() for _ in self.levels]
        self.seed = QLineEdit(setup.seed)
        self.options = OptionsForm(setup.rules)
        self.summary, self.complaint = label(wrap=True), label(wrap=True, bold=True)
        self._scroller = QScrollArea(widgetResizable=True)
        self.more = QToolButton(autoRaise=True)
        self.more.setText(tr("All &options"))
        self.more.setCheckable(True)
        self._form = QFormLayout()
        self._buttons, self.start = start_buttons(self)
        self._lay_out()
        self.presets[setup.rules.preset].setChecked(True)
        for name, choice in self.presets.items():
            choice.clicked.connect(lambda _=False, name=name: self._choose_preset(name))
        self.players.currentIndexChanged.connect(self._choose_players)
        self.options.changed.connect(self._refresh)
        self.seed.textChanged.connect(self._refresh)
        self.more.toggled.connect(self._disclose)
        self._refresh()
        self._disclose(False)
        self.start.setFocus()

    def setup(self) -> TableSetup:
        rules = self.options.rules(self.players.currentData())
        opponents = tuple(level.currentData() for level in self.levels[: rules.players - 1])
        return TableSetup(rules, opponents, clean_seed(self.seed.text()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """It grows to the right and downwards, which may be off the screen."""
        super().resizeEvent(event)
        if self.isVisible():
            room, frame = self.screen().availableGeometry(), self.frameGeometry()
            left = max(min(frame.left(), room.right() + 1 - frame.width()), room.left())
            top = max(min(frame.top(), room.bottom() + 1 - frame.height()), room.top())
            if (left, top) != (frame.left(), frame.top()):
                self.move(left, top)

    def _lay_out(self) -> None:
        presets, seed = QGridLayout(), QHBoxLayout()
        for index, choice in enumerate(self.presets.values()):
            presets.addWidget(choice, *divmod(index, 3))
        another = button("", lambda: self.seed.setText(fresh_seed()))
        another.setIcon(icon("dice"))
        another.setAccessibleName(tr("Another seed"))
        another.setToolTip(tr("Another seed"))
        seed.addWidget(self.seed, 1)
        seed.addWidget(another)
        self.summary.setMinimumSize(320, 3 * self.fontMetrics().lineSpacing())
        self.summary.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._form.addRow(presets)
        self._form.addRow(self.summary)
        self._form.addRow(tr("&Players:"), self.players)
        for seat, level in zip(self._seats, self.levels, strict=True):
            seat.setBuddy(level)
            self._form.addRow(seat, level)
        self._form.addRow(caption := label(tr("&Seed:")), seed)
        caption.setBuddy(self.seed)
        self._form.addRow(self.complaint)
        self._scroller.setWidget(self.options)
        self._scroller.setMinimumWidth(self.options.minimumSizeHint().width() + 30)
        self.more.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        columns, foot, rows = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        columns.addLayout(self._form)
        columns.addWidget(self._scroller, 1)
        foot.addWidget(self.more)
        foot.addWidget(self._buttons, 1)
        rows.addLayout(columns, 1)
        rows.addLayout(foot)

    def _disclose(self, shown: bool) -> None:
        self.more.setArrowType(Qt.ArrowType.LeftArrow if shown else Qt.ArrowType.RightArrow)
        self._scroller.setVisible(shown)
        self.adjustSize()
        if shown:
            wanted = self.size().grownBy(self.contentsMargins()).expandedTo(self.options.sizeHint() * 1.12)
            self.resize(wanted.boundedTo(self.screen().availableSize() * 0.9))

    def _choose_preset(self, name: str) -> None:
        rules = preset(name)
        self.options.show_rules(rules)
        if rules.wind_rounds or self.players.currentData() not in rules.seatings:
            self.players.setCurrentIndex(self.players.findData(rules.players))
        self._choose_players()

    def _choose_players(self) -> None:
        self.options.show_rules(self.options.rules(self.players.currentData()))
        self._refresh()

    def _refresh(self) -> None:
        rules = self.options.rules(self.players.currentData())
        custom = variant_of(rules).endswith("-custom")
        self.summary.setText(
            tr("With options of your own. Choose the rules again to undo them.")
            if custom
            else say(find_preset(rules.preset).summary)
        )
        self.players.setEnabled(len(rules.seatings) > 1 and not rules.wind_rounds)
        names = seat_names(rules.players)[1:]
        for index, (seat, level) in enumerate(zip(self._seats, self.levels, strict=True)):
            self._form.setRowVisible(level, index < len(names))
            if index < len(names):
                seat.setText(tr("{seat}:").format(seat=names[index]))
        try:
            self.setup()
            self.complaint.clear()
        except InputError as error:
            self.complaint.setText(explain(error))
        self._form.setRowVisible(self.complaint, bool(self.complaint.text()))
        self.start.setEnabled(not self.complaint.text())
