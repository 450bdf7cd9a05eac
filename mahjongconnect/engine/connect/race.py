"""What a race needs to know of Connect."""

from contextlib import suppress
from typing import Annotated, Any

from msgspec import Meta, Struct, convert, to_builtins

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.rng import Rng
from mahjongconnect.engine.puzzle.race import Race
from mahjongconnect.engine.together.messages import not_understood
from mahjongconnect.games.connect.flows import FLOWS
from mahjongconnect.games.connect.parameters import LARGEST, SMALLEST, Parameters
from mahjongconnect.games.connect.routes import Grid
from mahjongconnect.games.connect.rules import ConnectRules
from mahjongconnect.games.connect.setup import MAX_NUMBER, ConnectSetup, parse_number
from mahjongconnect.games.pairs.board import places_in


class _Ground(Struct):
    columns: Annotated[int, Meta(ge=SMALLEST.width, le=LARGEST.width)]
    rows: Annotated[int, Meta(ge=SMALLEST.height, le=LARGEST.height)]
    flow: str
    push: bool
    stones: set[int]


class ConnectRace(Race):
    @classmethod
    def options_of(cls, setup: Any) -> dict[str, Any]:
        if "mode" in (options := super().options_of(setup)):
            raise InputError("The Journey and the Arcade cannot be raced.")
        return options

    @classmethod
    def setup(cls, options: dict[str, Any], seed: str) -> ConnectSetup:
        number = 1 + Rng("connect", "race", seed).below(MAX_NUMBER)
        with suppress(InputError):
            number = parse_number(seed)
        return ConnectSetup.of(Parameters.from_options(options), number)

    @classmethod
    def ground(cls, setup: ConnectSetup) -> dict[str, Any]:
        grid, stones = setup.grid, set(places_in(setup.rules.stones))
        ground: dict[str, Any] = to_builtins(_Ground(grid.width, grid.height, setup.flow, setup.push, stones))
        return ground

    @classmethod
    def rules_on(cls, ground: dict[str, Any]) -> tuple[ConnectRules, int]:
        given = convert(ground, _Ground)
        grid = Grid(given.columns, given.rows)
        if given.flow not in FLOWS or not given.stones <= set(range(grid.place_count)):
            raise not_understood("ground")
        return ConnectRules(
            grid, given.flow, sum(1 << place for place in given.stones), given.push
        ), grid.place_count
