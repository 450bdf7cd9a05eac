"""Solitaire's options of `play` and `deal`."""

import argparse
import os
from collections.abc import Iterator
from pathlib import Path

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.seeds import FIRST_SEED, clean_seed
from mahjongconnect.engine.solitaire.settings import FIRST_LAYOUT, next_seed
from mahjongconnect.games.solitaire.layout import Layout
from mahjongconnect.games.solitaire.setup import LEVELS, SolitaireSetup
from mahjongconnect.storage.layouts.library import LayoutLibrary, read_layout_file
from mahjongconnect.storage.places import Places
from mahjongconnect.storage.settings import Settings


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--layout", default=FIRST_LAYOUT, metavar="NAME|FILE", help=f"default: {FIRST_LAYOUT}"
    )
    parser.add_argument("--seed", metavar="TEXT", help="1 to 64 characters")
    parser.add_argument("--level", type=str.lower, choices=LEVELS, default="normal", help="default: normal")


def to_play(arguments: argparse.Namespace, settings: Settings) -> SolitaireSetup:
    seed = next_seed(settings) if arguments.seed is None else arguments.seed
    return SolitaireSetup(_find_layout(arguments.layout), seed, arguments.level)


def to_deal(arguments: argparse.Namespace) -> Iterator[SolitaireSetup]:
    layout = _find_layout(arguments.layout)
    first = clean_seed(FIRST_SEED if arguments.seed is None else arguments.seed)

    def seed(number: int) -> str:
        return clean_seed(f"{first}-{number}") if number > 1 else first

    seed(arguments.count)  # the longest: refuse it before anything is printed
    return (SolitaireSetup(layout, seed(number), arguments.level) for number in range(1, arguments.count + 1))


def _find_layout(name_or_file: str) -> Layout:
    """A layout by its name, or else the first board in a file."""
    try:
        return LayoutLibrary(Places.of_user().layouts, read_only=True).find(name_or_file)
    except InputError:
        if not os.path.exists(name_or_file):  # noqa: PTH110 (Path.exists raises on a name that is too long)
            raise
    return read_layout_file(Path(name_or_file))[0]
