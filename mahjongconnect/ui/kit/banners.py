"""Notices and tips above the board, which never block play."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from mahjongconnect.storage.trouble import Trouble
from mahjongconnect.ui.kit.panel import Choice
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.theme import ON_GOLD, PALE_GOLD
from mahjongconnect.ui.kit.widgets import announce, button, label

_MOST_AT_ONCE = 3
_TIP = "#banner { background: rgba(255, 255, 255, 20); }"
_NOTICE = f"#banner {{ background: {PALE_GOLD}; }} * {{ color: {ON_GOLD}; }}"
_BUTTONS = """
    QPushButton { background: rgba(255, 255, 255, 30); border: 1px solid rgba(160, 130, 60, 170);
        border-radius: 7px; padding: 3px 12px; }
    QPushButton:hover { background: rgba(255, 255, 255, 50); }
    QPushButton#offer { font-weight: bold; border-color: #f2c14e; }
"""


def trouble_text(trouble: Trouble, path: Path) -> str:
    if trouble is Trouble.DAMAGED:
        return tr("Some stored data was damaged. It has been set aside as {path}.").format(path=path)
    if trouble is Trouble.NEWER:
        return tr(
            "{path} comes from a newer version of Mahjong Connect and is left as it is. "
            "You can play, but nothing is saved to it."
        ).format(path=path)
    if trouble is Trouble.NEWER_GAME:
        return tr("A game in progress needs a newer version of Mahjong Connect, and is left as it is.")
    if trouble is Trouble.CANNOT_READ:
        return tr("{path} cannot be read just now, and is left as it is.").format(path=path)
    return tr(
        "Nothing can be saved in {folder}: the disk may be full or read-only. "
        "You can play on, and saving starts again as soon as it can."
    ).format(folder=path.parent)


class Banner(QFrame):
    def __init__(self, text: str, is_tip: bool, on_close: Callable[[], object] | None) -> None:
        super().__init__()
        self.text = text
        self.on_close = on_close
        self._extra: QPushButton | None = None
        self.setObjectName("banner")
        self.setStyleSheet((_TIP if is_tip else _NOTICE) + _BUTTONS)
        self.row = QHBoxLayout(self)
        self.row.setContentsMargins(14, 6, 8, 6)
        self.row.addWidget(label(text, wrap=True), 1)

    def add_button(self, text: str, run: Callable[[], object]) -> None:
        self.row.addWidget(added := button(text, run))
        added.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Esc closes a banner

    def offer(self, choice: Choice | None) -> None:
        """A first button that stays for as long as there is a choice."""
        if choice and self._extra is None:
            self._extra = button(choice.text, choice.run)
            self._extra.setObjectName("offer")
            self._extra.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self.row.insertWidget(1, self._extra)
        if self._extra:
            self._extra.setVisible(choice is not None)


class Banners(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.shown: list[Banner] = []
        self._rows = QVBoxLayout(self)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._rows.setSpacing(1)

    def notify(self, text: str) -> None:
        if all(banner.text != text for banner in self.shown):
            self._add(Banner(text, False, None), tr("Dismiss"))

    def tip(
        self, text: str, on_close: Callable[[], object], more: tuple[str, Callable[[], object]]
    ) -> Banner:
        banner = Banner(text, True, on_close)
        banner.add_button(*more)
        self._add(banner, tr("Got it"))
        return banner

    def dismiss(self, banner: Banner) -> None:
        self.withdraw(banner)
        if banner.on_close:
            banner.on_close()

    def withdraw(self, banner: Banner) -> None:
        if banner in self.shown:
            self.shown.remove(banner)
            banner.hide()
            banner.deleteLater()

    def _add(self, banner: Banner, close_text: str) -> None:
        if len(self.shown) == _MOST_AT_ONCE:
            self.withdraw(self.shown[0])
        banner.add_button(close_text, lambda: self.dismiss(banner))
        self.shown.append(banner)
        self._rows.addWidget(banner)
        banner.show()
        announce(self, banner.text)
