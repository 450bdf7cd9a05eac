"""How to Play."""

from PySide6.QtWidgets import QDialog, QTabWidget, QVBoxLayout, QWidget

from mahjongconnect.catalog import GAMES
from mahjongconnect.ui.kit.entry import Shell, screens_of
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import close_buttons
from mahjongconnect.ui.shell.shortcuts import shortcuts_page


class HelpDialog(QDialog):
    def __init__(self, topic: str | None, shell: Shell) -> None:
        """The topic is a game, or None for the shortcuts."""
        super().__init__(shell.window())
        self.setWindowTitle(tr("How to Play"))
        self.resize(720, min(680, self.screen().availableSize().height() - 50))
        self.tabs = QTabWidget()
        for game in GAMES:
            screens, record = screens_of(game), shell.pages[game].record() if game in shell.pages else None
            self._add(screens.help(shell.services.preferences.settings, record), screens.title())
        self._add(shortcuts_page(), tr("Shortcuts"))
        self.tabs.setCurrentIndex([*GAMES, None].index(topic))
        rows = QVBoxLayout(self)
        rows.addWidget(self.tabs)
        rows.addWidget(close_buttons(self))
        self.tabs.currentWidget().setFocus()

    def _add(self, page: QWidget, title: str) -> None:
        page.setAccessibleName(title)
        self.tabs.addTab(page, title)
