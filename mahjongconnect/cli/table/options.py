"""The table's options of `play`."""

import argparse

from mahjongconnect.cli.console import whole_number
from mahjongconnect.engine.table.setup import TableSetup, command_setup
from mahjongconnect.games.table.rules import REGISTRY
from mahjongconnect.storage.settings import Settings


def add_options(parser: argparse.ArgumentParser) -> None:

    parser.add_argument("--rules", type=str.lower, choices=REGISTRY, default="quick", help="default: quick")
    parser.add_argument(
        "--players", type=whole_number(2, 6), default=4, metavar="N", help="2 to 6; default: 4"
    )
    parser.add_argument("--seed", metavar="TEXT", help="1 to 64 characters")


def to_play(arguments: argparse.Namespace, settings: Settings) -> TableSetup:
    return command_setup(arguments.rules, arguments.players, arguments.seed, settings)
