"""Top tens side by side, as they are shown on a panel."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel

from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import label

PLACES = 10
_STYLE = """
    #rankings { background: rgba(255, 255, 255, 12); border-radius: 10px; }
    #rankings QLabel { padding: 0 7px; }
    QFrame#rankings QLabel#own { color: #2a1c00; background: #f2c14e; border-radius: 5px; font-weight: bold; }
"""


@dataclass(frozen=True)
class Ranking:
    heading: str
    values: tuple[str, ...]  # the best first
    own: int | None = None  # the index of the game just played


def rankings_table(rankings: Sequence[Ranking]) -> QFrame:
    table = QFrame()
    table.setObjectName("rankings")
    table.setStyleSheet(_STYLE)
    table.setAccessibleName(tr("Top ten"))
    grid = QGridLayout(table)
    grid.setContentsMargins(8, 8, 8, 8)
    grid.setSpacing(1)
    title = _cell(tr("Top ten"), "title")
    title.setAlignment(Qt.AlignmentFlag.AlignCenter)
    grid.addWidget(title, 0, 0, 1, 1 + len(rankings))
    for index in range(PLACES):
        grid.addWidget(_cell(str(index + 1), "caption"), 2 + index, 0)
    for column, ranking in enumerate(rankings, 1):
        grid.addWidget(_cell(ranking.heading, "caption"), 1, column)
        for index, value in enumerate(ranking.values):
            cell = _cell(value, "own" if index == ranking.own else "")
            cell.setAccessibleName(f"{ranking.heading} {index + 1}: {value}")
            grid.addWidget(cell, 2 + index, column)
    return table


def _cell(text: str, name: str) -> QLabel:
    cell = label(text, bold=name == "title")
    cell.setObjectName(name)
    cell.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    return cell
