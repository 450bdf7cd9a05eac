"""The commands, and the reading of a command line."""

import argparse
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType

from mahjongconnect import __version__
from mahjongconnect.cli.console import Parser
from mahjongconnect.cli.entry import consoles


def commands() -> dict[str, tuple[str, str]]:
    """Each one's module and summary.

    A module has configure(parser), and either run(arguments) or, for the window, opening(arguments, services).
    """
    return {
        "play": (f"{__package__}.play", "open the window on a new game"),
        "host": (f"{__package__}.host", "host a game for phones and other computers, with no window"),
        "join": (f"{__package__}.join", "open the window on a game that somebody is hosting"),
        "deal": (f"{__package__}.deal", "print deals, each with a winning line"),
        "solve": (f"{__package__}.solve", "say whether positions can be cleared"),
        **{name: command for console in consoles().values() for name, command in console.commands.items()},
        "stats": (f"{__package__}.stats", "print your statistics"),
        "self-test": (
            f"{__package__}.self_test",
            "play each game briefly in the real window, on throwaway data",
        ),
    }


def parse(argv: Sequence[str]) -> tuple[ModuleType, argparse.Namespace]:
    known = commands()
    if argv and argv[0] in known:
        module_name, summary = known[argv[0]]
        module = import_module(module_name)
        parser = Parser(
            module.configure, prog=f"mahjongconnect {argv[0]}", description=summary.capitalize() + "."
        )
        return module, parser.parse_args(argv[1:])
    module = import_module(f"{__package__}.resume")
    listing = "".join(f"\n  {name:<11}{summary}" for name, (_, summary) in known.items())
    parser = Parser(
        module.configure,
        prog="mahjongconnect",
        description="Games with Mahjong tiles. With no argument, resumes the last game.",
        epilog=f"commands (each has --help):{listing}",
    )
    parser.add_argument("--version", action="version", version=f"mahjongconnect {__version__}")
    return module, parser.parse_args(argv)
