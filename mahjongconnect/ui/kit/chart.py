"""A figure across recent games: a dot for each, and their running average as a line."""

import math
from collections.abc import Callable
from statistics import fmean

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from mahjongconnect.ui.kit.overview import Trend
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.theme import BAD, GOLD, GOOD, MUTED, tones
from mahjongconnect.ui.kit.words import duration, number

_AVERAGED = 10
_FEWEST_PLACES = 8
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def running_average(trend: Trend) -> list[tuple[int, float]]:
    """At each game that counts, by its index."""
    counted = [
        (index, value) for index, (value, won) in enumerate(trend.points) if won or trend.counts_losses
    ]
    return [
        (index, fmean(value for _, value in counted[max(0, end - _AVERAGED) : end]))
        for end, (index, _) in enumerate(counted, 1)
    ]


class TrendChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.trend = Trend("", ())
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_trend(self, trend: Trend) -> None:
        self.trend = trend
        average = running_average(trend)
        count = trn(
            "{title} in your last game",
            "{title} in your last {n} games",
            len(trend.points),
            title=trend.title,
        )
        self.setAccessibleName(count)
        values = (trend.write(value) for _, value in average[:: max(1, len(average) // 6)] + average[-1:])
        self.setAccessibleDescription(f"{tr('Running average')}: {', '.join(values)}")
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(240, 100)

    def paintEvent(self, event: QPaintEvent) -> None:
        line = self.fontMetrics().height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(MUTED))
            if self.trend.points:
                self._paint_key(painter, self.height() - line / 2)
                self._paint_plot(painter, QRectF(self.rect()).adjusted(0, line / 2, -8, -2 * line))
            else:
                painter.drawText(
                    self.rect(), Qt.AlignmentFlag.AlignCenter, tr("Finish a game and it will show here.")
                )

    def _paint_key(self, painter: QPainter, y: float) -> None:
        metrics, right = self.fontMetrics(), float(self.width())
        for won, text in (
            (None, tr("Running average")),
            (False, tr("Lost", "one game")),
            (True, tr("Won", "one game")),
        ):
            width = metrics.horizontalAdvance(text) + 2
            right -= width
            painter.setPen(QColor(MUTED))
            painter.drawText(QRectF(right, y - 20, width, 40), _RIGHT, text)
            if won is None:
                painter.setPen(QPen(QColor(GOLD), 2.5))
                painter.drawLine(QPointF(right - 16, y), QPointF(right - 4, y))
            else:
                _paint_dot(painter, QPointF(right - 8, y), won)
            right -= 30

    def _paint_plot(self, painter: QPainter, plot: QRectF) -> None:
        points, write = self.trend.points, self.trend.write
        marks = _scale([value for value, _ in points], write)
        plot.setLeft(max(self.fontMetrics().horizontalAdvance(write(mark)) for mark in marks) + 10)

        def place(index: int, value: float) -> QPointF:
            across = (index + 0.5) / max(len(points), _FEWEST_PLACES)
            up = (value - marks[0]) / (marks[-1] - marks[0])
            return QPointF(plot.left() + across * plot.width(), plot.bottom() - up * plot.height())

        for mark in marks:
            y = round(place(0, mark).y()) + 0.5
            painter.setPen(QColor(tones().control))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            painter.setPen(QColor(MUTED))
            painter.drawText(QRectF(0, y - 20, plot.left() - 8, 40), _RIGHT, write(mark))
        if len(average := [place(*each) for each in running_average(self.trend)]) > 1:
            glow, gold = QLinearGradient(plot.topLeft(), plot.bottomLeft()), QColor(GOLD)
            for stop, alpha in ((0, 70), (1, 0)):
                glow.setColorAt(stop, QColor(gold.red(), gold.green(), gold.blue(), alpha))
            feet = [QPointF(point.x(), plot.bottom()) for point in (average[-1], average[0])]
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(glow)
            painter.drawPolygon(QPolygonF(average + feet))
            painter.setPen(QPen(gold, 2.5, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
            painter.drawPolyline(average)
        for index, (value, won) in enumerate(points):
            _paint_dot(painter, place(index, value), won)


def _scale(values: list[float], write: Callable[[float], str]) -> list[float]:
    """Round marks, from nought or below to past the highest value, no two of which read the same."""
    low, high = min(0, *values), max(0, *values)
    span = (high - low) or 1
    power = 10.0 ** math.floor(math.log10(span / 4))
    steps = (15, 30, 60, 120, 300, 600, 1800) if write is duration else ()
    step = next(each for each in (*steps, *(power * k for k in (1, 2, 5, 10))) if each >= span / 4)
    if write is number:
        step = max(step, 1)
    first = math.floor(low / step)
    return [step * k for k in range(first, max(math.ceil(high / step), first + 1) + 1)]


def _paint_dot(painter: QPainter, middle: QPointF, won: bool) -> None:
    """Solid for a win and hollow for a loss."""
    painter.setPen(QPen(QColor(GOOD if won else BAD), 1.6))
    painter.setBrush(QColor(GOOD if won else tones().card))
    painter.drawEllipse(middle, 3.2, 3.2)
