"""Solitaire on Home."""

from functools import partial

from mahjongconnect.games.pairs.rules import Setup
from mahjongconnect.games.solitaire.setup import SolitaireSetup
from mahjongconnect.ui.board.still import paint_tiles
from mahjongconnect.ui.kit.home_cards import HomeCard
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.puzzle.home import PuzzleCards, heap
from mahjongconnect.ui.puzzle.plans import Plan
from mahjongconnect.ui.solitaire.names import layout_title
from mahjongconnect.ui.solitaire.plan import SolitairePlan


class SolitaireCards(PuzzleCards):
    game = "solitaire"
    colour = "#2f62a8"

    def plan(self, setup: Setup) -> Plan:
        assert isinstance(setup, SolitaireSetup)
        return SolitairePlan(setup.layout.shape, setup.style)

    def board_name(self, setup: Setup) -> str:
        assert isinstance(setup, SolitaireSetup)
        return layout_title(setup.layout.id, setup.layout.name)

    def ways(self) -> list[HomeCard]:
        picture = partial(paint_tiles, self.settings, heap())
        return [HomeCard(self.title, tr("Take a heap apart"), picture, self.colour, run=self.play_ordinary)]
