"""A form with every option that a rule set declares."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QSpinBox, QWidget

from mahjongconnect.games.table.hand.ruleset import RuleSet
from mahjongconnect.games.table.options import RuleOption, Section
from mahjongconnect.ui.kit.widgets import combo, label
from mahjongconnect.ui.table.words.names import say


class OptionsForm(QWidget):
    changed = Signal()

    def __init__(self, rules: RuleSet) -> None:
        super().__init__()
        self.controls: dict[str, QCheckBox | QComboBox | QSpinBox] = {}
        self._form = QFormLayout(self)
        self._form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        self._base = rules
        self._add_controls()
        self.show_rules(rules)

    def show_rules(self, rules: RuleSet) -> None:
        before, self._base = self._base, rules
        if type(rules) is not type(before):
            self._add_controls()
        for name, control in self.controls.items():
            value = getattr(rules, name)
            control.blockSignals(True)
            if isinstance(control, QCheckBox):
                control.setChecked(value)
            elif isinstance(control, QSpinBox):
                control.setValue(value)
            else:
                control.setCurrentIndex([control.itemData(i) for i in range(control.count())].index(value))
            control.blockSignals(False)
        self._enable()

    def rules(self, players: int) -> RuleSet:
        values: dict[str, Any] = {}
        for name, control in self.controls.items():
            if isinstance(control, QCheckBox):
                values[name] = control.isChecked()
            else:
                values[name] = control.value() if isinstance(control, QSpinBox) else control.currentData()
        return self._base.changed(players=players, **values)

    def _add_controls(self) -> None:
        self.controls = {}
        while self._form.rowCount():
            self._form.removeRow(0)
        declared = sorted(self._base.options().items(), key=lambda item: item[1].place)
        for section in Section:
            if own := [(name, each) for name, each in declared if each.section is section]:
                self._form.addRow(label(say(section.value), bold=True))
                for name, each in own:
                    self.controls[name] = self._add_control(each)

    def _add_control(self, declared: RuleOption) -> QCheckBox | QComboBox | QSpinBox:
        text = say(declared.label)
        if declared.choices:
            box = combo(((value, say(name)) for value, name in declared.choices.items()), None)
            box.currentIndexChanged.connect(self._edited)
            self._form.addRow(text, box)
            return box
        if declared.span:
            spinner = QSpinBox(minimum=declared.span[0], maximum=declared.span[-1])
            spinner.valueChanged.connect(self._edited)
            self._form.addRow(text, spinner)
            return spinner
        switch = QCheckBox(text)
        switch.toggled.connect(self._edited)
        self._form.addRow(switch)
        return switch

    def _edited(self) -> None:
        self._enable()
        self.changed.emit()

    def _enable(self) -> None:
        rules = self.rules(self._base.players)
        for name, declared in rules.options().items():
            self.controls[name].setEnabled(declared.applies is None or declared.applies(rules))
