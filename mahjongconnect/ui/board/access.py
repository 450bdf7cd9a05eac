"""Tiles for screen readers. A graphics view exposes none, so an unseen button lies over each."""

from collections.abc import Mapping
from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QWidget


@dataclass(frozen=True)
class Described:
    name: str
    area: QRectF


class _TileButton(QAbstractButton):
    def paintEvent(self, event: QPaintEvent) -> None:
        pass

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the view moves the cursor and chooses

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.ignore()


class AccessLayer(QWidget):
    pressed = Signal(object)  # the key of a tile

    def __init__(self, view: QAbstractScrollArea) -> None:
        super().__init__(view.viewport())  # a scroll area reports no other children
        self._view = view
        self.buttons: dict[int, QAbstractButton] = {}
        self._shown: Mapping[int, Described] = {}
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setUpdatesEnabled(False)  # or every frame would call each button's paintEvent

    def describe(self, tiles: Mapping[int, Described], most_new: int | None = None) -> bool:
        """False if some tiles are still without a button, because more than `most_new` lacked one."""
        self.resize(self._view.size())
        for key in self.buttons.keys() - tiles.keys():
            gone = self.buttons.pop(key)
            if gone.hasFocus():
                self._view.setFocus()
            gone.hide()
            gone.deleteLater()
        later = set([key for key in tiles if key not in self.buttons][most_new:] if most_new else ())
        earlier, self._shown = self._shown, {key: tile for key, tile in tiles.items() if key not in later}
        changed = [(key, tile) for key, tile in self._shown.items() if tile is not earlier.get(key)]
        for key, tile in changed:
            button = self.buttons.get(key) or self._add(key)
            button.setGeometry(tile.area.toRect())
            if button.accessibleName() != tile.name:
                button.setAccessibleName(tile.name)
        return not later

    def focus(self, key: int | None) -> None:
        """Follow the keyboard cursor, unless the focus is somewhere else in the window."""
        holder = self.window().focusWidget()
        if key in self.buttons and holder and (holder is self._view or self.isAncestorOf(holder)):
            self.buttons[key].setFocus()

    def _add(self, key: int) -> QAbstractButton:
        self.buttons[key] = button = _TileButton(self)
        button.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        button.setProperty("key", key)
        button.clicked.connect(self._press)
        button.show()
        return button

    def _press(self) -> None:
        self.pressed.emit(self.sender().property("key"))
