"""A form with every option that a rule set declares."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QHBoxLayout, QSpinBox, QWidget

from mahjongconnect.games.table.hand.ruleset import RuleSet
from mahjongconnect.games.table.options import Need, RuleOption, Section
from mahjongconnect.ui.kit.widgets import button, combo, label
from mahjongconnect.ui.table.words.names import say


class Remedy(QWidget):
    """Why a control is greyed out, and a button that puts it right."""

    chosen = Signal(object)  # the changes to the rules

    def __init__(self, control: QWidget) -> None:
        super().__init__()
        self._control = control
        self._need: Need | None = None
        self.why, self.fix = label(wrap=True), button("", self._put_right)
        self.why.setObjectName("caption")
        self.fix.setStyleSheet("padding: 1px 10px")
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.why, 1)
        row.addWidget(self.fix)

    def show_need(self, unmet: Need | None) -> None:
        self._need, why = unmet, say(unmet.why) if unmet else ""
        self._control.setEnabled(unmet is None)
        self.why.setText(why)
        self.fix.setText(say(unmet.fix) if unmet else "")
        for each in (self._control, self.fix):
            each.setAccessibleDescription(why)
        self.setVisible(unmet is not None)

    def _put_right(self) -> None:
        if self._need:
            self.chosen.emit(self._need.changes)
            self._control.setFocus()


class OptionsForm(QWidget):
    changed = Signal()

    def __init__(self, rules: RuleSet, after: QWidget) -> None:
        """Tab comes to the form from `after`."""
        super().__init__()
        self._after = after
        self.controls: dict[str, QCheckBox | QComboBox | QSpinBox] = {}
        self.remedies: dict[str, Remedy] = {}
        self._form = QFormLayout(self)
        self._form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        self._base = rules
        self._add_controls()
        self.show_rules(rules)

    def show_rules(self, rules: RuleSet) -> None:
        before, self._base = self._base, rules
        if type(rules) is not type(before):
            self._add_controls()
            for first, second in pairwise([self._after, *self._stops()]):
                self.setTabOrder(first, second)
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

    def put_right(self, changes: Mapping[str, Any]) -> None:
        self.show_rules(self.rules().changed(**changes))
        self.changed.emit()

    def rules(self) -> RuleSet:
        values: dict[str, Any] = {}
        for name, control in self.controls.items():
            if isinstance(control, QCheckBox):
                values[name] = control.isChecked()
            else:
                values[name] = control.value() if isinstance(control, QSpinBox) else control.currentData()
        return self._base.changed(**values)

    def _stops(self) -> Iterator[QWidget]:
        for name, control in self.controls.items():
            yield control
            if name in self.remedies:
                yield self.remedies[name].fix

    def _add_controls(self) -> None:
        self.controls, self.remedies = {}, {}
        while self._form.rowCount():
            self._form.removeRow(0)
        declared = sorted(self._base.options().items(), key=lambda item: item[1].place)
        for section in Section:
            if own := [(name, each) for name, each in declared if each.section is section]:
                self._form.addRow(label(say(section.value), bold=True))
                for name, each in own:
                    self.controls[name] = self._add_control(each)
                    if each.needs:
                        self.remedies[name] = remedy = Remedy(self.controls[name])
                        remedy.chosen.connect(self.put_right)
                        self._form.addRow(remedy)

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
        rules = self.rules()
        for name, declared in rules.options().items():
            if need := declared.needs:
                self.remedies[name].show_need(None if need.met(rules) else need)
                self._form.setRowVisible(self.remedies[name], not need.met(rules))
