"""The columns of a game's statistics."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QWidget

from mahjongconnect.engine.services import Services
from mahjongconnect.storage.games import Result
from mahjongconnect.storage.statistics import Finished, Summary
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.words import dotted, duration, number, percent

T = TypeVar("T")
Cells: TypeAlias = dict[str, Callable[[T], str]]  # by heading
NO_FIGURE = "–"


class Columns:
    """Those that every game has. A game adds its own, and names its variants."""

    def kind_heading(self) -> str:
        return tr("Game")

    def variant_title(self, row: Summary | Result) -> str:
        return row.variant

    def order(self, row: Summary) -> Any:
        return self.variant_title(row).casefold()

    def highlight(self, services: Services, variant: str | None) -> list[QWidget]:
        """Something to show off, in a row under the figures."""
        return []

    def of_summaries(self) -> Cells[Summary]:
        return {
            self.kind_heading(): self.variant_title,
            tr("Played"): lambda row: number(row.played),
            tr("Won", "how many games"): lambda row: number(row.won),
            tr("Lost", "how many games"): lambda row: number(row.lost),
            tr("Win\nrate"): lambda row: percent(row.won / row.played),
            tr("Streak"): lambda row: number(row.streak),
            tr("Best\nstreak"): lambda row: number(row.best_streak),
        }

    def of_games(self) -> Cells[Finished]:
        return {
            tr("Game"): lambda row: dotted(self.variant_title(row.result), row.result.seed),
            tr("Finished"): _when,
            tr("Result"): lambda row: _ending(row.result),
            tr("Time"): lambda row: duration(row.result.seconds),
        }


def figure(value: float | None) -> str:
    return NO_FIGURE if value is None else number(value)


def _ending(result: Result) -> str:
    if result.abandoned:
        return tr("Abandoned")
    return tr("Won", "one game") if result.won else tr("Lost", "one game")


def _when(game: Finished) -> str:
    moment = QDateTime.fromSecsSinceEpoch(int(game.finished.timestamp()))
    return QLocale().toString(moment, QLocale.FormatType.ShortFormat)
