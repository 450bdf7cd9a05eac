"""Connect on the command line."""

from mahjongconnect.cli.entry import Console

CONSOLE = Console(
    "join twins by a line of at most two bends",
    f"{__package__}.options",
    f"{__package__}.positions",
    figures=("shuffles", "undos", "best_seconds", "average_seconds"),
)
