"""What both puzzles show at the front of Statistics."""

from collections.abc import Sequence

from mahjongconnect.engine.services import Services
from mahjongconnect.storage.games import Result
from mahjongconnect.storage.statistics import Measure, Summary
from mahjongconnect.ui.kit.columns import NO_FIGURE
from mahjongconnect.ui.kit.overview import Overview, Trend
from mahjongconnect.ui.kit.ranking import Ranking
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.words import duration, number
from mahjongconnect.ui.puzzle.top_tens import measure_name, measured


class PuzzleOverview(Overview):
    def measures(self, kind: Summary) -> Sequence[Measure]:
        raise NotImplementedError

    def headlines(self, services: Services, kind: Summary) -> list[tuple[str, str]]:
        best = NO_FIGURE if kind.best_seconds is None else duration(kind.best_seconds)
        own = [(number(kind.unaided_wins), tr("Unaided wins")), (best, tr("Best time"))]
        return super().headlines(services, kind) + own

    def trends(self, services: Services, kind: Summary, games: Sequence[Result]) -> list[Trend]:
        hints = Trend(tr("Hints"), tuple((game.hints, game.won) for game in games), counts_losses=True)
        return [*super().trends(services, kind, games), hints]

    def rankings(self, services: Services, kind: Summary) -> Sequence[Ranking]:
        return [
            Ranking(measure_name(measure), tuple(measured(game.result, measure) for game in games))
            for measure in self.measures(kind)
            if (games := services.statistics.top_ten(kind.game, kind.variant, measure))
        ]
