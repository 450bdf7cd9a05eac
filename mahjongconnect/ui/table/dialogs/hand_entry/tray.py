"""The tiles that have been entered. A click takes one out again."""

from collections.abc import Iterable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy

from mahjongconnect.core.tiles import Face, shown_face
from mahjongconnect.games.table.tiles import Group
from mahjongconnect.ui.board.art import TileArt
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import clear_layout, label
from mahjongconnect.ui.kit.words import face_name
from mahjongconnect.ui.table.dialogs.hand_entry.draft import DraftPart, HandDraft, Indicator
from mahjongconnect.ui.table.dialogs.hand_entry.palette import TileButton
from mahjongconnect.ui.table.pictures import as_laid
from mahjongconnect.ui.table.words.narration import meld_name

_GAP = 10


class HandTray(QFrame):
    removed = Signal(object)  # a DraftPart

    def __init__(self, art: TileArt) -> None:
        super().__init__()
        self._art, self._captions = art, 0
        self._red: set[Face] = set()  # the kinds whose red copy is still to be shown
        self.tiles: list[TileButton] = []
        self.setObjectName("tray")
        self.setStyleSheet(
            "#tray { background: #174a3b; border-radius: 8px; } #tray QLabel { color: #e4e8e6; }"
            "QToolButton { border: none; } QToolButton:focus { background: white; }"
        )
        self.setFixedHeight(round(2 * art.width) + 4)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._row = QHBoxLayout(self)
        self._row.setSpacing(0)
        self._row.setContentsMargins(_GAP, 0, 0, 0)

    def show_draft(self, draft: HandDraft, red: Iterable[Face]) -> None:
        self._red = set(red)
        clear_layout(self._row)
        self.tiles, self._captions = [], _GAP
        self._row.addStretch()
        for meld in draft.melds:
            self._add([(face, meld) for face in as_laid(meld)])
        win = draft.as_win()
        for faces in (win.concealed, [win.tile] * win.won, win.bonus):
            self._add([(face, face) for face in faces])
        for under, caption in ((False, tr("Dora")), (True, tr("Ura"))):
            self._add([(each.tile, each) for each in draft.indicators if each.under == under], caption)
        if not self.tiles:
            self._row.addWidget(label(tr("The hand appears here. Click a tile in it to take it out again.")))
        self._row.addStretch()
        self._fit()

    def _add(self, parts: Sequence[tuple[Face, DraftPart]], caption: str = "") -> None:
        if not parts:
            return
        if caption:
            self._row.addWidget(text := label(f"{caption} "))
            self._captions += text.sizeHint().width()
        for face, part in parts:
            shown = shown_face(face, face in self._red and not isinstance(part, Indicator))
            self._red.discard(face)
            name = meld_name(part) if isinstance(part, Group) else face_name(shown)
            remove = (
                tr("Remove the indicator {tiles}") if isinstance(part, Indicator) else tr("Remove {tiles}")
            )
            tile = TileButton(self._art, shown, remove.format(tiles=name))
            tile.clicked.connect(partial(self._remove, part))
            self._row.addWidget(tile)
            self.tiles.append(tile)
        self._row.addSpacing(_GAP)
        self._captions += _GAP

    def _remove(self, part: DraftPart) -> None:
        self.removed.emit(part)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        full = self._art.plain(0).deviceIndependentSize()
        shrink = min(1, (self.width() - self._captions) / (max(1, len(self.tiles)) * (full.width() + 1)))
        for tile in self.tiles:
            tile.setIconSize((full * max(shrink, 0.2)).toSize())
            tile.setFixedSize(tile.iconSize())
