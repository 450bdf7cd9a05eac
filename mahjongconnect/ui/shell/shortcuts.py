"""The page of keyboard shortcuts."""

from PySide6.QtGui import QKeySequence

from mahjongconnect.catalog import GAMES
from mahjongconnect.ui.kit.commands import filled, key_sequences, menus, plain
from mahjongconnect.ui.kit.entry import screens_of, specs
from mahjongconnect.ui.kit.help_page import HelpPage


def shortcuts_page() -> HelpPage:
    page, table = HelpPage(), specs()
    for game in GAMES:
        for heading, rows in screens_of(game).keys().items():
            page.heading(heading)
            page.table(rows)
    for title, groups in menus().items():
        listed = (table[command] for group in groups for command in filled(group, table))
        page.heading(plain(title))
        page.table((_native(keys[0]), plain(spec.text)) for spec in listed if (keys := key_sequences(spec)))
    return page


def _native(keys: QKeySequence) -> str:
    return keys.toString(QKeySequence.SequenceFormat.NativeText)
