"""How to Play."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QDialog, QTabWidget, QVBoxLayout

from mahjongconnect.core.record import GAMES
from mahjongconnect.ui.connect.help import connect_page
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import close_buttons
from mahjongconnect.ui.kit.words import game_name
from mahjongconnect.ui.shell.shortcuts import shortcuts_page
from mahjongconnect.ui.solitaire.help import solitaire_page
from mahjongconnect.ui.table.help import table_page

if TYPE_CHECKING:
    from mahjongconnect.ui.shell.window import MainWindow

TOPICS = (*GAMES, "shortcuts")


class HelpDialog(QDialog):
    def __init__(self, topic: str, window: "MainWindow") -> None:
        super().__init__(window)
        self.setWindowTitle(tr("How to Play"))
        self.resize(720, min(680, self.screen().availableSize().height() - 50))
        settings = window.services.preferences.settings
        self.tabs = QTabWidget()
        pages = (connect_page(settings), solitaire_page(settings), table_page(window), shortcuts_page())
        for page, title in zip(pages, (*map(game_name, GAMES), tr("Shortcuts")), strict=True):
            page.setAccessibleName(title)
            self.tabs.addTab(page, title)
        self.tabs.setCurrentIndex(TOPICS.index(topic))
        rows = QVBoxLayout(self)
        rows.addWidget(self.tabs)
        rows.addWidget(close_buttons(self))
        self.tabs.currentWidget().setFocus()
