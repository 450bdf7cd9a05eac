"""The window's part in playing together: hosting a room, or being a guest in one."""

from contextlib import suppress

from PySide6.QtCore import QObject, Signal

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import Record
from mahjongconnect.engine.contest import Arrangement
from mahjongconnect.engine.opening import IN_COMPANY
from mahjongconnect.engine.services import Services
from mahjongconnect.engine.together.addresses import adapters
from mahjongconnect.engine.together.guest import Guest, LocalGuest, RemoteGuest, join_message, keep_results
from mahjongconnect.engine.together.hosting import Hosting, SavedRoom
from mahjongconnect.engine.together.link import JoinLink
from mahjongconnect.engine.together.messages import Sight, Waiting, clean_name
from mahjongconnect.engine.together.room import Room, RoomState
from mahjongconnect.engine.together.visitor import Wording
from mahjongconnect.engine.together.web import Site
from mahjongconnect.storage.settings import Setting

NAME = Setting("together_name", "")
LINK = Setting("together_link", "")  # of the room last joined, for as long as there is a seat in it
TOKEN = Setting("together_token", "")
_PURPOSE = "window"


class Party(QObject):
    changed = Signal()

    def __init__(self, services: Services, wording: Wording, site: Site, parent: QObject) -> None:
        super().__init__(parent)
        self.hosting: Hosting | None = None
        self.guest: Guest | None = None  # the player here, in whoever's room
        self.records: list[Record] = []  # of the game that has just ended
        self.language = "en"
        self._services = services
        self._preferences = services.preferences
        self._needs = (_PURPOSE, services, wording, site)

    @property
    def room(self) -> Room | None:
        return self.hosting.room if self.hosting else None

    @property
    def latest(self) -> Waiting | Sight | None:
        return self.guest.latest if self.guest else None

    @property
    def under_way(self) -> bool:
        return isinstance(self.latest, Sight) and not self.latest.over

    @property
    def can_reopen(self) -> bool:
        return bool(self._services.rooms.kept(_PURPOSE))

    def host(self, arrangement: Arrangement, name: str) -> None:
        """In place of any room that was left. Nobody else can come until `invite` is called."""
        self._preferences.remember(together_name=clean_name(name))
        self.leave()
        while earlier := Hosting.reopened(*self._needs):
            earlier.close()
            if not earlier.forget():
                break
        self.hosting = Hosting(SavedRoom(RoomState(arrangement)), *self._needs)
        self.take_part(True)

    def invite(self, address: str = "") -> None:
        """Raises InputError if it cannot listen there."""
        assert self.hosting is not None
        try:
            self.hosting.listen(address or adapters()[0].address)
        finally:
            self.changed.emit()

    def take_part(self, playing: bool) -> None:
        """In the host's lobby. Raises InputError, and looks on, if every seat is a person's."""
        assert self.hosting is not None
        room, own = self.hosting.room, self.hosting.room.seats.known(self.hosting.own_token)
        self._let_go()
        if own:
            room.remove(own)
        try:
            self._sit_down(NAME.of(self._preferences.settings) * playing)
        except InputError:
            self._sit_down("")
            raise

    def reopen(self) -> bool:
        """Take up the room that was being hosted, under the same link if that is still to be had."""
        self.hosting = hosting = Hosting.reopened(*self._needs)
        if hosting is None:
            return False
        if hosting.address:
            likeliest = adapters()[0].address
            for where in ((hosting.address, hosting.port), (likeliest, hosting.port), (likeliest, 0)):
                with suppress(InputError):
                    hosting.listen(*where)
                    break
        self._sit_down("")
        return True

    def join(self, link: JoinLink, name: str) -> None:
        """With the seat that this player had there, if any."""
        settings, name = self._preferences.settings, clean_name(name)
        token = TOKEN.of(settings) * LINK.of(settings).endswith(f"#{link.code}")
        self.suspend()
        self._preferences.remember(together_name=name, together_link=str(link), together_token=token)
        self._follow(RemoteGuest(join_message(link.code, name, token, self.language), link, self))

    def leave(self) -> None:
        """A host ends the game for everybody. A guest's seat waits, and the same link leads back to it."""
        hosting = self.hosting
        self._part(InputError("The host has ended the game."))
        if hosting:
            hosting.forget()
        self.changed.emit()

    def suspend(self) -> None:
        """A game that is under way is kept, and its guests wait for it to be reopened."""
        if self.room and self.room.contest and not self.room.contest.over:
            self._part(None)
        else:
            self.leave()

    def _part(self, why: InputError | None) -> None:
        self._let_go()
        if self.hosting:
            self.hosting.close(why)
            self.hosting.deleteLater()
        self.hosting = None
        self._preferences.remember(**{IN_COMPANY.name: ""})

    def _let_go(self) -> None:
        if guest := self.guest:
            self.guest, self.records = None, []
            guest.changed.disconnect(self._heard)
            guest.close()
            guest.deleteLater()

    def _sit_down(self, name: str) -> None:
        """Without a name, in the seat that the host had, or else looking on."""
        hosting = self.hosting
        assert hosting is not None
        token = hosting.own_token if hosting.room.seats.known(hosting.own_token) else ""
        guest = LocalGuest(
            join_message(hosting.room.code, name, token, self.language), hosting.room, hosting.door, self
        )
        hosting.own_token = guest.visitor.seat.token if guest.visitor.seat else ""
        hosting.room.changed()
        self._follow(guest)

    def _follow(self, guest: Guest) -> None:
        self.guest = guest
        guest.changed.connect(self._heard)
        self._preferences.remember(**{IN_COMPANY.name: "host" if self.hosting else "guest"})
        self.changed.emit()

    def _heard(self) -> None:
        guest, latest = self.guest, self.latest
        assert guest is not None
        if not self.hosting:
            gone = bool(guest.refusal and guest.refusal.forget)
            seat = {TOKEN.name: "", LINK.name: ""} if gone else {TOKEN.name: guest.join.token or ""}
            if any(self._preferences.settings.value(name) != value for name, value in seat.items()):
                self._preferences.remember(**seat)
        if not (isinstance(latest, Sight) and latest.over):
            self.records = []
        elif not (self.records or guest.fault):
            try:
                self.records = keep_results(latest, self._services)
            except InputError as error:
                guest.give_up(error)
                return
        self.changed.emit()
