"""Connect's options of `play` and `deal`."""

import argparse
from collections.abc import Iterator

from mahjongconnect.cli.console import whole_number
from mahjongconnect.core.errors import InputError
from mahjongconnect.engine.seeds import fresh_number
from mahjongconnect.games.connect.flows import FLOWS, GRAVITY
from mahjongconnect.games.connect.parameters import LEVELS, SIZES
from mahjongconnect.games.connect.setup import MAX_NUMBER, ConnectSetup
from mahjongconnect.games.connect.shapes import SHAPES
from mahjongconnect.storage.settings import Settings


def add_options(parser: argparse.ArgumentParser) -> None:
    sizes = f"{', '.join(SIZES)}, or COLUMNSxROWS from 4x2 to 30x16; default: small"
    parser.add_argument("--size", type=str.lower, default="small", help=sizes)
    parser.add_argument("--number", type=whole_number(1, MAX_NUMBER), metavar="N", help="the game number")
    parser.add_argument("--level", type=str.lower, choices=LEVELS, default="normal", help="default: normal")
    parser.add_argument("--flow", type=str.lower, help=f"how tiles move after each pair: {', '.join(FLOWS)}")
    parser.add_argument("--gravity", action="store_true", help="the same as --flow down")
    parser.add_argument("--shape", type=str.lower, default="", metavar="NAME", help=", ".join(SHAPES))
    parser.add_argument("--stones", type=int, default=0, metavar="N", help="cells that never clear")
    parser.add_argument("--push", action="store_true", help="a line bends once at most, but tiles can push")


def to_play(arguments: argparse.Namespace, settings: Settings) -> ConnectSetup:
    return _setup(arguments, arguments.number or fresh_number())


def to_deal(arguments: argparse.Namespace) -> Iterator[ConnectSetup]:
    first = arguments.number or 1
    if first + arguments.count - 1 > MAX_NUMBER:
        raise InputError("--count goes past the last game number, 999,999,999.")
    return (_setup(arguments, first + offset) for offset in range(arguments.count))


def _setup(arguments: argparse.Namespace, number: int) -> ConnectSetup:
    if arguments.gravity and arguments.flow not in (None, GRAVITY):
        raise InputError("--gravity is --flow down, and cannot go with another flow.")
    flow = GRAVITY if arguments.gravity else "none" if arguments.flow is None else arguments.flow
    chosen = {key: getattr(arguments, key) for key in ("level", "shape", "stones", "push")}
    return ConnectSetup(arguments.size, number, flow=flow, **chosen)
