"""Asking for a layout's name, to rename it or to keep it."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QLineEdit, QVBoxLayout, QWidget

from mahjongconnect.core.errors import InputError
from mahjongconnect.games.solitaire.checks import MAX_NAME_LENGTH, tidy
from mahjongconnect.games.solitaire.layout import SURPRISE, Layout
from mahjongconnect.games.solitaire.setup import SolitaireSetup
from mahjongconnect.storage.layouts.library import LayoutLibrary
from mahjongconnect.storage.layouts.listing import Listing
from mahjongconnect.ui.kit.text import explain, tr
from mahjongconnect.ui.kit.widgets import announce, label, show_dialog
from mahjongconnect.ui.solitaire.names import layout_title


def rename_layout(
    library: LayoutLibrary, entry: Listing, parent: QWidget, done: Callable[[], object]
) -> None:
    words = tr("Rename Layout"), tr("Rename")
    show_dialog(
        NameDialog(*words, entry.name, lambda name: library.rename(entry.id, name), parent), lambda _: done()
    )


def keep_layout(
    library: LayoutLibrary, setup: SolitaireSetup, parent: QWidget, done: Callable[[Layout, str], object]
) -> None:
    """Add a set-up's layout to the player's own. `done` gets it as the library has it, and a sentence to show."""
    layout = setup.layout
    if twin := library.with_shape(layout.shape.digest):
        title = layout_title(twin.id, twin.name)
        done(twin, tr("This shape is already in the gallery as “{name}”.").format(name=title))
        return

    def named(name: str) -> Layout:
        return replace(layout, id=layout.shape.digest, name=name)

    def report(dialog: NameDialog) -> None:
        done(named(dialog.name), tr("“{name}” is now among your own layouts.").format(name=dialog.name))

    offered = f"{layout_title(SURPRISE, '')} {setup.seed}" if layout.id == SURPRISE else layout.name
    words = tr("Keep Layout"), tr("Keep")
    show_dialog(NameDialog(*words, offered, lambda name: library.save(named(name)), parent), report)


class NameDialog(QDialog):
    """It stays open, with the reason, if `store` raises."""

    def __init__(
        self, title: str, verb: str, name: str, store: Callable[[str], object], parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setMinimumWidth(380)
        self._store = store
        self.field = QLineEdit(name, maxLength=MAX_NAME_LENGTH)
        self.field.selectAll()
        self.problem = label(wrap=True)
        self.problem.hide()
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self._go_ahead = buttons.addButton(verb, QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.field.textChanged.connect(self._refresh)
        form, column = QFormLayout(), QVBoxLayout(self)
        form.addRow(tr("&Name:"), self.field)
        column.addLayout(form)
        column.addWidget(self.problem)
        column.addWidget(buttons)
        self._refresh()

    @property
    def name(self) -> str:
        return tidy(self.field.text())

    def accept(self) -> None:
        try:
            self._store(self.name)
        except InputError as error:
            self.problem.setText(explain(error))
            self.problem.show()
            announce(self, self.problem.text())
        else:
            super().accept()

    def _refresh(self) -> None:
        self._go_ahead.setEnabled(bool(self.name))
