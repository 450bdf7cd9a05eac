"""The menus and the toolbar, built from the table of commands and kept in step with what is on offer."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QIcon, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from mahjongconnect.catalog import GAMES
from mahjongconnect.ui.kit.commands import (
    TOOLBAR,
    Command,
    Offer,
    filled,
    key_sequences,
    menus,
    plain,
)
from mahjongconnect.ui.kit.entry import specs
from mahjongconnect.ui.kit.icons import icon
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.theme import dress
from mahjongconnect.ui.shell.toolbar import ToolBar


class Actions(QObject):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._specs = specs()
        self._offers: Mapping[str, Offer] = {}
        self._shown: dict[str, object] = {}
        self._icons: dict[str, QIcon] = {}
        self.of = {command: self._make(command) for command in self._specs}
        window.addActions(list(self.of.values()))
        games = QActionGroup(self)
        for command in (Command.HOME, *GAMES, Command.TOGETHER):
            games.addAction(self.of[command])
        self._menus = []
        for title, groups in menus().items():
            self._menus.append(menu := window.menuBar().addMenu(title))
            menu.aboutToShow.connect(partial(_dress_once, menu))
            for group in groups:
                menu.addSeparator()
                menu.addActions([self.of[command] for command in filled(group, self._specs)])
        self.toolbar = ToolBar(
            [[self.of[command] for command in filled(group, self._specs)] for group in TOOLBAR],
            [self.of[command] for command in (Command.HOME, *GAMES, Command.TOGETHER)],
        )
        self.toolbar.setWindowTitle(tr("Toolbar"))
        window.addToolBar(self.toolbar)

    def offer(self, offers: Mapping[str, Offer]) -> None:
        self._offers, before = offers, dict(self._shown)
        for command, action in self.of.items():
            offer, spec = offers.get(command), self._specs[command]
            if offer and offer.checked is not None:
                action.setCheckable(True)
                action.setChecked(offer.checked)
            shown = offer and (offer.enabled, offer.text, offer.button, offer.icon)
            if command in self._shown and shown == self._shown[command]:
                continue
            self._shown[command] = shown
            action.setVisible(offer is not None)
            if offer:
                action.setEnabled(offer.enabled)
                action.setText(offer.text or spec.text)
                if spec.icon:
                    self._dress(action, offer.button or spec.button, offer.icon or spec.icon)
        if self._shown != before:
            self.toolbar.fit()

    def restyle(self) -> None:
        """After a change of language."""
        self._specs = specs()
        self._shown.clear()
        self.toolbar.setWindowTitle(tr("Toolbar"))
        for menu, title in zip(self._menus, menus(), strict=True):
            menu.setTitle(title)

    def _dress(self, action: QAction, button: str, icon_name: str) -> None:
        if icon_name not in self._icons:
            self._icons[icon_name] = icon(icon_name)
        action.setIcon(self._icons[icon_name])
        action.setIconText(button)
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        name = plain(action.text())
        action.setToolTip(f"{name} ({keys})" if keys else name)

    def _make(self, command: str) -> QAction:
        spec = self._specs[command]
        action = QAction(spec.text, self)
        action.setShortcuts(key_sequences(spec))
        action.setAutoRepeat(spec.repeats)
        action.setMenuRole(spec.role)
        action.setIconVisibleInMenu(False)
        action.setData(str(command))
        action.triggered.connect(self._run)
        return action

    def _run(self) -> None:
        action = self.sender()
        assert isinstance(action, QAction)
        offer = self._offers.get(action.data())
        if offer and offer.enabled:
            offer.run()


def _dress_once(menu: QMenu) -> None:
    """As it first opens, so that the launch parses no style sheet."""
    if not menu.styleSheet():
        dress(menu)
