"""What stands between a connection and the room: the code, and the limits on what one visitor may do."""

from functools import partial

from mahjongconnect.core.errors import InputError
from mahjongconnect.engine.together.messages import PROTOCOL, Join, from_guest
from mahjongconnect.engine.together.room import Room
from mahjongconnect.engine.together.roster import same_secret
from mahjongconnect.engine.together.visitor import Connection, Visitor

SECONDS_TO_JOIN = 10
MESSAGES_A_SECOND = 20
MOST_WAITING = 40  # messages beyond the rate wait their turn, but no more than these
GUESS_SECONDS = 1
_SUSPICION_SECONDS = 60


class Door:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._scheduler = room.scheduler
        self._suspects: set[str] = set()  # the addresses that have lately guessed wrong

    def arrive(self, connection: Connection, address: str) -> Visitor:
        visitor = Visitor(connection, address)
        why = InputError("Joining took too long.")
        self._scheduler.start((visitor, "join"), SECONDS_TO_JOIN, lambda _: self.turn_away(visitor, why))
        return visitor

    def receive(self, visitor: Visitor, text: str) -> None:
        if visitor.gone:
            return
        visitor.inbox.append(text)
        if len(visitor.inbox) > MOST_WAITING:
            self.turn_away(visitor, InputError("Too many messages came at once."))
        elif len(visitor.inbox) == 1:
            self._read_on(visitor)

    def turn_away(self, visitor: Visitor, why: InputError | None = None, forget: bool = False) -> None:
        """Without a reason, for a connection that has dropped."""
        for waiting in ("join", "inbox", "guess"):
            self._scheduler.cancel((visitor, waiting))
        self._room.turn_away(visitor, why, forget)

    def _read_on(self, visitor: Visitor, _: None = None) -> None:
        while visitor.inbox and not visitor.gone:
            now = self._scheduler.now()
            busy_until = max(visitor.busy_until, now) + 1 / MESSAGES_A_SECOND
            if (early := busy_until - now - 1) > 0.001:
                self._scheduler.start((visitor, "inbox"), early, partial(self._read_on, visitor))
                return
            visitor.busy_until = busy_until
            try:
                message = from_guest(visitor.inbox.popleft())
            except InputError as error:
                self.turn_away(visitor, error)
                return
            if visitor in self._room.visitors:
                self._room.hear(visitor, message)
            elif isinstance(message, Join):
                self._knock(visitor, message)
            else:
                self.turn_away(visitor, InputError("Join the game first."))

    def _knock(self, visitor: Visitor, join: Join) -> None:
        """After a wrong guess even the right code waits, or the wait itself would tell which is which."""
        if visitor.knocked:  # a connection has one guess
            return
        visitor.knocked, visitor.language, visitor.program = True, join.language, join.program
        if not same_secret(join.code.strip().lower(), self._room.code):
            self._suspects.add(visitor.address)
            pardon = partial(self._pardon, visitor.address)
            self._scheduler.start((self, visitor.address), _SUSPICION_SECONDS, pardon)
        if visitor.address in self._suspects and not self._room.seats.known(join.token or ""):
            self._scheduler.start((visitor, "guess"), GUESS_SECONDS, partial(self._answer, visitor, join))
        else:
            self._answer(visitor, join)

    def _pardon(self, address: str, _: None) -> None:
        self._suspects.discard(address)

    def _answer(self, visitor: Visitor, join: Join, _: None = None) -> None:
        room = self._room
        self._scheduler.cancel((visitor, "join"))
        if join.protocol != PROTOCOL:
            self.turn_away(visitor, InputError("The host has another version of Mahjong Connect."))
        elif not same_secret(join.code.strip().lower(), room.code):
            self.turn_away(visitor, InputError("This link is not for the game that is being hosted here."))
        elif join.token and not room.seats.known(join.token):
            self.turn_away(visitor, InputError("You no longer have a seat in this game."), forget=True)
        else:
            try:
                room.seat(visitor, join)
            except InputError as error:
                self.turn_away(visitor, error)
