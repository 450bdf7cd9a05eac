"""Naming a set of options, and choosing among the presets and those."""

from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from mahjongconnect.engine.preferences import Preferences
from mahjongconnect.engine.table.house_rules import (
    MAX_TITLE_LENGTH,
    forget_house_rules,
    house_rules,
    keep_house_rules,
)
from mahjongconnect.engine.table.setup import variant_of
from mahjongconnect.games.table.hand.ruleset import RuleSet
from mahjongconnect.games.table.rules import REGISTRY, preset
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import button, combo, confirm, label
from mahjongconnect.ui.table.dialogs.options import OptionsForm
from mahjongconnect.ui.table.words.names import preset_name, variant_title


class RulesChoice(QComboBox):
    """The presets, then the house rules. Without `presets`, choosing one of those leaves it with no choice."""

    def __init__(self, settings: Settings, rules: RuleSet, house: str = "", *, presets: bool = True) -> None:
        super().__init__()
        self._presets = presets
        self._offered: list[tuple[str, RuleSet]] = []
        self.setMaxVisibleItems(16)
        self.offer(settings, rules, house)

    @property
    def house(self) -> str:
        return self._offered[self.currentIndex()][0] if self.currentIndex() >= 0 else ""

    @property
    def rules(self) -> RuleSet:
        return self._offered[self.currentIndex()][1]

    def offer(self, settings: Settings, rules: RuleSet, house: str = "") -> None:
        """With these rules chosen. They get a line of their own if they have none."""
        self._offered = [
            *(("", preset(name)) for name in REGISTRY if self._presets),
            *house_rules(settings).items(),
        ]
        alike = [
            index for index, (name, each) in enumerate(self._offered) if each == rules and house in ("", name)
        ]
        if not (self._presets or house) and rules == preset(rules.preset):
            alike = [-1]
        elif not alike:
            self._offered.append((house, rules))
        self.blockSignals(True)
        self.clear()
        self.addItems([name or variant_title(variant_of(each)) for name, each in self._offered])
        self.setCurrentIndex(min(alike, default=len(self._offered) - 1))
        self.blockSignals(False)


class HouseRulesDialog(QDialog):
    """Keeps the rules when it is accepted. After Delete, `name` is empty."""

    def __init__(self, preferences: Preferences, rules: RuleSet, name: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("House Rules"))
        self._preferences, self._opened_as = preferences, name
        self.title = QLineEdit(name, maxLength=MAX_TITLE_LENGTH, placeholderText=tr("Thursday club"))
        self.base = combo(((each, preset_name(each)) for each in REGISTRY), rules.preset)
        self.options = OptionsForm(rules.changed(players=4), self.base)
        self.note = label(wrap=True)
        self.note.setObjectName("caption")
        self.delete = button(tr("&Delete"), self._ask_to_delete)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.keep = buttons.addButton(
            tr("Keep", "save under this name"), QDialogButtonBox.ButtonRole.AcceptRole
        )
        buttons.accepted.connect(self._keep)
        buttons.rejected.connect(self.reject)
        form, foot, scroller = QFormLayout(), QHBoxLayout(), QScrollArea(widgetResizable=True)
        form.addRow(tr("&Name:"), self.title)
        form.addRow(tr("&Based on:"), self.base)
        scroller.setWidget(self.options)
        foot.addWidget(self.delete)
        foot.addWidget(buttons, 1)
        rows = QVBoxLayout(self)
        rows.addLayout(form)
        rows.addWidget(scroller, 1)
        rows.addWidget(self.note)
        rows.addLayout(foot)
        self.delete.setVisible(name in house_rules(preferences.settings))
        self.base.activated.connect(lambda: self.options.show_rules(preset(self.base.currentData())))
        self.title.textChanged.connect(self._refresh)
        self._refresh()
        self.resize(540, 520)

    @property
    def name(self) -> str:
        return " ".join(self.title.text().split())

    @property
    def rules(self) -> RuleSet:
        return self.options.rules()

    def _refresh(self) -> None:
        taken = self.name != self._opened_as and self.name in house_rules(self._preferences.settings)
        self.keep.setEnabled(bool(self.name) and not taken)
        self.note.setText(
            tr("Other house rules have this name already.")
            if taken
            else tr("Give them a name, and they are offered in New Game, the calculator and the score pad.")
        )

    def _keep(self) -> None:
        keep_house_rules(self._preferences, self.name, self.rules)
        self.accept()

    def _ask_to_delete(self) -> None:
        question = tr('Delete the house rules "{name}"?').format(name=self._opened_as)
        detail = tr("Games and evenings that use them stay as they are.")
        confirm(self, question, detail, tr("Delete"), self._delete, dangerous=True)

    def _delete(self) -> None:
        forget_house_rules(self._preferences, self._opened_as)
        self.title.clear()
        self.accept()
