"""The main window: one page for each game, built when it is first shown."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedWidget, QVBoxLayout, QWidget

from mahjongconnect.catalog import GAMES
from mahjongconnect.core.record import Record
from mahjongconnect.engine.opening import IN_COMPANY, TOGETHER, Opening
from mahjongconnect.engine.services import Services
from mahjongconnect.ui.board.felt import table_tint
from mahjongconnect.ui.kit.banners import Banner, Banners, trouble_text
from mahjongconnect.ui.kit.commands import Command, Offer
from mahjongconnect.ui.kit.entry import screens_of
from mahjongconnect.ui.kit.fitting import room_for
from mahjongconnect.ui.kit.keyboard import AnyLayout
from mahjongconnect.ui.kit.sounds import Sounds
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.theme import apply_theme
from mahjongconnect.ui.kit.widgets import ElidedLabel, label
from mahjongconnect.ui.shell.actions import Actions
from mahjongconnect.ui.shell.dialogs import Dialogs
from mahjongconnect.ui.shell.files import Files

if TYPE_CHECKING:
    from mahjongconnect.ui.home.page import HomePage
    from mahjongconnect.ui.kit.page import GamePage
    from mahjongconnect.ui.together.page import TogetherPage

_FIRST_SIZE = (1080, 780)
_AWARD_AFTER_MS = 1500  # once the win has had its moment
_SAYING_MS = 4000
_SMALLEST_SIZE = (640, 480)


class MainWindow(QMainWindow):
    def __init__(self, services: Services) -> None:
        apply_theme(table_tint(services.preferences.settings))  # first, so that no widget is styled twice
        super().__init__()
        self.services = services
        self.sounds = Sounds(services.preferences, self)
        self.pages: dict[str, GamePage] = {}
        self.game = ""
        self.home: HomePage | None = None
        self.together: TogetherPage | None = None
        self.banners = Banners()
        self.files = Files(self)
        self.dialogs = Dialogs(self)
        self.commands = Actions(self)
        self.playing, self.standing = ElidedLabel(), label()
        self._stack = QStackedWidget()
        self._tip: Banner | None = None
        self._holds: dict[str, bool] = {}
        self._lay_out()
        self._restore_geometry()
        self.setAcceptDrops(True)
        AnyLayout(self)
        services.preferences.changed.connect(self._on_preferences)
        self._awarding = QTimer(self, singleShot=True, interval=_AWARD_AFTER_MS)
        self._awarding.timeout.connect(self._award)
        services.autosave.counted.connect(self._awarding.start)
        services.notices.arrived.connect(self._show_notices)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.applicationStateChanged.connect(self._on_application_state)
        self._show_notices()

    @property
    def page(self) -> "GamePage":
        return self.pages[self.game]

    @property
    def at_home(self) -> bool:
        """Or on the page for playing together: wherever `game` is not on show."""
        return self._holds.get("home", False)

    @property
    def in_company(self) -> "TogetherPage | None":
        """That page, while it is on show."""
        return self.together if self._stack.currentWidget() is self.together else None

    def begin_first(self, opening: Opening | None) -> None:
        """Begin in a window that is already on screen, laying the board out once and not for each bar that appears."""
        self._stack.hide()
        self.begin(opening)
        QGuiApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        self._stack.show()
        (self.in_company or self.page).setFocus()

    def begin(self, opening: Opening | None = None) -> None:
        """Show what was asked for, or else the last game."""
        if opening is None:
            self.show_game(self._last_game())
            if IN_COMPANY.of(self.services.preferences.settings) and self.together is None:
                self.show_together().resume()
        elif opening.game == TOGETHER and isinstance(opening.subject, tuple):
            self.show_game(self.game or self._last_game(), deal=False)
            self.show_together().join(*opening.subject)
        elif isinstance(opening.subject, Path):
            self.show_game(opening.game)
            self.files.open([opening.subject])
        elif isinstance(opening.subject, Record):
            self.show_game(opening.game, deal=False).open(opening.subject)
        elif opening.handed:
            self.show_game(opening.game, deal=False).visit(opening.subject)
        else:
            self.show_game(opening.game, deal=False).start(opening.subject)

    def show_game(self, game: str, deal: bool = True) -> "GamePage":
        """Switch to a game. Without `deal`, the caller is about to give it something to play."""
        page = self.page_of(game)
        if game != self.game or self.at_home:
            if self.game:
                self.page.hold("elsewhere", True)
                self.page.save()
            self.game = game
            self._hold("home", False)
            page.hold("elsewhere", False)
            self._stack.setCurrentWidget(page)
            page.setFocus()
            self.services.preferences.remember(last_game=game)
            self._show_tip()
        if deal and page.is_blank():
            page.start_fresh()
        self.refresh()
        return page

    def show_home(self) -> None:
        """The last game stays `game`, and waits."""
        from mahjongconnect.ui.home.page import HomePage

        if self.home is None:
            self.home = HomePage(self)
            self._stack.addWidget(self.home)
        self._step_aside(self.home)
        self.home.arrive()
        self.refresh()

    def show_together(self) -> "TogetherPage":
        from mahjongconnect.ui.together.page import TogetherPage

        if self.together is None:
            self.together = TogetherPage(self)
            self.together.changed.connect(self.refresh)
            self._stack.addWidget(self.together)
        self._step_aside(self.together)
        self.together.setFocus()
        self.refresh()
        return self.together

    def page_of(self, game: str) -> "GamePage":
        if game not in self.pages:
            self.pages[game] = page = screens_of(game).page(self.services, self.sounds)
            for reason, held in {**self._holds, "elsewhere": True}.items():
                page.hold(reason, held)
            self._stack.addWidget(page)
            page.resume()
            page.changed.connect(self.refresh)
            page.ticked.connect(self._refresh_status)
            page.noticed.connect(self.banners.notify)
        return self.pages[game]

    def save(self) -> None:
        for page in self.pages.values():
            page.save()

    def run(self, command: str) -> None:
        self.commands.of[command].trigger()

    def notify(self, text: str) -> None:
        self.banners.notify(text)

    def say(self, text: str) -> None:
        self.statusBar().showMessage(text, _SAYING_MS)

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        (QApplication.activeModalWidget() or self).activateWindow()

    def refresh(self) -> None:
        if self.at_home:
            self.commands.offer({**self._offers(), **(self.in_company.offers() if self.in_company else {})})
            self.setWindowTitle("Mahjong Connect")
            self._refresh_status()
        elif self.game:
            self.commands.offer({**self._offers(), **self.page.offers()})
            self.setWindowTitle(f"{screens_of(self.game).title()} — Mahjong Connect")
            if self._tip and self._tip in self.banners.shown:
                self._tip.offer(self.page.tip_choice())
            self._refresh_status()

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            self._hold("dialog", kind == QEvent.Type.WindowBlocked)
            if self.home and kind == QEvent.Type.WindowUnblocked:
                QTimer.singleShot(0, self.home, self.home.renew)  # the dialog may have changed anything
        elif kind == QEvent.Type.WindowStateChange:
            self._hold("minimised", self.isMinimized())
            if self.isMinimized() and self.game:
                self.page.lost_attention()
            self.refresh()
        elif kind == QEvent.Type.LanguageChange and self.game:
            self.commands.restyle()
            self.refresh()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.banners.shown:
            self.banners.dismiss(self.banners.shown[-1])
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        QTimer.singleShot(0, self, partial(self.files.open, paths))  # the program that dragged is waiting

    def closeEvent(self, event: QCloseEvent) -> None:
        self.save()
        if not self.files.may_quit():
            event.ignore()
            return
        self._hold("closed", True)
        if self.together:
            self.together.party.suspend()
        self.services.preferences.remember(geometry=self.saveGeometry().toBase64().toStdString())

    def _offers(self) -> Mapping[str, Offer]:
        dialogs, files, preferences = self.dialogs, self.files, self.services.preferences
        sound, shown = preferences.settings.sound, "" if self.at_home else self.game
        return {
            **{game: Offer(partial(self.show_game, game), checked=game == shown) for game in GAMES},
            **{command: offer for game in GAMES for command, offer in screens_of(game).tools(self).items()},
            Command.HOME: Offer(self.show_home, checked=self.at_home and not self.in_company),
            Command.TOGETHER: Offer(self.show_together, checked=bool(self.in_company)),
            Command.DAILY: Offer(dialogs.daily),
            Command.OPEN: Offer(files.choose_to_open),
            Command.SAVE_AS: Offer(files.choose_to_save, not self.at_home),
            Command.ENTER_CODE: Offer(dialogs.deal_code),
            Command.QUIT: Offer(self.close),
            Command.STATISTICS: Offer(dialogs.statistics),
            Command.FULL_SCREEN: Offer(self._toggle_full_screen, checked=self.isFullScreen()),
            Command.SOUND: Offer(partial(preferences.change, sound=not sound), checked=sound),
            Command.PREFERENCES: Offer(dialogs.preferences),
            Command.HOW_TO_PLAY: Offer(dialogs.how_to_play),
            Command.SHORTCUTS: Offer(dialogs.shortcuts),
            Command.ABOUT: Offer(dialogs.about),
        }

    def _lay_out(self) -> None:
        centre = QWidget()
        rows = QVBoxLayout(centre)
        rows.setContentsMargins(0, 0, 0, 0)
        rows.setSpacing(0)
        rows.addWidget(self.banners)
        rows.addWidget(self._stack, 1)
        self.setCentralWidget(centre)
        self.statusBar().setSizeGripEnabled(False)
        self.statusBar().addWidget(self.playing, 1)
        self.statusBar().addPermanentWidget(self.standing)
        for text in (self.playing, self.standing):
            text.setContentsMargins(8, 2, 8, 2)
        self.setMinimumSize(QSize(*_SMALLEST_SIZE).boundedTo(room_for(self)))

    def _restore_geometry(self) -> None:
        stored = self.services.preferences.settings.geometry.encode(errors="ignore")
        if not self.restoreGeometry(QByteArray.fromBase64(stored)):
            self.resize(QSize(*_FIRST_SIZE).boundedTo(room_for(self)))

    def _refresh_status(self) -> None:
        if self.game:
            playing, standing = ("", "") if self.at_home else self.page.status()
            self.playing.setToolTip(playing and self.page.status_note())
            if self.in_company:
                playing, standing = self.in_company.status()
            self.playing.setText(playing)
            self.standing.setText(standing)

    def _hold(self, reason: str, held: bool) -> None:
        self._holds[reason] = held
        for page in self.pages.values():
            page.hold(reason, held)
        if self.together and reason != "home":
            self.together.hold(reason, held)

    def _last_game(self) -> str:
        last = self.services.preferences.settings.last_game
        return last if last in GAMES else next(iter(GAMES))

    def _step_aside(self, page: QWidget) -> None:
        self._hold("home", True)
        self.save()
        self._show_tip()
        self._stack.setCurrentWidget(page)

    def _on_preferences(self) -> None:
        apply_theme(table_tint(self.services.preferences.settings))
        self._show_tip()
        self.refresh()

    def _on_application_state(self, state: Qt.ApplicationState) -> None:
        if state != Qt.ApplicationState.ApplicationActive and self.game and not any(self._holds.values()):
            self.page.lost_attention()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _award(self) -> None:
        from mahjongconnect.ui.shell.statistics.awards import AchievementNews, grant_reached

        if self.isVisible() and (earned := grant_reached(self.services)):
            AchievementNews(earned, self._stack, partial(self.dialogs.statistics, achievements=True))

    def _show_notices(self) -> None:
        for trouble, path in self.services.notices.collect():
            self.banners.notify(trouble_text(trouble, path))

    def _show_tip(self) -> None:
        preferences, game = self.services.preferences, self.game
        if self._tip:
            self.banners.withdraw(self._tip)
        if game not in preferences.settings.tips_seen and not self.at_home:
            seen = partial(preferences.remember, tips_seen=[*preferences.settings.tips_seen, game])
            more = screens_of(game).teacher(self) or (tr("How to play"), self.dialogs.how_to_play)
            self._tip = self.banners.tip(self.page.tip(), seen, more)
            self._tip.offer(self.page.tip_choice())
