"""Solitaire's part in a race."""

from typing import Any

from PySide6.QtWidgets import QDialog, QWidget

from mahjongconnect.core.seeds import FIRST_SEED
from mahjongconnect.engine.services import Services
from mahjongconnect.engine.solitaire.race import SolitaireRace, buried
from mahjongconnect.games.pairs.board import Board
from mahjongconnect.games.pairs.rules import Rules
from mahjongconnect.games.solitaire.rules import SolitaireRules
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.words import dotted, level_name
from mahjongconnect.ui.puzzle.plans import Plan
from mahjongconnect.ui.puzzle.race.venue import RaceVenue
from mahjongconnect.ui.solitaire.names import layout_title
from mahjongconnect.ui.solitaire.plan import SolitairePlan


class _RacePlan(SolitairePlan):
    def describe(self, board: Board) -> dict[int, str]:
        """A racer is not told the buried faces, and their stand-ins must not be read out."""
        names = super().describe(board)
        return names | {at: names[at].format(face=tr("Face down")) for at in buried(self.shape, board)}


class SolitaireVenue(RaceVenue):
    race = SolitaireRace

    def name(self) -> str:
        return tr("Solitaire race")

    def title(self, options: dict[str, Any]) -> str:
        layout, level = options["layout"], options["level"]
        return dotted(
            layout_title(layout["id"], layout["name"]), "" if level == "normal" else level_name(level)
        )

    def plan(self, rules: Rules, ground: dict[str, Any]) -> Plan:
        assert isinstance(rules, SolitaireRules)
        return _RacePlan(rules.shape, ground["style"])

    def refusal(self, rules: Rules) -> str:
        return tr("That tile is not free: it needs nothing on top, and its left or its right side open.")

    def setup_dialog(self, options: dict[str, Any], services: Services, parent: QWidget) -> QDialog:
        from mahjongconnect.ui.solitaire.gallery import SolitaireDialog

        offered = SolitaireRace.setup(options, FIRST_SEED)
        dialog = SolitaireDialog(services.layouts, offered, {}, (), parent, analyst=services.analyst)
        dialog.details.hide_seed()
        return dialog
