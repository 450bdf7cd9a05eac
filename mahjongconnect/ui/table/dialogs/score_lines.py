"""A score, one rule to a line: for the sheet and for the calculator."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QScrollArea, QVBoxLayout, QWidget

from mahjongconnect.games.table.rulebook import Rulebook
from mahjongconnect.games.table.scoring.pattern import Score
from mahjongconnect.ui.kit.widgets import label
from mahjongconnect.ui.kit.words import number
from mahjongconnect.ui.table.words.names import line_name, pattern_name, say


class ScoreLines(QWidget):
    """The lines scroll if they must; the total stays in view."""

    def __init__(self, score: Score, rules: Rulebook, scale: float = 1.0) -> None:
        super().__init__()
        content, total = QWidget(), QGridLayout()
        content.setObjectName("lines")
        lines = QGridLayout(content)
        lines.setContentsMargins(0, 0, 4, 0)
        lines.setVerticalSpacing(2)
        lines.setColumnStretch(0, 1)
        right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignTop
        for row, line in enumerate(sorted(score.lines, key=lambda line: not line.limit)):
            lines.addWidget(named := label(line_name(line), wrap=True, scale=scale), row, 0)
            named.setToolTip(say(line.pattern.meaning))
            lines.addWidget(
                label(say(rules.worth_of(line)), bold=not line.points, scale=scale), row, 1, right
            )
        lines.setRowStretch(len(score.lines), 1)
        self.scroller = scroller = QScrollArea(widgetResizable=True)
        scroller.setWidget(content)
        scroller.setFrameShape(QFrame.Shape.NoFrame)
        scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroller.setAccessibleName(spoken_score(score, rules))
        scroller.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        rule = QFrame(frameShape=QFrame.Shape.HLine)
        rule.setObjectName("rule")
        self.total = label(number(score.total), scale=1.6 * scale, bold=True)
        self.total.setObjectName("title")
        total.addWidget(label(say(rules.reckoning(score)), bold=True, wrap=True, scale=scale), 0, 0)
        total.addWidget(self.total, 0, 1)
        total.setColumnStretch(0, 1)
        total.setContentsMargins(0, 0, 4, 0)
        rows = QVBoxLayout(self)
        rows.setContentsMargins(0, 0, 0, 0)
        rows.setSpacing(3)
        rows.addWidget(scroller, 1)
        rows.addWidget(rule)
        rows.addLayout(total)
        self._lines, self._rows = lines, rows

    def whole_height(self, width: int) -> int:
        """With nothing left to scroll to, however the lines wrap."""
        around = self._rows.totalMinimumHeightForWidth(width) - self.scroller.minimumHeight()
        return around + max(self._lines.totalHeightForWidth(width), self.scroller.minimumHeight())


def spoken_score(score: Score, rules: Rulebook) -> str:
    lines = [f"{pattern_name(line.pattern)}: {say(rules.worth_of(line))}." for line in score.lines]
    return " ".join([*lines, f"{say(rules.reckoning(score))}: {number(score.total)}."])
