"""The statistics that both puzzles show."""

from mahjongconnect.storage.statistics import Finished, Summary
from mahjongconnect.ui.kit.columns import NO_FIGURE, Cells, Columns
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.words import duration, number


class PuzzleColumns(Columns):
    def best_seconds(self, row: Summary) -> float | None:
        return row.best_seconds

    def of_summaries(self) -> Cells[Summary]:
        return super().of_summaries() | {
            tr("Best\ntime"): lambda row: _time(self.best_seconds(row)),
            tr("Average\ntime"): lambda row: _time(row.average_seconds),
            tr("Hints"): lambda row: number(row.hints),
            tr("Shuffles"): lambda row: number(row.shuffles),
        }

    def of_games(self) -> Cells[Finished]:
        return super().of_games() | {
            tr("Hints"): lambda row: number(row.result.hints),
            tr("Shuffles"): lambda row: number(row.result.shuffles),
            tr("Undos"): lambda row: number(row.result.undos),
        }


def _time(seconds: float | None) -> str:
    return NO_FIGURE if seconds is None else duration(seconds)
