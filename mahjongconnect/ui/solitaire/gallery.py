"""The New Solitaire Game dialog."""

import random
from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QItemSelectionModel, Qt, QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QMenu,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from mahjongconnect.core.errors import InputError
from mahjongconnect.engine.analyst import Analyst
from mahjongconnect.games.solitaire.difficulty import quick_clear_share
from mahjongconnect.games.solitaire.layout import SURPRISE, Layout
from mahjongconnect.games.solitaire.setup import SolitaireSetup
from mahjongconnect.games.solitaire.surprise import ANY_SURPRISE
from mahjongconnect.storage.layouts.library import LayoutLibrary
from mahjongconnect.storage.layouts.listing import Listing
from mahjongconnect.ui.kit.banners import Banners
from mahjongconnect.ui.kit.text import explain, tr, trn
from mahjongconnect.ui.kit.widgets import announce, button, confirm, label, show_dialog, start_buttons
from mahjongconnect.ui.solitaire.cards import CardView
from mahjongconnect.ui.solitaire.details import Details
from mahjongconnect.ui.solitaire.editor import EditorDialog
from mahjongconnect.ui.solitaire.finder import Finder
from mahjongconnect.ui.solitaire.importing import import_dialog, import_layouts
from mahjongconnect.ui.solitaire.model import GalleryModel
from mahjongconnect.ui.solitaire.naming import keep_layout, rename_layout
from mahjongconnect.ui.solitaire.query import Order
from mahjongconnect.ui.solitaire.sizing import size_over


class SolitaireDialog(QDialog):
    def __init__(
        self,
        library: LayoutLibrary,
        last: SolitaireSetup,
        bests: Mapping[str, int],
        cleared: Collection[str],
        parent: QWidget | None,
        order: str = Order.SUGGESTED.value,
        analyst: Analyst | None = None,  # measures the layouts that are not built in
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("New Solitaire Game"))
        self.setAcceptDrops(True)
        self._library = library
        self._analyst = analyst
        self._clear_shares: dict[str, float] = {}  # by digest
        self._entry: Listing | None = None
        self._layout: Layout | None = None
        self._fault = ""  # why the chosen entry has no layout
        self._wanted = last.layout.id  # chosen again whenever the filters let it through
        self.model = GalleryModel(library, bests, cleared, self)
        self.banners = Banners()
        self.finder = Finder(order)
        self.tally = label()
        self.pick = button(tr("&Random"), self._pick)
        self.cards = CardView(self.model)
        self.details = Details(last)
        self.importer = self._import_button()
        self.new = button(tr("&Create…"), lambda: self._open_editor(None))
        self.edit = button(tr("&Edit…"), lambda: self._open_editor(self._layout))
        self.keep = button(tr("&Keep…"), self._keep)
        self.rename = button(tr("Re&name…"), self._rename)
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

    def show_imported(self, layouts: Sequence[Layout]) -> None:
        if len(layouts) > 1:
            self.finder.show_imported([layout.id for layout in layouts])
            self._wanted = ""
        self._reload(layouts[0].id if len(layouts) == 1 else None)

    def done(self, result: int) -> None:
        if self._analyst:
            self._analyst.cancel(self)
        super().done(result)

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
        under, left, middle, bottom = QHBoxLayout(), QVBoxLayout(), QHBoxLayout(), QHBoxLayout()
        under.addWidget(self.tally, 1)
        for widget in (self.keep, self.rename, self.remove, self.pick):
            under.addWidget(widget)
        left.addWidget(self.cards, 1)
        left.addLayout(under)
        middle.addLayout(left, 1)
        middle.addWidget(self.details)
        middle.setSpacing(12)
        for widget in (self.importer, self.new, self.edit):
            bottom.addWidget(widget)
        bottom.addWidget(buttons, 1)
        for each in (under, left, bottom):
            each.setSpacing(6)
        column = QVBoxLayout(self)
        column.addWidget(self.banners)
        column.addWidget(self.finder)
        column.addLayout(middle, 1)
        column.addLayout(bottom)
        top, side = self.finder, self.details
        order = (
            *(top.search, top.filter, top.order, self.cards, self.keep, self.rename, self.remove, self.pick),
            *(
                side.favourite,
                side.faces,
                side.level,
                side.seed,
                side.fresh,
                self.importer,
                self.new,
                self.edit,
            ),
        )
        for earlier, later in pairwise(order):
            self.setTabOrder(earlier, later)

    def _connect(self) -> None:
        self.finder.changed.connect(self._narrow)
        self.cards.selectionModel().currentChanged.connect(self._load_current)
        self.cards.selectionModel().selectionChanged.connect(self._refresh)
        self.cards.doubleClicked.connect(self.accept)
        self.cards.star_clicked.connect(self._toggle_favourite)
        self.details.favourite.clicked.connect(
            lambda: self._toggle_favourite(self.cards.currentIndex().row())
        )
        self.details.changed.connect(self._refresh)
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self.finder.search.setFocus)
        for key, action in (
            (QKeySequence(QKeySequence.StandardKey.Delete), self.remove),
            (QKeySequence("F2"), self.rename),
        ):
            QShortcut(key, self.cards, action.click, context=Qt.ShortcutContext.WidgetShortcut)

    def _reload(self, reveal: str | None = None) -> None:
        if reveal:
            self.finder.show_all()
            self._wanted = reveal
        self.model.reload()
        self.tally.setText(self.model.tally_text())
        self._narrow()
        for notice in self._library.take_notices():
            self.banners.notify(explain(notice))

    def _narrow(self) -> None:
        wanted = self._wanted
        self.model.narrow(self.finder.query())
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
                self._layout = ANY_SURPRISE if self._wanted == SURPRISE else self._library.find(self._wanted)
            except InputError as error:
                self._fault = explain(error)
        self._refresh()

    def _refresh(self) -> None:
        entry, model = self._entry, self.model
        model.set_mode(self.details.level.currentData(), self.details.faces.currentData())
        problem = self._problem()
        if self._layout and not problem:
            self._layout = self.setup().layout  # a surprise follows the seed
        drawn = self._layout if self._layout is not ANY_SURPRISE else None
        self.details.show_layout(entry, drawn)
        self._show_difficulty(drawn)
        if problem != self.details.problem.text():
            announce(self, problem)
        record = model.record_text(entry) if entry else ""
        self.details.show_standing(record, bool(entry and entry.id in model.favourites), problem)
        self.start.setEnabled(not problem)
        self.edit.setEnabled(drawn is not None)
        self.pick.setEnabled(len(model.shown) > 1)
        for action, offered in (
            (self.keep, bool(entry and entry.id == SURPRISE and not problem)),
            (self.rename, bool(entry and not entry.built_in)),
            (self.remove, bool(self._removable())),
        ):
            action.setEnabled(offered)
            action.setVisible(offered)

    def _show_difficulty(self, layout: Layout | None) -> None:
        share = self._entry.clear_share if self._entry else None
        if layout and share is None and (share := self._clear_shares.get(layout.shape.digest)) is None:
            self._measure(layout)
        self.details.show_difficulty(share)

    def _measure(self, layout: Layout) -> None:
        def measured(share: float) -> None:
            self._clear_shares[layout.shape.digest] = share
            self._refresh()

        if self._analyst:
            self._analyst.ask(self, measured, quick_clear_share, layout.shape)

    def _keep(self) -> None:
        def kept(layout: Layout, news: str) -> None:
            self._reload(layout.id)
            announce(self, news)

        keep_layout(self._library, self.setup(), self, kept)

    def _rename(self) -> None:
        if entry := self._entry:
            rename_layout(self._library, entry, self, self._reload)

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
        self.show_imported(import_layouts(self._library, paths, self))

    def _open_editor(self, layout: Layout | None) -> None:
        editor = EditorDialog(self._library, layout, self)
        editor.saved.connect(self._reload)
        show_dialog(editor, lambda done: self._play(done.layout_to_play()))

    def _play(self, layout: Layout) -> None:
        self._reload(layout.id)
        self._layout = layout  # even if the library could not take it
        self._refresh()
        self.accept()
