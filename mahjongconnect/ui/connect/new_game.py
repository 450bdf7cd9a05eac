"""New Game, for Connect."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QDialog,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from mahjongconnect.core.errors import InputError
from mahjongconnect.engine.seeds import fresh_number
from mahjongconnect.games.connect.parameters import SIZES
from mahjongconnect.games.connect.routes import Grid
from mahjongconnect.games.connect.setup import ConnectSetup, parse_number
from mahjongconnect.ui.board.felt import COLOURS
from mahjongconnect.ui.kit.icons import icon
from mahjongconnect.ui.kit.text import explain, tr
from mahjongconnect.ui.kit.widgets import button, combo, label, start_buttons
from mahjongconnect.ui.kit.words import level_name, size_name

_PREVIEW = QSize(144, 90)


class NewConnectDialog(QDialog):
    def __init__(self, offered: ConnectSetup, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("New Connect Game"))
        self.sizes = QButtonGroup(self)
        sizes = QHBoxLayout()
        for index, size in enumerate(list(SIZES)[:3]):
            self.sizes.addButton(choice := self._size_button(size), index)
            choice.setChecked(index == 0 or size == offered.size)
            sizes.addWidget(choice)

        hard = tr("{level}: winnable, but seldom by luck").format(level=level_name("hard"))
        self.level = combo([("normal", level_name("normal")), ("hard", hard)], offered.level)
        self.gravity = QCheckBox(tr("&Gravity: tiles fall into the gaps"))
        self.gravity.setChecked(offered.flow == "down")
        self.number = QLineEdit(str(offered.number))
        another = button(tr("&Another"), lambda: self.number.setText(str(fresh_number())))
        another.setIcon(icon("dice"))
        number_row, number_label = QHBoxLayout(), label(tr("Game &number:"))
        number_row.addWidget(self.number)
        number_row.addWidget(another)
        number_label.setBuddy(self.number)
        self.note = label(wrap=True)
        buttons, self.start = start_buttons(self)

        form = QFormLayout()
        form.addRow(tr("&Level:"), self.level)
        form.addRow("", self.gravity)
        form.addRow(number_label, number_row)
        form.addRow("", self.note)
        rows = QVBoxLayout(self)
        rows.setSpacing(14)
        rows.addLayout(sizes)
        rows.addLayout(form)
        rows.addWidget(buttons)
        self.number.textChanged.connect(self._check_number)
        self._check_number()
        self.sizes.buttons()[self.sizes.checkedId()].setFocus()

    def setup(self) -> ConnectSetup:
        size = list(SIZES)[self.sizes.checkedId()]
        flow = "down" if self.gravity.isChecked() else "none"
        return ConnectSetup(size, self._typed_number(), level=self.level.currentData(), flow=flow)

    def _typed_number(self) -> int:
        """People write long numbers in groups."""
        return parse_number(
            "".join(letter for letter in self.number.text() if letter not in ",.'’" and not letter.isspace())
        )

    def _check_number(self) -> None:
        try:
            self._typed_number()
        except InputError as error:
            self.note.setText(explain(error))
            self.start.setEnabled(False)
        else:
            self.note.setText(tr("The same number always gives the same board."))
            self.start.setEnabled(True)

    def _size_button(self, size: str) -> QToolButton:
        grid, choice = SIZES[size], QToolButton()
        choice.setText(f"{size_name(size)}\n{grid.width} × {grid.height}")
        choice.setIcon(QIcon(_preview(grid, self.devicePixelRatioF())))
        choice.setIconSize(_PREVIEW)
        choice.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        choice.setCheckable(True)
        choice.setStyleSheet(
            "QToolButton { border: 3px solid transparent; border-radius: 10px; padding: 4px; }"
            "QToolButton:hover { border-color: palette(mid); }"
            "QToolButton:checked { border-color: palette(highlight); background: palette(base); }"
        )
        return choice


def _preview(grid: Grid, ratio: float) -> QPixmap:
    pixmap = QPixmap(_PREVIEW * ratio)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    left, top = (_PREVIEW.width() - 7 * grid.width) // 2, (_PREVIEW.height() - 9 * grid.height) // 2
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(COLOURS["jade"][0]))
        painter.drawRoundedRect(QRectF(0, 0, _PREVIEW.width(), _PREVIEW.height()), 6, 6)
        painter.setBrush(QColor("#fbf6e6"))
        for place in range(grid.width * grid.height):
            row, column = grid.cell(place)
            painter.drawRoundedRect(QRectF(left + 7 * column, top + 9 * row, 6, 8), 1, 1)
    return pixmap
