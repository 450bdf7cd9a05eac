"""The page of keyboard shortcuts."""

from PySide6.QtGui import QKeySequence

from mahjongconnect.ui.kit.commands import key_sequences, menus, plain, specs
from mahjongconnect.ui.kit.help_page import HelpPage
from mahjongconnect.ui.kit.text import tr


def shortcuts_page() -> HelpPage:
    from mahjongconnect.ui.table.words import table_keys

    page = HelpPage()
    page.heading(tr("On the board"))
    page.table(
        [
            (tr("Arrow keys, Tab"), tr("Move among the tiles")),
            (tr("Enter, Space"), tr("Choose the tile")),
            (tr("T, right-click"), tr("Light up the tile's twins")),
            (_native("Esc"), tr("Clear the selection, or close a notice")),
        ]
    )
    page.heading(tr("At the table"))
    page.table(table_keys())
    table = specs()
    for title, groups in menus().items():
        keyed = [table[command] for group in groups for command in group if key_sequences(table[command])]
        page.heading(plain(title))
        page.table((_native(key_sequences(spec)[0]), plain(spec.text)) for spec in keyed)
    return page


def _native(keys: QKeySequence | str) -> str:
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)
