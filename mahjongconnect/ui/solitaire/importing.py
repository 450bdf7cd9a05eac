"""Importing layouts: progress, and then what was refused and why."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QPlainTextEdit,
    QProgressBar,
    QVBoxLayout,
    QWidget,
)

from mahjongconnect.engine.solitaire.layout_import import LayoutImport
from mahjongconnect.games.solitaire.layout import Layout
from mahjongconnect.storage.layouts.library import LayoutLibrary
from mahjongconnect.ui.kit.file_dialogs import file_dialog
from mahjongconnect.ui.kit.text import explain, tr, trn
from mahjongconnect.ui.kit.widgets import announce, label


def import_layouts(library: LayoutLibrary, paths: Sequence[Path], parent: QWidget | None) -> list[Layout]:
    """The layouts now in the library from these files and folders, duplicates included."""
    dialog = ImportDialog(library, paths, parent)
    dialog.exec()
    dialog.job.cancel()  # in case the application is quitting
    dialog.job.wait()
    dialog.deleteLater()
    return list(dialog.job.outcome.layouts.values())


class ImportDialog(QDialog):
    def __init__(self, library: LayoutLibrary, paths: Sequence[Path], parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Import Layouts"))
        self.setMinimumWidth(460)
        self._library = library
        self._folders = {path.parent for path in paths}
        self.heading = label(tr("Importing layouts…"), scale=1.2, bold=True)
        self.summary = label(tr("Looking for files…"), wrap=True)
        self._bar = QProgressBar(maximum=0, textVisible=False)
        self._bar.setAccessibleName(tr("Progress"))
        self.refusals = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.refusals.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByKeyboard | Qt.TextInteractionFlag.TextSelectableByMouse
        )
        self.refusals.setAccessibleName(tr("What was refused, and why"))
        self.refusals.hide()
        self._buttons = QDialogButtonBox()
        self._buttons.rejected.connect(self.reject)
        self._offer(QDialogButtonBox.StandardButton.Cancel)
        column = QVBoxLayout(self)
        for widget in (self.heading, self.summary, self._bar, self.refusals, self._buttons):
            column.addWidget(widget)

        self._ticker = QTimer(self, interval=50)
        self._ticker.timeout.connect(self._show_progress)
        self._ticker.start()
        self.job = LayoutImport(library, paths, self)
        self.job.finished.connect(self._show_outcome)
        self.job.start()

    @property
    def busy(self) -> bool:
        return self._ticker.isActive()

    def reject(self) -> None:
        if self.busy:
            self.job.cancel()
        else:
            super().reject()

    def _offer(self, kind: QDialogButtonBox.StandardButton) -> None:
        self._buttons.setStandardButtons(kind)
        offered = self._buttons.button(kind)
        offered.setIcon(QIcon())
        offered.setDefault(True)
        offered.setFocus()

    def _show_progress(self) -> None:
        if total := self.job.total:
            self._bar.setMaximum(total if total > 1 else 0)
            self._bar.setValue(self.job.done)
            self.summary.setText(tr("Files read: {done} of {total}").format(done=self.job.done, total=total))

    def _show_outcome(self) -> None:
        self._ticker.stop()
        self.job.wait()
        outcome = self.job.outcome
        errors = [*self._library.take_notices(), *filter(None, [outcome.failure])]
        if outcome.added + outcome.duplicates == 1 and not (outcome.refused or errors or outcome.cancelled):
            self.accept()  # the one layout is about to be shown, which says enough
            return
        lines = [explain(error) for error in errors]
        if outcome.cancelled:
            lines.append(tr("The import was stopped early."))
        if count := outcome.duplicates:
            lines.append(trn("{n} duplicate was skipped.", "{n} duplicates were skipped.", count))
        if count := len(outcome.refused):
            lines.append(trn("{n} file or board was refused:", "{n} files or boards were refused:", count))
            self.refusals.setPlainText(
                "\n\n".join(f"{self._short(path)}\n{explain(error)}" for path, error in outcome.refused)
            )
            self.refusals.show()
        if not (lines or self.job.total):
            lines.append(tr("No files were found."))
        added = trn("{n} layout imported", "{n} layouts imported", outcome.added)
        self.heading.setText(added if outcome.added else tr("No layout was imported"))
        self.summary.setText("\n".join(lines))
        self._bar.hide()
        self._offer(QDialogButtonBox.StandardButton.Close)
        self.resize(self.size().expandedTo(self.sizeHint()))
        announce(self, " ".join([self.heading.text(), *lines]))

    def _short(self, path: Path) -> Path:
        """The path from the file or folder that the player chose."""
        return next((path.relative_to(top) for top in path.parents if top in self._folders), path)


def import_dialog(parent: QWidget, folder: bool) -> QFileDialog:
    dialog = file_dialog(parent, tr("Import Layouts"), [])  # layout files have any extension, or none
    dialog.setFileMode(QFileDialog.FileMode.Directory if folder else QFileDialog.FileMode.ExistingFiles)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly, folder)
    return dialog
