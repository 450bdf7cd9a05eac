"""The options that New Connect keeps folded away."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QCheckBox, QGridLayout, QHBoxLayout, QLabel, QLineEdit, QSpinBox, QWidget

from mahjongconnect.engine.seeds import fresh_number
from mahjongconnect.games.connect.flows import FLOWS
from mahjongconnect.games.connect.parameters import LARGEST, SIZES, SMALLEST, Parameters
from mahjongconnect.games.connect.setup import ConnectSetup, parse_number
from mahjongconnect.games.connect.shapes import SHAPES, shape_mask
from mahjongconnect.games.pairs.board import places_in
from mahjongconnect.ui.connect.names import flow_name, shape_name, size_name
from mahjongconnect.ui.kit.icons import icon
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import button, combo, label
from mahjongconnect.ui.kit.words import level_name

_CUSTOM = "custom"
_SHAPE_ICON = QSize(26, 20)


class Options(QWidget):
    changed = Signal()

    def __init__(self, offered: ConnectSetup) -> None:
        super().__init__()
        sizes = [*((size, size_name(size)) for size in SIZES), (_CUSTOM, tr("Custom", "size"))]
        self.size_choice = combo(sizes, offered.size if offered.size in SIZES else _CUSTOM)
        self.columns = _spin(SMALLEST.width, LARGEST.width, offered.grid.width, tr("Columns"))
        self.rows = _spin(SMALLEST.height, LARGEST.height, offered.grid.height, tr("Rows"))
        self.shape = combo([(shape, shape_name(shape)) for shape in ("", *SHAPES)], offered.shape)
        self.flow = combo([(flow, flow_name(flow)) for flow in FLOWS], offered.flow)
        self.stones = _spin(0, Parameters("giant").most_stones, offered.stones, "")
        self.stones.setSingleStep(2)
        self.push = QCheckBox(tr("&Pushing"))
        self.push.setChecked(offered.push)
        self.push.setToolTip(tr("Lines bend only once, but a tile may push its row or column."))
        hard = tr("{level}: winnable, but seldom by luck").format(level=level_name("hard"))
        self.level = combo([("normal", level_name("normal")), ("hard", hard)], offered.level)
        self.number = QLineEdit(str(offered.number))
        self.number.setToolTip(tr("The same number always gives the same board."))
        self._lay_out()
        self.size_choice.activated.connect(lambda: self.choose_size(self.size_choice.currentData()))
        for spin in (self.columns, self.rows):
            spin.valueChanged.connect(self._name_size)
        for choice in (self.shape, self.flow, self.level):
            choice.currentIndexChanged.connect(self.changed)
        for signal in (self.stones.valueChanged, self.push.toggled, self.number.textChanged):
            signal.connect(self.changed)

    @property
    def chosen_size(self) -> str:
        typed = (self.columns.value(), self.rows.value())
        named = (name for name, grid in SIZES.items() if (grid.width, grid.height) == typed)
        return next(named, "{}x{}".format(*typed))

    @property
    def is_plain(self) -> bool:
        chosen = any(choice.currentIndex() for choice in (self.shape, self.flow, self.level))
        return not (chosen or self.stones.value() or self.push.isChecked())

    def setup(self, size: str = "") -> ConnectSetup:
        """Raises InputError if the options are impossible, at this size or else at the chosen one."""
        # People write long numbers in groups.
        digits = "".join(each for each in self.number.text() if each not in ",.'’" and not each.isspace())
        return ConnectSetup(
            size or self.chosen_size,
            parse_number(digits),
            level=self.level.currentData(),
            flow=self.flow.currentData(),
            shape=self.shape.currentData(),
            stones=self.stones.value(),
            push=self.push.isChecked(),
        )

    def choose_size(self, size: str) -> None:
        if size == _CUSTOM:
            self.columns.setFocus()
        else:
            self.columns.setValue(SIZES[size].width)
            self.rows.setValue(SIZES[size].height)

    def make_plain(self) -> None:
        for choice in (self.shape, self.flow, self.level):
            choice.setCurrentIndex(0)
        self.stones.setValue(0)
        self.push.setChecked(False)

    def _name_size(self) -> None:
        size = self.chosen_size
        self.size_choice.setCurrentIndex(self.size_choice.findData(size if size in SIZES else _CUSTOM))
        self.changed.emit()

    def hide_number(self) -> None:
        for each in (self.number, self._another, *self.findChildren(QLabel)):
            if not isinstance(each, QLabel) or each.buddy() is self.number:
                each.hide()

    def _lay_out(self) -> None:
        self.shape.setIconSize(_SHAPE_ICON)
        for index, shape in enumerate(("", *SHAPES)):
            self.shape.setItemIcon(index, _shape_icon(shape, self.devicePixelRatioF()))
        self._another = another = button(tr("&Another"), lambda: self.number.setText(str(fresh_number())))
        another.setIcon(icon("dice"))
        form = QGridLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.setVerticalSpacing(5)
        last: QWidget = self
        for text, *widgets in (
            (tr("&Size:"), self.size_choice, self.columns, label("×"), self.rows),
            (tr("S&hape:"), self.shape),
            (tr("&Flow:"), self.flow),
            (tr("St&ones:"), self.stones, self.push),
            (tr("&Level:"), self.level),
            (tr("Game &number:"), self.number, another),
        ):
            row, caption = QHBoxLayout(), label(text)
            row.setSpacing(6)
            caption.setBuddy(widgets[0])
            for widget in widgets:
                row.addWidget(widget, widget is widgets[0])
            form.addWidget(caption, line := form.rowCount(), 0)
            form.addLayout(row, line, 1)
            for widget in (widget for widget in widgets if widget.focusPolicy() != Qt.FocusPolicy.NoFocus):
                QWidget.setTabOrder(last, last := widget)


def _spin(least: int, most: int, value: int, name: str) -> QSpinBox:
    spin = QSpinBox(minimum=least, maximum=most, value=value)
    spin.setAccessibleName(name)
    return spin


def _shape_icon(shape: str, ratio: float) -> QIcon:
    grid = SIZES["huge"]
    cells = [grid.cell(place) for place in places_in(shape_mask(shape, grid))] if shape else [(0, 0), (2, 4)]
    (top, bottom), (left, right) = ((min(each), max(each) + 1) for each in zip(*cells, strict=True))
    pixmap = QPixmap(_SHAPE_ICON * ratio)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    width = min(_SHAPE_ICON.width() / (right - left), 0.75 * _SHAPE_ICON.height() / (bottom - top))
    with QPainter(pixmap) as painter:
        painter.translate(_SHAPE_ICON.width() / 2, _SHAPE_ICON.height() / 2)
        painter.scale(width, width / 0.75)
        painter.translate(-(left + right) / 2, -(top + bottom) / 2)
        for area in [QRectF(x, y, 1, 1) for y, x in cells] if shape else [QRectF(0, 0, right, bottom)]:
            painter.fillRect(area, QColor("#2f9e77"))
    return QIcon(pixmap)
