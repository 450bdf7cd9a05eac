"""What a game shows of one kind of board or table at the front of Statistics."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from mahjongconnect.engine.services import Services
from mahjongconnect.storage.games import Result
from mahjongconnect.storage.statistics import Summary
from mahjongconnect.ui.kit.ranking import Ranking
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.words import duration, number, percent

RECENT_GAMES = 60


@dataclass(frozen=True)
class Trend:
    title: str
    points: tuple[tuple[float, bool], ...]  # the oldest first: a value, and whether that game was won
    write: Callable[[float], str] = number
    counts_losses: bool = False  # in its running average; a lost puzzle's time says nothing about pace


class Overview:
    """What any game can show. A game adds its own."""

    def headlines(self, services: Services, kind: Summary) -> list[tuple[str, str]]:
        """Each a value and its caption."""
        return [
            (number(kind.played), tr("Played")),
            (percent(kind.won / kind.played), tr("Win rate")),
            (number(kind.best_streak), tr("Best streak")),
        ]

    def trends(self, services: Services, kind: Summary, games: Sequence[Result]) -> list[Trend]:
        """`games` are the recent ones that were not abandoned, the oldest first."""
        return [Trend(tr("Time"), tuple((game.seconds, game.won) for game in games), duration)]

    has_skill = False

    def skill(self, services: Services, kind: Summary) -> QWidget:
        """A view of its own, for a game that `has_skill`."""
        raise NotImplementedError

    def rankings(self, services: Services, kind: Summary) -> Sequence[Ranking]:
        return ()
