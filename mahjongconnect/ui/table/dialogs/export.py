"""A game of Riichi saved as an mjai log."""

from pathlib import Path

from PySide6.QtWidgets import QMessageBox, QWidget

from mahjongconnect.games.table.game import Game
from mahjongconnect.games.table.mjai.writing import SUFFIX, mjai_text
from mahjongconnect.storage.files import write_atomically
from mahjongconnect.ui.kit.file_dialogs import chosen_paths, file_dialog, write_failure
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import show_dialog
from mahjongconnect.ui.table.commands import log_filter
from mahjongconnect.ui.table.words.company import public_names


def export_log(game: Game, parent: QWidget) -> None:
    def write(path: Path) -> None:
        try:
            write_atomically(path, mjai_text(game, public_names(game.sitters)).encode())
        except OSError as error:
            show_dialog(
                QMessageBox(QMessageBox.Icon.Warning, title, write_failure(path, error), parent=parent)
            )

    title, seed = tr("Export as an mjai Log"), "".join(each if each.isalnum() else "-" for each in game.seed)
    dialog = file_dialog(parent, title, [log_filter()], f"riichi-{seed}{SUFFIX}")
    show_dialog(dialog, lambda chosen: write(chosen_paths(chosen)[0]))
