"""A scrolling page of headings, paragraphs, pictures and two-column tables."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QScrollArea, QVBoxLayout, QWidget

from mahjongconnect.ui.kit.widgets import label


class HelpPage(QScrollArea):
    def __init__(self) -> None:
        super().__init__()
        content = QWidget()
        self._rows = QVBoxLayout(content)
        self._rows.setContentsMargins(20, 8, 20, 20)
        self._rows.setSpacing(10)
        self._rows.addStretch()
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)

    def heading(self, text: str) -> QWidget:
        heading = label(text, scale=1.25, bold=True, wrap=True)
        heading.setObjectName("title")
        heading.setContentsMargins(0, 8, 0, 0)
        self.add(heading)
        return heading

    def paragraph(self, text: str) -> None:
        self.add(label(text, wrap=True))

    def pictures(self, *pictures: QWidget) -> None:
        """Side by side, each over its accessible name as a caption."""
        grid = self._grid()
        for column, picture in enumerate(pictures):
            caption = label(picture.accessibleName(), wrap=True)
            caption.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
            grid.addWidget(picture, 0, column)
            grid.addWidget(caption, 1, column)
            grid.setColumnStretch(column, 1)

    def table(self, rows: Iterable[tuple[str, str]], first_width: int = 150) -> None:
        grid = self._grid()
        grid.setColumnMinimumWidth(0, first_width)
        grid.setColumnStretch(1, 1)
        for row, (term, meaning) in enumerate(rows):
            grid.addWidget(label(term, bold=True), row, 0, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(label(meaning, wrap=True), row, 1)

    def _grid(self) -> QGridLayout:
        holder = QWidget()
        grid = QGridLayout(holder)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(12)
        self.add(holder)
        return grid

    def add(self, widget: QWidget) -> None:
        self._rows.insertWidget(self._rows.count() - 1, widget)
