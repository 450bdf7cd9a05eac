"""The flags that choose the rules, which `score` and `match` share."""

from argparse import ArgumentParser, Namespace

from mahjongconnect.games.table.hand.ruleset import RuleSet
from mahjongconnect.games.table.rules import REGISTRY, preset, typed_options


def add_rules(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--rules", default="quick", metavar="R", help=f"{', '.join(REGISTRY)} (default: quick)")
    add(
        "--option",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="change an option of the rules, such as limit=300 or pick-up=on; may be repeated",
    )


def chosen_rules(arguments: Namespace, players: int = 4) -> RuleSet:
    return preset(arguments.rules, players=players, **typed_options(arguments.rules, arguments.option))
