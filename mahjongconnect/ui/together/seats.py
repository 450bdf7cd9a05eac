"""Who has which seat, and what the host can do about each."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QMenu, QPushButton, QVBoxLayout, QWidget

from mahjongconnect.engine.together.messages import MAX_SEATS, Fellow
from mahjongconnect.engine.together.party import Party
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.theme import dress
from mahjongconnect.ui.kit.widgets import ElidedLabel, announce, label
from mahjongconnect.ui.together.words import venue_of

_STYLE = """
    #seat { background: $control; border-radius: 8px; }
    #seat #name { font-weight: bold; }
    #seat QPushButton { padding: 0 10px; background: transparent; font-weight: bold; }
    #seat QPushButton:hover { background: $hover; }
    #seat QPushButton::menu-indicator { width: 0; }
"""


class LobbySeat(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.name, self.note, self.more = ElidedLabel(), label(), QPushButton("•••", autoDefault=False)
        self.menu = QMenu(self)
        self.more.setMenu(self.menu)
        self.setObjectName("seat")
        self.name.setObjectName("name")
        self.note.setObjectName("caption")
        self.setMinimumHeight(26)
        self.setMaximumHeight(max(44, 2 * self.fontMetrics().height()))
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 0, 6, 0)
        row.addWidget(self.name, 1)
        row.addWidget(self.note)
        row.addWidget(self.more, 0, Qt.AlignmentFlag.AlignVCenter)

    def present(self, fellow: Fellow, own: bool, managed: bool) -> None:
        self.name.setText(fellow.name)
        self.note.setText(tr("You", "a seat") if own else fellow.note)
        self.more.setVisible(managed)
        self.more.setAccessibleName(tr("Seat of {name}").format(name=fellow.name))


class SeatList(QWidget):
    def __init__(self, party: Party) -> None:
        super().__init__()
        self._party = party
        self._people: set[str] | None = None
        self.rows = [LobbySeat() for _ in range(MAX_SEATS)]
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(3)
        for number, row in enumerate(self.rows):
            column.addWidget(row, 100)
            row.menu.aboutToShow.connect(partial(self._fill_menu, number))
        column.addStretch(1)
        dress(self, _STYLE)

    def refresh(self) -> None:
        latest, room = self._party.latest, self._party.room
        fellows = latest.people if latest else ()
        for number, row in enumerate(self.rows):
            row.setVisible(number < len(fellows))
            if latest and number < len(fellows):
                own = number == latest.seat
                row.present(fellows[number], own, bool(room and not (own and (room.contest or not number))))
        people = {fellow.name for fellow in fellows if not fellow.computer}
        for name in people - (self._people or people):
            announce(self, tr("{name} has joined.").format(name=name))
        self._people = people

    def _fill_menu(self, number: int) -> None:
        menu, hosting = self.rows[number].menu, self._party.hosting
        menu.clear()
        if hosting is None or number >= len(hosting.room.seats):
            return
        room, seat = hosting.room, hosting.room.seats[number]
        guest = bool(seat.token) and seat.token != hosting.own_token

        def add(text: str, run: Callable[[], object], checked: bool | None = None) -> None:
            action = menu.addAction(text)
            action.triggered.connect(lambda: run())
            action.setCheckable(checked is not None)
            action.setChecked(bool(checked))

        for level in () if seat.token else room.kind.levels:
            name = venue_of(room.arrangement.game).level_name(level)
            add(name, partial(room.set_level, seat, level), level == seat.level and not seat.offered)
        menu.addSeparator()
        if room.contest and guest:
            add(tr("Let the computer cover"), partial(room.cover, seat, not seat.covered), seat.covered)
        if room.contest and not seat.offered:
            add(tr("Give the seat to a newcomer"), partial(room.remove, seat, offered=True))
        if number and not room.contest:
            add(tr("Move up"), partial(room.move_up, seat))
        if guest or not (seat.token or room.contest or len(room.seats) == room.seating[0]):
            add(tr("Remove"), partial(room.remove, seat))
