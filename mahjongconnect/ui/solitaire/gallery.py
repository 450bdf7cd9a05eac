"""The New Solitaire Game dialog."""

import random
from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QItemSelectionModel, Qt, QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QHBoxLayout,
    QLineEdit,
    QMenu,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from mahjongconnect.core.errors import InputError
from mahjongconnect.games.solitaire.layout import Layout
from mahjongconnect.games.solitaire.setup import SolitaireSetup
from mahjongconnect.storage.layouts.library import LayoutLibrary
from mahjongconnect.storage.layouts.listing import Listing
from mahjongconnect.ui.kit.banners import Banners
from mahjongconnect.ui.kit.text import explain, tr, trn
from mahjongconnect.ui.kit.widgets import announce, button, confirm, show_dialog, start_buttons
from mahjongconnect.ui.solitaire.cards import CardView
from mahjongconnect.ui.solitaire.details import Details
from mahjongconnect.ui.solitaire.editor import EditorDialog
from mahjongconnect.ui.solitaire.importing import import_dialog, import_layouts
from mahjongconnect.ui.solitaire.model import GalleryModel
from mahjongconnect.ui.solitaire.sizing import size_over


class SolitaireDialog(QDialog):
    def __init__(
        self,
        library: LayoutLibrary,
        last: SolitaireSetup,
        bests: Mapping[str, int],
        cleared: Collection[str],
        parent: QWidget | None,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("New Solitaire Game"))
        self.setAcceptDrops(True)
        self._library = library
        self._entry: Listing | None = None
        self._layout: Layout | None = None
        self._fault = ""  # why the chosen entry has no layout
        self._wanted = last.layout.id  # chosen again whenever the filters let it through
        self.model = GalleryModel(library, bests, cleared, self)
        self.banners = Banners()
        self.search = QLineEdit(placeholderText=tr("Search by name, author or tile count"))
        self.search.setAccessibleName(tr("Search"))
        self.search.setClearButtonEnabled(True)
        self.favourites_only = QCheckBox(tr("&Favourites"))
        self.uncleared_only = QCheckBox(tr("&Not yet cleared"))
        self.pick = button(tr("&Random"), self._pick)
        self.cards = CardView(self.model)
        self.details = Details(last)
        self.importer = self._import_button()
        self.new = button(tr("&Create…"), lambda: self._open_editor(None))
        self.edit = button(tr("&Edit…"), lambda: self._open_editor(self._layout))
        self.remove = button(tr("Re&move"), self._ask_to_remove)
        buttons, self.start = start_buttons(self)
        self._arrange(buttons)
        self._connect()
        size_over(self, parent)
        self._reload()
        self.cards.setFocus()

    def setup(self) -> SolitaireSetup:
        assert self._layout is not None
        return self.details.setup_on(self._layout)

    def accept(self) -> None:
        if self.start.isEnabled():
            super().accept()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.cards.scrollTo(self.cards.currentIndex(), CardView.ScrollHint.PositionAtCenter)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        event.acceptProposedAction()
        QTimer.singleShot(0, self, lambda: self._import(paths))  # the file manager waits until this returns

    def _import_button(self) -> QPushButton:
        importer = QPushButton(tr("&Import"), autoDefault=False)
        menu = QMenu(importer)
        menu.addAction(tr("&Files…"), lambda: self._choose_to_import(folder=False))
        menu.addAction(tr("F&older…"), lambda: self._choose_to_import(folder=True))
        importer.setMenu(menu)
        return importer

    def _arrange(self, buttons: QWidget) -> None:
        filters, middle, bottom = QHBoxLayout(), QHBoxLayout(), QHBoxLayout()
        for widget in (self.search, self.favourites_only, self.uncleared_only, self.pick):
            filters.addWidget(widget)
        middle.addWidget(self.cards, 1)
        middle.addWidget(self.details)
        for widget in (self.importer, self.new, self.edit, self.remove):
            bottom.addWidget(widget)
        bottom.addWidget(buttons, 1)
        column = QVBoxLayout(self)
        column.addWidget(self.banners)
        for row in (filters, middle, bottom):
            row.setSpacing(6 if row is bottom else 12)
            column.addLayout(row, row is middle)
        side = self.details
        order = (
            *(self.search, self.favourites_only, self.uncleared_only, self.pick, self.cards, side.favourite),
            *(side.faces, side.level, side.seed, side.fresh, self.importer, self.new, self.edit, self.remove),
        )
        for earlier, later in pairwise(order):
            self.setTabOrder(earlier, later)

    def _connect(self) -> None:
        for signal in (self.search.textChanged, self.favourites_only.toggled, self.uncleared_only.toggled):
            signal.connect(self._narrow)
        self.cards.selectionModel().currentChanged.connect(self._load_current)
        self.cards.selectionModel().selectionChanged.connect(self._refresh)
        self.cards.doubleClicked.connect(self.accept)
        self.cards.star_clicked.connect(self._toggle_favourite)
        self.details.favourite.clicked.connect(
            lambda: self._toggle_favourite(self.cards.currentIndex().row())
        )
        self.details.changed.connect(self._refresh)
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self.search.setFocus)
        delete = QShortcut(QKeySequence.StandardKey.Delete, self.cards)
        delete.setContext(Qt.ShortcutContext.WidgetShortcut)
        delete.activated.connect(self.remove.click)

    def _reload(self, reveal: str | None = None) -> None:
        if reveal:
            self.search.clear()
            self.favourites_only.setChecked(False)
            self.uncleared_only.setChecked(False)
            self._wanted = reveal
        self.model.reload()
        self._narrow()
        for notice in self._library.take_notices():
            self.banners.notify(explain(notice))

    def _narrow(self) -> None:
        wanted = self._wanted
        self.model.narrow(
            self.search.text(), self.favourites_only.isChecked(), self.uncleared_only.isChecked()
        )
        if self.model.shown:
            self._choose(self.model.row_of(wanted) or 0)
        else:
            self._load_current()
        self._wanted = wanted

    def _choose(self, row: int) -> None:
        index = self.model.index(row)
        self.cards.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        self.cards.scrollTo(index)

    def _pick(self) -> None:
        others = [row for row in range(len(self.model.shown)) if row != self.cards.currentIndex().row()]
        self._choose(row := random.choice(others))
        announce(self, self.model.shown[row].name)

    def _load_current(self) -> None:
        index = self.cards.currentIndex()
        self._entry = self.model.shown[index.row()] if index.isValid() else None
        self._layout, self._fault = None, tr("Choose a layout.")
        if self._entry:
            self._wanted = self._entry.id
            try:
                self._layout = self._library.find(self._entry.id)
            except InputError as error:
                self._fault = explain(error)
        self.details.show_layout(self._entry, self._layout)
        self._refresh()

    def _refresh(self) -> None:
        entry, model = self._entry, self.model
        model.set_mode(self.details.level.currentData(), self.details.faces.currentData())
        problem = self._problem()
        if problem != self.details.problem.text():
            announce(self, problem)
        record = model.record_text(entry) if entry else ""
        self.details.show_standing(record, bool(entry and entry.id in model.favourites), problem)
        self.start.setEnabled(not problem)
        self.edit.setEnabled(self._layout is not None)
        self.remove.setEnabled(bool(self._removable()))
        self.pick.setEnabled(len(model.shown) > 1)

    def _problem(self) -> str:
        if self._layout is None:
            return self._fault
        try:
            self.setup()
        except InputError as error:
            return explain(error)
        return ""

    def _toggle_favourite(self, row: int) -> None:
        try:
            self.model.set_favourite(row, self.model.shown[row].id not in self.model.favourites)
        except InputError as error:
            self.banners.notify(explain(error))
        self._refresh()

    def _removable(self) -> list[Listing]:
        spans = self.cards.selectionModel().selection()
        rows = {
            row
            for span in map(spans.at, range(spans.count()))
            for row in range(span.top(), span.bottom() + 1)
        }
        return [entry for row in sorted(rows) if not (entry := self.model.shown[row]).built_in]

    def _ask_to_remove(self) -> None:
        entries = self._removable()
        question = trn("Remove {n} layout?", "Remove {n} layouts?", len(entries))
        if len(entries) == 1:
            question = tr("Remove the layout “{name}”?").format(name=entries[0].name)
        detail = tr("Saved games and statistics are kept.")
        confirm(self, question, detail, tr("Remove"), lambda: self._remove(entries), dangerous=True)

    def _remove(self, entries: Sequence[Listing]) -> None:
        try:
            self._library.remove(entry.id for entry in entries)
        except InputError as error:
            self.banners.notify(explain(error))
            return
        if row := self.model.row_of(entries[0].id):
            self._wanted = self.model.shown[row - 1].id
        self._reload()

    def _choose_to_import(self, folder: bool) -> None:
        dialog = import_dialog(self, folder)
        show_dialog(dialog, lambda chosen: self._import([Path(name) for name in chosen.selectedFiles()]))

    def _import(self, paths: Sequence[Path]) -> None:
        layouts = import_layouts(self._library, paths, self)
        self._reload(layouts[0].id if layouts else None)

    def _open_editor(self, layout: Layout | None) -> None:
        editor = EditorDialog(self._library, layout, self)
        editor.saved.connect(self._reload)
        show_dialog(editor, lambda done: self._play(done.layout_to_play()))

    def _play(self, layout: Layout) -> None:
        self._reload(layout.id)
        self._layout = layout  # even if the library could not take it
        self._refresh()
        self.accept()
