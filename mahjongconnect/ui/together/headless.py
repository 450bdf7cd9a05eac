"""Hosting with no window, for the `host` command."""

import json
import signal
from collections.abc import Callable
from contextlib import closing, suppress
from typing import NamedTuple

from msgspec import to_builtins
from PySide6.QtCore import QCoreApplication, QTimer

from mahjongconnect.core.errors import InputError
from mahjongconnect.engine.contest import Arrangement
from mahjongconnect.engine.services import Services
from mahjongconnect.engine.together.addresses import adapters
from mahjongconnect.engine.together.hosting import Hosting, SavedRoom
from mahjongconnect.engine.together.link import JoinLink
from mahjongconnect.engine.together.room import Room, RoomState
from mahjongconnect.ui.together.site import site
from mahjongconnect.ui.together.words import RoomWords

_LOOK_MS = 50  # Python hears a signal only while it is running
_LINGER_MS = 700  # so that the last view arrives, and a page can ask for its review
_RETURN_MS = 5000  # for the guests to come back, after a crash at the very end
_LONGEST_LINGER_MS = 120_000


class Invitation(NamedTuple):
    """The same one after a crash reopens the same game."""

    arrangement: Arrangement
    guests: int
    computers: int  # at least
    level: str
    seed: str | None
    address: str | None
    port: int


def host(
    invitation: Invitation, afresh: bool, services: Services, opened: Callable[[JoinLink], object]
) -> Room:
    """Until the game is over. Raises KeyboardInterrupt if it is stopped before that."""
    application = QCoreApplication.instance() or QCoreApplication([])
    with closing(_open(invitation, afresh, services)) as hosting:
        room, ending, patience = hosting.room, QTimer(singleShot=True), QTimer(singleShot=True)
        linger = _RETURN_MS if room.contest and room.contest.over else _LINGER_MS

        def look() -> None:
            if room.contest is None and len(room.seats.people) >= invitation.guests:
                room.start(invitation.seed)
            elif room.contest and room.contest.over and (room.busy or not patience.isActive()):
                ending.start(linger)
                if not patience.isActive():
                    patience.start(_LONGEST_LINGER_MS)

        looking = QTimer(interval=_LOOK_MS)
        looking.timeout.connect(look)
        for timer in (ending, patience):
            timer.timeout.connect(application.quit)
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: application.quit())
        assert hosting.link is not None
        opened(hosting.link)
        looking.start()
        application.exec()
        hosting.forget()
        if not (room.contest and room.contest.over):
            hosting.close(InputError("The host has ended the game."))
            raise KeyboardInterrupt
    return room


def _open(invitation: Invitation, afresh: bool, services: Services) -> Hosting:
    needs = (json.dumps(to_builtins(invitation), sort_keys=True), services, RoomWords(), site())
    if earlier := Hosting.reopened(*needs):
        with suppress(InputError):  # its port is taken, perhaps because that host is still running
            earlier.listen(earlier.address, earlier.port)
            if not afresh:
                return earlier
            earlier.forget()
        earlier.close()
    hosting = Hosting(SavedRoom(RoomState(invitation.arrangement)), *needs)
    room = hosting.room
    room.seats.fit(
        range(max(invitation.guests + invitation.computers, room.seating[0]), room.seating.stop), ""
    )
    for number, seat in enumerate(room.seats):
        seat.level, seat.offered = invitation.level, number < invitation.guests
    hosting.listen(invitation.address or adapters()[0].address, invitation.port)
    return hosting
