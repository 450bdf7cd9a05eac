"""solve: say whether positions can be cleared."""

import argparse

from mahjongconnect.cli.console import print_json, read_json_lines, with_progress
from mahjongconnect.cli.positions import MAX_CELLS, MAX_SIDE, read_position
from mahjongconnect.games.solitaire.checks import MAX_TILES

SHAPES = f"""Each line holds one position, as `deal --json` prints it:
  {{"game": "connect", "rows": [[face or null, ...], ...], "gravity": false}}
  {{"game": "solitaire", "tiles": [[x, y, z, face], ...]}}
A face is any integer, and equal integers match. Connect may have {MAX_CELLS} cells,
{MAX_SIDE} to a side, and Solitaire {MAX_TILES} tiles. A position that the search cannot
decide within its budget of a few seconds is reported as unknown."""
WORDS = {True: "winnable", False: "not winnable", None: "unknown (the search ran out of budget)"}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = SHAPES
    parser.add_argument("file", nargs="?", metavar="FILE", help="positions; without it, standard input")
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def run(arguments: argparse.Namespace) -> int:
    positions = read_json_lines(arguments.file, read_position)
    answers = ((rules, rules.solve(board)) for rules, board in positions)
    for number, (rules, verdict) in enumerate(with_progress(answers, len(positions)), 1):
        line = [[rules.address(place) for place in pair] for pair in verdict.line]
        if arguments.json:
            print_json({"winnable": verdict.winnable} | ({"line": line} if verdict.winnable else {}))
        else:
            moves = ("-".join(",".join(map(str, address)) for address in pair) for pair in line)
            print(f"Position {number}: {WORDS[verdict.winnable]}{':' * bool(line)}", *moves)
    return 0
