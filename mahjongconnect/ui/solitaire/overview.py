"""Solitaire at the front of Statistics."""

from collections.abc import Sequence

from mahjongconnect.engine.services import Services
from mahjongconnect.storage.games import Result
from mahjongconnect.storage.statistics import Measure, Summary
from mahjongconnect.ui.kit.overview import Trend
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.puzzle.overview import PuzzleOverview


class SolitaireOverview(PuzzleOverview):
    def measures(self, kind: Summary) -> Sequence[Measure]:
        return (Measure.SELECTIONS, Measure.TIME)

    def trends(self, services: Services, kind: Summary, games: Sequence[Result]) -> list[Trend]:
        selections = Trend(tr("Selections"), tuple((game.selections, game.won) for game in games))
        return [selections, *super().trends(services, kind, games)]
