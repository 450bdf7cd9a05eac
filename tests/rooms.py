"""Rooms with no socket and no waiting, and what scripted guests have in common."""

import json
import zlib

import msgspec

from mahjongconnect.engine.connect.race import ConnectRace
from mahjongconnect.engine.contest import Arrangement
from mahjongconnect.engine.solitaire.race import SolitaireRace
from mahjongconnect.engine.together.door import Door
from mahjongconnect.engine.together.hosting import contest_of
from mahjongconnect.engine.together.room import Room, RoomState
from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.games.solitaire.setup import SolitaireSetup
from mahjongconnect.games.table.rules import preset
from mahjongconnect.ui.together.words import RoomWords
from tests.games.solitaire.shapes import layout_of

MARKUP = "<img src=x onerror=f()>"  # a name
MOUND = [(x, y, z) for z in (0, 1) for x in range(2 * z, 10 - 2 * z, 2) for y in range(0, 6, 2)]


def table(rules="quick", timer=0, helped=True, **changes):
    return Arrangement("table", preset(rules, **changes).to_json(), helped, timer, beat=0.01)


def race(game, size="small", **choices):
    if game == "connect":
        return Arrangement(game, ConnectRace.options_of(ConnectSetup(size, 1)), **choices)
    return Arrangement(game, SolitaireRace.options_of(SolitaireSetup(layout_of(MOUND), "1")), **choices)


def pick(moves):
    """Always the same one among the same moves: a win if there is one, and a shuffle only if it must."""
    ids = sorted(move["id"] for move in moves)
    liked = (
        [each for each in ids if each.startswith("w")] or [each for each in ids if each != "shuffle"] or ids
    )
    return liked[zlib.crc32(" ".join(ids).encode()) % len(liked)]


def mutated(value, chance):
    """JSON with one part, at any depth, left out or replaced."""
    if isinstance(value, dict | list) and value and chance.random() < 0.93:
        copy = value.copy()
        key = chance.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
        if chance.random() < 0.04:
            del copy[key]
        else:
            copy[key] = mutated(copy[key], chance)
        return copy
    if type(value) is int and chance.random() < 0.6:
        return chance.choice([value + 1, value - 1, chance.randrange(50), None])
    return chance.choice([None, True, -1, 10**30, 1e300, "", "{0}", MARKUP, "x" * 999, [], {}, [value] * 2])


def garbled(data, chance):
    """Bytes with a stretch left out, repeated or replaced."""
    start = chance.randrange(len(data))
    end = start + chance.choice([0, 1, 2, 10, 1000])
    filling = chance.choice(
        [b"", chance.randbytes(3), data[start:end] * 40, b"\r\n", b"[" * 3000, b"\\ud800"]
    )
    return data[:start] + filling + data[end:]


class Clockwork:
    """A scheduler whose time moves only when it is told to."""

    def __init__(self):
        self.time = 0.0
        self.appointments = {}

    def now(self):
        return self.time

    def start(self, key, wait, then, job=()):
        self.appointments[key] = (self.time + wait, then, job)

    def cancel(self, key):
        self.appointments.pop(key, None)

    def keep_next(self, until=float("inf")):
        key = min(self.appointments, key=lambda key: self.appointments[key][0], default=None)
        if key is None or self.appointments[key][0] > until:
            return False
        due, then, job = self.appointments.pop(key)
        self.time = max(self.time, due)
        then(job[0](*job[1:]) if job else None)
        return True

    def advance(self, seconds):
        until = self.time + seconds
        while self.keep_next(until):
            pass
        self.time = until


class Script:
    """A guest that keeps what it hears. Its subclasses supply the connection and `send_text`."""

    def __init__(self, code, name, **extras):
        self.joining = {"type": "join", "protocol": 1, "code": code, "name": name, **extras}
        self.texts, self.last, self.closed = [], {}, False

    @property
    def view(self):
        return self.last.get("view")

    @property
    def moves(self):
        return self.view["moves"] if self.view else []

    @property
    def reason(self):
        return self.last["refused"]["reason"] if "refused" in self.last else None

    def hear(self, text):
        self.texts.append(text)
        message = json.loads(text)
        self.last[message["type"]] = message
        if message["type"] == "seated":
            self.joining["token"] = message["token"]

    def say(self, **message):
        self.send_text(json.dumps(message))

    def move(self, choice=None):
        self.say(**(message := {"type": "move", "turn": self.view["turn"], "id": choice or pick(self.moves)}))
        return message


class Caller(Script):
    def __init__(self, house, name, address="guest", **extras):
        super().__init__(house.room.code, name, **extras)
        self.house, self.address = house, address

    def connect(self, join=True):
        self.last, self.closed = {}, False
        self.line = line = _Line(self)
        self.visitor = self.house.door.arrive(line, self.address)
        if join:
            self.say(**self.joining)
        return self

    def send_text(self, text):
        self.house.door.receive(self.visitor, text)

    def drop(self):
        self.house.door.turn_away(self.visitor)


class _Line:
    def __init__(self, caller):
        self.caller, self.deaf = caller, False

    def send(self, text):
        if self.caller.line is self and not self.deaf:
            self.caller.hear(text)

    def close(self):
        self.caller.closed |= self.caller.line is self


class House:
    """A room, its door and its guests."""

    def __init__(self, arrangement, guests=2, seed="rooms", **extras):
        self.open(RoomState(arrangement))
        self.guests = [self.call(f"Guest {number}", **extras) for number in range(guests)]
        if seed:
            self.room.start(seed)

    def open(self, state):
        self.clock = Clockwork()
        self.room = Room(state, contest_of, self.clock, RoomWords())
        self.room.on_change = self._save
        self.door = Door(self.room)

    def call(self, name, **extras):
        return Caller(self, name, **extras).connect()

    def crash(self):
        self.open(msgspec.json.decode(self.saved, type=RoomState))
        for guest in self.guests:
            guest.connect()

    def next_to_move(self):
        """Once all that happens by itself within a minute has. None when nobody has a move."""
        until = self.clock.time + 60
        while not any(guest.moves for guest in self.guests) and self.clock.keep_next(until):
            pass
        self.clock.advance(0.2)
        return min(
            (each for each in self.guests if each.moves), key=lambda each: each.view["turn"], default=None
        )

    def play(self, until=lambda: False):
        while (guest := self.next_to_move()) and not until():
            guest.move()

    def _save(self):
        self.saved = msgspec.json.encode(self.room.state())
