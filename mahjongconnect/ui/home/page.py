"""Home: today's dailies, the ways to play, and every game in progress."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QFrame, QScrollArea, QWidget

from mahjongconnect.catalog import GAMES
from mahjongconnect.engine.dailies import MedalBook, dailies_on
from mahjongconnect.ui.board.felt import paint_felt
from mahjongconnect.ui.home.card import CardButton, DailyButton
from mahjongconnect.ui.home.daily_dialog import choose_daily, play_daily
from mahjongconnect.ui.home.midnight import Midnight
from mahjongconnect.ui.home.painting import PaintedButton
from mahjongconnect.ui.home.sheet import HomeSection, HomeSheet
from mahjongconnect.ui.home.streak import StreakButton
from mahjongconnect.ui.home.unfinished import Unfinished, unfinished
from mahjongconnect.ui.kit.commands import Command
from mahjongconnect.ui.kit.daily_words import long_date, shared_result
from mahjongconnect.ui.kit.entry import Shell, screens_of
from mahjongconnect.ui.kit.home_cards import HomeCard, HomeCards, icon_picture
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.theme import dress
from mahjongconnect.ui.kit.widgets import button

B = TypeVar("B", bound=PaintedButton)
_STYLE = "QScrollArea, #viewport, #sheet { background: transparent; } QPushButton { padding: 0 10px; }"


class HomePage(QWidget):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        self.sheet = HomeSheet([])
        self._scroller = QScrollArea(self)
        self._scroller.viewport().setObjectName("viewport")
        self._scroller.setFrameShape(QFrame.Shape.NoFrame)
        self._scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName(tr("Home"))
        dress(self, _STYLE)
        Midnight(self).passed.connect(self.renew)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow)

    def renew(self) -> None:
        """Read everything again, if on show, keeping the place."""
        if self.isVisible():
            old, scrolled = self.sheet.buttons, self._scroller.verticalScrollBar().value()
            place = next((n for n, each in enumerate(old) if each is self.window().focusWidget()), None)
            self._build()
            buttons = self.sheet.buttons
            (self.sheet if place is None else buttons[min(place, len(buttons) - 1)]).setFocus()
            self._scroller.verticalScrollBar().setValue(scrolled)

    def arrive(self) -> None:
        self._build()
        self.sheet.setFocus()  # no card is lit until a key is pressed

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._shell.show_game(self._shell.game)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_felt(painter, QRectF(self.rect()), self._shell.services.preferences.settings.felt)
            painter.fillRect(self.rect(), QColor(0, 0, 0, 70))  # the headings must read over any picture

    def _build(self) -> None:
        shell = self._shell
        cards, games = {game: screens_of(game).cards(shell) for game in GAMES}, unfinished(shell)
        going = [
            _doing(CardButton(cards[each.record.game].in_progress(each.state)), partial(each.go_on, shell))
            for each in games
        ]
        steps = [
            _doing(CardButton(card), card.run)
            for game in GAMES
            for card in cards[game].next_steps()
            if card.run
        ]
        sections = (
            self._today(cards, games),
            self._ways(cards),
            HomeSection(tr("Continue"), going + steps, 226, pictured=False),
        )
        if old := self._scroller.takeWidget():
            old.deleteLater()
        self.sheet = HomeSheet(sections)
        self.sheet.setObjectName("sheet")
        self._scroller.setWidget(self.sheet)
        self._fit()

    def _today(self, cards: Mapping[str, HomeCards], games: list[Unfinished]) -> HomeSection:
        shell, book = self._shell, MedalBook(self._shell.services.statistics)
        buttons: list[PaintedButton] = [_doing(StreakButton(book), partial(choose_daily, shell))]
        awards = book.awards(book.today)
        for daily in dailies_on(book.today):
            card = cards[daily.game].daily(daily)
            for each in (each for each in games if each.is_of(daily)):
                card = replace(card, share=cards[daily.game].in_progress(each.state).share)
            buttons.append(
                _doing(DailyButton(card, awards.get(daily), upright=True), partial(play_daily, shell, daily))
            )

        def copy() -> None:
            QGuiApplication.clipboard().setText(shared_result(book, book.today))
            shell.say(tr("The result is copied."))

        actions = [button(tr("Copy result"), copy)] if awards else []
        return HomeSection(tr("Today"), buttons, 138, note=long_date(book.today), actions=actions)

    def _ways(self, cards: Mapping[str, HomeCards]) -> HomeSection:
        pictured, minor = [], []
        for game in GAMES:
            for card in cards[game].ways():
                run = card.run or partial(self._shell.show_game, game)
                if card.minor:
                    minor.append(button(card.title, run))
                    minor[-1].setToolTip(card.text)
                else:
                    pictured.append(_doing(CardButton(card, upright=True), run))
        together = HomeCard(
            tr("Together"), tr("With friends and phones"), icon_picture("together"), "#8a4a72"
        )
        pictured.append(
            _doing(CardButton(together, upright=True), partial(self._shell.run, Command.TOGETHER))
        )
        return HomeSection(tr("Ways to play"), pictured, 86, actions=minor)

    def _fit(self) -> None:
        self._scroller.resize(self.size())
        if self.sheet.sections:
            self.sheet.fit(self.size())
            if self.sheet.height() > self.height():
                room = self.size()
                room.setWidth(room.width() - self._scroller.verticalScrollBar().sizeHint().width())
                self.sheet.fit(room)

    def _follow(self, _: QWidget | None, focused: QWidget | None) -> None:
        # What is being clicked must not move from under the pointer.
        if focused in self.sheet.buttons and focused and not QApplication.mouseButtons():
            self._scroller.ensureWidgetVisible(focused, 0, 40)


def _doing(card: B, run: Callable[[], object]) -> B:
    card.clicked.connect(lambda: run())
    return card
