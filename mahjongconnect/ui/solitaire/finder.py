"""The top of the gallery: search, which layouts to show, and in what order."""

from collections.abc import Collection

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QLabel, QLineEdit, QWidget

from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import combo
from mahjongconnect.ui.solitaire.query import Order, Query, Show


class Finder(QWidget):
    changed = Signal()

    def __init__(self, order: str) -> None:
        super().__init__()
        self._imported: frozenset[str] = frozenset()
        self.search = QLineEdit(placeholderText=tr("Search by name, author or tile count"))
        self.search.setAccessibleName(tr("Search"))
        self.search.setClearButtonEnabled(True)
        shows = {
            Show.ALL: tr("All layouts"),
            Show.FAVOURITES: tr("Favourites"),
            Show.UNCLEARED: tr("Not yet cleared"),
            Show.OWN: tr("My own", "layouts"),
        }
        orders = {
            Order.SUGGESTED: tr("Suggested", "order"),
            Order.NAME: tr("By name"),
            Order.EASIEST: tr("Easiest first"),
            Order.HARDEST: tr("Hardest first"),
            Order.FEWEST_TILES: tr("Fewest tiles"),
            Order.MOST_TILES: tr("Most tiles"),
        }
        self.filter = combo(((show.value, text) for show, text in shows.items()), Show.ALL.value)
        self.order = combo(((each.value, text) for each, text in orders.items()), order)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.search, 1)
        for text, choice in ((tr("S&how:"), self.filter), (tr("S&ort:"), self.order)):
            row.addSpacing(4)
            row.addWidget(caption := QLabel(text))
            row.addWidget(choice)
            caption.setBuddy(choice)
            choice.setSizeAdjustPolicy(choice.SizeAdjustPolicy.AdjustToContents)
            choice.currentIndexChanged.connect(self.changed)
        self.search.textChanged.connect(self.changed)

    def query(self) -> Query:
        show, order = Show(self.filter.currentData()), Order(self.order.currentData())
        return Query(self.search.text(), show, order, self._imported)

    def show_all(self) -> None:
        self.search.clear()
        self.filter.setCurrentIndex(0)

    def show_imported(self, layout_ids: Collection[str]) -> None:
        self._imported = frozenset(layout_ids)
        if self.filter.findData(Show.IMPORTED.value) < 0:
            self.filter.addItem(tr("Just imported"), Show.IMPORTED.value)
        self.search.clear()
        self.filter.setCurrentIndex(self.filter.findData(Show.IMPORTED.value))
