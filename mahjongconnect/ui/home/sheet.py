"""Home's headings and cards, laid out to suit the window."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from mahjongconnect.ui.home.card import LYING_HEIGHT, CardButton
from mahjongconnect.ui.home.painting import PaintedButton
from mahjongconnect.ui.kit.widgets import label

# At a unit of 1, which suits a window of 800×600.
_ROOM, _WIDEST = QSize(800, 500), 1000
_MARGIN, _GAP, _HEADING = 14, 10, 34
_LOWEST_PICTURED, _TALLEST_PICTURED = 124, 215
_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


@dataclass
class HomeSection:
    title: str
    buttons: Sequence[PaintedButton]
    narrowest: int  # a card
    pictured: bool = True  # its cards stand upright and share the spare height
    note: str = ""
    actions: Sequence[QPushButton] = ()
    labels: list[QLabel] = field(default_factory=list)

    def grid(self, width: float) -> tuple[int, int]:
        """Columns and rows. Upright cards fill their rows evenly."""
        columns = max(1, int((width + _GAP) / (self.narrowest + _GAP)))
        rows = math.ceil(len(self.buttons) / columns)
        return math.ceil(len(self.buttons) / rows) if self.pictured else columns, rows


class HomeSheet(QWidget):
    def __init__(self, sections: Sequence[HomeSection]) -> None:
        super().__init__()
        self.sections = [section for section in sections if section.buttons]
        for section in self.sections:
            section.labels = [label(section.title), label(section.note)]
            section.labels[0].setObjectName("title")
            for widget in (*section.labels, *section.actions, *section.buttons):
                widget.setParent(self)

    @property
    def buttons(self) -> list[PaintedButton]:
        return [button for section in self.sections for button in section.buttons]

    def fit(self, room: QSize) -> None:
        unit = max(1, min(room.width() / _ROOM.width(), room.height() / _ROOM.height())) ** 0.78
        width = min(room.width() / unit - 2 * _MARGIN, _WIDEST)
        grids = [section.grid(width) for section in self.sections]
        pictured = sum(
            rows for section, (_, rows) in zip(self.sections, grids, strict=True) if section.pictured
        )
        lying = sum(rows for _, rows in grids) - pictured
        fixed = _MARGIN + len(grids) * (_HEADING - _GAP) + pictured * _GAP + lying * (LYING_HEIGHT + _GAP) + 4
        out_of_sight = max(0, lying - 2) * (LYING_HEIGHT + _GAP)  # a long list scrolls, and squeezes nothing
        tall = (room.height() / unit - fixed + out_of_sight) / pictured
        tall = min(max(tall, _LOWEST_PICTURED), _TALLEST_PICTURED)
        height = fixed + pictured * tall
        left, top = (room.width() / unit - width) / 2, 4 + max(0, room.height() / unit - height) / 2
        for section, (columns, rows) in zip(self.sections, grids, strict=True):
            _place_heading(section, _scaled(QRectF(left, top + 4, width, _HEADING - 8), unit), unit)
            across, down = (width + _GAP) / columns, (tall if section.pictured else LYING_HEIGHT) + _GAP
            cards = [each for each in section.buttons if isinstance(each, CardButton) and section.pictured]
            lines = max((card.lines_needed(across - _GAP) for card in cards), default=1)
            for card in cards:
                card.lines = lines
            for index, button in enumerate(section.buttons):
                x, y = left + index % columns * across, top + _HEADING + index // columns * down
                button.unit = unit
                button.setGeometry(_scaled(QRectF(x, y, across - _GAP, down - _GAP), unit))
            top += _HEADING + rows * down - _GAP
        self.resize(room.width(), max(room.height(), int(height * unit)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """An arrow goes to the nearest card that way."""
        focused = self.focusWidget()
        if event.key() not in _ARROWS:
            super().keyPressEvent(event)
            return
        if focused not in self.buttons or focused is None:
            self.buttons[0].setFocus()
            return
        (dx, dy), found = _ARROWS[event.key()], []
        for button in self.buttons:
            step, down = button.geometry().center() - focused.geometry().center(), button.y() - focused.y()
            if down * dy > 0 or (down == 0 and step.x() * dx > 0):
                found.append((abs(down), abs(step.x()), button))
        if found:
            min(found, key=lambda each: each[:2])[2].setFocus(Qt.FocusReason.TabFocusReason)


def _scaled(area: QRectF, unit: float) -> QRect:
    return QRect((area.topLeft() * unit).toPoint(), (area.size() * unit).toSize())


def _place_heading(section: HomeSection, area: QRect, unit: float) -> None:
    left = area.left() + 2
    for widget, size, bold in zip(section.labels, (18, 13), (True, False), strict=True):
        _letter(widget, size * unit, bold)
        widget.setGeometry(
            left, area.top() + round(2 * unit) * (not bold), widget.sizeHint().width(), area.height()
        )
        left = widget.geometry().right() + round(12 * unit)
    right = area.right()
    for action in reversed(section.actions):
        _letter(action, 12 * unit, False)
        width = action.sizeHint().width()
        action.setGeometry(right - width, area.top(), width, area.height())
        right -= width + round(6 * unit)


def _letter(widget: QWidget, size: float, bold: bool) -> None:
    font = widget.font()
    font.setPixelSize(round(size))
    font.setBold(bold)
    widget.setFont(font)
