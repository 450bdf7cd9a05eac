"""A form with every option of a rule set."""

from collections.abc import Iterable
from dataclasses import fields
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QSpinBox, QWidget

from mahjongconnect.games.table.rules.house.ruleset import (
    RANGES,
    DealerStays,
    FirstDealer,
    KongShows,
    RuleSet,
    Settlement,
    WallBreak,
)
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.widgets import combo, label

# What these options must be at a table of other than four.
WITHOUT_FOUR = {
    "wind_rounds": 0,
    "winds_score": False,
    "bonus_tiles": False,
    "wall_break": WallBreak.NOT_SHOWN,
}


class OptionsForm(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.controls: dict[str, QCheckBox | QComboBox | QSpinBox] = {}
        self._form = QFormLayout(self)
        self._form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        self._base = RuleSet()
        self._add_length()
        self._add_play()
        self._add_scoring()

    def show_rules(self, rules: RuleSet) -> None:
        self._base = rules
        self.blockSignals(True)
        for name, control in self.controls.items():
            value = getattr(rules, name)
            if isinstance(control, QCheckBox):
                control.setChecked(value)
            elif isinstance(control, QSpinBox):
                control.setValue(value)
            else:
                control.setCurrentIndex([control.itemData(i) for i in range(control.count())].index(value))
        self.blockSignals(False)
        self._enable()

    def rules(self, players: int) -> RuleSet:
        values: dict[str, Any] = {each.name: getattr(self._base, each.name) for each in fields(RuleSet)}
        for name, control in self.controls.items():
            if isinstance(control, QCheckBox):
                values[name] = control.isChecked()
            else:
                values[name] = control.value() if isinstance(control, QSpinBox) else control.currentData()
        return RuleSet(**{**values, "players": players, **({} if players == 4 else WITHOUT_FOUR)})

    def _add_length(self) -> None:
        self._form.addRow(label(tr("The game"), bold=True))
        rounds = [(n, trn("{n} wind round", "{n} wind rounds", n)) for n in RANGES["wind_rounds"][1:]]
        self._choice("wind_rounds", tr("Length:"), [(0, tr("A number of hands")), *rounds])
        self._number("hands", tr("Hands:"))
        firsts = (tr("Whoever throws the highest die"), tr("Chosen at random"))
        self._choice("first_dealer", tr("First dealer:"), zip(FirstDealer, firsts, strict=True))
        stays = (tr("Never"), tr("After winning"), tr("After winning, or a drawn hand"), tr("Always"))
        self._choice("dealer_stays", tr("The dealer stays:"), zip(DealerStays, stays, strict=True))

    def _add_play(self) -> None:
        self._form.addRow(label(tr("Play", "a heading over options"), bold=True))
        self._switch("bonus_tiles", tr("Flowers and seasons as bonus tiles"))
        breaks = (tr("Not shown"), tr("One throw of the dice"), tr("Two throws, with loose tiles"))
        self._choice("wall_break", tr("Breaking the wall:"), zip(WallBreak, breaks, strict=True))
        self._number("reserve", tr("Tiles never drawn:"))
        self._switch("shared_discards", tr("Discards lie in one shared row"))
        self._switch("pick_up", tr("The next player may pick up any discard"))
        self._switch("forced_kongs", tr("Four alike must be laid down"))
        self._switch("rob_concealed_kongs", tr("A concealed kong can be robbed"))
        shows = (tr("One tile"), tr("The middle two"))
        self._choice(
            "concealed_kong_shows", tr("A concealed kong shows:"), zip(KongShows, shows, strict=True)
        )

    def _add_scoring(self) -> None:
        self._form.addRow(label(tr("Scoring"), bold=True))
        self._switch("winds_score", tr("Seat and round winds score"))
        self._switch("kong_scores_as_pung", tr("A kong scores as a pung"))
        self._switch("thirteen_orphans", tr("Thirteen orphans is a limit hand"))
        doubles = [(n, trn("{n} double", "{n} doubles", n)) for n in RANGES["concealed_triplet_doubles"]]
        self._choice("concealed_triplet_doubles", tr("Three concealed triplets:"), doubles)
        self._number("limit", tr("Limit:"))
        payers = (tr("Nobody: the winner adds the total"), tr("All the others"), tr("The discarder, for all"))
        self._choice("settlement", tr("Who pays:"), zip(Settlement, payers, strict=True))
        self._switch("dealer_doubled", tr("The dealer pays and receives double"))

    def _switch(self, name: str, text: str) -> None:
        self.controls[name] = box = QCheckBox(text)
        box.toggled.connect(self._edited)
        self._form.addRow(box)

    def _choice(self, name: str, text: str, choices: Iterable[tuple[object, str]]) -> None:
        self.controls[name] = box = combo(choices, None)
        box.currentIndexChanged.connect(self._edited)
        self._form.addRow(text, box)

    def _number(self, name: str, text: str) -> None:
        self.controls[name] = box = QSpinBox(minimum=RANGES[name][0], maximum=RANGES[name][-1])
        box.valueChanged.connect(self._edited)
        self._form.addRow(text, box)

    def _edited(self) -> None:
        self._enable()
        self.changed.emit()

    def _enable(self) -> None:
        rules = self.rules(self._base.players)
        for name in WITHOUT_FOUR:
            self.controls[name].setEnabled(rules.players == 4)
        self.controls["hands"].setEnabled(not rules.wind_rounds)
        self.controls["dealer_doubled"].setEnabled(rules.settlement is not Settlement.TALLY)
