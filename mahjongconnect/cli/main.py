"""Choose a command, run it, and turn bad input into one line and status 2."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from mahjongconnect import __version__
from mahjongconnect.cli.console import BAD_INPUT, Parser, complain
from mahjongconnect.core.errors import InputError

# Each is a module here with configure(parser) and run(arguments), imported only when it is used.
COMMANDS = {
    "play": "open the window on a new game",
    "deal": "print deals, each with a winning line",
    "solve": "say whether positions can be cleared",
    "layouts": "describe layout files, or the built-in layouts",
    "score": "score a hand of table Mahjong",
    "match": "let computer players play each other",
    "stats": "print your statistics",
    "self-test": "play each game briefly in the real window, on throwaway data",
}
INTERRUPTED = 130


def run(argv: Sequence[str]) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a name the console cannot show is no error
    try:
        status = _dispatch(argv)
        if sys.stdout is not None:
            sys.stdout.flush()
        return status
    except InputError as error:
        complain(str(error))
        return BAD_INPUT
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the flush at exit fails again
        return 0
    except KeyboardInterrupt:
        return INTERRUPTED


def _dispatch(argv: Sequence[str]) -> int:
    if argv and argv[0] in COMMANDS:
        name, rest = argv[0], argv[1:]
        parser = Parser(prog=f"mahjongconnect {name}", description=COMMANDS[name].capitalize() + ".")
    else:
        name, rest = "resume", argv
        listing = "".join(f"\n  {command:<11}{summary}" for command, summary in COMMANDS.items())
        parser = Parser(
            prog="mahjongconnect",
            description="Connect, Solitaire and Table Mahjong. With no argument, resumes the last game.",
            epilog=f"commands (each has --help):{listing}",
        )
        parser.add_argument("--version", action="version", version=f"mahjongconnect {__version__}")
    folder = {"layouts": "solitaire.", "score": "table.", "match": "table."}.get(name, "")
    module = import_module(f"mahjongconnect.cli.{folder}{name.replace('-', '_')}")
    module.configure(parser)
    status: int = module.run(parser.parse_args(rest))
    return status
