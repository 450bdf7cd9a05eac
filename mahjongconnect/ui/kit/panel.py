"""Panels and passing messages that lie on the table, in place of message boxes."""

from collections.abc import Callable
from dataclasses import dataclass, field

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from mahjongconnect.ui.kit import theme
from mahjongconnect.ui.kit.ranking import Ranking, rankings_table
from mahjongconnect.ui.kit.widgets import announce, button, clear_layout, label

# Neutral, so that it suits every table.
ON_TABLE_STYLE = f"""
    #panel, #toast {{ background: rgba(16, 19, 21, 248);
        border: 1px solid rgba(255, 226, 160, 70); border-radius: 14px; }}
    #toast {{ color: {theme.TEXT}; padding: 6px 16px; }}
    #panel QLabel {{ color: {theme.TEXT}; background: transparent; }}
    #panel QLabel#title {{ color: {theme.PALE_GOLD}; }}
    #panel QLabel#figure {{ color: white; }}
    #panel QLabel#caption {{ color: {theme.MUTED}; }}
    #panel QPushButton {{ color: {theme.TEXT}; background: #34393b; border: 2px solid transparent;
        border-radius: 8px; padding: 6px 14px; outline: none; }}
    #panel QPushButton:hover {{ background: #464d50; }}
    #panel QPushButton#primary {{ color: {theme.ON_GOLD}; background: {theme.GOLD}; font-weight: bold; }}
    #panel QPushButton#primary:hover {{ background: {theme.PALE_GOLD}; }}
    #panel QPushButton:focus, #panel QPushButton#primary:focus {{ border-color: white; }}
    #panel QPushButton:disabled {{ color: {theme.DISABLED}; background: #24282a; }}
"""
MARGIN = 10
_BUTTONS_IN_A_ROW = 3
_WARY_MS = 400


@dataclass(frozen=True)
class Choice:
    text: str
    run: Callable[[], object] = field(compare=False)


@dataclass(frozen=True)
class Card:
    title: str
    text: str = ""
    choices: tuple[Choice, ...] = ()  # the first is the natural next step
    figures: tuple[tuple[str, str], ...] = ()  # each a value and its caption
    docked: bool = False  # along the bottom, leaving the board in view
    rankings: tuple[Ranking, ...] = ()  # beside the rest
    emblem: Callable[[], QWidget] | None = field(
        default=None, compare=False
    )  # makes what stands by the title


class Panel(QFrame):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.card: Card | None = None
        self.buttons: list[QPushButton] = []
        self._columns = QHBoxLayout(self)
        self._wary = QTimer(self, singleShot=True, interval=_WARY_MS)
        self._wary.timeout.connect(self._take_focus)
        self.setObjectName("panel")
        self.hide()

    def present(self, card: Card | None) -> None:
        changed, self.card = card != self.card, card
        if not changed:
            return
        clear_layout(self._columns)
        self.buttons = []
        self._wary.stop()
        if card is None:
            self.hide()
            return
        self.setStyleSheet(ON_TABLE_STYLE)
        self._fill(card)
        self.setAccessibleName(card.title)
        self.show()
        for child in self.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
            if not child.testAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide):
                child.show()  # now, so that the panel can be measured
        self.place()
        if card.docked or card.figures:  # these come unasked, perhaps while Enter is still being pressed
            self._wary.start()
        else:
            self._wary.stop()
            self._take_focus()
        announce(
            self,
            " ".join([f"{card.title}.", *(f"{name}: {value}." for value, name in card.figures), card.text]),
        )

    def place(self) -> None:
        room = self.parentWidget()
        if self.card and room:
            wanted = 620 if self.card.docked else 420 if self.card.text or self.card.figures else 260
            wanted += 200 * bool(self.card.rankings)
            width = max(self._columns.minimumSize().width(), wanted)
            width = min(width, room.width() - 2 * MARGIN)
            height = max(self._columns.totalHeightForWidth(width), self._columns.minimumSize().height())
            top = room.height() - height - MARGIN if self.card.docked else (room.height() - height) // 2
            self.setGeometry((room.width() - width) // 2, top, width, height)

    def showEvent(self, event: QShowEvent) -> None:
        """A page that comes on show gives the focus to its board, where Enter would do nothing."""
        if not event.spontaneous():
            self._wary.start()

    def _take_focus(self) -> None:
        if self.buttons and self.isVisible():
            self.buttons[0].setFocus()

    def _fill(self, card: Card) -> None:
        margins = (18, 10, 18, 12) if card.docked else (22, 16, 16, 16) if card.rankings else (28, 24, 28, 24)
        self._columns.setContentsMargins(*margins)
        self._columns.setSpacing(18)
        self._columns.addLayout(body := QVBoxLayout(), 1)
        if card.rankings:
            self._columns.addWidget(rankings_table(card.rankings))
        body.setSpacing(6 if card.docked else 16)
        body.addLayout(heading := QHBoxLayout())
        title = label(card.title, wrap=not card.emblem, scale=1.2 if card.docked else 2, bold=True)
        heading.addWidget(_centred(title, "title"))
        if card.emblem:
            heading.insertWidget(0, card.emblem())
            heading.insertStretch(0)
            heading.addStretch()
        if card.figures:
            figures = QGridLayout()
            figures.setHorizontalSpacing(22)
            figures.setVerticalSpacing(0)
            for column, (value, caption) in enumerate(card.figures):
                figures.addWidget(_centred(label(value, scale=1.7, bold=True), "figure"), 0, column)
                figures.addWidget(_centred(label(caption), "caption"), 1, column)
            body.addLayout(figures)
        if card.text:
            body.addWidget(_centred(label(card.text, wrap=True), "text"))
        rows = QVBoxLayout()
        rows.setSpacing(8)
        body.addLayout(rows)
        count = len(card.choices)
        in_a_row = count if card.docked or count <= _BUTTONS_IN_A_ROW else (count + 1) // 2
        for index, choice in enumerate(card.choices):
            if index % in_a_row == 0:
                row = QHBoxLayout()
                rows.addLayout(row)
            self.buttons.append(self._button(index, choice))
            row.addWidget(self.buttons[-1])

    def _button(self, index: int, choice: Choice) -> QPushButton:
        result = button(choice.text, lambda: self.card and self.card.choices[index].run())
        result.setObjectName("primary" if index == 0 else "")
        result.setAutoDefault(True)  # so that Enter presses it
        return result


class Toast(QLabel):
    """A sentence at the foot of the table that goes away by itself, unless it is to `stay`."""

    lapsed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("toast")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self._timer.timeout.connect(self.lapsed)
        self.hide()

    def say(self, text: str, above: int = 0, stay: bool = False) -> None:
        room = self.parentWidget()
        assert room is not None
        if not self.styleSheet():
            self.setStyleSheet(ON_TABLE_STYLE)
        self.setText(text)
        self.setWordWrap(False)
        width = min(self.sizeHint().width(), room.width() - 2 * MARGIN)
        self.setWordWrap(width < self.sizeHint().width())
        height = self.heightForWidth(width) if self.wordWrap() else self.sizeHint().height()
        self.setGeometry((room.width() - width) // 2, room.height() - height - above - 4, width, height)
        self.show()
        self.raise_()
        if stay:
            self._timer.stop()
        else:
            self._timer.start(2000 + 35 * len(text))
        announce(room, text)


def _centred(text: QLabel, name: str) -> QLabel:
    text.setObjectName(name)
    text.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return text
