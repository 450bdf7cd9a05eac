"""The `score` command: one hand itemised, or a file of scoring cases."""

from argparse import ArgumentParser, Namespace
from functools import partial
from typing import Any

from mahjongconnect.cli.console import print_json, with_progress
from mahjongconnect.cli.json_input import read_objects
from mahjongconnect.cli.table.rules import add_rules, chosen_rules
from mahjongconnect.core.errors import InputError
from mahjongconnect.games.table.cases import from_case, parse_hand, red_fives_named, source_of
from mahjongconnect.games.table.checking import MELD_KINDS
from mahjongconnect.games.table.notation import format_tiles
from mahjongconnect.games.table.rulebook import Rulebook
from mahjongconnect.games.table.rules import REGISTRY, preset
from mahjongconnect.games.table.scoring.pattern import Score, ScoreLine
from mahjongconnect.games.table.scoring.win import Win

_EPILOG = """\
Tiles are digits and then a suit: m Characters, p Circles, s Bamboo, z honours
(1-4 East, South, West, North; 5-7 white, green, red), f bonus tiles (1-4 flowers, 5-8 seasons).
Unicode tiles, Chinese names and E S W N for the winds are read too. [777z] is a meld,
and (7777z) a concealed kong. Under Riichi, 0m, 0p and 0s are the red fives.
Under the classical rules, 13 tiles and no winning one are a loser's hand.

examples:
  mahjongconnect score 123m78p234s99s --pung 777z --win 9p --self-drawn
  mahjongconnect score "123m 234s 99s [777z] 789p"
  mahjongconnect score --rules riichi 234m 067p 345s 88s 678m --riichi --dora 7s"""


def configure(parser: ArgumentParser) -> None:
    parser.epilog = _EPILOG
    add = parser.add_argument
    add(
        "hand",
        nargs="*",
        metavar="HAND",
        help="the concealed tiles; without --win the last is the winning one",
    )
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
    own = {each.flag: each for name in REGISTRY for each in preset(name).situations}
    add("--flag", action="append", help="a special way of going out, named as in a case; may be repeated")
    for flag, situation in own.items():
        text = str(situation.label)
        add(
            f"--{flag}",
            dest="flag",
            action="append_const",
            const=flag,
            help=f"won {text[0].lower()}{text[1:]}",
        )
    add("--seat", metavar="WIND", help="the winner's wind: E, S, W or N")
    add("--round", metavar="WIND", help="the wind of the round")
    add("--bonus", metavar="TILES", help="the winner's bonus tiles, such as 15f")
    add("--dora", metavar="TILES", help="the dora indicators, under rules that have them")
    add("--ura", metavar="TILES", help="the indicators under those")
    add("--red", metavar="TILES", help="the red fives of the whole hand, such as 5m5p")
    add("--cases", metavar="FILE", help="score a file of cases, one JSON object a line; - is standard input")
    add_rules(parser)
    add("--json", action="store_true", help="print one JSON object for each hand")


def run(arguments: Namespace) -> int:
    rules = chosen_rules(arguments)
    case = _case_from(arguments, rules)
    if arguments.cases is None:
        concealed, melds = parse_hand(red_fives_named(case, rules)["hand"])
        size = len(concealed) + 3 * (len(melds) + len(arguments.melds or ()))
        if not arguments.hand or not (arguments.win or size == 14 or rules.losers_score):
            raise InputError(
                "Give a hand and --win TILE, or 14 tiles with the winning one last, or else --cases FILE."
            )
        wins = [from_case(case, rules)]
    elif arguments.self_drawn or any(value for key, value in case.items() if key != "from"):
        raise InputError(
            "--cases takes its hands from the file; give only --rules, --option and --json with it."
        )
    else:
        wins = read_objects(arguments.cases, lambda row: from_case(row, rules))
    for index, win in enumerate(with_progress(wins, len(wins))):
        scored = rules.score(win)
        if arguments.json:
            print_json(rules.score_json(scored))
        else:
            print("\n" * bool(index) + _sheet(win, scored, rules))
    return 0


def _meld(kind: str, tiles: str) -> dict[str, str]:
    return {"kind": kind, "tiles": tiles}


def _case_from(arguments: Namespace, rules: Rulebook) -> dict[str, Any]:
    flags = [flag.lower() for flag in arguments.flag or ()]
    return {
        "hand": " ".join(arguments.hand),
        "from": source_of(flags, arguments.self_drawn, rules),
        "flags": flags,
        **{
            key: getattr(arguments, key)
            for key in ("melds", "win", "seat", "round", "bonus", "dora", "ura", "red")
        },
    }


def _sheet(win: Win, scored: Score, rules: Rulebook) -> str:
    groups = [format_tiles(group.tiles) for group in scored.groups]
    heading = " ".join(groups)
    if scored.finished is not None:
        heading += f", with {format_tiles([win.tile])} finishing {groups[scored.finished]}"
    lines = (
        f"  {line.pattern.name!s:<35}{format_tiles(line.tiles):<7}{_worth(line, rules)}"
        for line in scored.lines
    )
    return "\n".join((heading, *lines, f"Total: {rules.total_line(scored)}"))


def _worth(line: ScoreLine, rules: Rulebook) -> str:
    """With the figures under each other."""
    figure, _, unit = str(rules.worth_of(line)).lower().rpartition(" ")
    return f"{figure:>2} {unit}"
