"""A seeded monkey: real clicks, drags and keys on whatever the window shows, with a look at each screen it meets."""

import random
import sys
import traceback
from collections import Counter, deque
from contextlib import ExitStack, closing
from unittest.mock import patch

from PySide6.QtCore import QEvent, QPoint, Qt, QUrl, qInstallMessageHandler
from PySide6.QtGui import QAction
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QGraphicsView,
    QLabel,
    QLineEdit,
    QMenu,
    QSlider,
    QStackedWidget,
    QTabBar,
    QWidget,
)

from mahjongconnect.catalog import GAMES
from mahjongconnect.engine.services import Services
from mahjongconnect.engine.together import addresses, guest
from mahjongconnect.storage.places import Places
from mahjongconnect.ui.kit.commands import Command
from mahjongconnect.ui.shell.app import open_window
from tests import durability

MARKUP = "<b>x</b>"
TEXTS = (
    *("", " ", "0", "-1", "7", "9" * 30, "é東🀄", MARKUP, "=1+1", "'; --", "{n} %s &", "x" * 300),
    *("Player 1 Player 2 8", "Player 3 3 30", "draw", "123m456p789s11122z", "11111m", "turtle"),
    *("connect:small:normal:still:5", "solitaire:turtle:symbols:normal:1"),
)
KEYS = (
    *("Left", "Right", "Up", "Down", "Home", "End", "Space", "Return", "Return", "Tab", "Shift+Tab", "Esc"),
    *("Del", "Backspace", "Ctrl+Z", "Ctrl+Y", "Shift+H", "Shift+Left", "PgDown", *"HBCDGKPRSW123"),
)
CONTROLS = (QAbstractButton, QComboBox, QLineEdit, QAbstractItemView, QTabBar, QSlider, QGraphicsView)
SIZES = ((800, 600), (1100, 800), (1600, 700), (720, 450))
HARMLESS = ("This plugin does not support", "Populating font family aliases", "PulseAudioService")
LEFT = Qt.MouseButton.LeftButton


class Monkey:
    """It favours what it has tried least, and so works its way into every dialog."""

    def __init__(self, window, seed):
        self.window, self.chance = window, random.Random(seed)
        self.tried, self.screens, self.faults, self.trail = Counter(), Counter(), {}, deque(maxlen=8)

    def fault(self, what):
        self.faults.setdefault(what, list(self.trail))

    def run(self, steps):
        with ExitStack() as stack:
            stack.enter_context(patch.object(sys, "excepthook", self._raised))
            stack.enter_context(patch.object(QPrintDialog, "exec", lambda _: 0))
            stack.enter_context(patch.object(addresses, "_running", list))  # it hosts on loopback
            stack.enter_context(patch.object(guest, "QUrl", lambda _: QUrl()))  # and joins nobody
            stack.callback(qInstallMessageHandler, qInstallMessageHandler(self._warned))
            for _ in range(steps):
                self._step()
                QApplication.processEvents()
                QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            while box := QApplication.activePopupWidget() or QApplication.activeModalWidget():
                box.close()
        return self.faults

    def _raised(self, kind, error, trace):
        self.fault("".join(traceback.format_exception(kind, error, trace, limit=-4)))

    def _warned(self, _kind, _context, text):
        if not text.startswith(HARMLESS):
            self.fault(text)

    def _step(self):
        if popup := QApplication.activePopupWidget():
            return self._choose_in(popup)
        top = QApplication.activeModalWidget() or self.window
        if isinstance(top, QFileDialog):  # it would let the monkey at real files
            return top.reject()
        if not top.isActiveWindow():
            top.activateWindow()
            QApplication.processEvents()
        self._inspect(top)
        roll, own = self.chance.random(), top is self.window
        if roll < 0.02:
            self.trail.append("resize")
            top.showNormal()  # a full screen cannot be resized
            top.resize(*self.chance.choice(SIZES))
        elif roll < 0.25:
            self.trail.append(keys := self.chance.choice(KEYS))
            QTest.keySequence(top.windowHandle(), keys)
        elif own and roll < 0.4:
            self._command()
        elif own and roll < 0.55:
            self._play_on()
        elif controls := [each for each in top.findChildren(QWidget) if _usable(each, top)]:
            self._use(self._least_tried(controls, lambda each: (type(top), type(each), _words(each))))
        return None

    def _least_tried(self, choices, name):
        [chosen] = self.chance.choices(choices, [1 / (1 + self.tried[name(each)]) for each in choices])
        self.tried[name(chosen)] += 1
        self.trail.append(f"{type(chosen).__name__} {_words(chosen)}")
        return chosen

    def _command(self):
        commands = [
            each
            for menu in self.window.menuBar().findChildren(QMenu)
            for each in menu.actions()
            if each.text() and each.isVisible() and each.isEnabled()
            if each.menuRole() != QAction.MenuRole.QuitRole
        ]
        self._least_tried(commands, QAction.text).trigger()

    def _play_on(self):
        """Random input alone would seldom see a game end."""
        self.trail.append("hints")
        for _ in range(self.chance.choice((1, 3, 30))):
            hint = self.window.commands.of[Command.TAKE_HINT]
            if QApplication.activeModalWidget() or not (hint.isVisible() and hint.isEnabled()):
                return
            hint.trigger()
            QApplication.processEvents()

    def _choose_in(self, popup):
        for key in [Qt.Key.Key_Down] * self.chance.randrange(6) + [Qt.Key.Key_Return]:
            QTest.keyClick(popup.focusWidget() or popup, key)
        if popup is QApplication.activePopupWidget():
            popup.close()

    def _use(self, control):
        if isinstance(control, QLineEdit):
            control.setFocus()
            control.selectAll()
            self.trail.append(text := self.chance.choice(TEXTS))
            control.insert(text)
        elif isinstance(control, QComboBox):
            key = self.chance.choice((Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_End))
            QTest.keyClick(control, key)
        elif isinstance(control, QAbstractButton):
            control.click() if not getattr(control, "menu", bool)() else self._open_menu(control)
        else:
            self._point_at(control)

    def _open_menu(self, control):
        """A click would wait for the menu to close."""
        control.menu().popup(QPoint())

    def _point_at(self, control):
        """Through the window, as the system does, since a click may be the end of the control."""
        top = control.window()
        here, there = (
            control.mapTo(
                top, QPoint(*(int(self.chance.random() * side) for side in control.size().toTuple()))
            )
            for _ in range(2)
        )
        handle, way = top.windowHandle(), self.chance.randrange(6)
        if not control.isAncestorOf(top.childAt(here) or top) and top.childAt(here) is not control:
            return
        if way == 0:
            QTest.mousePress(handle, LEFT, pos=here)
            QTest.mouseMove(handle, there)
            QTest.mouseRelease(handle, LEFT, pos=there)
        else:
            QTest.mouseClick(handle, Qt.MouseButton.RightButton if way == 1 else LEFT, pos=here)

    def _inspect(self, top):
        pages = [each.currentWidget() for each in top.findChildren(QStackedWidget) if each.isVisible()]
        self.screens.update({type(each).__name__ for each in (top, *pages) if _is_ours(each)})
        for each in top.findChildren(QWidget):
            if not each.isVisible() or each.window() is not top:
                continue
            if (
                isinstance(each, QLabel)
                and MARKUP in each.text()
                and each.textFormat() != Qt.TextFormat.PlainText
            ):
                self.fault(f"{type(top).__name__} takes typed text for markup")
            if (
                _usable(each, top)
                and each.focusPolicy() & Qt.FocusPolicy.TabFocus
                and not _is_named(each, top)
            ):
                self.fault(
                    f"{type(top).__name__} has a {type(each).__name__} with no name for a screen reader"
                )


def _is_ours(widget):
    return type(widget).__module__.startswith("mahjongconnect")


def _usable(widget, top):
    drawn_by_us = _is_ours(widget) and widget.focusPolicy() != Qt.FocusPolicy.NoFocus
    return (
        (isinstance(widget, CONTROLS) or drawn_by_us)
        and widget.isVisible()
        and widget.isEnabled()
        and widget.window() is top
        and not widget.testAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    )


def _words(control):
    if isinstance(control, QAction | QAbstractButton) and control.text():
        return control.text()
    return control.accessibleName()


def _is_named(control, top):
    if isinstance(control.parent(), QAbstractSpinBox):
        control = control.parent()
    labelled = any(each.buddy() is control for each in top.findChildren(QLabel))
    return _words(control) or labelled or control.focusProxy() or isinstance(control, QTabBar | QDialog)


def session(root, seed, steps, language="en"):
    """One run of the program, after which all that it stored must open."""
    with closing(Services(Places.under(root))) as services:
        services.preferences.remember(sound=False, table_pace=5, language=language)
        window = open_window(services)
        monkey = Monkey(window, seed)
        monkey.run(steps)
        window.close()
        window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    for game in GAMES:
        durability.stored(root, game, may_be_reset=True)
    return monkey
