"""The options that `play` and `deal` share."""

import argparse
import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mahjongconnect.cli.console import whole_number
from mahjongconnect.core.errors import InputError
from mahjongconnect.games.connect.parameters import LEVELS, SIZES
from mahjongconnect.games.connect.setup import MAX_NUMBER, ConnectSetup
from mahjongconnect.storage.places import Places

if TYPE_CHECKING:
    from mahjongconnect.games.solitaire.layout import Layout


def add_puzzles(games: Any) -> list[argparse.ArgumentParser]:
    connect = games.add_parser("connect", help="join twins by a line of at most two bends")
    connect.add_argument("--size", type=str.lower, choices=SIZES, default="small", help="default: small")
    connect.add_argument("--number", type=whole_number(1, MAX_NUMBER), metavar="N", help="the game number")
    connect.add_argument("--level", type=str.lower, choices=LEVELS, default="normal", help="default: normal")
    connect.add_argument("--gravity", action="store_true", help="tiles fall into the gaps")

    solitaire = games.add_parser("solitaire", help="clear a stacked layout in free pairs")
    solitaire.add_argument("--layout", default="courtyard", metavar="NAME|FILE", help="default: courtyard")
    solitaire.add_argument("--seed", metavar="TEXT", help="1 to 64 characters")
    levels = ("gentle", *LEVELS)
    solitaire.add_argument(
        "--level", type=str.lower, choices=levels, default="normal", help="default: normal"
    )
    return [connect, solitaire]


def connect_setup(arguments: argparse.Namespace, number: int) -> ConnectSetup:
    return ConnectSetup(
        arguments.size, number, level=arguments.level, flow="down" if arguments.gravity else "none"
    )


def find_layout(name_or_file: str) -> "Layout":
    """A layout by its name, or else the first board in a file."""
    from mahjongconnect.storage.layouts.library import LayoutLibrary, read_layout_file

    try:
        return LayoutLibrary(Places.of_user().layouts, read_only=True).find(name_or_file)
    except InputError:
        if not os.path.exists(name_or_file):  # noqa: PTH110 (Path.exists raises on a name that is too long)
            raise
    return read_layout_file(Path(name_or_file))[0]
