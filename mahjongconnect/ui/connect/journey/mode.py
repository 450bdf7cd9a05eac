"""A level on Connect's page: its lesson, its stars and the way on."""

from collections.abc import Callable
from functools import partial
from operator import ne

from PySide6.QtWidgets import QWidget

from mahjongconnect.engine.connect.progress import journey_progress
from mahjongconnect.engine.connect.scribe import level_in
from mahjongconnect.engine.puzzle.events import Event, Happened
from mahjongconnect.games.connect.journey import LEVEL_COUNT, MOST_STARS, JourneyLevel, journey_level
from mahjongconnect.games.pairs.board import Pair, Push
from mahjongconnect.games.pairs.play import Outcome, Play
from mahjongconnect.ui.board.art import Mark
from mahjongconnect.ui.connect.figures import score_figures
from mahjongconnect.ui.connect.journey.chapters import chapter_name, lesson
from mahjongconnect.ui.connect.journey.map import JourneyMap
from mahjongconnect.ui.connect.journey.stars import StarsLabel, stars_text
from mahjongconnect.ui.connect.mode import Mode
from mahjongconnect.ui.connect.names import level_title, option_names, pushing_note
from mahjongconnect.ui.kit.commands import Command, Offer
from mahjongconnect.ui.kit.panel import Card, Choice
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import announce, show_dialog
from mahjongconnect.ui.kit.words import dotted, duration, number
from mahjongconnect.ui.puzzle.figures import Figure, Pip, Pips


class JourneyMode(Mode):
    def choose(self, parent: QWidget, on_play: Callable[[], object]) -> None:
        def play(chosen: JourneyMap) -> None:
            on_play()
            self.start(chosen.level)

        shown = level_in(self.controller.play)
        unfinished = shown if self.controller.play and not self.controller.play.outcome else None
        show_dialog(JourneyMap(self.page.services, unfinished, parent), play)

    def start(self, setup: JourneyLevel) -> None:
        self.page.visit(setup)

    def title(self, setup: JourneyLevel) -> str:
        return dotted(level_title(setup.ordinal), chapter_name(setup.chapter), *option_names(setup))

    def figures(self, play: Play) -> list[Figure]:
        level, seconds = _level(play), self.controller.clock.seconds
        stars = 0 if play.practice else level.stars_in_reach(play, seconds)
        return [
            *[Figure(level_title(level.ordinal), lesson(level.chapter), across=True)] * level.opens_chapter,
            Figure(tr("Time"), duration(seconds)),
            Figure(tr("Par", "the time to beat"), duration(level.par)),
            Figure(tr("In reach", "stars"), stars_text(stars), pips=Pips(Pip.STAR, stars, MOST_STARS)),
            *score_figures(play, seconds),
        ]

    def card(self, play: Play) -> Card | None:
        if play.outcome is None or play.practice:
            return None
        level, page, seconds = _level(play), self.page, self.controller.clock.seconds
        again, to_map = Choice(tr("Try again"), page.restart), Choice(tr("Map"), self.reopen)
        if play.outcome is not Outcome.WON:
            review = Choice(tr("See where it went wrong"), page.review_current)
            text = tr("No pair is left, and no shuffle.") * (play.outcome is Outcome.LOST)
            return Card(tr("Level not cleared"), text, (again, review, to_map, *self.way_back()), docked=True)
        stars, onward = level.stars(play, seconds), self._following(level)
        choices = (
            *([Choice(tr("Next level"), partial(self.start, onward))] if onward else []),
            *(to_map, again, Choice(tr("Review"), page.review_current), *self.way_back()),
        )
        figures = (
            (duration(seconds), tr("Time")),
            (duration(level.par), tr("Par", "the time to beat")),
            (number(play.score or 0), tr("Score")),
        )
        return Card(
            tr("Level {number} cleared!").format(number=level.ordinal),
            "\n".join(filter(None, (_about_stars(stars), _milestone(level)))),
            choices,
            figures,
            emblem=partial(StarsLabel, stars, page.services.preferences.settings),
        )

    def offers(self, play: Play, usual: dict[str, Offer]) -> dict[str, Offer]:
        return usual | {Command.NEXT: Offer(partial(self._go_on, _level(play)), text=tr("Ne&xt Level"))}

    def react(self, event: Event, play: Play) -> None:
        level, stage = _level(play), self.page.stage
        if event is Happened.DEALT and level.opens_chapter:
            announce(stage.board, lesson(level.chapter))
        elif event is Happened.DEALT:
            stage.say(pushing_note() if level.push else self.title(level))
        teaching = level.opens_chapter and self.controller.live and not self.controller.hinted
        if teaching and (pair := _demonstration(play)):
            stage.board.mark(Mark.HINT, pair)
            stage.board.trace(pair)

    def _following(self, level: JourneyLevel) -> JourneyLevel | None:
        ordinal = level.ordinal + 1
        is_open = ordinal <= LEVEL_COUNT and journey_progress(self.page.services.statistics).is_open(ordinal)
        return journey_level(ordinal) if is_open else None

    def _go_on(self, level: JourneyLevel) -> None:
        if following := self._following(level):
            self.start(following)
        else:
            self.reopen()


def _level(play: Play) -> JourneyLevel:
    assert isinstance(play.setup, JourneyLevel)
    return play.setup


def _demonstration(play: Play) -> Pair | None:
    """A lesson shows a first pair, the one that moves most tiles, and a push when nothing else is left.

    Neither counts as help.
    """

    def cells_changed(pair: Pair) -> int:
        return sum(map(ne, play.board.faces, play.rules.remove(play.board, pair).faces))

    pairs = list(play.rules.pairs(play.board))
    if not play.cursor:
        return max((play.deal.line[0], *pairs), key=cells_changed)
    return pairs[0] if pairs and all(isinstance(pair, Push) for pair in pairs) else None


def _about_stars(stars: int) -> str:
    return (
        tr("One star. Clear it with no hint, undo or coach for the second."),
        tr("Two stars. Beat the par for the third."),
        tr("Three stars: unaided, and within the par."),
    )[stars - 1]


def _milestone(level: JourneyLevel) -> str:
    if level.ordinal == LEVEL_COUNT:
        return tr("You have reached the end of the Journey.")
    following = journey_level(level.ordinal + 1)
    if following.opens_chapter:
        return tr("A new chapter is open: {name}.").format(name=chapter_name(following.chapter))
    return ""
