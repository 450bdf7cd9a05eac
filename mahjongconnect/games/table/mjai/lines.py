"""The lines of a log as events, each of which knows its number for when something is wrong with it."""

import gzip
import io
import itertools
import json
import re
import zlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.phrases import Phrase, phrase
from mahjongconnect.core.text import decode
from mahjongconnect.core.tiles import Face

MAX_UNPACKED_MB = 10  # a game takes about a hundredth of this
MAX_EVENTS = 100_000
GZIP_MARK = b"\x1f\x8b"
OPTIONS_KEY = "mahjongconnect_rules"  # in start_game; other tools read "rules" in ways of their own
EAST_ONLY = 4  # as "kyoku_first" in start_game
URA_KEYS = ("uradora_markers", "ura_markers")
SEATS = range(4)

_NEXT_EVENT = re.compile(r"[^\s,\[\]\ufeff]")
_KINDS = (*(f"{rank}{suit}" for suit in "mps" for rank in range(1, 10)), *"ESWNPFC")


class LoggedTile(NamedTuple):
    tile: Face
    red: bool = False

    def __str__(self) -> str:
        return _KINDS[self.tile] + "r" * self.red


_PIECES = {
    **{name: LoggedTile(tile) for tile, name in enumerate(_KINDS)},
    **{f"5{suit}r": LoggedTile(_KINDS.index(f"5{suit}"), True) for suit in "mps"},
}


class Line(NamedTuple):
    number: int
    data: Mapping[str, Any]

    @property
    def kind(self) -> str:
        return str(self.data.get("type"))

    def error(self, cause: Phrase) -> InputError:
        return InputError("Line {line}: {cause}", line=self.number, cause=cause)

    def wrong(self, key: str) -> InputError:
        return self.error(phrase('"{key}" is missing or wrong.', key=key))

    def whole(self, key: str, span: range, default: int | None = None) -> int:
        value = self.data.get(key, default)
        if type(value) is not int or value not in span:
            raise self.wrong(key)
        return value

    @property
    def actor(self) -> int:
        return self.whole("actor", SEATS)

    def piece(self, key: str) -> LoggedTile:
        return self.pieces_in([self.data.get(key)], key)[0]

    def pieces(self, key: str) -> list[LoggedTile]:
        return self.pieces_in(self.data.get(key), key)

    def pieces_in(self, names: object, key: str) -> list[LoggedTile]:
        if not isinstance(names, list):
            raise self.wrong(key)
        if "?" in names:
            raise self.error(
                phrase("Some tiles are hidden. Only a log that shows all four hands can be read.")
            )
        if not all(isinstance(name, str) and name in _PIECES for name in names):
            raise self.wrong(key)
        return [_PIECES[name] for name in names]


def unpacked(data: bytes, most: int) -> bytes:
    """No more than so many bytes of a file that may be gzipped, and may be cut short."""
    if not data.startswith(GZIP_MARK):
        return data[:most]
    found = bytearray()
    try:
        with gzip.open(io.BytesIO(data)) as stream, suppress(EOFError):
            while part := stream.read1(most - len(found)):
                found += part
    except (OSError, zlib.error):
        raise InputError("The gzipped file is damaged.") from None
    return bytes(found)


def read_lines(data: bytes) -> Iterator[Line]:
    """Events may also stand in lists, and be spread over lines. A last one that breaks off is left out."""
    limit = MAX_UNPACKED_MB * 1_000_000
    plain = unpacked(data, limit + 1)
    if len(plain) > limit:
        raise InputError("The log is larger than {limit} MB when unpacked.", limit=MAX_UNPACKED_MB)
    text, decoder = decode(plain).rstrip(), json.JSONDecoder()
    number, start, end = 1, 0, 0
    for count in itertools.count():
        if not (found := _NEXT_EVENT.search(text, end)):
            return
        number, start = number + text.count("\n", start, found.start()), found.start()
        if count == MAX_EVENTS:
            raise Line(number, {}).error(phrase("A log has at most {count} events.", count=MAX_EVENTS))
        try:
            event, end = decoder.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            if count and "\n" not in text[getattr(error, "pos", start) :]:
                return
            event = None
        if not isinstance(event, dict):
            raise Line(number, {}).error(
                phrase("This is not an mjai event, which is one JSON object on a line.")
            )
        yield Line(number, event)
