"""The gallery's list: which layouts pass the filters, what is known of each, and previews made on demand."""

from collections import OrderedDict
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from typing import Any, TypeAlias

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, QSize, Qt, QTimer
from PySide6.QtGui import QPixmap

from mahjongconnect.core.errors import InputError
from mahjongconnect.engine.solitaire.progress import cleared_layouts
from mahjongconnect.games.solitaire.layout import SURPRISE
from mahjongconnect.games.solitaire.setup import variant_name
from mahjongconnect.games.solitaire.surprise import TILES
from mahjongconnect.storage.layouts.built_in import FIRST_OFFERED
from mahjongconnect.storage.layouts.library import LayoutLibrary
from mahjongconnect.storage.layouts.listing import Listing
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.words import number
from mahjongconnect.ui.solitaire.drawing import preview
from mahjongconnect.ui.solitaire.names import built_in_titles, grade_text
from mahjongconnect.ui.solitaire.query import Query, Show, in_order, searchable

Index: TypeAlias = QModelIndex | QPersistentModelIndex

_STROKE = ((2, 0), (4, 0), (6, 0), (0, 1), (8, 1), (8, 3), (6, 4), (4, 5), (4, 7), (4, 11))
QUESTION_MARK = tuple((x, y, z) for x, y in _STROKE for z in range(2))
PREVIEWS_KEPT = 240
PREVIEWS_WAITING = 120  # older requests have been scrolled past


def _surprise_entry() -> Listing:
    about = tr("A new symmetric layout for every seed. If you like one, keep it.")
    return Listing(SURPRISE, tr("Surprise me"), TILES, 0, "", description=about, built_in=True)


class GalleryModel(QAbstractListModel):
    def __init__(
        self, library: LayoutLibrary, bests: Mapping[str, int], cleared: Collection[str], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._library = library
        self._bests = bests
        self._cleared = cleared_layouts(cleared)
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
        entries = [replace(one, name=titles.get(one.id, one.name)) for one in self._library.entries()]
        entries.insert(len(FIRST_OFFERED), _surprise_entry())
        self._all = [(one, searchable(f"{one.name} {one.author}")) for one in entries]
        self.favourites = self._library.favourites()
        self._previews.clear()

    def narrow(self, query: Query) -> None:
        words = searchable(query.search).split()
        tests: dict[Show, Callable[[Listing], bool]] = {
            Show.ALL: lambda entry: True,
            Show.FAVOURITES: lambda entry: entry.id in self.favourites,
            Show.UNCLEARED: lambda entry: not self.is_cleared(entry) and entry.id != SURPRISE,
            Show.OWN: lambda entry: not entry.built_in,
            Show.IMPORTED: lambda entry: entry.id in query.imported,
        }
        passing = (
            entry
            for entry, text in self._all
            if all(word in text or word == str(entry.tiles) for word in words) and tests[query.show](entry)
        )
        self.beginResetModel()
        self.shown = in_order(passing, query.order)
        self.endResetModel()

    def tally_text(self) -> str:
        """Of all the layouts, whatever is shown."""
        layouts = [entry for entry, _ in self._all if entry.id != SURPRISE]
        return tr("{cleared} of {total} cleared").format(
            cleared=number(sum(map(self.is_cleared, layouts))), total=number(len(layouts))
        )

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
        return entry.id in self._cleared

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
            if entry.clear_share is not None:
                facts.append(grade_text(entry.clear_share))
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
            spots = QUESTION_MARK if layout_id == SURPRISE else self._library.find(layout_id).shape.spots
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
