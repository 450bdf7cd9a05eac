"""The side of the gallery: the chosen layout, and the level, faces and seed to play it with."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QCheckBox, QFormLayout, QHBoxLayout, QLabel, QLineEdit, QVBoxLayout, QWidget

from mahjongconnect.engine.seeds import fresh_seed
from mahjongconnect.games.solitaire.layout import Layout, Spot
from mahjongconnect.games.solitaire.setup import LEVELS, SolitaireSetup
from mahjongconnect.storage.layouts.listing import Listing
from mahjongconnect.ui.kit.icons import icon
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.widgets import ElidedLabel, button, combo, label
from mahjongconnect.ui.kit.words import dotted, level_name, percent
from mahjongconnect.ui.solitaire.drawing import preview
from mahjongconnect.ui.solitaire.names import grade_text

WIDTH = 250


class Details(QWidget):
    changed = Signal()

    def __init__(self, last: SolitaireSetup) -> None:
        super().__init__()
        self.setFixedWidth(WIDTH)
        self.picture = _Picture()
        self._name = ElidedLabel()
        self._name.setFont(label(scale=1.3, bold=True).font())
        self._name.setObjectName("title")
        self._author, self._facts, self._record = ElidedLabel(), ElidedLabel(), ElidedLabel()
        self.difficulty = ElidedLabel()
        self._description = label(wrap=True)
        self._description.setObjectName("caption")
        self._description.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._description.setMinimumHeight(1)
        self.favourite = QCheckBox(tr("Fa&vourite"))
        self.level = combo(((level, level_name(level)) for level in LEVELS), last.level)
        self.faces = combo((("symbols", tr("Symbols & names")), ("numbers", tr("Numbers"))), last.style)
        self.seed = QLineEdit(last.seed)
        self.fresh = button("", lambda: self.seed.setText(fresh_seed()))
        self.fresh.setIcon(icon("dice"))
        self.fresh.setToolTip(tr("Fresh seed"))
        self.fresh.setAccessibleName(tr("Fresh seed"))
        self.problem = label(wrap=True, bold=True)
        self._arrange()
        for signal in (self.level.currentIndexChanged, self.faces.currentIndexChanged, self.seed.textChanged):
            signal.connect(self.changed)

    def _arrange(self) -> None:
        seed_row, seed_label = QHBoxLayout(), QLabel(tr("&Seed:"))
        seed_row.addWidget(self.seed)
        seed_row.addWidget(self.fresh)
        seed_label.setBuddy(self.seed)
        self._seed_label = seed_label
        self._form = QFormLayout()
        self._form.setSpacing(5)
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self._form.addRow(tr("F&aces:"), self.faces)
        self._form.addRow(tr("&Level:"), self.level)
        self._form.addRow(seed_label, seed_row)
        standing = QHBoxLayout()
        standing.addWidget(self._record, 1)
        standing.addWidget(self.favourite)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(3)
        column.addWidget(self.picture, 100)
        for widget in (self._name, self._author, self._facts, self.difficulty):
            column.addWidget(widget)
        column.addLayout(standing)
        column.addWidget(self._description, 1)
        column.addWidget(self.problem)
        column.addLayout(self._form)

    def show_layout(self, entry: Listing | None, layout: Layout | None) -> None:
        """An entry without a layout is one that could not be loaded."""
        self.picture.show_spots(layout.shape.spots if layout else ())
        self._name.setText(entry.name if entry else "")
        self._author.setText(tr("by {author}").format(author=entry.author) if entry else "")
        self._author.setVisible(bool(entry and entry.author))
        self._description.setText(entry.description if entry else "")
        self._facts.clear()
        if entry:
            layers = layout.shape.layers if layout else entry.layers
            self._facts.setText(
                dotted(trn("{n} tile", "{n} tiles", entry.tiles), trn("{n} layer", "{n} layers", layers))
            )
        self.favourite.setEnabled(entry is not None)
        self._form.setRowVisible(self.faces, bool(layout and layout.garden))

    def show_difficulty(self, clear_share: float | None) -> None:
        self.difficulty.setText("" if clear_share is None else grade_text(clear_share))
        method = tr("Taking pairs at random clears {share} of its Normal deals.")
        self.difficulty.setToolTip("" if clear_share is None else method.format(share=percent(clear_share)))

    def show_standing(self, record: str, favourite: bool, problem: str) -> None:
        self._record.setText(record)
        self.favourite.setChecked(favourite)
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))

    def hide_seed(self) -> None:
        self._form.setRowVisible(self._seed_label, False)

    def setup_on(self, layout: Layout) -> SolitaireSetup:
        return SolitaireSetup(layout, self.seed.text(), self.level.currentData(), self.faces.currentData())


class _Picture(QWidget):
    """It gives way first on a small screen."""

    def __init__(self) -> None:
        super().__init__()
        self.setMinimumHeight(48)
        self.setMaximumHeight(176)
        self.spots: Sequence[Spot] = ()
        self._drawn: tuple[tuple[QSize, float], QPixmap] | None = None

    def show_spots(self, spots: Sequence[Spot]) -> None:
        if spots != self.spots:
            self.spots, self._drawn = spots, None
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        room = self.size(), self.devicePixelRatioF()
        if self._drawn is None or self._drawn[0] != room:
            self._drawn = room, preview(self.spots, *room)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._drawn[1])
