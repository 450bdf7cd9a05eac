"""What the commands share: parsing, printing and progress."""

import argparse
import json
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any, NoReturn, TypeVar

from mahjongconnect.core.errors import InputError

BAD_INPUT = 2

T = TypeVar("T")


class Parser(argparse.ArgumentParser):
    """`configure` adds the arguments, and runs only if this parser is the one that is used."""

    def __init__(self, configure: Callable[[argparse.ArgumentParser], object], **options: Any) -> None:
        self._configure = configure
        # An abbreviation that works today would break when a later release adds a flag.
        super().__init__(allow_abbrev=False, formatter_class=argparse.RawDescriptionHelpFormatter, **options)

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        self._configure(self)
        return super().parse_known_args(args, namespace)

    def error(self, message: str) -> NoReturn:
        raise InputError("{message}", message=message)


def whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    """An argument type."""

    def convert(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and lowest <= int(text) <= highest):
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {lowest} to {highest}")
        return int(text)

    return convert


def complain(message: str) -> None:
    if sys.stderr is not None:
        with suppress(OSError):  # there is nowhere left to say it
            print("mahjongconnect:", " ".join(message.splitlines()), file=sys.stderr)


def print_json(row: Mapping[str, object]) -> None:
    print(json.dumps(row))


def with_progress(items: Iterable[T], total: int) -> Iterator[T]:
    """Count the items off on standard error, if that is a terminal."""
    shown = total > 1 and sys.stderr is not None and sys.stderr.isatty()
    for done, item in enumerate(items, 1):
        if shown:
            print("\r" + " " * 24 + "\r", end="", file=sys.stderr, flush=True)
        yield item
        if shown and done < total:
            print(f"{done} of {total}", end="", file=sys.stderr, flush=True)
