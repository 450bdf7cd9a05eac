"""The New Table Game dialog."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QButtonGroup,
    QDialog,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QRadioButton,
    QScrollArea,
    QStackedLayout,
    QVBoxLayout,
    QWidget,
)

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.phrases import phrase
from mahjongconnect.core.seeds import clean_seed
from mahjongconnect.engine.preferences import Preferences
from mahjongconnect.engine.seeds import fresh_seed
from mahjongconnect.engine.table.setup import TableSetup, variant_of
from mahjongconnect.games.table.bots import BOTS
from mahjongconnect.games.table.hand.ruleset import RuleSet
from mahjongconnect.games.table.options import NO_WIND_ROUNDS, Need
from mahjongconnect.games.table.results import SEATINGS
from mahjongconnect.games.table.rules import REGISTRY, find_preset, preset
from mahjongconnect.ui.kit.icons import icon
from mahjongconnect.ui.kit.text import explain, tr
from mahjongconnect.ui.kit.widgets import button, combo, label, show_dialog, start_buttons
from mahjongconnect.ui.table.dialogs.house_rules import HouseRulesDialog, RulesChoice
from mahjongconnect.ui.table.dialogs.options import OptionsForm, Remedy
from mahjongconnect.ui.table.words.company import EMBLEMS, emblem_name
from mahjongconnect.ui.table.words.names import bot_title, preset_name, say, variant_title

_ANY_NUMBER = "quick"
_OTHER_SEATINGS = Need(
    lambda rules: len(rules.seatings) > 1,
    phrase("These rules are for four players."),
    phrase("Choose Quick, for two to six"),
    {"preset": _ANY_NUMBER},
)


class NewTableDialog(QDialog):
    """The form of options holds the rules. It shares its place with the list of rule sets."""

    def __init__(self, setup: TableSetup, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("New Table Game"))
        self._preferences, self._house = preferences, ""
        self.presets = {name: QRadioButton(preset_name(name)) for name in REGISTRY}
        self._chosen = QButtonGroup(self)
        self.own = RulesChoice(preferences.settings, preset(_ANY_NUMBER), presets=False)
        self.house_rules = button(tr("&House Rules…"), self._edit_house_rules)
        self.options = OptionsForm(setup.rules, self.house_rules)
        self._title = label(bold=True)
        self.players = combo(((count, str(count)) for count in SEATINGS), setup.rules.players)
        self.remedy = Remedy(self.players)
        levels = [(name, bot_title(name)) for name in BOTS]
        every_seat = setup.under(preset(_ANY_NUMBER, players=SEATINGS[-1])).opponents
        self.levels = [combo(levels, name) for name in every_seat]
        self._seats = [label(emblem_name(emblem)) for emblem in EMBLEMS[1:]]
        self.seed = QLineEdit(setup.seed)
        self.complaint = label(wrap=True, bold=True)
        self.more = button(tr("All &options"), self._turn_page)
        self._pages = QStackedLayout()
        self._rows: list[tuple[QWidget, QWidget]] = []  # players, levels and seed, each with its caption
        self._buttons, self.start = start_buttons(self)
        self._lay_out()
        for name, choice in self.presets.items():
            self._chosen.addButton(choice)
            choice.toggled.connect(partial(self._choose_preset, name))
        self.own.activated.connect(lambda: self._choose(self.own.rules, self.own.house))
        self.players.currentIndexChanged.connect(
            lambda: self.options.put_right({"players": self.players.currentData()})
        )
        self.remedy.chosen.connect(self._free_the_seats)
        self.options.changed.connect(self._edited)
        self.seed.textChanged.connect(self._check)
        self._refresh()
        self.start.setFocus()

    def setup(self) -> TableSetup:
        rules = self.options.rules()
        opponents = tuple(level.currentData() for level in self.levels[: rules.players - 1])
        return TableSetup(rules, opponents, clean_seed(self.seed.text()))

    def hide_company(self) -> None:
        """For a lobby, which chooses the other players and the seed itself."""
        for parts in self._rows[1:]:
            for part in parts:
                part.hide()

    def _lay_out(self) -> None:
        rows, foot = QVBoxLayout(self), QHBoxLayout()
        rows.addLayout(self._pages, 1)
        self._pages.addWidget(self._list_page())
        self._pages.addWidget(self._options_page())
        rows.addLayout(self._seating())
        rows.addWidget(self.complaint)
        foot.addWidget(self.more)
        foot.addWidget(self._buttons, 1)
        rows.addLayout(foot)

    def _list_page(self) -> QWidget:
        page, own = QFrame(), QHBoxLayout()
        page.setObjectName("card")
        lines = QGridLayout(page)
        lines.setColumnStretch(1, 1)
        lines.setHorizontalSpacing(14)
        for row, (name, choice) in enumerate(self.presets.items()):
            summary = label(say(find_preset(name).summary), wrap=True)
            summary.setObjectName("caption")
            choice.setAccessibleDescription(summary.text())
            lines.addWidget(choice, row, 0)
            lines.addWidget(summary, row, 1)
        lines.addWidget(caption := label(tr("&Your own:")), len(self.presets), 0)
        lines.addLayout(own, len(self.presets), 1)
        caption.setBuddy(self.own)
        self.own.setSizeAdjustPolicy(self.own.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.own.setMinimumContentsLength(44)
        own.addWidget(self.own, 1)
        own.addWidget(self.house_rules)
        return page

    def _options_page(self) -> QWidget:
        page, scroller = QWidget(), QScrollArea(widgetResizable=True)
        scroller.setWidget(self.options)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        rows = QVBoxLayout(page)
        rows.setContentsMargins(0, 0, 0, 0)
        rows.addWidget(self._title)
        rows.addWidget(scroller, 1)
        return page

    def _seating(self) -> QGridLayout:
        grid, players, others, seed = QGridLayout(), QHBoxLayout(), QHBoxLayout(), QHBoxLayout()
        grid.setColumnStretch(1, 1)
        players.addWidget(self.players)
        players.addWidget(self.remedy, 1)
        players.addStretch()
        for seat, level in zip(self._seats, self.levels, strict=True):
            level.setAccessibleName(tr("Level of {seat}").format(seat=seat.text()))
            seat.setObjectName("caption")
            others.addLayout(column := QVBoxLayout())
            column.setSpacing(0)
            column.addWidget(seat)
            column.addWidget(level)
        others.addStretch()
        another = button("", lambda: self.seed.setText(fresh_seed()))
        another.setIcon(icon("dice"))
        another.setAccessibleName(tr("Another seed"))
        another.setToolTip(tr("Another seed"))
        self.players.setAccessibleName(tr("Players"))  # older Qts find a caption only among siblings
        self.seed.setAccessibleName(tr("Seed"))
        seed.addWidget(self.seed, 1)
        seed.addWidget(another)
        rows = ((tr("&Players:"), self.players, players), (tr("O&thers:"), self.levels[0], others))
        for row, (text, first, line) in enumerate((*rows, (tr("&Seed:"), self.seed, seed))):
            grid.addWidget(caption := label(text), row, 0)
            grid.addWidget(holder := QWidget(), row, 1)
            holder.setLayout(line)
            line.setContentsMargins(0, 0, 0, 0)
            self._rows.append((caption, holder))
            caption.setBuddy(first)
        return grid

    def _turn_page(self) -> None:
        self._pages.setCurrentIndex(shown := 1 - self._pages.currentIndex())
        self.more.setText(tr("All &rule sets") if shown else tr("All &options"))
        self.more.setFocus()

    def _choose_preset(self, name: str, checked: bool) -> None:
        if checked:
            self._choose(preset(name))

    def _choose(self, rules: RuleSet, house: str = "") -> None:
        """The number of players stays as it is, if these rules lose nothing by it."""
        count = self.players.currentData()
        if count in rules.seatings and (seated := rules.changed(players=count)).changed(players=4) == rules:
            rules = seated
        self._house = house
        self.options.show_rules(rules)
        self._refresh()

    def _free_the_seats(self, changes: dict[str, object]) -> None:
        if changes == _OTHER_SEATINGS.changes:
            self._choose(preset(_ANY_NUMBER))
        else:
            self.options.put_right(changes)

    def _edit_house_rules(self) -> None:
        dialog = HouseRulesDialog(self._preferences, self.options.rules(), self.own.house, self)
        show_dialog(dialog, self._take_house_rules)

    def _take_house_rules(self, dialog: HouseRulesDialog) -> None:
        self._choose(dialog.rules if dialog.name else preset(dialog.rules.preset), dialog.name)

    def _edited(self) -> None:
        self._house = ""
        self._refresh()

    def _refresh(self) -> None:
        rules = self.options.rules()
        self.own.offer(self._preferences.settings, rules.changed(players=4), self._house)
        self.own.setPlaceholderText(
            tr("Choose house rules")
            if self.own.count()
            else tr("None yet: change the options, and name them")
        )
        self._chosen.setExclusive(False)
        for name, choice in self.presets.items():
            with QSignalBlocker(choice):
                choice.setChecked(name == rules.preset and self.own.currentIndex() < 0)
        self._chosen.setExclusive(True)
        self._title.setText(self.own.house or variant_title(variant_of(rules)))
        with QSignalBlocker(self.players):
            self.players.setCurrentIndex(self.players.findData(rules.players))
        unmet = (need for need in (_OTHER_SEATINGS, NO_WIND_ROUNDS) if not need.met(rules))
        self.remedy.show_need(next(unmet, None))
        for index, (seat, level) in enumerate(zip(self._seats, self.levels, strict=True), 1):
            seat.setVisible(index < rules.players)
            level.setVisible(index < rules.players)
        self._check()

    def _check(self) -> None:
        try:
            self.setup()
            self.complaint.clear()
        except InputError as error:
            self.complaint.setText(explain(error))
        self.complaint.setVisible(bool(self.complaint.text()))
        self.start.setEnabled(not self.complaint.text())
