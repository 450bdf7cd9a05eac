"""Everybody's score, as a list and as a chart across the game."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QWidget

from mahjongconnect.games.table.host import GameView
from mahjongconnect.games.table.ledger import Ledger
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import label
from mahjongconnect.ui.kit.words import number
from mahjongconnect.ui.table.scene.paint import FAINT, GOLD, LEFT, RIGHT, write
from mahjongconnect.ui.table.words.company import Company
from mahjongconnect.ui.table.words.names import signed

_COLOURS = (GOLD, "#6db7ff", "#ff9383", "#7fdca4", "#d3a6ff", "#e4e8e6")


def placings_grid(game: GameView, changes: Sequence[int] = (), scale: float = 1.0) -> QGridLayout:
    grid, (names, *_, me) = QGridLayout(), Company.of(game.hand, game.sitters)
    grid.setVerticalSpacing(2)
    grid.setHorizontalSpacing(12)
    grid.setColumnStretch(1, 1)
    for row, (place, seat, score) in enumerate(game.ledger.placings):
        change = signed(changes[seat]) if changes and changes[seat] else ""
        for column, text in enumerate((str(place), names[seat], change, number(score))):
            cell = label(text, scale=scale, bold=seat == me or column == 3)
            cell.setObjectName("title" if seat == me else "caption" if column in (0, 2) else "")
            grid.addWidget(cell, row, column, LEFT if column < 2 else RIGHT)
    return grid


def spoken_placings(game: GameView) -> str:
    names = Company.of(game.hand, game.sitters).names
    return " ".join(
        f"{place}. {names[seat]}: {number(score)}." for place, seat, score in game.ledger.placings
    )


class StandingsChart(QWidget):
    """A line for each seat, with its name at the end."""

    def __init__(self, ledger: Ledger, names: Sequence[str], me: int | None = None) -> None:
        super().__init__()
        self._names, self._me = names, me
        self._start = ledger.rules.starting_score
        self._scores = [balance.scores for balance in ledger.balances]
        self.setMinimumHeight(14 * len(self._names) + 18)
        self.setAccessibleName(tr("Chart of the scores after each hand"))

    def paintEvent(self, event: QPaintEvent) -> None:
        pixels, scores, hands = 11, self._scores, len(self._scores) - 1
        low, high = min(map(min, scores)), max(max(map(max, scores)), self._start + 1)
        measure = self.fontMetrics().horizontalAdvance
        left, right = max(measure(number(low)), measure(number(high))), max(map(measure, self._names))
        plot = QRectF(self.rect()).adjusted(left + 6, 7, -right - 8, -20)

        def point(hand: int, score: int) -> QPointF:
            up = (score - low) / (high - low)
            return QPointF(plot.left() + plot.width() * hand / hands, plot.bottom() - plot.height() * up)

        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            written: list[float] = []
            for level in (self._start, high, low):
                y = point(0, level).y()
                if all(abs(y - other) > pixels for other in written):
                    written.append(y)
                    painter.setPen(QPen(QColor(255, 255, 255, 70 if level == self._start else 28), 1))
                    painter.drawLine(point(0, level), point(hands, level))
                    write(painter, QRectF(0, y - 7, left, 14), number(level), pixels, FAINT, RIGHT)
            for hand in range(hands, 0, -(1 + int(26 * hands / plot.width()))):
                below = QRectF(point(hand, low).x() - 12, plot.bottom() + 5, 24, 14)
                write(painter, below, str(hand), pixels, FAINT)
            for seat in reversed(range(len(self._names))):
                pen = QPen(
                    QColor(_COLOURS[seat]), 3 if seat == self._me else 1.8, j=Qt.PenJoinStyle.RoundJoin
                )
                painter.setPen(pen)
                painter.drawPolyline([point(hand, row[seat]) for hand, row in enumerate(scores)])
            order, y = sorted(range(len(self._names)), key=lambda seat: -scores[-1][seat]), -7.0
            for rank, seat in enumerate(order):
                lowest = self.height() - 7 - 13 * (len(order) - 1 - rank)
                y = min(max(point(hands, scores[-1][seat]).y(), y + 13), lowest)
                beside = QRectF(plot.right() + 8, y - 7, right, 14)
                write(painter, beside, self._names[seat], pixels, _COLOURS[seat], LEFT, bold=True)


def chart_of(game: GameView) -> StandingsChart:
    company = Company.of(game.hand, game.sitters)
    return StandingsChart(game.ledger, company.names, company.me)
