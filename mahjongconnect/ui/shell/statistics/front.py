"""One kind of board or table at a glance: headline figures, a trend and the top tens."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QFrame, QHBoxLayout, QVBoxLayout, QWidget

from mahjongconnect.engine.services import Services
from mahjongconnect.storage.statistics import Summary
from mahjongconnect.ui.kit.chart import TrendChart
from mahjongconnect.ui.kit.entry import screens_of
from mahjongconnect.ui.kit.overview import RECENT_GAMES, Trend
from mahjongconnect.ui.kit.ranking import rankings_table
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import button, label


class Front(QWidget):
    def __init__(self, services: Services, kind: Summary) -> None:
        super().__init__()
        overview = screens_of(kind.game).overview()
        recent = services.statistics.entries(kind.game, kind.variant, RECENT_GAMES)
        games = [each.result for each in reversed(recent) if not each.result.abandoned]
        self.headlines = overview.headlines(services, kind)
        self.rankings = overview.rankings(services, kind)
        self.chart = TrendChart()
        figures, below, rows = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        for value, caption in self.headlines:
            figures.addWidget(_headline(value, caption), 1)
        below.addWidget(
            self._trends([each for each in overview.trends(services, kind, games) if each.points]), 1
        )
        if self.rankings:
            below.addWidget(rankings_table(self.rankings))
        rows.setContentsMargins(0, 0, 0, 0)
        rows.addLayout(figures)
        rows.addLayout(below, 1)

    def _trends(self, trends: list[Trend]) -> QFrame:
        card, choices, group = _card(), QHBoxLayout(), QButtonGroup(self)
        for trend in trends:
            choice = button(trend.title, partial(self.chart.show_trend, trend))
            choice.setCheckable(True)
            group.addButton(choice)
            choices.addWidget(choice)
        choices.addStretch()
        rows = QVBoxLayout(card)
        rows.addLayout(choices)
        rows.addWidget(self.chart, 1)
        if trends:
            group.buttons()[0].click()
        return card


def nothing_yet() -> QFrame:
    card, text = _card(), label(tr("Finish a game and it will show here."), wrap=True, scale=1.2)
    text.setObjectName("caption")
    text.setAlignment(Qt.AlignmentFlag.AlignCenter)
    QVBoxLayout(card).addWidget(text)
    return card


def _headline(value: str, caption: str) -> QFrame:
    card = _card()
    card.setAccessibleName(f"{caption}: {value}")
    rows = QVBoxLayout(card)
    rows.setContentsMargins(6, 8, 6, 8)
    rows.setSpacing(0)
    for text, name in ((label(value, scale=2, bold=True), "title"), (label(caption, wrap=True), "caption")):
        text.setObjectName(name)
        text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        rows.addWidget(text)
    return card


def _card() -> QFrame:
    card = QFrame()
    card.setObjectName("card")
    return card
