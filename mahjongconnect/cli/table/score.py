"""The `score` command: one hand itemised, or a file of scoring cases."""

from argparse import ArgumentParser, Namespace
from functools import partial
from typing import Any

from mahjongconnect.cli.console import print_json, with_progress
from mahjongconnect.cli.json_input import read_objects
from mahjongconnect.core.errors import InputError
from mahjongconnect.games.table.cases import MELD_KINDS, from_case
from mahjongconnect.games.table.rules.house.patterns import ScoreLine
from mahjongconnect.games.table.rules.house.ruleset import PRESETS, preset
from mahjongconnect.games.table.rules.house.scoring import Score, Situation, Win, score
from mahjongconnect.games.table.tiles import format_tiles

_EPILOG = """\
Tiles are digits and then a suit: m Characters, p Circles, s Bamboo, z honours
(1-4 East, South, West, North; 5-7 white, green, red), f bonus tiles (1-4 flowers, 5-8 seasons).

example:
  mahjongconnect score 123m78p234s99s --pung 777z --win 9p --self-drawn"""


def configure(parser: ArgumentParser) -> None:
    parser.epilog = _EPILOG
    add = parser.add_argument
    add("hand", nargs="*", metavar="HAND", help="the concealed tiles, without melds and the winning tile")
    add("--win", metavar="TILE", help="the winning tile")
    for kind in MELD_KINDS:
        add(
            f"--{kind}",
            dest="melds",
            action="append",
            type=partial(_meld, kind),
            metavar="TILES",
            help=f"a {kind.replace('-', ' ')} on the table; may be repeated",
        )
    add("--self-drawn", action="store_true", help="the winning tile came from the wall, not from a discard")
    flags = ", ".join(situation.value for situation in Situation)
    add("--flag", action="append", help=f"a special way of going out: {flags}")
    add("--seat", metavar="WIND", help="the winner's wind: E, S, W or N")
    add("--round", metavar="WIND", help="the wind of the round")
    add("--bonus", metavar="TILES", help="the winner's bonus tiles, such as 15f")
    add("--cases", metavar="FILE", help="score a file of cases, one JSON object a line; - is standard input")
    add("--rules", default="quick", metavar="R", help=f"{', '.join(PRESETS)} (default: quick)")
    add("--json", action="store_true", help="print one JSON object for each hand")


def run(arguments: Namespace) -> int:
    rules = preset(arguments.rules)
    case = _case_from(arguments)
    if arguments.cases is None:
        if not (arguments.hand and arguments.win):
            raise InputError("Give a hand and --win TILE, or else --cases FILE.")
        wins = [from_case(case, rules)]
    elif arguments.self_drawn or any(value for key, value in case.items() if key != "from"):
        raise InputError("--cases takes its hands from the file; give only --rules and --json with it.")
    else:
        wins = read_objects(arguments.cases, lambda row: from_case(row, rules))
    for index, win in enumerate(with_progress(wins, len(wins))):
        scored = score(win, rules)
        if arguments.json:
            print_json({key: getattr(scored, key) for key in ("points", "doubles", "limit", "total")})
        else:
            print("\n" * bool(index) + _sheet(win, scored))
    return 0


def _meld(kind: str, tiles: str) -> dict[str, str]:
    return {"kind": kind, "tiles": tiles}


def _case_from(arguments: Namespace) -> dict[str, Any]:
    flags = [flag.lower() for flag in arguments.flag or ()]
    implied = any(situation.self_drawn and situation.value in flags for situation in Situation)
    return {
        "hand": " ".join(arguments.hand),
        "from": "wall" if arguments.self_drawn or implied else "discard",
        "flags": flags,
        **{key: getattr(arguments, key) for key in ("melds", "win", "seat", "round", "bonus")},
    }


def _sheet(win: Win, scored: Score) -> str:
    groups = [format_tiles(group.tiles) for group in scored.groups]
    heading = f"{' '.join(groups)}, with {format_tiles([win.tile])} finishing {groups[scored.finished]}"
    if scored.limit:
        total = f"{scored.total}, a limit hand"
    else:
        total = f"{scored.points} x {1 << scored.doubles} = {scored.uncapped}"
        if scored.total < scored.uncapped:
            total += f", held to the limit of {scored.total}"
    lines = (f"  {line.rule.value:<35}{format_tiles(line.tiles):<7}{_worth(line)}" for line in scored.lines)
    return "\n".join((heading, *lines, f"Total: {total}"))


def _worth(line: ScoreLine) -> str:
    if line.limit:
        return "   limit"
    if line.points:
        return f"{line.points:>2} points"
    return f"{line.doubles:>2} double{'s' * (line.doubles > 1)}"
