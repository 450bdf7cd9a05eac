"""The table at the front of Statistics."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from mahjongconnect.engine.services import Services
from mahjongconnect.storage.games import Result
from mahjongconnect.storage.statistics import Summary
from mahjongconnect.ui.kit.columns import NO_FIGURE, figure
from mahjongconnect.ui.kit.overview import Overview, Trend
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.words import percent


class TableOverview(Overview):
    has_skill = True

    def skill(self, services: Services, kind: Summary) -> QWidget:
        from mahjongconnect.ui.table.teacher.skill import SkillView

        return SkillView(services, kind.variant)

    def headlines(self, services: Services, kind: Summary) -> list[tuple[str, str]]:
        hands = percent(kind.hands_won / kind.hands) if kind.hands else NO_FIGURE
        own = [(hands, tr("Hands won")), (figure(kind.best_hand or None), tr("Best hand"))]
        return super().headlines(services, kind) + own

    def trends(self, services: Services, kind: Summary, games: Sequence[Result]) -> list[Trend]:
        return [Trend(tr("Score"), tuple((game.score, game.won) for game in games), counts_losses=True)]
