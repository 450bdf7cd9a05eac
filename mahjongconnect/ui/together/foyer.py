"""Before any room: host a game, join one, or race the computer."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from mahjongconnect.engine.together.hosting import contest_of, shared_games
from mahjongconnect.engine.together.messages import MAX_NAME_LENGTH
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import announce, button, label
from mahjongconnect.ui.together.words import venue_of


class Foyer(QWidget):
    hosted = Signal(str, bool)  # a game, and whether others are invited
    joined = Signal()
    reopened = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.name, self.link = QLineEdit(maxLength=MAX_NAME_LENGTH), QLineEdit()
        self.name.setPlaceholderText(tr("Player"))
        self.name.setMaximumWidth(220)
        self.link.setAccessibleName(tr("The host's link"))
        self.link.setPlaceholderText(tr("The host's link"))
        self.link.returnPressed.connect(self.joined)
        self.join = button(tr("&Join"), self.joined.emit)
        self.reopen = button(tr("&Go on with the game that you were hosting"), self.reopened.emit)
        self.reopen.setObjectName("primary")
        self.remark = label(wrap=True, bold=True)
        self.remark.setObjectName("title")
        self.setFocusProxy(self.name)
        self._lay_out()

    @property
    def player(self) -> str:
        return self.name.text().strip() or self.name.placeholderText()

    def say(self, text: str) -> None:
        if text != self.remark.text():
            announce(self, text)
        self.remark.setText(text)

    def _lay_out(self) -> None:
        heading, caption = label(tr("Play together")), label(tr("Your &name:"))
        heading.setObjectName("heading")
        caption.setBuddy(self.name)
        top, rows = QHBoxLayout(), QVBoxLayout(self)
        for each, stretch in ((heading, 1), (caption, 0), (self.name, 1)):
            top.addWidget(each, stretch)
        races = [game for game in shared_games() if not contest_of(game).timed]
        cards = (
            (
                tr("Host a game"),
                tr("Friends on your network join with a phone's browser or with this program."),
                self._buttons(shared_games()[::-1], invited=True),
            ),
            (
                tr("Join a game"),
                tr("Type or paste the link that the host's screen shows."),
                [self.link, self.join],
            ),
            (
                tr("Race the computer"),
                tr("Clear the same board before your rivals do. No network is needed."),
                self._buttons(races[::-1], invited=False),
            ),
        )
        rows.setContentsMargins(0, 0, 0, 0)
        rows.setSpacing(10)
        rows.addStretch()
        rows.addLayout(top)
        rows.addWidget(self.reopen)
        for card in cards:
            rows.addWidget(_card(*card))
        rows.addWidget(self.remark)
        rows.addStretch()
        order = [self.name, self.reopen, *(each for *_, controls in cards for each in controls)]
        for earlier, later in pairwise(order):
            self.setTabOrder(earlier, later)

    def _buttons(self, games: list[str], invited: bool) -> list[QWidget]:
        buttons = [button(venue_of(game).name(), partial(self.hosted.emit, game, invited)) for game in games]
        for each in buttons:
            each.setObjectName("primary" * invited)
            each.setAutoDefault(True)  # so that Enter presses it
        return [*buttons]


def _card(title: str, text: str, controls: list[QWidget]) -> QFrame:
    card, name = QFrame(), label(title, scale=1.25, bold=True)
    card.setObjectName("card")
    card.setAccessibleName(title)
    name.setObjectName("title")
    grid = QGridLayout(card)
    grid.setContentsMargins(16, 10, 16, 14)
    grid.addWidget(name, 0, 0, 1, len(controls))
    grid.addWidget(label(text, wrap=True), 1, 0, 1, len(controls))
    for column, each in enumerate(controls):
        each.setAccessibleDescription(title)
        grid.addWidget(each, 2, column)
    return card
