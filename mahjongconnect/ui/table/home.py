"""Table on Home."""

from functools import partial
from typing import Any

from mahjongconnect.core.tiles import BAMBOO, CIRCLES, DRAGONS, WINDS
from mahjongconnect.engine.table.scribe import Sitting, owner_seat
from mahjongconnect.engine.table.setup import variant_of
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.board.still import paint_fan
from mahjongconnect.ui.kit.home_cards import HomeCard, HomeCards
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.words import dotted, number
from mahjongconnect.ui.table.words.names import variant_title

_COLOUR = "#9a6232"


class TableCards(HomeCards):
    def __init__(self, title: str, settings: Settings) -> None:
        super().__init__(title, "table")
        self._settings = settings

    def ways(self) -> list[HomeCard]:
        picture = partial(paint_fan, self._settings, (BAMBOO[0], CIRCLES[0], WINDS[0], DRAGONS[1]))
        return [HomeCard(self.title, tr("Build a winning hand"), picture, _COLOUR)]

    def in_progress(self, state: Any) -> HomeCard:
        sitting: Sitting = state
        game, rules, now = sitting.game, sitting.game.rules, sitting.game.ledger.now
        share = (
            now.deals_done / (rules.wind_rounds * rules.players)
            if rules.wind_rounds
            else (now.number - 1) / rules.hands
        )
        hand = tr("Hand {number}").format(number=len(game.hands))
        score = tr("Score {score}").format(score=number(now.scores[owner_seat(game)]))
        picture = partial(paint_fan, self._settings, (WINDS[now.rounds_done % 4], DRAGONS[2]))
        title = dotted(self.title, variant_title(variant_of(rules)))
        return HomeCard(title, dotted(hand, score), picture, _COLOUR, min(share, 1))
