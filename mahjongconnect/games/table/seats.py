"""Who sits at a table."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple


class Role(Enum):
    PERSON = auto()  # at this computer
    BOT = auto()
    GUEST = auto()  # a person elsewhere


class Sitter(NamedTuple):
    role: Role
    name: str = ""  # for a bot, its key in BOTS; a person may have none


def alone_against(opponents: Iterable[str]) -> tuple[Sitter, ...]:
    """One person, and these bots from the person's right."""
    return (Sitter(Role.PERSON), *(Sitter(Role.BOT, name) for name in opponents))


def seats_with(role: Role, sitters: Iterable[Sitter]) -> tuple[int, ...]:
    return tuple(seat for seat, sitter in enumerate(sitters) if sitter.role is role)
