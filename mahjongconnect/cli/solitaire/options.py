"""Solitaire's options of `play` and `deal`."""

import argparse
import os
from collections.abc import Iterator
from pathlib import Path

from mahjongconnect.core.seeds import FIRST_SEED, clean_seed
from mahjongconnect.engine.solitaire.settings import FIRST_LAYOUT, next_seed
from mahjongconnect.games.solitaire.layout import SURPRISE, Layout
from mahjongconnect.games.solitaire.setup import LEVELS, SolitaireSetup
from mahjongconnect.games.solitaire.surprise import ANY_SURPRISE
from mahjongconnect.storage.layouts.files import read_layout_file
from mahjongconnect.storage.layouts.library import LayoutLibrary
from mahjongconnect.storage.places import Places
from mahjongconnect.storage.settings import Settings


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--layout",
        default=FIRST_LAYOUT,
        metavar="NAME|FILE",
        help=f"or {SURPRISE}, for one made from the seed; default: {FIRST_LAYOUT}",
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
    """The names that later releases bring give way to the player's own layouts and files."""
    library = LayoutLibrary(Places.of_user().layouts, read_only=True)
    if layout := library.find_own_or_id(name_or_file):
        return layout
    if _is_readable(name_or_file):
        return read_layout_file(Path(name_or_file))[0]
    return ANY_SURPRISE if name_or_file.strip().lower() == SURPRISE else library.find(name_or_file)


def _is_readable(name: str) -> bool:
    """A file or a pipe. Path's own tests raise on a name that is too long."""
    return os.path.exists(name) and not os.path.isdir(name)  # noqa: PTH110, PTH112
