"""Opening, saving and importing, from the menus or by dropping files on the window."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QDir, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from mahjongconnect.core.errors import InputError
from mahjongconnect.engine.opening import SAVED_GAME_SUFFIX, read_saved_game
from mahjongconnect.storage.files import write_atomically
from mahjongconnect.ui.text import explain, tr
from mahjongconnect.ui.widgets import show_dialog

if TYPE_CHECKING:
    from mahjongconnect.games.solitaire.layout import Layout
    from mahjongconnect.ui.window import MainWindow


def _documents() -> str:
    """Left to itself, a dialog starts in the working folder, which may be where the game is installed."""
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return folder if Path(folder).is_dir() else QDir.homePath()


def file_dialog(parent: QWidget, title: str, filters: Sequence[str], save_as: str = "") -> QFileDialog:
    dialog = QFileDialog(parent, title, _documents())
    dialog.setNameFilters([*filters, tr("All files") + " (*)"])
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(save_as).suffix)
        dialog.selectFile(save_as)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return dialog


def import_dialog(parent: QWidget, folder: bool) -> QFileDialog:
    dialog = file_dialog(parent, tr("Import Layouts"), [])  # layout files have any extension, or none
    dialog.setFileMode(QFileDialog.FileMode.Directory if folder else QFileDialog.FileMode.ExistingFiles)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly, folder)
    return dialog


def write_failure(path: Path, error: OSError) -> str:
    return tr("Cannot write {path}: {cause}.").format(path=path, cause=error.strerror)


class Files:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        self._folder = _documents()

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
        from mahjongconnect.ui.layouts.editor import EditorDialog

        editor = EditorDialog(self._window.services.layouts, None, self._window)
        show_dialog(editor, lambda done: self._play(done.layout_to_play()))

    def _import(self, paths: Sequence[Path]) -> None:
        from mahjongconnect.ui.layouts.importing import import_layouts

        layouts = import_layouts(self._window.services.layouts, paths, self._window)
        if layouts:
            self._play(layouts[0] if len(layouts) == 1 else None)

    def _play(self, layout: "Layout | None") -> None:
        """Play a layout, or offer the gallery."""
        from mahjongconnect.ui.scenes.solitaire import SolitairePage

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
    return tr("Solitaire layouts") + " (*.layout *.lay *.map *.mah *.json)"
