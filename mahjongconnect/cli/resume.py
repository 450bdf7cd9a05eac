"""The bare command: resume the last game, or open a file or a deal code."""

import argparse
import os
import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from mahjongconnect.core.errors import InputError
from mahjongconnect.storage.places import Places

if TYPE_CHECKING:
    from mahjongconnect.engine.opening import Opening
    from mahjongconnect.engine.services import Services


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "target", nargs="?", metavar="FILE|DEAL-CODE", help="a saved game, a layout file or a deal code"
    )


def run(arguments: argparse.Namespace) -> int:
    from mahjongconnect.engine.services import Services
    from mahjongconnect.ui.shell.app import run_window

    with closing(Services(Places.of_user())) as services:
        try:
            opening = None if arguments.target is None else _opening(arguments.target, services)
        except InputError as error:
            if sys.stderr is not None:
                raise
            return run_window(services, complaint=error)  # started from an icon, with no console to tell
        return run_window(services, opening)


def _opening(target: str, services: "Services") -> "Opening":
    from mahjongconnect.engine.opening import Opening, is_deal_code, read_code, read_saved_game
    from mahjongconnect.storage.layouts.library import read_layout_file

    if is_deal_code(target):
        setup = read_code(target, services)
        return Opening(setup.game, setup, handed=True)
    if not os.path.exists(target):  # noqa: PTH110 (Path.exists raises on a name that is too long)
        raise InputError('"{name}" is not a command, a file or a deal code.', name=target[:200])
    if record := read_saved_game(Path(target)):
        return Opening(record.game, record)
    read_layout_file(Path(target))
    return Opening("solitaire", Path(target))
