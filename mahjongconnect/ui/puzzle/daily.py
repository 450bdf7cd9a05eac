"""The daily deal, with its calendar and streak."""

from collections.abc import Callable
from datetime import date
from functools import cache

from PySide6.QtCore import QDate, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QDialog, QVBoxLayout, QWidget

from mahjongconnect.core.daily import streak
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.widgets import label, start_buttons
from mahjongconnect.ui.kit.words import dotted

_FIRST_DAY = date(2026, 1, 1)


def _day(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())


class _Calendar(QCalendarWidget):
    def __init__(self, cleared: Callable[[date], bool], today: date) -> None:
        super().__init__()
        self._cleared = cleared
        self._today = today
        first = min(_FIRST_DAY, today)
        self.setDateRange(
            QDate(first.year, first.month, first.day), QDate(today.year, today.month, today.day)
        )
        self.setSelectedDate(self.maximumDate())
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        self.setMinimumSize(400, 300)
        self.setAccessibleName(tr("Calendar"))
        for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            self.setWeekdayTextFormat(weekend, QTextCharFormat())

    def paintCell(self, painter: QPainter, rect: QRect, day: QDate) -> None:
        palette, middle, radius = (
            self.palette(),
            QRectF(rect).center(),
            min(rect.width(), rect.height()) / 2 - 3,
        )
        playable = self.minimumDate() <= day <= self.maximumDate()
        cleared = playable and self._cleared(_day(day))
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(rect, palette.base())
        painter.setOpacity(1 if playable and day.month() == self.monthShown() else 0.35)
        painter.setPen(
            QPen(palette.highlight(), 3) if day == self.selectedDate() else QPen(Qt.PenStyle.NoPen)
        )
        painter.setBrush(QColor("#1f7a56") if cleared else Qt.BrushStyle.NoBrush)
        painter.drawEllipse(QPointF(middle), radius, radius)
        font = painter.font()
        font.setBold(cleared or _day(day) == self._today)
        painter.setFont(font)
        painter.setPen(QColor("white") if cleared else palette.text().color())
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, str(day.day()))
        painter.restore()


class DailyDialog(QDialog):
    def __init__(
        self, cleared: Callable[[date], bool], title: Callable[[date], str], today: date, parent: QWidget
    ) -> None:
        super().__init__(parent)
        cleared = cache(cleared)

        def describe() -> None:
            state = tr("Cleared") if cleared(self.day) else tr("Not cleared yet")
            self.chosen.setText(dotted(title(self.day), state))

        self.setWindowTitle(tr("Daily Deal"))
        days = streak(cleared, today)
        text = (
            trn("Streak: {n} day", "Streak: {n} days", days)
            if days
            else tr("Clear today's deal to start a streak")
        )
        self.streak = label(text, scale=1.4, bold=True)
        self.calendar = _Calendar(cleared, today)
        self.chosen = label()
        buttons, self.start = start_buttons(self)
        note = label(
            tr("Everyone gets the same deal each day. You can catch up on a day that you missed."), wrap=True
        )
        rows = QVBoxLayout(self)
        for widget in (self.streak, note, self.calendar, self.chosen, buttons):
            rows.addWidget(widget)
        self.calendar.selectionChanged.connect(describe)
        self.calendar.activated.connect(self.accept)
        self.calendar.setFocus()
        self.setMinimumHeight(rows.totalHeightForWidth(rows.minimumSize().width()))
        describe()

    @property
    def day(self) -> date:
        return _day(self.calendar.selectedDate())
