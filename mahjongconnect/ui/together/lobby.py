"""The lobby: the invitation, the seats, and the host's choices before Start."""

from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFrame, QHBoxLayout, QVBoxLayout, QWidget

from mahjongconnect.core.errors import InputError
from mahjongconnect.engine.contest import Arrangement
from mahjongconnect.engine.together.hosting import contest_of, shared_games
from mahjongconnect.engine.together.party import Party
from mahjongconnect.ui.kit.entry import Shell
from mahjongconnect.ui.kit.text import explain, tr, trn
from mahjongconnect.ui.kit.widgets import ElidedLabel, button, combo, label, show_dialog
from mahjongconnect.ui.together.invitation import InvitationCard
from mahjongconnect.ui.together.seats import SeatList
from mahjongconnect.ui.together.words import length_text, venue_of

_TIMERS = (10, 20, 30, 60)


def usual_arrangement(game: str, shell: Shell) -> Arrangement:
    """What the player last chose for that game alone."""
    kind, venue = contest_of(game), venue_of(game)
    options = kind.options_of(venue.usual_setup(shell.page_of(game)))
    return Arrangement(game, options, kind.helped, beat=venue.beat(shell.services.preferences.settings))


class Lobby(QWidget):
    left = Signal()

    def __init__(self, party: Party, shell: Shell) -> None:
        super().__init__()
        self._party, self._shell = party, shell
        self.invitation, self.seats = InvitationCard(party), SeatList(party)
        self.title, self.waiting = (
            ElidedLabel(),
            label(tr("You are in. The host will start the game."), wrap=True),
        )
        self.title.setObjectName("heading")
        self.games = combo(((game, venue_of(game).name()) for game in shared_games()), None)
        self.games.setAccessibleName(tr("Game"))
        self.options = button(tr("&Options…"), self._choose_options)
        self.add = button(tr("&Add a computer player"), self._add_computer)
        seconds = [(n, trn("{n} second for a move", "{n} seconds for a move", n)) for n in _TIMERS]
        self.timer = combo([(0, tr("No timer")), *seconds], 0)
        self.timer.setAccessibleName(tr("Timer"))
        self.length = combo(((n, length_text(n)) for n in (1, 3, 5)), 1)
        self.length.setAccessibleName(tr("Length"))
        self.helped, self.playing = QCheckBox(tr("Allo&w hints")), QCheckBox(tr("I &play too"))
        self.playing.setToolTip(tr("Otherwise this screen shows only what everyone may see."))
        self.leave, self.start = button(tr("&Leave"), self.left.emit), button(tr("&Start"), self._start)
        self.start.setObjectName("primary")
        self.start.setAutoDefault(True)
        self._lay_out()
        self.games.activated.connect(self._choose_game)
        self.timer.activated.connect(lambda: self._change(timer=self.timer.currentData()))
        self.length.activated.connect(lambda: self._change(best_of=self.length.currentData()))
        self.helped.clicked.connect(lambda: self._change(helped=self.helped.isChecked()))
        self.playing.clicked.connect(self._take_part)

    def refresh(self) -> None:
        latest, hosting, room = self._party.latest, self._party.hosting, self._party.room
        self.title.setText(latest.title if latest else "")
        self.seats.refresh()
        self.invitation.refresh()
        for each in (self.invitation, self.games, self.options, self.helped, self.playing, self.start):
            each.setVisible(room is not None)
        self.waiting.setVisible(room is None)
        self.timer.setVisible(bool(room and room.kind.timed))
        self.length.setVisible(bool(room and room.kind.lengths[1:]))
        self.add.setVisible(bool(room and room.seating[1:]))
        self.setFocusProxy(self.start if room else self.leave)
        if hosting and room:
            arrangement = room.arrangement
            _show(self.games, arrangement.game)
            _show(self.timer, arrangement.timer)
            _show(self.length, arrangement.best_of)
            self.helped.setChecked(arrangement.helped)
            self.playing.setChecked(bool(hosting.own_token))
            self.add.setEnabled(
                len(room.seats) < room.seating[-1] or any(seat.offered for seat in room.seats)
            )

    def _lay_out(self) -> None:
        card = QFrame()
        card.setObjectName("card")
        card.setMaximumWidth(620)
        rows, columns = QVBoxLayout(card), QHBoxLayout(self)
        rows.setContentsMargins(14, 12, 14, 12)
        rows.addWidget(self.title)
        rows.addLayout(_row(self.games, self.options, self.timer, self.length))
        rows.addWidget(self.seats, 1)
        rows.addWidget(self.waiting)
        rows.addLayout(ticks := _row(self.playing, self.helped))
        ticks.setSpacing(18)
        rows.addLayout(foot := _row(self.add))
        foot.addWidget(self.leave)
        foot.addWidget(self.start)
        columns.setContentsMargins(0, 0, 0, 0)
        columns.setSpacing(12)
        columns.addWidget(self.invitation, 4)
        columns.addWidget(card, 5)

    def _change(self, **choices: Any) -> None:
        if room := self._party.room:
            self._arrange(replace(room.arrangement, **choices))

    def _choose_game(self) -> None:
        if (room := self._party.room) and self.games.currentData() != room.arrangement.game:
            self._arrange(usual_arrangement(self.games.currentData(), self._shell))

    def _choose_options(self) -> None:
        if room := self._party.room:
            venue, kind = venue_of(room.arrangement.game), room.kind
            dialog: Any = venue.setup_dialog(room.arrangement.options, self._shell.services, self.window())
            dialog.start.setText(tr("OK"))
            show_dialog(dialog, lambda chosen: self._change(options=kind.options_of(chosen.setup())))

    def _arrange(self, arrangement: Arrangement) -> None:
        assert self._party.room is not None
        try:
            self._party.room.arrange(arrangement)
        except InputError as error:
            self._shell.notify(explain(error))
        self.refresh()

    def _take_part(self) -> None:
        try:
            self._party.take_part(self.playing.isChecked())
        except InputError as error:
            self._shell.notify(explain(error))

    def _add_computer(self) -> None:
        if room := self._party.room:
            levels = [seat.level for seat in room.seats if not seat.token]
            room.add_computer(levels[-1] if levels else room.kind.levels[0])

    def _start(self) -> None:
        if (room := self._party.room) and not room.contest:
            room.start()


def _row(*widgets: QWidget) -> QHBoxLayout:
    row = QHBoxLayout()
    for each in widgets:
        row.addWidget(each)
    row.addStretch()
    return row


def _show(choice: QComboBox, value: object) -> None:
    choice.setCurrentIndex(choice.findData(value))
