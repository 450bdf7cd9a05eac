"""Every tile as a button, and the choice of what a click on one adds."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QGridLayout,
    QHBoxLayout,
    QRadioButton,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from mahjongconnect.core.tiles import CLASSIC, Face
from mahjongconnect.games.table.rulebook import Rulebook
from mahjongconnect.games.table.tiles import BONUS, Group, GroupShape
from mahjongconnect.ui.board.art import TileArt
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import label
from mahjongconnect.ui.kit.words import face_name
from mahjongconnect.ui.table.dialogs.hand_entry.draft import DraftPart, HandDraft, Indicator

_SETS = (GroupShape.CHOW, GroupShape.PUNG, GroupShape.KONG)


class TileButton(QToolButton):
    def __init__(self, art: TileArt, face: Face, name: str) -> None:
        super().__init__(autoRaise=True)
        self.setIcon(QIcon(art.plain(face)))
        self.setIconSize(art.plain(face).deviceIndependentSize().toSize())
        self.setFixedSize(self.iconSize() + QSize(4, 4))
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


class TilePalette(QWidget):
    chosen = Signal(object)  # a DraftPart

    def __init__(self, art: TileArt) -> None:
        super().__init__()
        self._draft = HandDraft()
        self.shapes = {
            GroupShape.SINGLE: QRadioButton(tr("One tile")),
            GroupShape.PAIR: QRadioButton(tr("Pair")),
            GroupShape.CHOW: QRadioButton(tr("Chow", "a set, not the claim")),
            GroupShape.PUNG: QRadioButton(tr("Pung", "a set, not the claim")),
            GroupShape.KONG: QRadioButton(tr("Kong", "a set, not the claim")),
        }
        self.dora, self.ura = QRadioButton(tr("Dora indicator")), QRadioButton(tr("Ura indicator"))
        self.claimed = QCheckBox(tr("The set was claimed"))
        self.tiles = {face: TileButton(art, face, face_name(face)) for face in CLASSIC}
        self._heading = label(bold=True, wrap=True)
        choices, extras, grid, rows = QGridLayout(), QHBoxLayout(), QGridLayout(), QVBoxLayout(self)
        for place, choice in zip((0, 1, 3, 4, 5), self.shapes.values(), strict=True):
            choices.addWidget(choice, *divmod(place, 3))
        extras.addWidget(self.dora)
        extras.addWidget(self.ura)
        grid.setSpacing(0)
        for face, tile in self.tiles.items():
            grid.addWidget(tile, *((4, face - BONUS.start) if face in BONUS else divmod(face, 9)))
            tile.clicked.connect(partial(self._choose, face))
        rows.setContentsMargins(0, 0, 0, 0)
        rows.addWidget(self._heading)
        rows.addLayout(choices)
        rows.addLayout(extras)
        rows.addWidget(self.claimed)
        rows.addLayout(grid)
        self.shapes[GroupShape.SINGLE].setChecked(True)
        for choice in (*self.shapes.values(), self.dora, self.ura):
            choice.toggled.connect(self._enable)

    def offer(self, rules: Rulebook) -> None:
        for face in BONUS:
            self.tiles[face].setVisible(rules.bonus_tiles)
        for choice in (self.dora, self.ura):
            choice.setVisible(rules.has_indicators)
        if self._shape is None:
            self.shapes[GroupShape.SINGLE].setChecked(True)

    def follow(self, draft: HandDraft) -> None:
        """When no set fits any more, the pair or a single tile is next."""
        self._draft = draft
        if self._shape in _SETS and draft.missing == 2:
            self.shapes[GroupShape.PAIR].setChecked(True)
        elif self._shape is not None and draft.missing < 2:
            self.shapes[GroupShape.SINGLE].setChecked(True)
        self._enable()

    @property
    def _shape(self) -> GroupShape | None:
        """None for an indicator."""
        return next((shape for shape, choice in self.shapes.items() if choice.isChecked()), None)

    def _part(self, face: Face) -> DraftPart:
        shape = self._shape
        if face in BONUS or shape is GroupShape.SINGLE:
            return face
        if shape is None:
            return Indicator(face, self.ura.isChecked())
        return Group(shape, face, shape is GroupShape.PAIR or not self.claimed.isChecked())

    def _choose(self, face: Face) -> None:
        self.chosen.emit(self._part(face))

    def _enable(self) -> None:
        chow = self._shape is GroupShape.CHOW
        self._heading.setText(tr("Click the chow's lowest tile:") if chow else tr("A click on a tile adds:"))
        self.claimed.setEnabled(self._shape in _SETS)
        for face, tile in self.tiles.items():
            tile.setEnabled(self._draft.can_add(self._part(face)))
