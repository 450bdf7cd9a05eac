"""Connect's options of `play` and `deal`."""

import argparse
from collections.abc import Iterator

from mahjongconnect.cli.console import whole_number
from mahjongconnect.core.errors import InputError
from mahjongconnect.engine.seeds import fresh_number
from mahjongconnect.games.connect.parameters import LEVELS, SIZES
from mahjongconnect.games.connect.setup import MAX_NUMBER, ConnectSetup
from mahjongconnect.storage.settings import Settings


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--size", type=str.lower, choices=SIZES, default="small", help="default: small")
    parser.add_argument("--number", type=whole_number(1, MAX_NUMBER), metavar="N", help="the game number")
    parser.add_argument("--level", type=str.lower, choices=LEVELS, default="normal", help="default: normal")
    parser.add_argument("--gravity", action="store_true", help="tiles fall into the gaps")


def to_play(arguments: argparse.Namespace, settings: Settings) -> ConnectSetup:
    return _setup(arguments, arguments.number or fresh_number())


def to_deal(arguments: argparse.Namespace) -> Iterator[ConnectSetup]:
    first = arguments.number or 1
    if first + arguments.count - 1 > MAX_NUMBER:
        raise InputError("--count goes past the last game number, 999,999,999.")
    return (_setup(arguments, first + offset) for offset in range(arguments.count))


def _setup(arguments: argparse.Namespace, number: int) -> ConnectSetup:
    return ConnectSetup(
        arguments.size, number, level=arguments.level, flow="down" if arguments.gravity else "none"
    )
