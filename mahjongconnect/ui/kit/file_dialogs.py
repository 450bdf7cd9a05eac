"""The system's file dialogs, as every screen opens them."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QDir, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from mahjongconnect.ui.kit.text import tr


def documents_folder() -> str:
    """Left to itself, a dialog starts in the working folder, which may be where the game is installed."""
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return folder if Path(folder).is_dir() else QDir.homePath()


def file_dialog(parent: QWidget, title: str, filters: Sequence[str], save_as: str = "") -> QFileDialog:
    dialog = QFileDialog(parent, title, documents_folder())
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
