"""Connect's statistics."""

from typing import Any

from mahjongconnect.core.errors import InputError
from mahjongconnect.games.connect.arcade import PACES, variant_of
from mahjongconnect.games.connect.modes import JOURNEY, mode_of
from mahjongconnect.games.connect.parameters import Parameters
from mahjongconnect.storage.games import Result
from mahjongconnect.storage.statistics import Summary
from mahjongconnect.ui.connect.names import kind_name, pace_name
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.words import dotted
from mahjongconnect.ui.puzzle import challenges
from mahjongconnect.ui.puzzle.columns import PuzzleColumns


class ConnectColumns(PuzzleColumns):
    def kind_heading(self) -> str:
        return tr("Size")

    def variant_title(self, row: Summary | Result) -> str:
        if challenge := challenges.variant_title(row.variant):
            return challenge
        if row.variant == JOURNEY:
            return tr("Journey")
        if pace := next((pace for pace in PACES if variant_of(pace) == row.variant), None):
            return dotted(tr("Arcade"), pace_name(pace))
        if (kind := _parameters(row.variant)) is None:
            return row.variant
        return kind_name(kind)

    def best_seconds(self, row: Summary) -> float | None:
        """Levels differ in size, and a short run is no feat."""
        return None if mode_of(row.variant) else row.best_seconds

    def order(self, row: Summary) -> Any:
        kind = _parameters(row.variant)
        return (kind.grid.width * kind.grid.height if kind else 0, row.variant)


def _parameters(variant: str) -> Parameters | None:
    try:
        return Parameters.from_variant(variant)
    except InputError:
        return None
