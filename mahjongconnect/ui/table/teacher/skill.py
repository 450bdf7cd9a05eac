"""Skill, in Statistics: place, win and deal-in rates and the cost of mistakes, by opponents and over time."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QButtonGroup, QFrame, QHBoxLayout, QVBoxLayout, QWidget

from mahjongconnect.engine.services import Services
from mahjongconnect.engine.table.assessor import Assessor
from mahjongconnect.games.table.bots import BOTS
from mahjongconnect.games.table.skill import MIXED, PEOPLE, Showing
from mahjongconnect.ui.kit.chart import TrendChart
from mahjongconnect.ui.kit.columns import NO_FIGURE
from mahjongconnect.ui.kit.overview import Trend
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.theme import dress
from mahjongconnect.ui.kit.widgets import button, combo, label
from mahjongconnect.ui.kit.words import dotted, percent
from mahjongconnect.ui.table.words.advice import cost_figure
from mahjongconnect.ui.table.words.names import bot_title

_STYLE = "QPushButton#card:checked { background: $control; border: 2px solid $gold; }"


class _Figure(NamedTuple):
    title: str
    share: Callable[[Showing], tuple[float | None, int]]  # a game's amount, and what that is out of
    write: Callable[[float], str]

    def of(self, games: Sequence[Showing]) -> float | None:
        shares = [(amount, whole) for amount, whole in map(self.share, games) if amount is not None and whole]
        return sum(amount for amount, _ in shares) / sum(whole for _, whole in shares) if shares else None


def _figures() -> tuple[_Figure, ...]:
    return (
        _Figure(
            tr("Average place"),
            lambda game: (game.place, 1),
            lambda place: QLocale().toString(float(place), "f", 2),
        ),
        _Figure(tr("Hands won"), lambda game: (game.hands_won, game.hands), percent),
        _Figure(tr("Wins given away"), lambda game: (game.deal_ins, game.hands), percent),
        _Figure(tr("Points lost to mistakes, per hand"), lambda game: (game.cost, game.hands), cost_figure),
    )


class SkillView(QWidget):
    def __init__(self, services: Services, variant: str) -> None:
        super().__init__()
        dress(self, _STYLE)
        self._assessor, self._figures = Assessor(services, variant, self), _figures()
        levels = [(name, bot_title(name)) for name in BOTS]
        kinds = [("", tr("Any opponents")), *levels, (MIXED, tr("Mixed levels")), (PEOPLE, tr("People"))]
        self.opponents, self.note, self.chart = combo(kinds, ""), label(wrap=True), TrendChart()
        self.opponents.setAccessibleName(tr("Opponents"))
        self.note.setObjectName("caption")
        self.values = [label(scale=2, bold=True) for _ in self._figures]
        self.choices = QButtonGroup(self)
        head, cards, rows, frame = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self), QFrame()
        head.addWidget(self.opponents)
        head.addWidget(self.note, 1)
        for index, (figure, value) in enumerate(zip(self._figures, self.values, strict=True)):
            self.choices.addButton(card := button("", self._show), index)
            card.setCheckable(True)
            card.setObjectName("card")
            inside = QVBoxLayout(card)
            inside.setSpacing(0)
            inside.setContentsMargins(6, 6, 6, 6)
            for text, name in ((value, "title"), (label(figure.title, wrap=True), "caption")):
                text.setObjectName(name)
                text.setAlignment(Qt.AlignmentFlag.AlignCenter)
                inside.addWidget(text)
            card.setMinimumHeight(5 * self.fontMetrics().lineSpacing())
            cards.addWidget(card, 1)
        frame.setObjectName("card")
        QVBoxLayout(frame).addWidget(self.chart)
        rows.setContentsMargins(0, 0, 0, 0)
        rows.addLayout(head)
        rows.addLayout(cards)
        rows.addWidget(frame, 1)
        self.opponents.currentIndexChanged.connect(self._show)
        self._assessor.changed.connect(self._show)
        self.choices.button(0).click()

    def showEvent(self, event: QShowEvent) -> None:
        self._assessor.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._assessor.stop()

    def _show(self) -> None:
        wanted, left = self.opponents.currentData(), len(self._assessor.to_do)
        games = [game for game in self._assessor.showings if wanted in ("", game.opponents)]
        self.note.setText(
            dotted(
                trn("{n} game", "{n} games", len(games)),
                trn("{n} still being weighed…", "{n} still being weighed…", left) if left else "",
            )
        )
        for figure, value, card in zip(self._figures, self.values, self.choices.buttons(), strict=True):
            mean = figure.of(games)
            value.setText(NO_FIGURE if mean is None else figure.write(mean))
            card.setAccessibleName(f"{figure.title}: {value.text()}")
        figure = self._figures[self.choices.checkedId()]
        points = tuple((mean, game.place == 1) for game in games if (mean := figure.of([game])) is not None)
        self.chart.show_trend(Trend(figure.title, points, figure.write, counts_losses=True))
