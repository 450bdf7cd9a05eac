"""The streak, with the last seven days. It opens the calendar."""

from datetime import timedelta

from PySide6.QtCore import QLocale, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent

from mahjongconnect.engine.dailies import MedalBook
from mahjongconnect.ui.home.painting import CENTRE, PaintedButton
from mahjongconnect.ui.kit.daily_words import gold_streak_text, streak_text
from mahjongconnect.ui.kit.medals import paint_flame, paint_medal, paint_trophy
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.theme import MUTED, PALE_GOLD, TEXT
from mahjongconnect.ui.kit.words import dotted

_HEIGHT = 124  # of what it shows


class StreakButton(PaintedButton):
    def __init__(self, book: MedalBook) -> None:
        super().__init__()
        self.days = book.streak()
        self._week = {day: book.medal(day) for day in (book.today - timedelta(n) for n in range(6, -1, -1))}
        self._trophies = list(book.trophies().values())
        self._detail = gold_streak_text(book) if self.days else streak_text(book)
        self.setText(tr("Calendar"))
        self.setToolTip(tr("Calendar"))
        self.setAccessibleDescription(dotted(streak_text(book), gold_streak_text(book), self._trophy_text()))

    def paintEvent(self, event: QPaintEvent) -> None:
        unit, pad = self.unit, 12 * self.unit
        spare = max(0, self.height() - _HEIGHT * unit) / 4
        row = QRectF(pad, 6 * unit + spare, self.width() - 2 * pad, 48 * unit)
        with QPainter(self) as painter:
            self.paint_ground(painter)
            paint_flame(painter, QRectF(row.x() - 4 * unit, row.y(), 44 * unit, row.height()), self.days > 0)
            self._paint_words(painter, row.adjusted(46 * unit, 0, 0, 0))
            row = QRectF(pad, row.bottom() + 3 * unit + spare, row.width(), 38 * unit)
            self._paint_week(painter, row)
            row = QRectF(pad, row.bottom() + 3 * unit + spare, row.width(), 20 * unit)
            if self._trophies:
                paint_trophy(
                    painter, QRectF(row.x(), row.y(), row.height(), row.height()), max(self._trophies)
                )
                self.write(
                    painter, self._trophy_text(), row.adjusted(25 * unit, 0, -row.width() / 2.4, 0), 11.5
                )
            right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            self.write(painter, f"{self.text()} ›", row, 11.5, PALE_GOLD, align=right)
            self.paint_frame(painter)

    def _trophy_text(self) -> str:
        return trn("{n} trophy", "{n} trophies", len(self._trophies)) if self._trophies else ""

    def _paint_words(self, painter: QPainter, area: QRectF) -> None:
        if not self.days:
            self.write(painter, self._detail, area, 12.5, TEXT, bold=True)
            return
        split = 30 * self.unit
        days = trn("{n} day", "{n} days", self.days)
        self.write(painter, days, area.adjusted(0, 0, 0, split - area.height()), 24, "white", bold=True)
        self.write(painter, self._detail or tr("in a row"), area.adjusted(0, split, 0, 0), 11.5, MUTED)

    def _paint_week(self, painter: QPainter, area: QRectF) -> None:
        pitch, names = area.width() / len(self._week), 14 * self.unit
        for index, (day, medal) in enumerate(self._week.items()):
            cell = QRectF(area.x() + index * pitch, area.y(), pitch, area.height())
            name, last = (
                QLocale().standaloneDayName(day.isoweekday(), QLocale.FormatType.NarrowFormat),
                index == 6,
            )
            ink = PALE_GOLD if last else MUTED
            self.write(painter, name, cell.adjusted(0, 0, 0, names - cell.height()), 10, ink, last, CENTRE)
            paint_medal(painter, cell.adjusted(1, names, -1, 0), medal)
