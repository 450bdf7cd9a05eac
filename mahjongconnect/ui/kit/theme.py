"""The game's one theme: dark, with gold, tinted by the table. It is the same on light and dark desktops.

The application's palette colours everything and costs next to nothing. `dress` adds the rounded controls,
through a style sheet, to what is opened later.
"""

import sys
from functools import cache
from string import Template
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from mahjongconnect.assets import resource

TEXT = "#f3efe4"
MUTED = "#bcc3bf"
DISABLED = "#7f8886"
GOLD = "#f2c14e"
PALE_GOLD = "#ffd980"
ON_GOLD = "#2a1c00"
GOOD = "#8fe0a8"
BAD = "#ffa396"


class Tones(NamedTuple):
    """Grounds, darkest first. Every ink above but DISABLED and ON_GOLD reads at 4.5:1 on all but `line`."""

    well: str  # fields and lists
    window: str
    card: str
    control: str
    hover: str
    line: str

    @classmethod
    def of(cls, tint: QColor) -> "Tones":
        hue, saturation = max(tint.hslHueF(), 0), min(tint.hslSaturationF(), 0.5)
        steps = ((0.8, 0.05), (0.72, 0.085), (0.56, 0.125), (0.42, 0.19), (0.36, 0.25), (0.26, 0.32))
        return cls(*(QColor.fromHslF(hue, saturation * share, light).name() for share, light in steps))


class _Theme(QObject):
    changed = Signal()
    tones = Tones.of(QColor("#1c5f4a"))
    applied = False


_theme = _Theme()


class _Dress(QObject):
    """Keeps its parent's style sheet in the tones in force."""

    def __init__(self, widget: QWidget, extra: str) -> None:
        super().__init__(widget)
        self._extra = extra
        self._renew()
        _theme.changed.connect(self._renew)

    def _renew(self) -> None:
        self.parent().setProperty("styleSheet", _filled_in(_controls() + self._extra))  # type: ignore[union-attr]


def tones() -> Tones:
    """Those in force. Ask when painting, since the player may choose another table."""
    return _theme.tones


def apply_theme(tint: QColor) -> None:
    wanted = Tones.of(tint)
    if _theme.applied and wanted == _theme.tones:
        return
    if not _theme.applied and sys.platform != "linux":
        QApplication.styleHints().setColorScheme(Qt.ColorScheme.Dark)  # for the title bar
    _theme.tones, _theme.applied = wanted, True
    QApplication.setPalette(_palette(wanted))
    _theme.changed.emit()


def dress(widget: QWidget, extra: str = "") -> None:
    """Give a dialog or page, and all in it, the look of the panels. `show_dialog` does so for dialogs.

    Object names choose a part: "title", "caption" and "figure" for labels, "primary" for a gold button,
    "card" for a rounded frame or a button that is a picture. `extra` is more style sheet, which may name
    any ink or tone, as in `$gold` and `$card`.
    """
    _Dress(widget, extra)


def _filled_in(sheet: str) -> str:
    return Template(sheet).substitute(
        tones()._asdict(),
        text=TEXT,
        muted=MUTED,
        disabled=DISABLED,
        gold=GOLD,
        pale_gold=PALE_GOLD,
        on_gold=ON_GOLD,
        good=GOOD,
        bad=BAD,
        icons=resource("icons", "controls").as_posix(),
    )


@cache
def _controls() -> str:
    return resource("controls.qss").read_text(encoding="utf-8")


def _palette(ground: Tones) -> QPalette:
    role, palette = QPalette.ColorRole, QPalette(QColor(ground.control), QColor(ground.window))
    inks = (role.WindowText, role.Text, role.ButtonText)
    for roles, colour in (
        ((*inks, role.ToolTipText, role.BrightText), TEXT),
        ((role.PlaceholderText,), MUTED),
        ((role.Base, role.Shadow), ground.well),
        ((role.AlternateBase, role.ToolTipBase, role.Dark), ground.card),
        ((role.Midlight,), ground.hover),
        ((role.Mid, role.Light), ground.line),
        ((role.Highlight, role.Accent), GOLD),
        ((role.HighlightedText,), ON_GOLD),
        ((role.Link, role.LinkVisited), PALE_GOLD),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in inks:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(DISABLED))
    palette.setColor(QPalette.ColorGroup.Disabled, role.Light, QColor(ground.window))  # no etched text
    return palette
