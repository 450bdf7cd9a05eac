"""Solitaire on the command line."""

from mahjongconnect.cli.entry import Console

CONSOLE = Console(
    "clear a stacked layout in free pairs",
    f"{__package__}.options",
    f"{__package__}.positions",
    figures=("shuffles", "undos", "best_seconds", "average_seconds", "fewest_selections"),
    commands={"layouts": (f"{__package__}.layouts", "describe layout files, or the built-in layouts")},
)
