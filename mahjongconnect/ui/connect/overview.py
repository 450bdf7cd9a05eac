"""Connect at the front of Statistics."""

from collections.abc import Sequence

from mahjongconnect.engine.connect.progress import journey_progress
from mahjongconnect.engine.services import Services
from mahjongconnect.games.connect.journey import LEVEL_COUNT, MOST_STARS
from mahjongconnect.games.connect.modes import ARCADE, JOURNEY, mode_of
from mahjongconnect.storage.games import Result
from mahjongconnect.storage.statistics import Measure, Summary
from mahjongconnect.ui.kit.columns import figure
from mahjongconnect.ui.kit.overview import Trend
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.words import number
from mahjongconnect.ui.puzzle.overview import PuzzleOverview


class ConnectOverview(PuzzleOverview):
    def measures(self, kind: Summary) -> Sequence[Measure]:
        return {JOURNEY: (), ARCADE: (Measure.SCORE,)}.get(
            mode_of(kind.variant), (Measure.SCORE, Measure.TIME)
        )

    def headlines(self, services: Services, kind: Summary) -> list[tuple[str, str]]:
        played, statistics = (number(kind.played), tr("Played")), services.statistics
        if kind.variant == JOURNEY:
            progress = journey_progress(statistics)
            return [
                played,
                (f"{len(progress.stars)} / {LEVEL_COUNT}", tr("Levels cleared")),
                (f"{progress.total} / {MOST_STARS * LEVEL_COUNT}", tr("Stars")),
                (number(list(progress.stars.values()).count(MOST_STARS)), tr("With three stars")),
            ]
        if mode_of(kind.variant) == ARCADE:
            top_ten = statistics.top_ten(kind.game, kind.variant, Measure.SCORE)
            return [
                played,
                (figure(top_ten[0].result.score if top_ten else None), tr("Best score")),
                (figure(kind.average_score), tr("Average score")),
                (number(statistics.most_boards(kind.game, kind.variant)), tr("Most boards")),
            ]
        return super().headlines(services, kind)

    def trends(self, services: Services, kind: Summary, games: Sequence[Result]) -> list[Trend]:
        time, *others = super().trends(services, kind, games)
        scores = tuple((game.score, game.won) for game in games if game.score)  # release 1 kept none
        score = Trend(tr("Score"), scores)
        if kind.variant == JOURNEY:
            return [Trend(tr("Stars"), tuple((game.stars, game.won) for game in games)), time, score, *others]
        if mode_of(kind.variant) == ARCADE:
            boards = tuple((game.boards, game.won) for game in games)
            return [score, Trend(tr("Boards cleared"), boards, counts_losses=True), time]
        return [time, score, *others]
