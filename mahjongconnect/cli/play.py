"""play: open the window on a new game."""

import argparse
from contextlib import closing

from mahjongconnect.cli.console import whole_number
from mahjongconnect.cli.setups import add_puzzles, connect_setup, find_layout
from mahjongconnect.storage.places import Places
from mahjongconnect.storage.settings import Settings


def configure(parser: argparse.ArgumentParser) -> None:
    games = parser.add_subparsers(dest="game", required=True)
    add_puzzles(games)
    table = games.add_parser("table", help="table Mahjong against computer players")
    presets = ("traditional", "quick", "four-rounds")
    table.add_argument("--rules", type=str.lower, choices=presets, default="quick", help="default: quick")
    table.add_argument(
        "--players", type=whole_number(2, 6), default=4, metavar="N", help="2 to 6; default: 4"
    )
    table.add_argument("--seed", metavar="TEXT", help="1 to 64 characters")


def run(arguments: argparse.Namespace) -> int:
    from mahjongconnect.engine.opening import Opening
    from mahjongconnect.engine.services import Services
    from mahjongconnect.ui.shell.app import run_window

    with closing(Services(Places.of_user())) as services:
        return run_window(services, Opening(arguments.game, _setup(arguments, services.preferences.settings)))


def _setup(arguments: argparse.Namespace, settings: Settings) -> object:
    from mahjongconnect.engine.opening import fresh_number, next_seed

    if arguments.game == "connect":
        return connect_setup(arguments, arguments.number or fresh_number())
    if arguments.game == "solitaire":
        from mahjongconnect.games.solitaire.setup import SolitaireSetup

        seed = next_seed(settings) if arguments.seed is None else arguments.seed
        return SolitaireSetup(find_layout(arguments.layout), seed, arguments.level)
    from mahjongconnect.engine.table.setup import command_setup

    return command_setup(arguments.rules, arguments.players, arguments.seed, settings)
