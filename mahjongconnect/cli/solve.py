"""solve: say whether positions can be cleared."""

import argparse
from typing import Any

from mahjongconnect.cli.console import print_json, with_progress
from mahjongconnect.cli.entry import puzzle_consoles
from mahjongconnect.cli.json_input import read_objects
from mahjongconnect.cli.positions import line_text
from mahjongconnect.core.errors import InputError
from mahjongconnect.games.pairs.board import Board, spelled
from mahjongconnect.games.pairs.rules import Rules

EPILOG = """Give one position a line, as `deal --json` prints them, or else one object or an array:
{shapes}
A face is any integer, and equal integers match. A position that the search cannot
decide within its budget of a few seconds is reported as unknown."""
WORDS = {True: "winnable", False: "not winnable", None: "unknown (the search ran out of budget)"}


def configure(parser: argparse.ArgumentParser) -> None:
    shapes = (console.positions.HELP for console in puzzle_consoles().values())
    parser.epilog = EPILOG.format(shapes="\n".join(shapes))
    parser.add_argument("file", nargs="?", metavar="FILE", help="positions; without it, standard input")
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def run(arguments: argparse.Namespace) -> int:
    positions = read_objects(arguments.file, read_position)
    answers = ((rules, rules.solve(board)) for rules, board in positions)
    for number, (rules, verdict) in enumerate(with_progress(answers, len(positions)), 1):
        line = [spelled(pair, rules.address) for pair in verdict.line]
        if arguments.json:
            print_json({"winnable": verdict.winnable} | ({"line": line} if verdict.winnable else {}))
        else:
            moves = line_text(rules, verdict.line)
            print(f"Position {number}: {WORDS[verdict.winnable]}{':' * bool(line)}", *moves)
    return 0


def read_position(data: Any) -> tuple[Rules, Board]:
    if not isinstance(data, dict):
        raise InputError("A position is a JSON object.")
    puzzles = puzzle_consoles()
    if (game := str(data.get("game")).lower()) not in puzzles:
        raise InputError('"game" must be {names}.', names=" or ".join(f'"{name}"' for name in puzzles))
    return puzzles[game].positions.read_position(data)
