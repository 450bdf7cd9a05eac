"""The system's file dialogs, as every screen opens them."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QDir, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from mahjongconnect.ui.kit.text import tr

_LAST_FOLDER = "last_folder"


def _documents() -> str:
    """Left to itself, a dialog starts in the working folder, which may be where the game is installed."""
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return folder if Path(folder).is_dir() else QDir.homePath()


def file_dialog(parent: QWidget, title: str, filters: Sequence[str], save_as: str = "") -> QFileDialog:
    dialog = QFileDialog(parent, title, _main_window(parent).property(_LAST_FOLDER) or _documents())
    dialog.setNameFilters([*filters, tr("All files") + " (*)"])
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(save_as).suffix)
        dialog.selectFile(save_as)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return dialog


def chosen_paths(dialog: QFileDialog) -> list[Path]:
    """Also hides the dialog, ahead of whatever follows, and has the next one start in the same folder."""
    paths = [Path(name) for name in dialog.selectedFiles()]
    _main_window(dialog).setProperty(_LAST_FOLDER, str(paths[0].parent))
    dialog.hide()
    return paths


def _main_window(widget: QWidget) -> QWidget:
    while outer := widget.parentWidget():
        widget = outer
    return widget


def write_failure(path: Path, error: OSError) -> str:
    return tr("Cannot write {path}: {cause}.").format(path=path, cause=error.strerror)
