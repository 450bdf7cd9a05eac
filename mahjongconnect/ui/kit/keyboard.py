"""Letter and digit keys that work under any keyboard layout."""

import sys

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QWindow

_FIRST_NON_LATIN = 0x370  # Greek; then Cyrillic, Hebrew, Arabic and the rest
_PC_ROWS = {2: "1234567890", 16: "QWERTYUIOP[]", 30: "ASDFGHJKL;'", 44: "ZXCVBNM,./"}
_MAC_ROWS = {0: "ASDFHGZXCV", 11: "BQWERYT123465=97-80]OU[IP", 37: "LJ'K;\\,/NM."}
_X11_OFFSET = 0 if sys.platform in ("win32", "darwin") else 8  # Wayland counts the same way

# What a US keyboard has at each place, by this system's number for the place.
US_KEYS = {
    first + _X11_OFFSET + index: sign
    for first, row in (_MAC_ROWS if sys.platform == "darwin" else _PC_ROWS).items()
    for index, sign in enumerate(row)
}


def latin_key(event: QKeyEvent) -> int:
    """The key that our shortcuts mean: Russian Р is H, and the & that French has for 1 is 1.

    Latin letters stay what the layout makes them, wherever it puts them.
    """
    key = event.key()
    sign = US_KEYS.get(event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode())
    if sign is None or key > sys.maxunicode:  # beyond Unicode are Qt's arrows, dead keys and the like
        return key
    if sign.isdigit():
        shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        return key if shifted or (chr(key).isalnum() and key < 0x80) else ord(sign)
    return ord(sign) if key >= _FIRST_NON_LATIN else key


class AnyLayout(QObject):
    """Gives every window of the program its key presses by `latin_key`. The text that they type is unchanged."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        # A filter on the application itself would run Python for every event of every widget.
        application.focusWindowChanged.connect(self._watch)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if (key := latin_key(event)) == event.key():
            return False
        press = QKeyEvent(event.type(), key, event.modifiers(), event.text(), event.isAutoRepeat())
        QCoreApplication.sendEvent(watched, press)
        return True

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)
