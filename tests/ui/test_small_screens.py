"""Every dialog that a command opens fits a small screen, and all its controls can be reached."""

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QLineEdit,
    QMenu,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from mahjongconnect.catalog import GAMES
from mahjongconnect.ui.kit import fitting
from mahjongconnect.ui.kit.widgets import close_buttons, show_dialog
from tests.durability import is_over, play_one_move

# 1440 × 900 at 200%. It is smaller both ways than the same at 175%, and than 1366 × 768 at 150% with a task bar.
SCREEN = QRect(0, 0, 720, 450)


@pytest.fixture(autouse=True)
def small_screen(monkeypatch):
    monkeypatch.setattr(fitting, "free_area", lambda window: SCREEN)


def settle():
    for _ in range(3):
        QApplication.processEvents()


def area_in(window, widget):
    return QRect(widget.mapTo(window, QPoint()), widget.size())


def scrolls(widget):
    while widget := widget.parentWidget():
        if isinstance(widget, QAbstractScrollArea):
            return True
    return False


def faults_of(box):
    settle()
    room, name = fitting.room_for(box), type(box).__name__
    if box.size().boundedTo(room) != box.size():
        yield f"{name} is {box.width()} × {box.height()}"
    for each in box.findChildren(QAbstractButton):
        if not each.isVisible() or each.window() is not box:
            continue
        pinned = isinstance(each.parent(), QDialogButtonBox) or each.text() in ("Close", "Cancel")
        if not box.rect().contains(area_in(box, each)) and (pinned or not scrolls(each)):
            yield f"{name}: {each.text()} is out of reach"
        if each.text() and each.height() < min(each.minimumSizeHint().height(), each.maximumHeight()):
            yield f"{name}: {each.text()} is squeezed"


def commands_of(window):
    menus = window.menuBar().findChildren(QMenu)
    return [each for menu in menus for each in menu.actions() if each.menuRole() != QAction.MenuRole.QuitRole]


def try_dialogs(window, commands):
    """The names of the dialogs that opened, and their faults."""
    opened, faults = set(), []
    for command in commands:
        if command.isVisible() and command.isEnabled() and not command.isCheckable():
            game = window.game
            command.trigger()
            if box := QApplication.activeModalWidget():
                opened.add(type(box).__name__)
                if not isinstance(box, QFileDialog):  # on a desktop, the system's own
                    faults += faults_of(box)
                    for tabs in box.findChildren(QTabWidget):
                        for index in range(tabs.count()):
                            tabs.setCurrentIndex(index)
                            faults += faults_of(box)
                box.done(QDialog.DialogCode.Rejected)
            window.show_game(game)
    return opened, sorted(set(faults))


@pytest.mark.parametrize("game", GAMES)
def test_every_dialog_fits(make_window, game):
    window = make_window()
    window.services.preferences.change(table_pace=5)
    page = window.show_game(game)
    while not is_over(page):  # for its review
        play_one_move(window)
        QApplication.processEvents()
    commands = sorted(commands_of(window), key=lambda command: "view" not in command.text())
    opened, faults = try_dialogs(window, commands)
    assert faults == []
    assert len(opened) >= 8 and any("Review" in name for name in opened)


def test_the_window_fits(make_window):
    assert list(faults_of(make_window())) == []


def test_a_dialog_that_outgrows_the_screen_scrolls_to_the_focus_and_keeps_its_buttons(qtbot):
    qtbot.addWidget(parent := QWidget())
    box, fields = QDialog(parent), [QLineEdit() for _ in range(40)]
    rows = QVBoxLayout(box)
    for field in fields:
        rows.addWidget(field)
        field.setVisible(field in fields[:2])
    rows.addWidget(buttons := close_buttons(box))
    QWidget.setTabOrder(fields[0], fields[-1])
    show_dialog(box)
    qtbot.waitUntil(box.isActiveWindow)
    assert not scrolls(fields[0])
    for field in fields[3:]:
        field.show()
    assert list(faults_of(box)) == []
    assert scrolls(fields[0]) and not scrolls(buttons)
    assert fields[0].hasFocus() and not fields[2].isVisible()
    assert SCREEN.contains(box.frameGeometry())
    qtbot.keyClick(fields[0], Qt.Key.Key_Tab)
    assert fields[-1].hasFocus() and not fields[-1].visibleRegion().isEmpty()
    box.reject()
