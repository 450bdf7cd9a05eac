"""What a host and its guests say to each other, declared once and checked at both ends."""

import unicodedata
from enum import StrEnum, auto
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, MsgspecError, Struct, json

from mahjongconnect.core.errors import InputError

PROTOCOL = 1
MAX_GUEST_BYTES = 16_384
MAX_HOST_BYTES = 1_000_000  # the last view carries the record of the whole game
MAX_NAME_LENGTH = 24
MAX_SEATS = 8
_JOINERS = "\u200c\u200d"  # which some scripts and emoji are spelt with

Word: TypeAlias = Annotated[str, Meta(max_length=64)]
Sentence: TypeAlias = Annotated[str, Meta(max_length=400)]
SeatNumber: TypeAlias = Annotated[int, Meta(ge=0, lt=MAX_SEATS)]
Seconds: TypeAlias = Annotated[float, Meta(ge=0, le=10**9)]


class Reaction(StrEnum):
    HELLO = auto()
    WELL_PLAYED = auto()
    OOPS = auto()
    THINKING = auto()
    THANKS = auto()
    AGAIN = auto()


class _Message(Struct, frozen=True, tag_field="type"):
    pass


# From a guest


class Join(_Message, frozen=True, tag="join", omit_defaults=True):
    protocol: int
    code: str
    name: str = ""
    token: str | None = None
    ticket: Annotated[str, Meta(pattern="^([0-9a-f]{32})?$")] = ""  # finds the seat if "seated" was lost
    language: Word = "en"
    program: bool = False  # it draws and words the game itself


class Choose(_Message, frozen=True, tag="move"):
    turn: int
    id: object


class Ask(_Message, frozen=True, tag="ask"):
    what: Literal["view", "hint", "guide", "no-guide", "review"]


class React(_Message, frozen=True, tag="react"):
    reaction: Reaction


# From the host


class Seated(_Message, frozen=True, tag="seated"):
    token: Word


class Refused(_Message, frozen=True, tag="refused"):
    reason: Sentence
    forget: bool = False  # the token is of no more use
    closed: bool = False  # nor is the link


class Fellow(Struct, frozen=True, omit_defaults=True):
    """Whoever has a seat, as the others know them."""

    name: Word
    note: Sentence = ""  # such as that they are away
    away: bool = False
    computer: bool = False
    reaction: Reaction | None = None
    reactions: int = 0  # so far, which tells a new one from the last


Fellows: TypeAlias = Annotated[tuple[Fellow, ...], Meta(max_length=MAX_SEATS)]


class Waiting(_Message, frozen=True, tag="lobby"):
    title: Sentence
    people: Fellows
    seat: SeatNumber | None


class Sight(_Message, frozen=True, tag="view"):
    turn: int
    view: dict[str, Any]
    moves: tuple[dict[str, Any], ...]
    over: bool
    game: Word
    playing: Annotated[str, Meta(pattern="^[0-9a-f]{1,32}$")]  # new for each game in the room
    title: Sentence
    people: Fellows
    seat: SeatNumber | None  # None for an onlooker
    helped: bool  # hint and guide are allowed
    records: Annotated[tuple[str, ...], Meta(max_length=64)] = ()  # for a program, once it is all over
    seconds: Seconds | None = None  # left to choose in
    clock: Seconds | None = None  # since the start


class Reviewed(_Message, frozen=True, tag="review"):
    sections: tuple[dict[str, Any], ...]


FromGuest: TypeAlias = Join | Choose | Ask | React
FromHost: TypeAlias = Seated | Refused | Waiting | Sight | Reviewed

_from_guest: json.Decoder[FromGuest] = json.Decoder(FromGuest)
_from_host: json.Decoder[FromHost] = json.Decoder(FromHost)


def written(message: FromGuest | FromHost) -> str:
    return json.encode(message).decode()


def from_guest(text: str) -> FromGuest:
    message: FromGuest = _read(_from_guest, text)
    return message


def from_host(text: str) -> FromHost:
    message: FromHost = _read(_from_host, text)
    return message


def _read(decoder: json.Decoder[Any], text: str) -> Any:
    try:
        return decoder.decode(text)
    except (MsgspecError, RecursionError, UnicodeError) as error:
        raise not_understood(error) from None


def not_understood(cause: object) -> InputError:
    return InputError("A message could not be understood: {cause}", cause=str(cause)[:100])


def clean_name(text: str) -> str:
    """On one line, and without the signs that would turn or hide the text beside it."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    kept = (
        each for each in spaced if unicodedata.category(each) not in ("Cc", "Cf", "Cs") or each in _JOINERS
    )
    name = "".join(kept).strip(" " + _JOINERS)
    if not 1 <= len(name) <= MAX_NAME_LENGTH:
        raise InputError("A name has 1 to 24 characters.")
    return name
