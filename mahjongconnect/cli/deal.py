"""deal: print deals, each with a winning line."""

import argparse
from collections.abc import Iterator

from mahjongconnect.cli.console import print_json, whole_number, with_progress
from mahjongconnect.cli.setups import add_puzzles, connect_setup, find_layout
from mahjongconnect.core.errors import InputError
from mahjongconnect.core.seeds import FIRST_SEED, clean_seed
from mahjongconnect.core.tiles import FACE_IDS, Face
from mahjongconnect.games.connect.setup import MAX_NUMBER
from mahjongconnect.games.pairs.board import Deal
from mahjongconnect.games.pairs.rules import Setup
from mahjongconnect.games.solitaire.setup import SolitaireSetup

MAX_COUNT = 1_000_000


def configure(parser: argparse.ArgumentParser) -> None:
    for game in add_puzzles(parser.add_subparsers(dest="game", required=True)):
        game.add_argument(
            "--count", type=whole_number(1, MAX_COUNT), default=1, metavar="K", help="how many deals"
        )
        game.add_argument("--json", action="store_true", help="one JSON object a line")


def run(arguments: argparse.Namespace) -> int:
    setups = _connect_setups(arguments) if arguments.game == "connect" else _solitaire_setups(arguments)
    for setup, deal in with_progress(((setup, setup.deal()) for setup in setups), arguments.count):
        if arguments.json:
            line = [[setup.rules.address(place) for place in pair] for pair in deal.line]
            print_json({**setup.rules.position(deal.board), "line": line, "code": setup.code})
        else:
            _print_for_people(setup, deal)
    return 0


def _connect_setups(arguments: argparse.Namespace) -> Iterator[Setup]:
    first = arguments.number or 1
    if first + arguments.count - 1 > MAX_NUMBER:
        raise InputError("--count goes past the last game number, 999,999,999.")
    return (connect_setup(arguments, first + offset) for offset in range(arguments.count))


def _solitaire_setups(arguments: argparse.Namespace) -> Iterator[Setup]:
    layout, first = (
        find_layout(arguments.layout),
        clean_seed(FIRST_SEED if arguments.seed is None else arguments.seed),
    )

    def seed(number: int) -> str:
        return clean_seed(f"{first}-{number}") if number > 1 else first

    seed(arguments.count)  # the longest: refuse it before anything is printed
    return (SolitaireSetup(layout, seed(number), arguments.level) for number in range(1, arguments.count + 1))


def _print_for_people(setup: Setup, deal: Deal) -> None:
    print(setup.code)
    position = setup.rules.position(deal.board)
    for row in position.get("rows", ()):
        print(" ".join(f"{_short_name(face):<6}" for face in row).rstrip())
    rows: dict[tuple[int, int], list[str]] = {}
    for x, y, z, face in position.get("tiles", ()):
        rows.setdefault((z, y), []).append(f"{x}:{_short_name(face)}")
    for (z, y), tiles in rows.items():
        print(f"z {z} y {y:<3}", *tiles)
    moves = ("-".join(",".join(map(str, setup.rules.address(place))) for place in pair) for pair in deal.line)
    print("Winning line:", *moves, end="\n\n")


def _short_name(face: Face) -> str:
    group, _, name = FACE_IDS[face].partition("-")
    suits = {"characters": "m", "circles": "p", "bamboo": "s"}
    return name + suits[group] if group in suits else name[:6]
