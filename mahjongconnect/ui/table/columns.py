"""The table's statistics."""

from PySide6.QtWidgets import QWidget

from mahjongconnect.engine.services import Services
from mahjongconnect.storage.games import Result
from mahjongconnect.storage.statistics import Finished, Summary
from mahjongconnect.ui.kit.columns import NO_FIGURE, Cells, Columns, figure
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import label
from mahjongconnect.ui.kit.words import number
from mahjongconnect.ui.table.pictures import best_hand_picture
from mahjongconnect.ui.table.words.names import variant_title


class TableColumns(Columns):
    def kind_heading(self) -> str:
        return tr("Rules")

    def variant_title(self, row: Summary | Result) -> str:
        return variant_title(row.variant)

    def highlight(self, services: Services, variant: str | None) -> list[QWidget]:
        if tiles := services.statistics.best_hand_tiles("table", variant):
            return [label(tr("Your best hand:")), best_hand_picture(services.preferences.settings, tiles)]
        return []

    def of_summaries(self) -> Cells[Summary]:
        return super().of_summaries() | {
            tr("Hands\nwon"): lambda row: tr("{won} of {played}").format(
                won=number(row.hands_won), played=number(row.hands)
            ),
            tr("Average\nscore"): lambda row: figure(row.average_score),
            tr("Best\nscore"): lambda row: figure(row.best_score),
            tr("Best\nhand"): lambda row: number(row.best_hand) if row.best_hand else NO_FIGURE,
        }

    def of_games(self) -> Cells[Finished]:
        return super().of_games() | {
            tr("Score"): lambda row: number(row.result.score),
            tr("Hands won"): lambda row: number(row.result.hands_won),
        }
