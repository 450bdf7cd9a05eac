"""A read-only table of any rows, which fetches more of them as it is scrolled."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTableView

Index = QModelIndex | QPersistentModelIndex
_FIRST_COLUMN_LIMIT = 240
_ROOT = QModelIndex()
_DISPLAY, _ALIGNMENT = Qt.ItemDataRole.DisplayRole.value, Qt.ItemDataRole.TextAlignmentRole.value
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class RowsModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: list[Any] = []
        self.titles: list[str] = []
        self._cells: list[Callable[[Any], str]] = []
        self._more: Callable[[Any], Sequence[Any]] | None = None

    def fill(
        self,
        columns: Mapping[str, Callable[[Any], str]],
        rows: Sequence[Any],
        more: Callable[[Any], Sequence[Any]] | None = None,
    ) -> None:
        """`more` gives the rows that follow a given one."""
        self.beginResetModel()
        self.titles, self._cells, self.rows, self._more = (
            list(columns),
            list(columns.values()),
            list(rows),
            more,
        )
        self.endResetModel()

    def text(self, row: int, column: int) -> str:
        return self._cells[column](self.rows[row])

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.titles)

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        if role == _DISPLAY:
            return self.text(index.row(), index.column())
        return _alignment(index.column()) if role == _ALIGNMENT else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.titles):
            return None
        if role == _DISPLAY:
            return self.titles[section]
        return _alignment(section) if role == _ALIGNMENT else None

    def canFetchMore(self, parent: Index) -> bool:
        return bool(self._more and self.rows)

    def fetchMore(self, parent: Index) -> None:
        if more := self._more and self._more(self.rows[-1]):
            self.beginInsertRows(_ROOT, len(self.rows), len(self.rows) + len(more) - 1)
            self.rows += more
            self.endInsertRows()
        else:
            self._more = None


class RowsView(QTableView):
    def __init__(self, name: str, first_keeps: int = _FIRST_COLUMN_LIMIT) -> None:
        super().__init__()
        self._widest_first, self._first_keeps = 0, first_keeps
        self.rows = RowsModel(self)
        self.setModel(self.rows)
        self.setAccessibleName(name)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)
        self.horizontalHeader().setHighlightSections(False)
        self.rows.modelReset.connect(self._size_columns)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._stretch_first()

    @property
    def chosen(self) -> Any:
        selected = self.selectionModel().selectedRows()
        return self.rows.rows[selected[0].row()] if selected else None

    def _size_columns(self) -> None:
        """From the first few rows: asking the model about every cell would be slow."""
        rows, metrics = self.rows, self.fontMetrics()
        for column, title in enumerate(rows.titles):
            texts = [*title.split("\n"), *(rows.text(row, column) for row in range(min(len(rows.rows), 12)))]
            self.setColumnWidth(column, max(map(metrics.horizontalAdvance, texts)) + 20)
        self._widest_first = min(self.columnWidth(0), self._first_keeps)
        self._stretch_first()

    def _stretch_first(self) -> None:
        """The first column takes what room is left, but scrolls the others out before it is cut short."""
        others = sum(map(self.columnWidth, range(1, self.rows.columnCount())))
        self.setColumnWidth(0, max(self._widest_first, self.viewport().width() - others))


def _alignment(column: int) -> Qt.AlignmentFlag:
    return Qt.AlignmentFlag.AlignCenter if column else _LEFT
