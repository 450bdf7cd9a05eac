"""The record of one game: what autosave, Save As, review and replay all use."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, TypeVar

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.text import parse_json

FORMAT = "mahjongconnect-game"
SAVED_GAME_SUFFIX = ".mjgame"
VERSION = 2
MAX_LOG_ENTRIES = 200_000
MAX_SECONDS = 10**9

T = TypeVar("T")


class NewerVersionError(InputError):
    """Sound data that only a later release can read, and that must be left as it is."""


@dataclass(frozen=True)
class Record:
    """The envelope. Each game gives meaning to its options, deal and log, and checks them by replaying."""

    game: str
    options: Mapping[str, Any]
    seed: str
    deal: Mapping[str, Any]
    log: tuple[Any, ...] = ()
    seconds: float = 0.0
    id: str = ""  # tells one playing of a deal from another, so that none is counted twice

    def continues(self, earlier: "Record") -> bool:
        """True if this has all of the earlier record's moves. A log's last entry may be words that grow."""
        mine, theirs = self.log[: len(earlier.log)], earlier.log
        if self.id != earlier.id or len(mine) != len(theirs) or mine[:-1] != theirs[:-1]:
            return False
        if mine and isinstance(mine[-1], str) and isinstance(theirs[-1], str):
            return f"{mine[-1]} ".startswith(f"{theirs[-1]} ")
        return mine[-1:] == theirs[-1:]

    def to_json(self) -> str:
        values = {each.name: getattr(self, each.name) for each in fields(self)}
        return json.dumps({"format": FORMAT, "version": VERSION, **values}, separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str) -> "Record":
        data = parse_json(text)
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise InputError("This is not a saved game of Mahjong Connect.")
        if field(data, "version", int) > VERSION:
            raise NewerVersionError("This game was saved by a newer version of Mahjong Connect.")
        game, log, seconds = field(data, "game", str), field(data, "log", list), data.get("seconds")
        if len(log) > MAX_LOG_ENTRIES:
            raise InputError("The saved game has more than {limit} steps.", limit=MAX_LOG_ENTRIES)
        if not isinstance(seconds, int | float) or not 0 <= seconds <= MAX_SECONDS:
            raise bad_field("seconds")
        options, deal = field(data, "options", dict), field(data, "deal", dict)
        seed, record_id = field(data, "seed", str), field(data, "id", str)
        if not record_id.isascii():
            raise bad_field("id")
        return cls(game, options, seed, deal, tuple(log), float(seconds), record_id)


def field(data: Mapping[str, Any], key: str, kind: type[T]) -> T:
    """The value under `key`, which must be exactly of this kind: true is no number here."""
    value = data.get(key)
    if type(value) is not kind:
        raise bad_field(key)
    return value


def newer_option(name: object) -> NewerVersionError:
    return NewerVersionError(
        'This game uses "{name}", which needs a newer version of Mahjong Connect.', name=str(name)[:40]
    )


def bad_field(key: str) -> InputError:
    return InputError('The saved game is damaged: "{key}" is missing or wrong.', key=key)
