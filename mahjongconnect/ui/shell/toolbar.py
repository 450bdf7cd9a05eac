"""The toolbar, flat and in the table's colours. Where it is too narrow, buttons give up their labels."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QToolBar, QToolButton

from mahjongconnect.ui.kit.theme import DISABLED, PALE_GOLD

# Translucent, so that it suits every table and is parsed only once.
_STYLE = f"""
    QToolBar {{ border: none; border-bottom: 1px solid rgba(255, 226, 160, 70); padding: 2px 6px 4px; spacing: 1px; }}
    QToolBar::separator {{ width: 1px; margin: 9px 4px; background: rgba(255, 255, 255, 34); }}
    QToolButton {{ border: 1px solid transparent; border-radius: 8px; padding: 2px 0 1px; }}
    QToolButton:hover {{ background: rgba(255, 255, 255, 26); }}
    QToolButton:pressed {{ background: rgba(0, 0, 0, 70); }}
    QToolButton:checked {{ color: {PALE_GOLD}; background: rgba(242, 193, 78, 30);
        border-color: rgba(242, 193, 78, 150); }}
    QLabel {{ color: {PALE_GOLD}; font-size: 24px; font-weight: bold; }}
    QToolButton:disabled {{ color: {DISABLED}; }}
"""
_LABELLED_WIDTH, _BARE_WIDTH = 50, 38


class ToolBar(QToolBar):
    def __init__(self, groups: Sequence[Sequence[QAction]], far_end: Sequence[QAction]) -> None:
        super().__init__()
        self._buttons: list[QToolButton] = []
        self._bare: list[QToolButton] = []
        self.setStyleSheet(_STYLE)
        self.setMovable(False)
        self.toggleViewAction().setVisible(False)
        self.setIconSize(QSize(24, 24))
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        self._groups = groups
        self._separators: list[QAction] = []
        for index, group in enumerate(groups):
            if index:
                self._separators.append(self.addSeparator())
            self._add(group)
        self._gap = QLabel()
        self._gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.addWidget(self._gap)
        self._add(far_end)

    def fit(self) -> None:
        """Labels go from the left, where the icons are the most familiar, until all the buttons have room."""
        used = [any(action.isVisible() for action in group) for group in self._groups]
        for index, separator in enumerate(self._separators, 1):
            separator.setVisible(used[index] and any(used[:index]))
        self._gap.setText("" if any(used) else " Mahjong Connect")  # as on Home
        if not self.isVisible():
            return
        while self._bare:
            _show_label(self._bare.pop(), True)
        for button in self._buttons:
            if self.sizeHint().width() <= self.width():
                break
            _show_label(button, False)
            self._bare.append(button)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit()

    def _add(self, actions: Sequence[QAction]) -> None:
        self.addActions(actions)
        for button in map(self.widgetForAction, actions):
            assert isinstance(button, QToolButton)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the menus serve the keyboard
            button.setMinimumWidth(_LABELLED_WIDTH)
            self._buttons.append(button)


def _show_label(button: QToolButton, shown: bool) -> None:
    style = Qt.ToolButtonStyle
    button.setToolButtonStyle(style.ToolButtonTextUnderIcon if shown else style.ToolButtonIconOnly)
    button.setMinimumWidth(_LABELLED_WIDTH if shown else _BARE_WIDTH)
