"""A room on this computer: saved after every change, and listened for only while it is open to others."""

from msgspec import MsgspecError, Struct, json
from PySide6.QtCore import QObject, Signal
from PySide6.QtNetwork import QHostAddress

from mahjongconnect.catalog import GAMES
from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import NewerVersionError, newer_option
from mahjongconnect.engine.contest import Contest
from mahjongconnect.engine.opening import opener_of
from mahjongconnect.engine.services import Services
from mahjongconnect.engine.together.addresses import adapters
from mahjongconnect.engine.together.door import Door
from mahjongconnect.engine.together.link import JoinLink
from mahjongconnect.engine.together.room import Room, RoomState
from mahjongconnect.engine.together.scheduler import QtScheduler
from mahjongconnect.engine.together.server import Server
from mahjongconnect.engine.together.visitor import Wording
from mahjongconnect.engine.together.web import Site

_VERSION = 1


class SavedRoom(Struct):
    room: RoomState
    address: str = ""  # none while the room is for this computer alone
    port: int = 0
    own_token: str = ""  # of the player at this computer, unless they sit out
    version: int = _VERSION


class _Versioned(Struct):
    version: int


def contest_of(game: str) -> type[Contest]:
    if (kind := opener_of(game).contest()) is None:
        raise newer_option(game)
    return kind


def shared_games() -> list[str]:
    return [game for game in GAMES if opener_of(game).contest()]


class Hosting(QObject):
    """`purpose` tells the window's room from those of the `host` command."""

    changed = Signal()

    def __init__(
        self, saved: SavedRoom, purpose: str, services: Services, wording: Wording, site: Site
    ) -> None:
        super().__init__()
        self.address, self.port, self.own_token = saved.address, saved.port, saved.own_token
        self.link: JoinLink | None = None
        self._purpose = purpose
        self._store = services.rooms
        self._site = site
        self._scheduler = QtScheduler(services.analyst, self)
        self.room = Room(saved.room, contest_of, self._scheduler, wording)
        self.room.on_change = self._save
        self.door = Door(self.room)
        self.server: Server | None = None

    @classmethod
    def reopened(cls, purpose: str, services: Services, wording: Wording, site: Site) -> "Hosting | None":
        """The room that was left last, not yet listening. One that is damaged is set aside."""
        store = services.rooms
        for code, text in store.kept(purpose):
            try:
                if json.decode(text, type=_Versioned).version > _VERSION:
                    raise newer_option("version")
                return cls(json.decode(text, type=SavedRoom), purpose, services, wording, site)
            except NewerVersionError:
                services.store.report_newer_game()
            except (MsgspecError, InputError):
                store.set_aside(code, text)
        return None

    def listen(self, address: str, port: int = 0) -> None:
        """Raises InputError, and listens nowhere, if that cannot be done."""
        self.server, self.link = self.server or Server(self.door, self._site, self), None
        self.address, self.port = address, self.server.listen(address, port)
        everywhere = QHostAddress(address).toString() in ("0.0.0.0", "::")
        self.link = JoinLink(adapters()[0].address if everywhere else address, self.port, self.room.code)
        self._save()

    def close(self, why: InputError | None = None) -> None:
        """Stop listening. The room stays saved until it is forgotten."""
        self.room.on_change = lambda: None
        self.room.close(why)
        if self.server:
            self.server.close()
        self._scheduler.close()
        self.link = None

    def forget(self) -> bool:
        return self._store.discard(self.room.code)

    def _save(self) -> None:
        saved = SavedRoom(self.room.state(), self.address, self.port, self.own_token)
        self._store.keep(self.room.code, self._purpose, json.encode(saved).decode())
        self.changed.emit()
