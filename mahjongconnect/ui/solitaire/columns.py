"""Solitaire's statistics."""

from mahjongconnect.games.solitaire.setup import read_variant
from mahjongconnect.storage.games import Result
from mahjongconnect.storage.statistics import Finished, Summary
from mahjongconnect.ui.kit.columns import Cells, figure
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.words import dotted, level_name, number
from mahjongconnect.ui.puzzle import challenges
from mahjongconnect.ui.puzzle.columns import PuzzleColumns
from mahjongconnect.ui.solitaire.names import layout_title


class SolitaireColumns(PuzzleColumns):
    def kind_heading(self) -> str:
        return tr("Layout")

    def variant_title(self, row: Summary | Result) -> str:
        if challenge := challenges.variant_title(row.variant):
            return challenge
        layout_id, level, style = read_variant(row.variant)
        level_text = "" if level == "normal" else level_name(level)
        return dotted(layout_title(layout_id, row.label), level_text, tr("Numbers") * (style == "numbers"))

    def of_summaries(self) -> Cells[Summary]:
        return super().of_summaries() | {tr("Fewest\nselections"): lambda row: figure(row.fewest_selections)}

    def of_games(self) -> Cells[Finished]:
        return super().of_games() | {tr("Selections"): lambda row: number(row.result.selections)}
