"""Opening, saving and importing, from the menus or by dropping files on the window."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog

from mahjongconnect.core.errors import InputError
from mahjongconnect.engine.opening import SAVED_GAME_SUFFIX, read_saved_game
from mahjongconnect.storage.files import write_atomically
from mahjongconnect.ui.kit.file_dialogs import documents_folder, file_dialog, import_dialog, write_failure
from mahjongconnect.ui.kit.text import explain, tr
from mahjongconnect.ui.kit.widgets import show_dialog

if TYPE_CHECKING:
    from mahjongconnect.games.solitaire.layout import Layout
    from mahjongconnect.ui.shell.window import MainWindow


class Files:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        self._folder = documents_folder()

    def choose_to_open(self) -> None:
        dialog = file_dialog(self._window, tr("Open"), [_saved_games(), _layouts()])
        self._show(dialog)
        dialog.accepted.connect(lambda: self.open(self._chosen(dialog)))

    def choose_to_import(self, folder: bool) -> None:
        dialog = import_dialog(self._window, folder)
        self._show(dialog)
        dialog.accepted.connect(lambda: self._import(self._chosen(dialog)))

    def choose_to_save(self) -> None:
        if record := self._window.page.record():
            seed = "".join(letter if letter.isalnum() else "-" for letter in record.seed)
            dialog = file_dialog(
                self._window, tr("Save As"), [_saved_games()], f"{record.game}-{seed}{SAVED_GAME_SUFFIX}"
            )
            self._show(dialog)
            dialog.accepted.connect(lambda: self._save(self._chosen(dialog)[0], record.to_json()))

    def open(self, paths: Sequence[Path]) -> None:
        """One saved game, or any number of layout files and folders."""
        try:
            record = read_saved_game(paths[0]) if len(paths) == 1 and not paths[0].is_dir() else None
        except InputError as error:
            self._window.banners.notify(explain(error))
            return
        if record:
            self._window.show_game(record.game, deal=False).open(record)
        else:
            self._import(paths)

    def edit_layout(self) -> None:
        from mahjongconnect.ui.solitaire.editor import EditorDialog

        editor = EditorDialog(self._window.services.layouts, None, self._window)
        show_dialog(editor, lambda done: self._play(done.layout_to_play()))

    def _import(self, paths: Sequence[Path]) -> None:
        from mahjongconnect.ui.solitaire.importing import import_layouts

        layouts = import_layouts(self._window.services.layouts, paths, self._window)
        if layouts:
            self._play(layouts[0] if len(layouts) == 1 else None)

    def _play(self, layout: "Layout | None") -> None:
        """Play a layout, or offer the gallery."""
        from mahjongconnect.ui.solitaire.page import SolitairePage

        page = self._window.show_game("solitaire")
        assert isinstance(page, SolitairePage)
        if layout:
            page.start_on(layout)
        else:
            page.choose_setup()

    def _save(self, path: Path, text: str) -> None:
        try:
            write_atomically(path, text.encode())
        except OSError as error:
            self._window.banners.notify(write_failure(path, error))
        else:
            self._window.statusBar().showMessage(tr("Saved as {name}").format(name=path.name), 4000)

    def _show(self, dialog: QFileDialog) -> None:
        dialog.setDirectory(self._folder)
        show_dialog(dialog)

    def _chosen(self, dialog: QFileDialog) -> list[Path]:
        paths = [Path(name) for name in dialog.selectedFiles()]
        self._folder = str(paths[0].parent)
        dialog.hide()
        return paths


def _saved_games() -> str:
    return tr("Saved games") + f" (*{SAVED_GAME_SUFFIX})"


def _layouts() -> str:
    return tr("Solitaire layouts") + " (*.layout *.lay *.map *.mah *.json *.zip)"
