"""A month of days with their medals, and a year's trophies."""

from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QLocale, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from mahjongconnect.core.daily import Medal, days_of
from mahjongconnect.engine.dailies import MedalBook
from mahjongconnect.ui.home.painting import CENTRE, PaintedButton
from mahjongconnect.ui.kit.daily_words import long_date, month_title
from mahjongconnect.ui.kit.icons import icon
from mahjongconnect.ui.kit.medals import medal_name, paint_medal, paint_trophy, trophy_name
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.theme import DISABLED, GOLD, MUTED, ON_GOLD, TEXT, tones
from mahjongconnect.ui.kit.widgets import button, label

_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -7, Qt.Key.Key_Down: 7}


def weekdays() -> list[int]:
    """In the order of the player's region, whatever language they chose. Monday is 1."""
    system = QLocale.system()
    first = (QLocale() if system.language() == QLocale.Language.C else system).firstDayOfWeek().value
    return [(first - 1 + offset) % 7 + 1 for offset in range(7)]


def months_on(day: date, months: int) -> date:
    year, month = divmod(12 * day.year + day.month - 1 + months, 12)
    return days_of(date(year, month + 1, 1))[: day.day][-1]


class DayButton(PaintedButton):
    opened = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.day = date.min
        self.medal: Medal | None = None
        self.is_today = False
        self.setCheckable(True)
        self.setMinimumSize(34, 30)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def present(self, day: date, book: MedalBook, chosen: bool) -> None:
        self.day, self.medal, self.is_today = day, book.medal(day), day == book.today
        self.setEnabled(book.first_day <= day <= book.today)
        self.setChecked(chosen)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if chosen else Qt.FocusPolicy.ClickFocus)
        state = [tr("Today")] * self.is_today + [medal_name(self.medal)] * self.isEnabled()
        self.setAccessibleName(". ".join([long_date(day), *state]))
        self.update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.opened.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        self.unit = min(area.width(), area.height()) / 48
        with QPainter(self) as painter:
            if self.isEnabled():
                self.paint_ground(painter)
            if self.is_today:
                painter.fillPath(self.outline(), QColor(tones().hover))
            if self.medal:
                paint_medal(painter, area.adjusted(3, 3, -3, -3), self.medal, engraved=False)
            ink = (
                ON_GOLD
                if self.medal
                else DISABLED
                if not self.isEnabled()
                else GOLD
                if self.is_today
                else TEXT
            )
            size = 13 / self.unit
            self.write(painter, str(self.day.day), area, size, ink, bool(self.medal) or self.is_today, CENTRE)
            if self.isChecked() or (self.underMouse() and self.isEnabled()):
                self.paint_frame(painter)


class Calendar(QWidget):
    """The chosen day is the one stop for Tab. Arrows, Page Up, Page Down, Home and End move it."""

    chosen = Signal()
    opened = Signal()

    def __init__(self, book: MedalBook) -> None:
        super().__init__()
        self.book = book
        self.day = book.today
        self.title = label(scale=1.25, bold=True)
        self.title.setObjectName("title")
        self.earlier = self._turner("previous", tr("Previous month"), -1)
        self.later = self._turner("next", tr("Next month"), 1)
        self._grid = QGridLayout()
        self.cells = [DayButton() for _ in range(42)]
        self.setAccessibleName(tr("Calendar"))
        self._lay_out()
        self.choose(self.day)

    def choose(self, day: date) -> None:
        book, had_focus = self.book, any(cell.hasFocus() for cell in self.cells)
        self.day = day = min(max(day, book.first_day), book.today)
        days = days_of(day)
        start = weekdays().index(days[0].isoweekday())
        shown = dict(enumerate(days, start))
        for index, each in shown.items():
            self.cells[index].present(each, book, each == day)
            self.cells[index].show()
        self.setFocusProxy(self.cells[start + day.day - 1])
        if had_focus:
            self.setFocus()
        for index in set(range(len(self.cells))) - shown.keys():
            self.cells[index].hide()
        self._grid.setRowStretch(6, int(max(shown) >= 35))
        self.title.setText(month_title(day))
        self.earlier.setEnabled(days[0] > book.first_day)
        self.later.setEnabled(days[-1] < book.today)
        self.chosen.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in _STEPS:
            self.choose(self.day + timedelta(_STEPS[key]))
        elif key in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self._turn(-1 if key == Qt.Key.Key_PageUp else 1)
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.choose(days_of(self.day)[0 if key == Qt.Key.Key_Home else -1])
        else:
            super().keyPressEvent(event)

    def _turn(self, months: int) -> None:
        self.choose(months_on(self.day, months))

    def _turner(self, picture: str, name: str, months: int) -> QPushButton:
        turner = button("", partial(self._turn, months))
        turner.setIcon(icon(picture))
        turner.setAccessibleName(name)
        return turner

    def _on_click(self) -> None:
        cell = self.sender()
        assert isinstance(cell, DayButton)
        self.choose(cell.day)

    def _lay_out(self) -> None:
        top, grid, rows = QHBoxLayout(), self._grid, QVBoxLayout(self)
        top.addWidget(self.earlier)
        top.addWidget(self.title, 1, CENTRE)
        top.addWidget(self.later)
        grid.setSpacing(2)
        for column, weekday in enumerate(weekdays()):
            name = label(QLocale().standaloneDayName(weekday, QLocale.FormatType.ShortFormat))
            name.setObjectName("caption")
            grid.addWidget(name, 0, column, CENTRE)
            grid.setColumnStretch(column, 1)
        for index, cell in enumerate(self.cells):
            grid.addWidget(cell, 1 + index // 7, index % 7)
            grid.setRowStretch(1 + index // 7, 1)
            cell.clicked.connect(self._on_click)
            cell.opened.connect(self.opened)
        rows.setContentsMargins(0, 0, 0, 0)
        rows.addLayout(top)
        rows.addLayout(grid, 1)


class TrophyButton(PaintedButton):
    """A month on the shelf. The calendar's keys do what it does, so Tab passes it by."""

    def __init__(self) -> None:
        super().__init__()
        self.month = date.min
        self.trophy: Medal | None = None
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumSize(22, 44)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def present(self, month: date, book: MedalBook) -> None:
        self.month, self.trophy = month, book.trophy(month)
        self.setEnabled(month <= book.today)
        self.setAccessibleName(f"{month_title(month)}. {trophy_name(self.trophy)}")
        self.setToolTip(self.accessibleName())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        name = QLocale().standaloneMonthName(self.month.month, QLocale.FormatType.NarrowFormat)
        with QPainter(self) as painter:
            paint_trophy(painter, area.adjusted(0, 0, 0, -16), self.trophy)
            ink = GOLD if self.underMouse() else MUTED if self.isEnabled() else DISABLED
            self.write(painter, name, area.adjusted(0, area.height() - 16, 0, 0), 11, ink, align=CENTRE)
