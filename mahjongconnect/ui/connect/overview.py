"""Connect at the front of Statistics."""

from collections.abc import Sequence

from mahjongconnect.engine.services import Services
from mahjongconnect.storage.games import Result
from mahjongconnect.storage.statistics import Measure, Summary
from mahjongconnect.ui.kit.overview import Trend
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.puzzle.overview import PuzzleOverview


class ConnectOverview(PuzzleOverview):
    def measures(self, kind: Summary) -> Sequence[Measure]:
        return (Measure.SCORE, Measure.TIME)

    def trends(self, services: Services, kind: Summary, games: Sequence[Result]) -> list[Trend]:
        time, *others = super().trends(services, kind, games)
        scores = tuple((game.score, game.won) for game in games if game.score)  # release 1 kept none
        return [time, Trend(tr("Score"), scores), *others]
