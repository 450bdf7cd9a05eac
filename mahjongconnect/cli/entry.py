"""What a game adds to the command line."""

import argparse
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING, Any, Protocol, cast

from mahjongconnect.catalog import GAMES
from mahjongconnect.storage.settings import Settings

if TYPE_CHECKING:
    from mahjongconnect.games.pairs.board import Board
    from mahjongconnect.games.pairs.rules import Rules, Setup


class OptionsModule(Protocol):
    def add_options(self, parser: argparse.ArgumentParser) -> None:
        """Those that `play` and `deal` share."""

    def to_play(self, arguments: argparse.Namespace, settings: Settings) -> object:
        """The set-up that `play` starts."""

    def to_deal(self, arguments: argparse.Namespace) -> Iterator["Setup"]:
        """For a game with positions: the `arguments.count` deals to print. Bad options are refused at once."""


class PositionsModule(Protocol):
    HELP: str

    def read_position(self, data: dict[str, Any]) -> tuple["Rules", "Board"]: ...

    def drawing(self, position: Mapping[str, Any]) -> Iterator[str]:
        """The lines that show a position to a person."""


@dataclass(frozen=True)
class Console:
    """A game's entry in the command line. It names modules, so that only the one in use is imported."""

    summary: str
    options_module: str
    positions_module: str = ""  # for a puzzle, which `deal` and `solve` know too
    figures: tuple[str, ...] = ()  # what `stats` prints beside the common ones
    commands: Mapping[str, tuple[str, str]] = field(
        default_factory=dict
    )  # its own: each a module and a summary

    @property
    def options(self) -> OptionsModule:
        return cast(OptionsModule, import_module(self.options_module))

    @property
    def positions(self) -> PositionsModule:
        return cast(PositionsModule, import_module(self.positions_module))


def consoles() -> dict[str, Console]:
    return {name: entry.part("cli", "CONSOLE") for name, entry in GAMES.items()}


def puzzle_consoles() -> dict[str, Console]:
    return {name: console for name, console in consoles().items() if console.positions_module}
