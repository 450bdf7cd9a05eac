"""Every racer's progress, as a row of bars."""

from collections.abc import Sequence

from PySide6.QtWidgets import QGridLayout, QProgressBar, QVBoxLayout, QWidget

from mahjongconnect.engine.puzzle.race import Racer, RaceState
from mahjongconnect.ui.kit.theme import dress
from mahjongconnect.ui.kit.widgets import ElidedLabel
from mahjongconnect.ui.kit.words import dotted
from mahjongconnect.ui.puzzle.race.words import standing, wins_text

_STYLE = """
    QProgressBar { background: $control; border: none; border-radius: 4px; max-height: 8px; min-height: 8px; }
    QProgressBar::chunk { background: $good; border-radius: 4px; }
    #own QProgressBar::chunk { background: $gold; }
    #own #name { color: $pale_gold; }
    #name { font-weight: bold; }
    #large QLabel { font-size: 22px; }
    #large QProgressBar { max-height: 22px; min-height: 22px; }
"""
_IN_A_ROW, _IN_A_COLUMN = 4, 6


class RacerLane(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.name, self.standing, self.bar = ElidedLabel(), ElidedLabel(), QProgressBar()
        self.name.setObjectName("name")
        self.standing.setObjectName("caption")
        self.bar.setTextVisible(False)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(2)
        grid.addWidget(self.name, 0, 0)
        grid.addWidget(self.standing, 0, 1)
        grid.addWidget(self.bar, 1, 0, 1, 2)
        grid.setColumnStretch(0, 1)

    def present(self, name: str, racer: Racer, state: RaceState) -> None:
        self.name.setText(name)
        self.standing.setText(dotted(standing(racer, state), wins_text(racer, state) * bool(racer.wins)))
        self.bar.setRange(0, max(state.tiles, 1))
        self.bar.setValue(max(state.tiles - racer.left, 0))
        self.bar.setAccessibleName(name)


class Lanes(QWidget):
    """Along the top for a racer, and filling the page for an onlooker."""

    def __init__(self, seat: int | None, count: int, parent: QWidget) -> None:
        super().__init__(parent)
        self.lanes = [RacerLane() for _ in range(count)]
        self.setObjectName("large" if seat is None else "")
        grid, rows = QGridLayout(), QVBoxLayout(self)
        rows.setContentsMargins(*((30, 20, 30, 20) if seat is None else (14, 6, 14, 8)))
        grid.setHorizontalSpacing(22)
        grid.setVerticalSpacing(18 if seat is None else 4)
        if seat is None:
            in_a_row = 1 if count <= _IN_A_COLUMN else 2
        else:
            in_a_row = count if count <= _IN_A_ROW else (count + 1) // 2
        for number, lane in enumerate(self.lanes):
            lane.setObjectName("own" * (number == seat))
            grid.addWidget(lane, *divmod(number, in_a_row))
            grid.setColumnStretch(number % in_a_row, 1)
        rows.addStretch()
        rows.addLayout(grid)
        rows.addStretch()
        dress(self, _STYLE)

    def present(self, state: RaceState, names: Sequence[str]) -> None:
        for lane, name, racer in zip(self.lanes, names, state.racers, strict=True):
            lane.present(name, racer, state)
