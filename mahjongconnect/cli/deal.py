"""deal: print deals, each with a winning line."""

import argparse
from functools import partial
from typing import Any

from mahjongconnect.cli.console import print_json, whole_number, with_progress
from mahjongconnect.cli.entry import Console, puzzle_consoles
from mahjongconnect.cli.positions import line_text
from mahjongconnect.games.pairs.board import spelled

MAX_COUNT = 1_000_000


def configure(parser: argparse.ArgumentParser) -> None:
    games: Any = parser.add_subparsers(dest="game", required=True)
    for name, console in puzzle_consoles().items():
        games.add_parser(name, help=console.summary, configure=partial(_add_options, console))


def run(arguments: argparse.Namespace) -> int:
    console = puzzle_consoles()[arguments.game]
    deals = ((setup, setup.deal()) for setup in console.options.to_deal(arguments))
    for setup, deal in with_progress(deals, arguments.count):
        position = setup.rules.position(deal.board)
        if arguments.json:
            line = [spelled(pair, setup.rules.address) for pair in deal.line]
            print_json({**position, "line": line, "code": setup.code})
        else:
            print(setup.code, *console.positions.drawing(position), sep="\n")
            print("Winning line:", *line_text(setup.rules, deal.line), end="\n\n")
    return 0


def _add_options(console: Console, parser: argparse.ArgumentParser) -> None:
    console.options.add_options(parser)
    parser.add_argument(
        "--count", type=whole_number(1, MAX_COUNT), default=1, metavar="K", help="how many deals"
    )
    parser.add_argument("--json", action="store_true", help="one JSON object a line")
