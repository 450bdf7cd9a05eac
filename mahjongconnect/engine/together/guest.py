"""A program's end of the line: it joins, comes back after a drop, and checks what the host says."""

import secrets
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from msgspec.structs import replace as changed
from PySide6.QtCore import QObject, Qt, QTimer, QUrl, Signal
from PySide6.QtNetwork import QNetworkProxy
from PySide6.QtWebSockets import QWebSocket

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import Record
from mahjongconnect.engine.chatter import hush
from mahjongconnect.engine.opening import opener_of
from mahjongconnect.engine.services import Services
from mahjongconnect.engine.together.door import Door
from mahjongconnect.engine.together.link import JoinLink
from mahjongconnect.engine.together.messages import (
    MAX_HOST_BYTES,
    PROTOCOL,
    Choose,
    FromGuest,
    Join,
    Refused,
    Seated,
    Sight,
    Waiting,
    from_host,
    not_understood,
    written,
)
from mahjongconnect.engine.together.room import Room
from mahjongconnect.engine.together.visitor import Visitor
from mahjongconnect.engine.together.web import SOCKET_PATH

MOST_FROM_A_HOST = 500  # messages in a second: eight racers at their limit cause a third of that
_RETRY_MS = 1000
_PULSE_MS = 4000
_SILENT_PULSES = 3


def join_message(code: str, name: str, token: str, language: str) -> Join:
    return Join(PROTOCOL, code, name, token or None, secrets.token_hex(16), language, program=True)


class Guest(QObject):
    """The player at this computer, whether the room is here too or elsewhere."""

    changed = Signal()

    def __init__(self, join: Join, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.join = join
        self.latest: Waiting | Sight | None = None
        self.refusal: Refused | None = None  # after which nothing more is heard
        self.fault: InputError | None = None  # the same, but it is the host that was at fault
        self.connected = False
        self._unanswered: Choose | None = None

    @property
    def ended(self) -> bool:
        return bool(self.refusal or self.fault)

    def say(self, message: FromGuest) -> None:
        raise NotImplementedError

    def close(self) -> None:
        raise NotImplementedError

    def choose(self, choice: str) -> None:
        """One move for each turn. It is sent again after a drop, which the turn's number makes harmless."""
        if (
            isinstance(self.latest, Sight)
            and self._unanswered is None
            and {"id": choice} in self.latest.moves
        ):
            self._unanswered = Choose(self.latest.turn, choice)
            self.say(self._unanswered)

    def give_up(self, fault: InputError) -> None:
        self.fault, self.connected = fault, False
        self.close()
        self.changed.emit()

    def _hear(self, text: str) -> None:
        if self.ended:
            return
        try:
            message = from_host(text)
        except InputError as error:
            self.give_up(error)
            return
        match message:
            case Seated(token):
                self.join = changed(self.join, token=token)
                if self._unanswered:
                    self.say(self._unanswered)
                return
            case Refused():
                self.refusal, self.connected = message, False
                self.close()
            case Waiting() | Sight():
                if message.seat is not None and message.seat >= len(message.people):
                    self.give_up(not_understood("seat"))
                    return
                if self._unanswered and not (
                    isinstance(message, Sight) and message.turn == self._unanswered.turn
                ):
                    self._unanswered = None
                self.latest, self.connected = message, True
        self.changed.emit()


class _Pipe(QObject):
    """Carries text to the event loop's next round, as a network would."""

    _sent = Signal(str)

    def __init__(self, receive: Callable[[str], object], parent: QObject) -> None:
        super().__init__(parent)
        self._receive: Callable[[str], object] | None = receive
        self._sent.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def send(self, text: str) -> None:
        self._sent.emit(text)

    def close(self) -> None:
        """What is on its way still arrives."""

    def cut(self) -> None:
        self._receive = None

    def _deliver(self, text: str) -> None:
        if self._receive:
            self._receive(text)


class LocalGuest(Guest):
    """The host's own player, who is told no more than any other. Without a name, an onlooker."""

    def __init__(self, join: Join, room: Room, door: Door, parent: QObject | None = None) -> None:
        super().__init__(join, parent)
        self._door = door
        self._inward = _Pipe(self._hear, self)
        self.visitor = Visitor(self._inward, "", language=join.language, program=True)
        self._outward = _Pipe(partial(door.receive, self.visitor), self)
        if join.name or join.token:
            room.seat(self.visitor, join)
        else:
            room.look_on(self.visitor)

    def say(self, message: FromGuest) -> None:
        self._outward.send(written(message))

    def close(self) -> None:
        self._inward.cut()
        self._door.turn_away(self.visitor)


class RemoteGuest(Guest):
    def __init__(self, join: Join, link: JoinLink, parent: QObject | None = None) -> None:
        super().__init__(join, parent)
        hush()
        self.link = link
        self.attempts = 0  # that have failed since the host was last heard
        self._closed = False
        self._quiet = 0
        self._busy_until = 0.0
        self._web = web = QWebSocket(parent=self)
        web.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        web.setMaxAllowedIncomingFrameSize(MAX_HOST_BYTES)
        web.setMaxAllowedIncomingMessageSize(MAX_HOST_BYTES)
        web.connected.connect(self._knock)
        web.textMessageReceived.connect(self._receive)
        web.binaryMessageReceived.connect(self._refuse_binary)
        web.pong.connect(self._note_life)
        web.disconnected.connect(self._lost)
        web.errorOccurred.connect(self._lost)
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retry.timeout.connect(self._open)
        self._pulse = QTimer(self, interval=_PULSE_MS)
        self._pulse.timeout.connect(self._take_pulse)
        self._open()

    def say(self, message: FromGuest) -> None:
        if self._web.isValid():
            self._web.sendTextMessage(written(message))

    def close(self) -> None:
        self._closed = True
        self._retry.stop()
        self._pulse.stop()
        if self._web.isValid():
            self._web.close()
        else:  # Qt would write its goodbye to a socket that is not open
            self._web.abort()

    def _open(self) -> None:
        self._note_life()
        self._pulse.start()
        self._web.open(QUrl(f"ws://{self.link.authority}{SOCKET_PATH}"))

    def _knock(self) -> None:
        self.say(self.join)

    def _receive(self, text: str) -> None:
        now = time.monotonic()
        self._busy_until = max(self._busy_until, now) + 1 / MOST_FROM_A_HOST
        self._quiet = self.attempts = 0
        if self._busy_until < now + 1:
            self._hear(text)
        elif not self.ended:
            self.give_up(InputError("Too many messages came at once."))

    def _refuse_binary(self) -> None:
        self._receive("")

    def _note_life(self) -> None:
        self._quiet = 0

    def _take_pulse(self) -> None:
        self._quiet += 1
        if self._quiet > _SILENT_PULSES:
            self._web.abort()
            self._lost()
        elif self._web.isValid():
            self._web.ping()

    def _lost(self) -> None:
        if not (self._closed or self._retry.isActive()):
            self.connected, self.attempts = False, self.attempts + 1
            self._pulse.stop()
            self._retry.start()
            self._web.abort()
            self.changed.emit()


def keep_results(sight: Sight, services: Services) -> list[Record]:
    """Count a finished game in this player's statistics, once however often it is sent. It sets no best."""
    scribe, kept = opener_of(sight.game).scribe(), []
    for number, text in enumerate(sight.records):
        record = replace(Record.from_json(text), id=f"together-{sight.playing}-{sight.seat}-{number}")
        if record.game != sight.game or not scribe.is_over(state := scribe.read(record)):
            raise not_understood("records")
        if not services.autosave.knows(record.id):
            services.autosave.finish(record, replace(scribe.result(state, record.seconds), unaided=False))
        kept.append(record)
    return kept
