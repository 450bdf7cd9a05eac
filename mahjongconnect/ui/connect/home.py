"""Connect on Home."""

from functools import partial

from mahjongconnect.core.tiles import BAMBOO, CHARACTERS, CIRCLES, DRAGONS
from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.games.pairs.rules import Setup
from mahjongconnect.ui.board.picture import Placed
from mahjongconnect.ui.board.still import paint_tiles
from mahjongconnect.ui.connect.names import kind_name
from mahjongconnect.ui.connect.plan import ConnectPlan
from mahjongconnect.ui.kit.home_cards import HomeCard
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.puzzle.home import PuzzleCards
from mahjongconnect.ui.puzzle.plans import Plan

_TILES = (
    Placed(DRAGONS[2], 0, 0),
    Placed(CIRCLES[2], 0, 1),
    Placed(BAMBOO[0], 1, 1),
    Placed(CHARACTERS[4], 3, 0),
    Placed(DRAGONS[2], 3, 1),
)
_ROUTE = ((0.5, 0), (2.05, 0), (2.05, 1), (2.5, 1))


class ConnectCards(PuzzleCards):
    game = "connect"
    colour = "#1f8a66"

    def plan(self, setup: Setup) -> Plan:
        assert isinstance(setup, ConnectSetup)
        return ConnectPlan(setup.rules)

    def board_name(self, setup: Setup) -> str:
        assert isinstance(setup, ConnectSetup)
        return kind_name(setup)

    def ways(self) -> list[HomeCard]:
        picture = partial(paint_tiles, self.settings, _TILES, route=_ROUTE)
        return [
            HomeCard(self.title, tr("Join twins with a line"), picture, self.colour, run=self.play_ordinary)
        ]
