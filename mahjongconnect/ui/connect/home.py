"""Connect on Home."""

from dataclasses import replace
from functools import partial
from typing import Any

from mahjongconnect.core.tiles import BAMBOO, CHARACTERS, CIRCLES, DRAGONS
from mahjongconnect.engine.connect.progress import journey_progress
from mahjongconnect.engine.connect.scribe import level_in, run_in
from mahjongconnect.engine.opening import Opening
from mahjongconnect.games.connect.journey import JourneyLevel, journey_level
from mahjongconnect.games.connect.modes import ARCADE, JOURNEY
from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.games.pairs.rules import Setup
from mahjongconnect.ui.board.picture import Placed
from mahjongconnect.ui.board.still import paint_tiles
from mahjongconnect.ui.connect.doors import ARCADE_COLOUR, arcade_card, journey_card, paint_arcade
from mahjongconnect.ui.connect.journey.chapters import chapter_name
from mahjongconnect.ui.connect.journey.landscape import paint_landscape
from mahjongconnect.ui.connect.names import board_title, kind_name, level_title, pace_name
from mahjongconnect.ui.connect.page import ConnectPage
from mahjongconnect.ui.connect.plan import ConnectPlan
from mahjongconnect.ui.home.unfinished import unfinished
from mahjongconnect.ui.kit.home_cards import HomeCard
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.words import dotted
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
        services = self.shell.services
        return [
            HomeCard(self.title, tr("Join twins with a line"), picture, self.colour, run=self.play_ordinary),
            replace(journey_card(services), run=partial(self._enter, JOURNEY)),
            replace(arcade_card(services), run=partial(self._enter, ARCADE)),
        ]

    def next_steps(self) -> list[HomeCard]:
        progress = journey_progress(self.shell.services.statistics)
        if progress.next_level is None or self._is_begun(level := journey_level(progress.next_level)):
            return []
        play = partial(self.shell.begin, Opening(self.game, level))
        return [replace(_level_card(level, chapter_name(level.chapter)), run=play)]

    def in_progress(self, state: Any) -> HomeCard:
        card = super().in_progress(state)
        if level := level_in(state):
            return replace(_level_card(level, card.text), share=card.share)
        if run := run_in(state):
            title = dotted(tr("Arcade"), pace_name(run.setup.pace))
            text = dotted(board_title(run.setup.ordinal), trn("{n} point", "{n} points", run.score))
            return HomeCard(title, text, partial(paint_arcade, self.settings), ARCADE_COLOUR)
        return card

    def _is_begun(self, level: JourneyLevel) -> bool:
        """Then it has a card already, as a game in progress."""
        return any(
            each.record.game == self.game and level_in(each.state) == level for each in unfinished(self.shell)
        )

    def _enter(self, mode: str) -> None:
        page = self.shell.page_of(self.game)
        assert isinstance(page, ConnectPage)
        page.mode(mode).choose(self.shell.window(), partial(self.shell.show_game, self.game, deal=False))


def _level_card(level: JourneyLevel, text: str) -> HomeCard:
    title = dotted(tr("Journey"), level_title(level.ordinal))
    return HomeCard(title, text, partial(paint_landscape, level.chapter))
