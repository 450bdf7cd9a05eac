"""New Game, for Connect: three sizes, the modes and Start at a glance, and all else folded away."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QDialog, QHBoxLayout, QToolButton, QVBoxLayout, QWidget

from mahjongconnect.core.errors import InputError
from mahjongconnect.engine.services import Services
from mahjongconnect.games.connect.modes import ARCADE, JOURNEY
from mahjongconnect.games.connect.parameters import SIZES
from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.connect.doors import ModeButton, arcade_card, journey_card
from mahjongconnect.ui.connect.names import kind_name, option_names, size_name
from mahjongconnect.ui.connect.options import Options
from mahjongconnect.ui.connect.preview import Preview
from mahjongconnect.ui.kit.text import explain, tr, trn
from mahjongconnect.ui.kit.widgets import announce, button, label, start_buttons
from mahjongconnect.ui.kit.words import dotted

_FIRST_SIZES = ("small", "medium", "large")


class SizeCard(QAbstractButton):
    stepped = Signal(int)
    double_clicked = Signal()

    def __init__(self, size: str, settings: Settings) -> None:
        super().__init__()
        grid = SIZES[size]
        self.preview = Preview(settings, SIZES[_FIRST_SIZES[-1]].width)
        self.preview.setMinimumSize(150, 98)
        self.setText(f"{size_name(size)}, {grid.width} × {grid.height}")
        self.setCheckable(True)
        words, rows = QHBoxLayout(), QVBoxLayout(self)
        words.addStretch()
        words.addWidget(label(size_name(size), bold=True))
        words.addWidget(label(f"{grid.width} × {grid.height}"))
        words.addStretch()
        rows.setContentsMargins(8, 8, 8, 8)
        rows.addWidget(self.preview, 1)
        rows.addLayout(words)

    def fold(self, folded: bool) -> None:
        self.preview.setHidden(folded)
        self.updateGeometry()

    def nextCheckState(self) -> None:
        """The dialog checks the card of the chosen size, and none for any other."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.double_clicked.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.stepped.emit(1 if event.key() == Qt.Key.Key_Right else -1)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, area = self.palette(), QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(palette.highlight(), 3) if self.isChecked() else QPen(palette.mid(), 1))
            painter.setBrush(palette.base() if self.isChecked() else palette.window())
            painter.drawRoundedRect(area, 10, 10)
            if self.hasFocus():
                painter.setPen(QPen(palette.windowText(), 1, Qt.PenStyle.DotLine))
                painter.drawRoundedRect(area.adjusted(3, 3, -3, -3), 7, 7)


class NewConnectDialog(QDialog):
    mode_chosen = Signal(str)  # in place of a board; the dialog has closed

    def __init__(self, offered: ConnectSetup, services: Services, parent: QWidget) -> None:
        super().__init__(parent)
        settings = services.preferences.settings
        self.setWindowTitle(tr("New Connect Game"))
        self.cards = {size: SizeCard(size, settings) for size in _FIRST_SIZES}
        self.doors = {JOURNEY: ModeButton(journey_card(services)), ARCADE: ModeButton(arcade_card(services))}
        self.more = QToolButton(autoRaise=True)
        self.more.setText(tr("&More options"))
        self.more.setCheckable(True)
        self.more.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.note = label(wrap=True)
        self.plain = button(tr("Plain &board"), self._make_plain)
        self.options = Options(offered)
        self.preview = Preview(settings)
        self.preview.setMinimumSize(250, 150)
        buttons, self.start = start_buttons(self)
        self.rows = QVBoxLayout(self)
        self._lay_out(buttons)
        for index, (size, card) in enumerate(self.cards.items()):
            card.clicked.connect(partial(self._choose, index, 0))
            card.stepped.connect(partial(self._choose, index))
            card.double_clicked.connect(self.start.click)
            if size == offered.size:
                card.setFocus()
        for name, door in self.doors.items():
            door.clicked.connect(partial(self._leave_for, name))
        self.options.changed.connect(self._refresh)
        self.more.toggled.connect(self._unfold)
        self.more.setChecked(offered.size not in self.cards)
        self._unfold(self.more.isChecked())
        self._refresh()

    def setup(self) -> ConnectSetup:
        return self.options.setup()

    def _lay_out(self, buttons: QWidget) -> None:
        sizes, modes, fold, folded = QHBoxLayout(), QHBoxLayout(), QHBoxLayout(), QHBoxLayout()
        for card in self.cards.values():
            sizes.addWidget(card, 1)
        for door in self.doors.values():
            modes.addWidget(door, 1)
        fold.addWidget(self.more)
        fold.addWidget(self.note, 1)
        fold.addWidget(self.plain)
        self.note.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.note.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        folded.setSpacing(12)
        folded.addWidget(self.preview, 1)
        folded.addWidget(self.options)
        for row in (sizes, modes, fold, folded):
            self.rows.addLayout(row)
        self.rows.addWidget(buttons)

    def _choose(self, index: int, step: int) -> None:
        size = _FIRST_SIZES[(index + step) % len(_FIRST_SIZES)]
        self.options.choose_size(size)
        self.cards[size].setFocus()

    def _leave_for(self, mode: str) -> None:
        self.reject()
        self.mode_chosen.emit(mode)

    def _make_plain(self) -> None:
        self.more.setFocus()
        self.options.make_plain()

    def _unfold(self, unfolded: bool) -> None:
        """The cards give up their pictures to the one beside the options, so that a small screen holds it all."""
        self.more.setArrowType(Qt.ArrowType.DownArrow if unfolded else Qt.ArrowType.RightArrow)
        for widget in (self.options, self.preview):
            widget.setVisible(unfolded)
        for card in self.cards.values():
            card.fold(unfolded)
        for door in self.doors.values():
            door.setHidden(unfolded)
        if self.isVisible():
            self.rows.activate()
            self.resize(self.sizeHint().expandedTo(self.minimumSize()))

    def _refresh(self) -> None:
        for size, card in self.cards.items():
            card.setChecked(size == self.options.chosen_size)
            # As among radio buttons, Tab stops only at the chosen one, so that Enter starts what is in focus.
            stop = card.isChecked() or self.options.chosen_size not in self.cards
            card.setFocusPolicy(Qt.FocusPolicy.StrongFocus if stop else Qt.FocusPolicy.ClickFocus)
            shown = ConnectSetup(size)
            with suppress(InputError):
                shown = replace(self.options.setup(size), number=1)
            card.preview.present(shown, card.isChecked())
        try:
            setup = self.setup()
        except InputError as error:
            self._say(explain(error), possible=False)
            return
        self.preview.present(setup, True)
        self.preview.setAccessibleName(kind_name(setup))
        self._say(dotted(*option_names(setup), trn("{n} tile", "{n} tiles", setup.tile_count)), possible=True)

    def _say(self, text: str, possible: bool) -> None:
        if not possible and text != self.note.text():
            announce(self, text)
        font = self.note.font()
        font.setBold(not possible)
        self.note.setFont(font)
        self.note.setText(text)
        self.preview.setEnabled(possible)
        self.start.setEnabled(possible)
        self.start.setAccessibleDescription("" if possible else text)
        self.plain.setVisible(not self.options.is_plain)
