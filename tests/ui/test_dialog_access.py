"""Every control of every dialog has a name for screen readers, and Tab visits them in the order they are seen."""

from itertools import pairwise

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QCalendarWidget, QComboBox, QTabBar, QTabWidget

from mahjongconnect.ui.kit.commands import Command
from mahjongconnect.ui.solitaire.commands import SolitaireCommand
from mahjongconnect.ui.table.commands import TableCommand
from tests.durability import is_over, play_one_move
from tests.support import dialog

DIALOGS = [
    *(
        ("connect", each)
        for each in (Command.NEW, Command.DAILY, Command.ENTER_CODE, Command.REVIEW, Command.STATISTICS)
    ),
    *(
        ("connect", each)
        for each in (Command.PREFERENCES, Command.HOW_TO_PLAY, Command.ABOUT, SolitaireCommand.EDIT_LAYOUT)
    ),
    ("solitaire", Command.NEW),
    *(("table", each) for each in (Command.NEW, TableCommand.CALCULATOR, Command.REVIEW)),
]


def tab_stops(box):
    widget, stops = box.nextInFocusChain(), []
    while widget is not box:
        inner = isinstance(widget.parent(), QAbstractSpinBox | QComboBox) or widget.focusProxy()
        in_calendar = any(each.isAncestorOf(widget) for each in box.findChildren(QCalendarWidget))
        if (
            widget.focusPolicy() & Qt.FocusPolicy.TabFocus
            and widget.isVisible()
            and widget.window() is box
            and not (inner or in_calendar)
        ):
            stops.append(widget)
        widget = widget.nextInFocusChain()
    return stops


def name_of(widget):
    face = QAccessible.queryAccessibleInterface(widget)
    labels = [
        other.text(QAccessible.Text.Name) for other, _ in face.relations(QAccessible.RelationFlag.Label)
    ]
    return (
        widget.accessibleName()
        or "".join(labels)
        or ("" if isinstance(widget, QComboBox) else face.text(QAccessible.Text.Name))
    )


@pytest.mark.parametrize(("game", "command"), DIALOGS)
def test_controls_are_named_and_in_order(make_window, game, command):
    window = make_window()
    window.services.preferences.change(table_pace=5)
    page = window.show_game(game)
    while command is Command.REVIEW and not is_over(page):
        play_one_move(window)
        QApplication.processEvents()
    window.commands.of[command].trigger()
    box = dialog()
    tabs = box.findChild(QTabWidget)
    for index in range(tabs.count() if tabs else 1):
        if tabs:
            tabs.setCurrentIndex(index)
        QApplication.processEvents()
        stops = tab_stops(box)
        assert len(stops) > 1
        assert [stop for stop in stops if not (name_of(stop) or isinstance(stop, QTabBar))] == []
        areas = [QRect(stop.mapTo(box, QPoint()), stop.size()) for stop in stops]
        backwards = [
            name_of(stop)
            for stop, (before, after) in zip(stops[1:], pairwise(areas), strict=True)
            if not (after.left() > before.right() or after.top() > before.bottom() - 2)
        ]
        assert backwards == []
    assert (
        box.windowTitle() and box.minimumSizeHint().width() <= 800 and box.minimumSizeHint().height() <= 600
    )
    box.close()
