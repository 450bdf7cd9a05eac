"""Connect's options of `play` and `deal`."""

import argparse
from collections.abc import Iterator

from mahjongconnect.cli.console import whole_number
from mahjongconnect.core.errors import InputError
from mahjongconnect.engine.connect.progress import last_pace
from mahjongconnect.engine.seeds import fresh_number
from mahjongconnect.games.connect.arcade import first_board
from mahjongconnect.games.connect.flows import FLOWS, GRAVITY
from mahjongconnect.games.connect.journey import LEVEL_COUNT, journey_level
from mahjongconnect.games.connect.parameters import LEVELS, SIZES
from mahjongconnect.games.connect.setup import MAX_NUMBER, ConnectSetup
from mahjongconnect.games.connect.shapes import SHAPES
from mahjongconnect.storage.settings import Settings

_BOARD_OPTIONS = ("size", "level", "shape", "stones", "push")


def add_options(parser: argparse.ArgumentParser) -> None:
    sizes = f"{', '.join(SIZES)}, or COLUMNSxROWS from 4x2 to 30x16; default: small"
    parser.add_argument("--size", type=str.lower, help=sizes)
    parser.add_argument("--number", type=whole_number(1, MAX_NUMBER), metavar="N", help="the game number")
    parser.add_argument("--level", type=str.lower, choices=LEVELS, help="default: normal")
    parser.add_argument("--flow", type=str.lower, help=f"how tiles move after each pair: {', '.join(FLOWS)}")
    parser.add_argument("--gravity", action="store_true", help="the same as --flow down")
    parser.add_argument("--shape", type=str.lower, metavar="NAME", help=", ".join(SHAPES))
    parser.add_argument("--stones", type=int, metavar="N", help="cells that never clear")
    parser.add_argument("--push", action="store_true", help="a line bends once at most, but tiles can push")
    modes = parser.add_mutually_exclusive_group()
    modes.add_argument(
        "--journey", type=whole_number(1, LEVEL_COUNT), metavar="N", help="a level of the Journey"
    )
    modes.add_argument("--arcade", action="store_true", help="with play: a timed run, at your last pace")


def to_play(arguments: argparse.Namespace, settings: Settings) -> ConnectSetup:
    if arguments.journey:
        _refuse_with("--journey", arguments, "number")
        return journey_level(arguments.journey)
    if arguments.arcade:
        _refuse_with("--arcade", arguments)
        return first_board(last_pace(settings), arguments.number or fresh_number())
    return _setup(arguments, arguments.number or fresh_number())


def to_deal(arguments: argparse.Namespace) -> Iterator[ConnectSetup]:
    if arguments.arcade:
        raise InputError("--arcade goes with play, not with deal.")
    if arguments.journey:
        _refuse_with("--journey", arguments, "number")
        if (end := arguments.journey + arguments.count) > LEVEL_COUNT + 1:
            raise InputError("--count goes past the last level, {last}.", last=LEVEL_COUNT)
        return map(journey_level, range(arguments.journey, end))
    first = arguments.number or 1
    if first + arguments.count - 1 > MAX_NUMBER:
        raise InputError("--count goes past the last game number, 999,999,999.")
    return (_setup(arguments, first + offset) for offset in range(arguments.count))


def _setup(arguments: argparse.Namespace, number: int) -> ConnectSetup:
    if arguments.gravity and arguments.flow not in (None, GRAVITY):
        raise InputError("--gravity is --flow down, and cannot go with another flow.")
    flow = GRAVITY if arguments.gravity else "none" if arguments.flow is None else arguments.flow
    chosen = {key: value for key in _BOARD_OPTIONS if (value := getattr(arguments, key)) is not None}
    return ConnectSetup(number=number, flow=flow, **chosen)


def _refuse_with(mode: str, arguments: argparse.Namespace, *more: str) -> None:
    for key in (*_BOARD_OPTIONS, "flow", "gravity", *more):
        if (value := getattr(arguments, key)) is not None and value is not False:
            raise InputError("{mode} chooses its own boards, and cannot go with --{key}.", mode=mode, key=key)
