"""The bare command: resume the last game, or open a file or a deal code."""

import argparse
import os
from pathlib import Path
from typing import TYPE_CHECKING

from mahjongconnect.core.errors import InputError

if TYPE_CHECKING:
    from mahjongconnect.engine.opening import Opening
    from mahjongconnect.engine.services import Services


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "target", nargs="?", metavar="FILE|DEAL-CODE", help="a saved game, a layout file or a deal code"
    )
    # From the menu entry, whose standard error nobody reads.
    parser.add_argument("--from-desktop", action="store_true", help=argparse.SUPPRESS)


def opening(arguments: argparse.Namespace, services: "Services") -> "Opening | None":
    from mahjongconnect.engine.opening import Opening, find_code, game_for, opener_of, read_saved_game

    if (target := arguments.target) is None:
        return None
    if not os.path.exists(target):  # noqa: PTH110 (Path.exists raises on a name that is too long)
        if found := find_code(target, services):
            return found
        raise InputError('"{name}" is not a command, a file or a deal code.', name=target[:200])
    if record := read_saved_game(path := Path(target)):
        return Opening(record.game, record)
    opener_of(game := game_for(path)).check_file(path)
    return Opening(game, path.absolute())
