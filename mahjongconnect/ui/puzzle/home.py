"""What both puzzles show on Home."""

from dataclasses import replace
from functools import partial
from typing import Any

from mahjongconnect.core.daily import Daily
from mahjongconnect.core.tiles import BAMBOO, CHARACTERS, CIRCLES, DRAGONS
from mahjongconnect.engine.dailies import daily_of
from mahjongconnect.engine.opening import opener_of
from mahjongconnect.games.pairs.board import places_in
from mahjongconnect.games.pairs.challenge import Challenge, Kind
from mahjongconnect.games.pairs.play import Play
from mahjongconnect.games.pairs.rules import Setup
from mahjongconnect.ui.board.art import Mark
from mahjongconnect.ui.board.picture import Placed
from mahjongconnect.ui.board.still import paint_fan, paint_tiles
from mahjongconnect.ui.kit.entry import Shell, screens_of
from mahjongconnect.ui.kit.home_cards import HomeCard, HomeCards, Picture
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.words import dotted, short_date
from mahjongconnect.ui.puzzle.challenges import goal_text, kind_title, progress, progress_text
from mahjongconnect.ui.puzzle.page import PuzzlePage
from mahjongconnect.ui.puzzle.plans import Plan

# Pictures never show a board's own faces, which could be studied with the clock stopped.
_STAND_INS = (DRAGONS[2], CIRCLES[0], BAMBOO[2], CHARACTERS[4], CIRCLES[3], DRAGONS[1], BAMBOO[0])
_CHALLENGE_COLOUR = "#a8322d"


class PuzzleCards(HomeCards):
    game = ""
    colour = ""

    def __init__(self, shell: Shell) -> None:
        screens = screens_of(self.game)
        super().__init__(screens.title(), screens.switch().icon)
        self.shell = shell
        self.settings = shell.services.preferences.settings

    def plan(self, setup: Setup) -> Plan:
        raise NotImplementedError

    def board_name(self, setup: Setup) -> str:
        raise NotImplementedError

    def in_progress(self, state: Any) -> HomeCard:
        play: Play = state
        setup, (done, whole) = play.setup, progress(play)
        daily = daily_of(setup.game, setup.variant, setup.seed)
        day = short_date(daily.day) if daily else ""
        if isinstance(setup, Challenge):
            title, text = kind_title(setup.kind), dotted(day, progress_text(play))
            return HomeCard(title, text, self._poster(setup), _CHALLENGE_COLOUR, done / whole)
        title = dotted(self.title, tr("Daily deal") if daily else self.board_name(setup))
        left = trn("{n} tile left", "{n} tiles left", len(play.board))
        return HomeCard(
            title, dotted(day, left), self._shape(setup, play.board.mask), self.colour, done / whole
        )

    def daily(self, daily: Daily) -> HomeCard:
        setup: Any = opener_of(self.game).read_code(daily.code, self.shell.services)
        if isinstance(setup, Challenge):
            return HomeCard(
                kind_title(setup.kind),
                goal_text(setup),
                self._poster(setup),
                _CHALLENGE_COLOUR,
                tag=tr("Challenge"),
            )
        text = dotted(tr("Daily deal"), self.board_name(setup))
        return HomeCard(self.title, text, self._shape(setup, setup.start_mask), self.colour)

    def play_ordinary(self) -> None:
        page = self.shell.show_game(self.game)
        assert isinstance(page, PuzzlePage)
        page.show_ordinary()

    def _shape(self, setup: Setup, mask: int) -> Picture:
        spots = self.plan(setup).spots
        tiles = [
            placed(place, spots[place][0] / 2, spots[place][1] / 2, spots[place][2])
            for place in places_in(mask)
        ]
        return partial(paint_tiles, self.settings, tiles)

    def _poster(self, challenge: Challenge) -> Picture:
        kind, goal = challenge.kind, challenge.task.goal
        if kind is Kind.SUIT and goal:
            first = challenge.task.deal.board.faces[next(places_in(goal.targets))] // 9 * 9
            return partial(paint_fan, self.settings, range(first, first + 4))
        fans = {Kind.DRAGONS: DRAGONS, Kind.SPRINT: (CIRCLES[1], CIRCLES[1], CIRCLES[0], CIRCLES[0])}
        if kind in fans:
            return partial(paint_fan, self.settings, fans[kind])
        return partial(paint_tiles, self.settings, _arrangement(kind))


def placed(number: int, x: float, y: float, z: int = 0, golden: bool = False) -> Placed:
    face = _STAND_INS[(number * number // 5 + number) % len(_STAND_INS)]
    return Placed(face, x, y, z, Mark.GOLDEN if golden else None)


def heap() -> list[Placed]:
    """With its covered tiles dimmed."""
    ground = [(0, 0.5), (1, 0), (1, 1), (2, 0), (2, 1), (3, 0), (3, 1), (4, 0.5)]
    tiles = [replace(placed(number, x, y), blocked=0 < x < 4) for number, (x, y) in enumerate(ground, 1)]
    return [*tiles, Placed(CIRCLES[0], 1.65, 0.6, 1), Placed(DRAGONS[2], 2.65, 0.6, 1)]


def _arrangement(kind: Kind) -> list[Placed]:
    cells = [(x, y) for y in range(2) for x in range(5)]
    if kind is Kind.LEVEL:
        return heap()
    if kind is Kind.LANDSLIDE:
        falling = [(0, 1), (1, 1), (2, 0.8), (3, 0.45), (4, 0), (0, 0)]
        return [placed(number, x, y) for number, (x, y) in enumerate(falling)]
    if kind is Kind.TREASURE:
        return [placed(number, x, y, golden=number in (1, 3, 7)) for number, (x, y) in enumerate(cells)]
    return [*heap()[:-2], placed(0, 2.15, 0.6, 1, golden=True)]
