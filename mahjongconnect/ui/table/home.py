"""Table on Home."""

from functools import partial
from typing import Any

from mahjongconnect.core.daily import Daily
from mahjongconnect.core.tiles import BAMBOO, CIRCLES, DRAGONS, WINDS
from mahjongconnect.engine.table.learning import lessons_done
from mahjongconnect.engine.table.scribe import Sitting, owner_seat
from mahjongconnect.engine.table.setup import variant_of
from mahjongconnect.ui.board.still import paint_fan
from mahjongconnect.ui.kit.entry import Shell
from mahjongconnect.ui.kit.home_cards import HomeCard, HomeCards
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.words import dotted, number
from mahjongconnect.ui.table.learn import go_on_learning, open_school
from mahjongconnect.ui.table.pad.opening import open_pad
from mahjongconnect.ui.table.words.names import say, variant_title

_COLOUR, _LEARNING = "#9a6232", "#3f6f9a"


class TableCards(HomeCards):
    def __init__(self, title: str, shell: Shell) -> None:
        super().__init__(title, "table")
        self._shell, self._settings = shell, shell.services.preferences.settings

    def ways(self) -> list[HomeCard]:
        picture = partial(paint_fan, self._settings, (BAMBOO[0], CIRCLES[0], WINDS[0], DRAGONS[1]))
        chow = partial(paint_fan, self._settings, CIRCLES[:3])
        pad = partial(open_pad, self._shell)
        return [
            HomeCard(self.title, tr("Build a winning hand"), picture, _COLOUR),
            HomeCard(
                tr("Learn"), tr("Lessons and drills"), chow, _LEARNING, run=partial(open_school, self._shell)
            ),
            HomeCard(tr("Score pad"), tr("Keep the score at a real table"), picture, run=pad, minor=True),
        ]

    def next_steps(self) -> list[HomeCard]:
        if not (done := lessons_done(self._shell.services)):
            return []
        from mahjongconnect.games.table.lessons.course import BASICS, lessons_in

        course = lessons_in(BASICS)
        to_do = [lesson for lesson in course if lesson.key not in done]
        chow, run = partial(paint_fan, self._settings, CIRCLES[:2]), partial(go_on_learning, self._shell)
        return [
            HomeCard(tr("Next lesson"), say(lesson.title), chow, _LEARNING, 1 - len(to_do) / len(course), run)
            for lesson in to_do[: len(to_do) < len(course)]
        ]

    def daily(self, daily: Daily) -> HomeCard:
        picture = partial(paint_fan, self._settings, (DRAGONS[2],) * 3)
        return HomeCard(tr("Daily hand"), tr("Win it at the table"), picture, _COLOUR)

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
