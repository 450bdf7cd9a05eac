"""A hand's value: its bare figures, or its tiles."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QSpinBox, QWidget

from mahjongconnect.games.table.pad.hand import Value
from mahjongconnect.games.table.rulebook import BareFigure, Rulebook
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import ElidedLabel, button, combo, label
from mahjongconnect.ui.kit.words import number
from mahjongconnect.ui.table.words.names import say

_MOST_IN_A_LIST = 24


class ValueField(QWidget):
    changed = Signal()
    wants_tiles = Signal()

    def __init__(self, rules: Rulebook, owner: str = "") -> None:
        super().__init__()
        self.case: dict[str, Any] | None = None
        self.boxes = [self._box(each, owner) for each in rules.bare_figures]
        self.tiles = button(tr("Tiles…", "enter a hand's tiles"), self.wants_tiles.emit)
        self.tiles.setAccessibleName(f"{owner} {tr('Enter the tiles')}".strip())
        self.clear_tiles = button(tr("Clear"), self._drop_tiles)
        self._typed = ElidedLabel()
        self._bare: list[QWidget] = []
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for figure, box in zip(rules.bare_figures, self.boxes, strict=True):
            self._bare += [box, caption := label(say(figure.label))]
            caption.setObjectName("caption")
            row.addWidget(box, 1)
            row.addWidget(caption)
        row.addWidget(self._typed, 1)
        row.addWidget(self.clear_tiles)
        row.addWidget(self.tiles)
        self.setFocusProxy(self.boxes[0])
        self.show_value(None)

    @property
    def value(self) -> Value:
        if self.case is not None:
            return Value(case=self.case)
        return Value(
            tuple(box.value() if isinstance(box, QSpinBox) else box.currentData() for box in self.boxes)
        )

    def show_value(self, value: Value | None) -> None:
        self.case = value.case if value else None
        for index, box in enumerate(self.boxes):
            figure = value.figures[index] if value and index < len(value.figures) else None
            box.blockSignals(True)
            if isinstance(box, QSpinBox):
                box.setValue(box.minimum() if figure is None else figure)
            else:
                box.setCurrentIndex(max(box.findData(box.property("usual") if figure is None else figure), 0))
            box.blockSignals(False)
        for each in self._bare:
            each.setVisible(self.case is None)
        melds = self.case.get("melds", ()) if self.case else ()
        parts = [
            *(f"[{meld['tiles']}]" for meld in melds),
            *((self.case or {}).get(key, "") for key in ("hand", "win")),
        ]
        self._typed.setText(" ".join(parts))
        self._typed.setVisible(self.case is not None)
        self.clear_tiles.setVisible(self.case is not None)

    def _box(self, figure: BareFigure, owner: str) -> QSpinBox | QComboBox:
        box: QSpinBox | QComboBox
        if len(figure.values) > _MOST_IN_A_LIST:
            box = QSpinBox(minimum=figure.values[0], maximum=figure.values[-1])
            box.valueChanged.connect(self.changed)
        else:
            box = combo(((value, number(value)) for value in figure.values), None)
            box.setMaxVisibleItems(_MOST_IN_A_LIST)
            box.setProperty("usual", figure.usual)
            box.currentIndexChanged.connect(self.changed)
        box.setAccessibleName(f"{owner} {say(figure.label)}".strip())
        return box

    def _drop_tiles(self) -> None:
        self.show_value(None)
        self.setFocus()
        self.changed.emit()
