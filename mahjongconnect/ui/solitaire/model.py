"""The gallery's list: which layouts pass the filters, what is known of each, and previews made on demand."""

import unicodedata
from collections import OrderedDict
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any, TypeAlias

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, QSize, Qt, QTimer
from PySide6.QtGui import QPixmap

from mahjongconnect.core.errors import InputError
from mahjongconnect.games.solitaire.setup import LEVELS, STYLES, variant_name
from mahjongconnect.storage.layouts.library import LayoutLibrary
from mahjongconnect.storage.layouts.listing import Listing
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.solitaire.drawing import preview
from mahjongconnect.ui.solitaire.names import built_in_titles

Index: TypeAlias = QModelIndex | QPersistentModelIndex

PREVIEWS_KEPT = 240
PREVIEWS_WAITING = 120  # older requests have been scrolled past


def _searchable(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


class GalleryModel(QAbstractListModel):
    def __init__(
        self, library: LayoutLibrary, bests: Mapping[str, int], cleared: Collection[str], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._library = library
        self._bests = bests
        self._cleared = frozenset(cleared)
        self._mode = ("normal", "symbols")
        self._all: list[tuple[Listing, str]] = []
        self.shown: list[Listing] = []
        self.favourites: set[str] = set()
        self._previews: OrderedDict[tuple[str, QSize, float], QPixmap] = OrderedDict()
        self._waiting: dict[tuple[str, QSize, float], None] = {}
        self._painter = QTimer(self, interval=0)
        self._painter.timeout.connect(self._paint_next)

    def reload(self) -> None:
        """Read the library again. Call `narrow` next."""
        titles = built_in_titles()
        entries = (replace(one, name=titles.get(one.id, one.name)) for one in self._library.entries())
        self._all = [(one, _searchable(f"{one.name} {one.author}")) for one in entries]
        self.favourites = self._library.favourites()
        self._previews.clear()

    def narrow(self, search: str, favourites_only: bool, uncleared_only: bool) -> None:
        words = _searchable(search).split()
        self.beginResetModel()
        self.shown = [
            entry
            for entry, text in self._all
            if all(word in text or word == str(entry.tiles) for word in words)
            and (not favourites_only or entry.id in self.favourites)
            and not (uncleared_only and self.is_cleared(entry))
        ]
        self.endResetModel()

    def row_of(self, layout_id: str) -> int | None:
        return next((row for row, entry in enumerate(self.shown) if entry.id == layout_id), None)

    def set_mode(self, level: str, style: str) -> None:
        """Bests are shown for this level and face style."""
        self._mode = (level, style)
        self._changed(0, len(self.shown) - 1)

    def set_favourite(self, row: int, favourite: bool) -> None:
        layout_id = self.shown[row].id
        self._library.set_favourite(layout_id, favourite)
        (self.favourites.add if favourite else self.favourites.discard)(layout_id)
        self._changed(row, row)

    def best(self, entry: Listing) -> int | None:
        return self._bests.get(variant_name(entry.id, *self._mode))

    def is_cleared(self, entry: Listing) -> bool:
        """At any level and in any style."""
        return any(
            variant_name(entry.id, level, style) in self._cleared for level in LEVELS for style in STYLES
        )

    def record_text(self, entry: Listing) -> str:
        if (best := self.best(entry)) is not None:
            return trn("Best: {n} selection", "Best: {n} selections", best)
        return tr("Cleared") if self.is_cleared(entry) else tr("Not yet cleared")

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.shown)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        entry = self.shown[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return entry.name
        if role == Qt.ItemDataRole.AccessibleTextRole:
            facts = [entry.name, trn("{n} tile", "{n} tiles", entry.tiles), self.record_text(entry)]
            return ", ".join(facts + [tr("Favourite")] * (entry.id in self.favourites))
        return None

    def preview(self, entry: Listing, size: QSize, ratio: float) -> QPixmap:
        """A bare table until the shape has been drawn, which happens between events."""
        key = (entry.id, size, ratio)
        if key not in self._previews:
            self._waiting[key] = None
            if len(self._waiting) > PREVIEWS_WAITING:
                del self._waiting[next(iter(self._waiting))]
            self._painter.start()
            if (key := ("", size, ratio)) not in self._previews:
                self._previews[key] = preview((), size, ratio)
        self._previews.move_to_end(key)
        return self._previews[key]

    def _paint_next(self) -> None:
        if not self._waiting:
            self._painter.stop()
            return
        key, _ = self._waiting.popitem()
        layout_id, size, ratio = key
        try:
            spots = self._library.find(layout_id).shape.spots
        except InputError:
            spots = ()  # choosing it tells what is wrong
        self._previews[key] = preview(spots, size, ratio)
        while len(self._previews) > PREVIEWS_KEPT:
            self._previews.popitem(last=False)
        if (row := self.row_of(layout_id)) is not None:
            self._changed(row, row)

    def _changed(self, first: int, last: int) -> None:
        if self.shown:
            self.dataChanged.emit(self.index(first), self.index(last))
