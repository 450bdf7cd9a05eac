"""Keys under Russian and French layouts, as the window system delivers them; and Chinese input."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.ui.kit.keyboard import US_KEYS, latin_key
from mahjongconnect.ui.shell.input_method import reach_fcitx_through_ibus
from tests.support import dialog

Held = Qt.KeyboardModifier


def key_event(place, text, held=Held.NoModifier):
    """The key that types `text`, where a US keyboard has `place`."""
    code = next(code for code, sign in US_KEYS.items() if sign == place)
    return QKeyEvent(QEvent.Type.KeyPress, ord(text.upper()), held, code, code, 0, text)


def strike(*key):
    QApplication.sendEvent(QApplication.focusWindow(), key_event(*key))


@pytest.mark.parametrize(
    ("place", "text", "held", "meant"),
    [
        ("W", "ц", Held.NoModifier, "W"),
        (",", "б", Held.ControlModifier, ","),
        ("H", "η", Held.NoModifier, "H"),
        ("2", "é", Held.NoModifier, "2"),
        ("1", "&", Held.ControlModifier, "1"),
        ("Q", "a", Held.NoModifier, "A"),
        (";", "ö", Held.NoModifier, "Ö"),
        ("7", "/", Held.ShiftModifier | Held.ControlModifier, "/"),
    ],
)
def test_what_a_key_means(place, text, held, meant):
    assert latin_key(key_event(place, text, held)) == ord(meant)


def test_the_windows_letters_in_russian_and_its_digits_in_french(make_window):
    window = make_window(ConnectSetup("small", 1))
    tiles = len(window.page.controller.play.board)
    strike("H", "Р", Held.ShiftModifier)
    assert len(window.page.controller.play.board) == tiles - 2
    strike("2", "é", Held.ControlModifier)
    assert window.game == "solitaire"
    strike("1", "&", Held.ControlModifier)
    assert window.game == "connect"


def test_a_widget_gets_the_latin_key(make_window, monkeypatch):
    window, keys = make_window(), []
    table = window.show_game("table").focusProxy()
    monkeypatch.setattr(type(table), "keyPressEvent", lambda _, event: keys.append(event.key()))
    strike("W", "ц")
    assert keys == [Qt.Key.Key_W]


def test_typed_text_is_unchanged(qtbot, make_window):
    make_window()
    strike("V", "м", Held.ControlModifier)
    box = dialog()
    qtbot.waitUntil(box.isActiveWindow)
    field = box.findChild(QLineEdit)
    strike("A", "ф", Held.ControlModifier)
    for place, text in zip("HE2", "руé", strict=True):
        strike(place, text)
    assert field.text() == "руé"
    box.reject()


@pytest.mark.parametrize(
    ("desktop", "modules"),
    [
        ({"QT_IM_MODULE": "fcitx"}, "ibus"),
        ({"QT_IM_MODULE": "fcitx5"}, "ibus"),
        ({"QT_IM_MODULES": "wayland;fcitx;ibus", "QT_IM_MODULE": "fcitx"}, "wayland;ibus"),
        ({"XMODIFIERS": "@im=fcitx"}, "ibus"),
        ({"XMODIFIERS": "@im=fcitx", "WAYLAND_DISPLAY": "wayland-0"}, "wayland;ibus"),
        ({"XMODIFIERS": "@im=fcitx", "QT_IM_MODULE": "compose"}, None),
        ({"QT_IM_MODULE": "ibus"}, None),
        ({}, None),
    ],
)
def test_fcitx_is_reached_through_ibus(desktop, modules):
    environment = dict(desktop)
    reach_fcitx_through_ibus(environment)
    assert environment == desktop | ({"QT_IM_MODULES": modules, "IBUS_USE_PORTAL": "1"} if modules else {})
