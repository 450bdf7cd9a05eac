"""play: open the window on a new game."""

import argparse
from functools import partial
from typing import TYPE_CHECKING, Any

from mahjongconnect.cli.entry import Console, consoles

if TYPE_CHECKING:
    from mahjongconnect.engine.opening import Opening
    from mahjongconnect.engine.services import Services


def configure(parser: argparse.ArgumentParser) -> None:
    games: Any = parser.add_subparsers(dest="game", required=True)
    for name, console in consoles().items():
        games.add_parser(name, help=console.summary, configure=partial(_add_options, console))


def opening(arguments: argparse.Namespace, services: "Services") -> "Opening":
    from mahjongconnect.engine.opening import Opening

    options = consoles()[arguments.game].options
    return Opening(arguments.game, options.to_play(arguments, services.preferences.settings))


def _add_options(console: Console, parser: argparse.ArgumentParser) -> None:
    console.options.add_options(parser)
