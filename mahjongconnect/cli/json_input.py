"""JSON from a file or standard input: an object a line, objects spread over lines, or arrays of them."""

import json
import re
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.text import decode
from mahjongconnect.storage.files import MEGABYTE

MAX_INPUT_BYTES = 100 * MEGABYTE
MAX_VALUE_BYTES = 10 * MEGABYTE  # parsed, it takes some fifteen times as much
_NEXT_VALUE = re.compile(r"[^\s\ufeff]")
_DECODER = json.JSONDecoder()

T = TypeVar("T")


def read_objects(file: str | None, convert: Callable[[Any], T]) -> list[T]:
    """All of them, converted. A bad one is named, before any work starts."""
    converted = []
    for line, value in _values(decode(_read(file))):
        for index, each in enumerate(value if isinstance(value, list) and value else [value], 1):
            try:
                converted.append(convert(each))
            except InputError as error:
                item = "" if each is value else f", item {index}"
                raise InputError("Line {line}{item}: {cause}", line=line, item=item, cause=error) from None
    return converted


def _read(file: str | None) -> bytes:
    try:
        if file not in (None, "-"):
            with Path(str(file)).open("rb") as stream:
                return _within_limits(stream)
        if sys.stdin is None:
            raise InputError("There is no standard input to read. Name a file.")
        return _within_limits(sys.stdin.buffer)
    except OSError as error:
        raise InputError(
            "Cannot read {path}: {cause}.", path=file or "the input", cause=error.strerror
        ) from None


def _within_limits(stream: BinaryIO) -> bytes:
    data, number = bytearray(), 0
    while line := stream.readline(MAX_VALUE_BYTES + 1):
        data += line
        number += 1
        if len(line) > MAX_VALUE_BYTES:
            raise _too_long(number)
        if len(data) > MAX_INPUT_BYTES:
            raise InputError("The file is larger than {limit} MB.", limit=MAX_INPUT_BYTES // MEGABYTE)
    return bytes(data)


def _values(text: str) -> Iterator[tuple[int, Any]]:
    """Each with the line that it starts on."""
    line, counted, end = 1, 0, 0
    while found := _NEXT_VALUE.search(text, end):
        start = found.start()
        line, counted = line + text.count("\n", counted, start), start
        value, length = _value_at(text, start, line)
        end = start + length
        yield line, value


def _value_at(text: str, start: int, line: int) -> tuple[Any, int]:
    """The decoder is shown a little at first, so that it never reads far past the limit."""
    size = 4096
    while True:
        part = text[start : start + size]
        try:
            return _DECODER.raw_decode(part)
        except json.JSONDecodeError as error:
            if start + size >= len(text) or "\n" in part[error.pos :]:
                # A line that was cut short is blamed itself, and not the sound one that follows.
                cut_short = error.colno == 1 and part[error.pos : error.pos + 1] in ("{", "")
                at = 0 if cut_short else error.lineno - 1
                raise InputError("Line {line}: This is not valid JSON.", line=line + at) from None
        except (ValueError, RecursionError):
            raise InputError(
                "Line {line}: This JSON has a number that is too long or is nested too deeply.", line=line
            ) from None
        if size >= MAX_VALUE_BYTES:
            raise _too_long(line)
        size = min(8 * size, MAX_VALUE_BYTES)


def _too_long(line: int) -> InputError:
    return InputError(
        "Line {line}: A line, object or array may have {limit} MB at most. Give one object a line.",
        line=line,
        limit=MAX_VALUE_BYTES // MEGABYTE,
    )
