"""The seats of a room, and who may take one."""

import secrets
from itertools import count

from msgspec import Struct

from mahjongconnect.core.errors import InputError
from mahjongconnect.engine.contest import Entrant
from mahjongconnect.engine.together.messages import MAX_NAME_LENGTH, Reaction, clean_name


class Seat(Struct, eq=False):
    """A person's if it has a token, and otherwise a computer player's."""

    level: str  # of the computer player that has it, or would cover it
    name: str = ""
    token: str = ""
    ticket: str = ""
    covered: bool = False  # by a computer player, until its person is back
    offered: bool = False  # to the next newcomer
    turn: int = 0
    choices: tuple[str, ...] = ()  # as they were when the turn last changed
    reaction: Reaction | None = None
    reactions: int = 0

    @property
    def entrant(self) -> Entrant:
        return Entrant(self.name, "" if self.token and not self.covered else self.level)

    def vacate(self) -> None:
        self.name = self.token = self.ticket = ""
        self.covered, self.reaction = False, None


def same_secret(given: str, known: str) -> bool:
    return bool(known) and secrets.compare_digest(given.encode(), known.encode())


class Roster(list[Seat]):
    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self if seat.token]

    def known(self, token: str, ticket: str = "") -> Seat | None:
        return next(
            (seat for seat in self if same_secret(token, seat.token) or same_secret(ticket, seat.ticket)),
            None,
        )

    def fit(self, seating: range, level: str) -> None:
        """Add or drop computer players until there are enough, and not too many."""
        if len(self.people) > seating[-1]:
            raise InputError(
                "That game has {seats} seats, and {people} people are here.",
                seats=seating[-1],
                people=len(self.people),
            )
        while len(self) > seating[-1]:
            self.remove(next(seat for seat in reversed(self) if not seat.token))
        self.extend(Seat(level, offered=True) for _ in range(seating[0] - len(self)))

    def shed(self, least: int) -> None:
        """Drop the free seats that only an earlier game needed."""
        for seat in [each for each in reversed(self) if each.offered][: len(self) - least]:
            self.remove(seat)

    def admit(self, name: str, ticket: str, begun: bool, most: int) -> Seat:
        """Seat a newcomer in a seat that is on offer, or else in a new one, or else in a computer player's."""
        name = self._unlike_the_others(clean_name(name))
        free = [seat for seat in self if seat.offered]
        if begun and not free:
            raise InputError("This game has already started. The host can give you a seat.")
        if not free and len(self) < most:
            self.append(Seat(self[-1].level))
            free = self[-1:]
        free += [seat for seat in self if not seat.token]
        if not free:
            raise InputError("Every seat is taken.")
        seat = free[0]
        seat.name, seat.token, seat.ticket, seat.offered = name, secrets.token_hex(16), ticket, False
        return seat

    def _unlike_the_others(self, name: str) -> str:
        taken = {seat.name.casefold() for seat in self}
        numbered = (f"{name[: MAX_NAME_LENGTH - 2]} {number}" for number in count(2))
        return (
            name if name.casefold() not in taken else next(n for n in numbered if n.casefold() not in taken)
        )
