"""stats: print the player's statistics."""

import argparse
import sys
from contextlib import closing
from pathlib import Path

from mahjongconnect.cli.console import print_json
from mahjongconnect.cli.entry import consoles
from mahjongconnect.core.errors import InputError
from mahjongconnect.storage.games import GameStore
from mahjongconnect.storage.layouts.library import LayoutLibrary
from mahjongconnect.storage.places import Places
from mahjongconnect.storage.statistics import Statistics, Summary, write_csv
from mahjongconnect.storage.trouble import Trouble

_COMMON = ("game", "variant", "played", "won", "lost", "streak", "best_streak", "hints")


def configure(parser: argparse.ArgumentParser) -> None:
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="one JSON object a line")
    form.add_argument("--csv", action="store_true", help="comma-separated values")


def run(arguments: argparse.Namespace) -> int:
    places = Places.of_user()
    with closing(GameStore(places.games, _refuse, read_only=True).database) as database:
        statistics = Statistics(database, LayoutLibrary(places.layouts, read_only=True).variant_labels)
        rows = [_figures(summary) for game in consoles() for summary in statistics.summaries(game)]
    if arguments.json:
        for row in rows:
            print_json(row)
    elif arguments.csv:
        header = dict.fromkeys(
            (*_COMMON, *(name for console in consoles().values() for name in console.figures), "name")
        )
        write_csv(header, ([row.get(name) for name in header] for row in rows), sys.stdout)
    else:
        _print_for_people(rows)
    return 0


def _figures(summary: Summary) -> dict[str, object]:
    values = {name: getattr(summary, name) for name in (*_COMMON, *consoles()[summary.game].figures)}
    if summary.label:
        values["name"] = summary.label
    return {name: round(value, 2) if isinstance(value, float) else value for name, value in values.items()}


def _print_for_people(rows: list[dict[str, object]]) -> None:
    if not rows:
        print("No game has been finished yet.")
    for row in rows:
        title = row.pop("name", None)
        print(f"{row['game']}, {title} ({row['variant']})" if title else f"{row['game']}, {row['variant']}")
        for name, value in list(row.items())[2:]:
            if value is not None:
                print(f"  {name.replace('_', ' '):<18}{value:>8}")


def _refuse(trouble: Trouble, path: Path) -> None:
    if trouble is Trouble.DAMAGED:
        raise InputError("{path} is damaged. The game will set it aside when it next starts.", path=path)
    if trouble is Trouble.NEWER:
        raise InputError("{path} was written by a newer version of Mahjong Connect.", path=path)
    raise InputError("Cannot read {path}.", path=path)
