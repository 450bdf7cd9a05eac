"""The calendar, with the chosen day's dailies."""

from datetime import date
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QButtonGroup,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QVBoxLayout,
)

from mahjongconnect.core.daily import Daily, days_of
from mahjongconnect.engine.dailies import MedalBook, dailies_on
from mahjongconnect.engine.opening import Opening, opener_of
from mahjongconnect.ui.home.calendar import Calendar, TrophyButton
from mahjongconnect.ui.home.card import DailyButton
from mahjongconnect.ui.home.midnight import Midnight
from mahjongconnect.ui.kit.daily_words import gold_streak_text, long_date, shared_result, streak_text
from mahjongconnect.ui.kit.entry import Shell, screens_of
from mahjongconnect.ui.kit.medals import trophy_name
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import announce, button, clear_layout, label, show_dialog, start_buttons
from mahjongconnect.ui.kit.words import dotted


def play_daily(shell: Shell, daily: Daily) -> None:
    shell.begin(Opening(daily.game, opener_of(daily.game).read_code(daily.code, shell.services), handed=True))


def choose_daily(shell: Shell) -> None:
    show_dialog(DailyDialog(shell), lambda chosen: play_daily(shell, chosen.daily))


class _Choice(DailyButton):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            QAbstractButton.keyPressEvent(self, event)  # as among radio buttons
        else:
            super().keyPressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        dialog = self.window()
        assert isinstance(dialog, QDialog)
        dialog.accept()


class DailyDialog(QDialog):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.window())
        self._shell = shell
        self.setWindowTitle(tr("Dailies"))
        self.calendar = Calendar(MedalBook(shell.services.statistics))
        self.streak, self.date, self.month = (
            label(bold=True, wrap=True),
            label(scale=1.25, bold=True),
            label(wrap=True),
        )
        self.date.setObjectName("title")
        self.month.setObjectName("caption")
        self.shelf = [TrophyButton() for _ in range(12)]
        self.choices: list[DailyButton] = []
        self._group, self._rows = QButtonGroup(self), QVBoxLayout()
        self._place = next((n for n, d in enumerate(dailies_on(self.day)) if d.game == shell.game), 0)
        self._group.idToggled.connect(self._on_toggle)
        buttons, self.start = start_buttons(self)
        self.copy = button("", self._copy)  # Tab would skip it in the button box
        self.start.setDefault(True)
        self._lay_out(buttons)
        self.calendar.chosen.connect(self._present)
        self.calendar.opened.connect(self.accept)
        Midnight(self).passed.connect(self._on_new_day)
        self._present()
        self.resize(760, 480)
        self.calendar.setFocus()

    @property
    def day(self) -> date:
        return self.calendar.day

    @property
    def daily(self) -> Daily:
        return dailies_on(self.day)[self._group.checkedId()]

    def _lay_out(self, buttons: QDialogButtonBox) -> None:
        left, right, shelf, sides = QVBoxLayout(), QVBoxLayout(), QHBoxLayout(), QHBoxLayout()
        shelf.setSpacing(0)
        for trophy in self.shelf:
            shelf.addWidget(trophy)
            trophy.clicked.connect(partial(self._show_month, trophy))
        left.addWidget(self.calendar, 1)
        left.addLayout(shelf)
        top = QHBoxLayout()
        top.addWidget(self.streak, 1)
        top.addWidget(self.copy)
        right.addWidget(self.date)
        right.addLayout(top)
        right.addLayout(self._rows, 1)
        right.addWidget(self.month)
        sides.setSpacing(18)
        sides.addLayout(left, 1)
        sides.addLayout(right, 1)
        rows = QVBoxLayout(self)
        rows.addLayout(sides, 1)
        rows.addWidget(buttons)

    def _present(self) -> None:
        book, day, days = self.calendar.book, self.day, days_of(self.day)
        self.date.setText(long_date(day))
        self.streak.setText(dotted(streak_text(book), gold_streak_text(book)))
        so_far = tr(
            "Medals on {done} of {count} days. A full month earns a trophy, and you can catch up on any day."
        )
        done, trophy = sum(1 for each in days if book.medal(each)), book.trophy(day)
        self.month.setText(trophy_name(trophy) if trophy else so_far.format(done=done, count=len(days)))
        for month, cup in enumerate(self.shelf, 1):
            cup.present(date(day.year, month, 1), book)
        self.copy.setText(tr("Copy result"))
        self.copy.setEnabled(bool(book.awards(day)))
        self._present_choices()

    def _present_choices(self) -> None:
        for choice in self.choices:
            self._group.removeButton(choice)
        clear_layout(self._rows)
        awards = self.calendar.book.awards(self.day)
        self.choices = [
            _Choice(screens_of(daily.game).cards(self._shell).daily(daily), awards.get(daily))
            for daily in dailies_on(self.day)
        ]
        for number, choice in enumerate(self.choices):
            choice.lines = 2
            choice.setCheckable(True)
            choice.setMaximumHeight(100)
            self._group.addButton(choice, number)
            self._rows.addWidget(choice, 1)
            choice.show()  # at once, or a quick Tab would pass it by
        for before, after in zip([self.copy, *self.choices], self.choices, strict=False):
            self.setTabOrder(before, after)
        self.choices[min(self._place, len(self.choices) - 1)].setChecked(True)

    def _on_toggle(self, place: int, checked: bool) -> None:
        if checked:
            self._place = place

    def _show_month(self, cup: TrophyButton) -> None:
        self.calendar.choose(cup.month)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(shared_result(self.calendar.book, self.day))
        self.copy.setText(tr("Copied"))
        announce(self, tr("The result is copied."))

    def _on_new_day(self) -> None:
        """The chosen day stays chosen, so that Start never deals something other than what was on show."""
        self.calendar.book = MedalBook(self._shell.services.statistics)
        self.calendar.choose(self.day)
