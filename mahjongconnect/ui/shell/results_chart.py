"""A bar for each recent game."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from mahjongconnect.storage.games import Result
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.words import duration, number

MOST_BARS = 40
_WON, _LOST = QColor("#2fa877"), QColor("#d2574c")


class ResultsChart(QWidget):
    """Wins are solid and losses hollow. The height is the time or the score."""

    def __init__(self) -> None:
        super().__init__()
        self.results: Sequence[Result] = ()
        self._scored = False
        self.setFixedHeight(128)

    def show_results(self, latest_first: Sequence[Result], scored: bool) -> None:
        self._scored = scored
        self.results = latest_first[:MOST_BARS][::-1]
        self.setAccessibleName(self._caption())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, area = self.palette(), QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(palette.mid().color())
            painter.setBrush(palette.base())
            painter.drawRoundedRect(area, 4, 4)
            painter.setPen(palette.text().color())
            if not self.results:
                painter.drawText(area, Qt.AlignmentFlag.AlignCenter, self._caption())
                return
            painter.drawText(area.adjusted(10, 6, 0, 0), self._caption())
            self._paint_key(painter, area)
            self._paint_bars(painter, area.adjusted(58, 36, -10, -12))

    def _caption(self) -> str:
        if not self.results:
            return tr("Finish a game and it will show here.")
        if self._scored:
            return trn("Score in your last game", "Scores in your last {n} games", len(self.results))
        return trn("Time of your last game", "Times of your last {n} games", len(self.results))

    def _paint_key(self, painter: QPainter, area: QRectF) -> None:
        right, line = area.right() - 10, self.fontMetrics().height()
        for won, text in ((False, tr("Lost", "one game")), (True, tr("Won", "one game"))):
            right -= self.fontMetrics().horizontalAdvance(text)
            painter.setPen(self.palette().text().color())
            painter.drawText(QRectF(right, 6.5, 200, line), text)
            _paint_bar(painter, QRectF(right - 15, 2 + line / 2, 10, 10), won)
            right -= 28

    def _paint_bars(self, painter: QPainter, plot: QRectF) -> None:
        scored = self._scored
        values = [result.score if scored else result.seconds for result in self.results]
        low, high = min(0, *values), max(1, *values)

        def level(value: float) -> float:
            return plot.bottom() - plot.height() * (value - low) / (high - low)

        for value in {low, 0, high}:
            painter.setPen(QPen(self.palette().mid(), 0.6))
            painter.drawLine(int(plot.left()), int(level(value)), int(plot.right()), int(level(value)))
            if value or min(level(low) - level(0) or 99, level(0) - level(high)) > 12:
                painter.setPen(self.palette().text().color())
                scale = QRectF(0, level(value) - 10, plot.left() - 6, 20)
                painter.drawText(
                    scale,
                    Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter,
                    number(value) if scored else duration(value),
                )
        pitch = plot.width() / max(len(values), MOST_BARS // 2)
        for index, (value, result) in enumerate(zip(values, self.results, strict=True)):
            top, height = min(level(value), level(0) - 3), max(abs(level(value) - level(0)), 3)
            _paint_bar(
                painter, QRectF(plot.left() + (index + 0.18) * pitch, top, 0.64 * pitch, height), result.won
            )


def _paint_bar(painter: QPainter, bar: QRectF, won: bool) -> None:
    painter.setPen(QPen(_WON if won else _LOST, 1.5))
    painter.setBrush(_WON if won else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(bar, 2, 2)
