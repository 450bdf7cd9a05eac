"""Puts a lesson on the table's page: its card, its words for a wrong try, and where it leads."""

from functools import partial

from mahjongconnect.engine.table.controller import TableController
from mahjongconnect.engine.table.setup import GENTLEST, TableSetup, next_setup
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.hand.view import ME
from mahjongconnect.games.table.lessons.course import lesson_after
from mahjongconnect.games.table.lessons.script import Do, Find, Quiz, Read
from mahjongconnect.games.table.lessons.walk import answers_to
from mahjongconnect.games.table.rules import preset
from mahjongconnect.ui.kit.page import GamePage
from mahjongconnect.ui.kit.panel import Choice
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import show_dialog
from mahjongconnect.ui.kit.words import face_name
from mahjongconnect.ui.table.scene.marks import Landmark
from mahjongconnect.ui.table.stage import Stage
from mahjongconnect.ui.table.teacher.card import card_width
from mahjongconnect.ui.table.teacher.lesson_card import LessonCard
from mahjongconnect.ui.table.teacher.school import SchoolDialog


class Desk:
    def __init__(self, page: GamePage, controller: TableController, stage: Stage) -> None:
        self._page, self._controller, self._stage = page, controller, stage
        self.card = LessonCard(page.services.preferences, page.sounds, stage, page)

    def show(self) -> int:
        """Gives the width that the card takes from the page."""
        page, controller = self._page, self._controller
        self.card.setVisible(controller.lesson is not None)
        self._point(controller.step.at if controller.step else "")
        if controller.lesson is None:
            return 0
        width = card_width(page.width())
        self.card.setGeometry(page.width() - width, 0, width, page.height())
        self.card.setEnabled(not controller.paused)
        self.card.present(
            controller.lesson, controller.step, self._onward(), Choice(tr("All lessons"), self._choose)
        )
        return width

    def onward(self) -> tuple[Choice, ...]:
        """For the score sheet, which must not skip a question."""
        return () if isinstance(self._controller.step, Quiz) else self._onward()

    def _onward(self) -> tuple[Choice, ...]:
        controller = self._controller
        if controller.lesson is None or controller.lesson.step:
            return (Choice(tr("Next"), controller.go_on),)
        lesson = controller.lesson.lesson
        if following := lesson_after(lesson):
            return (Choice(tr("Next lesson"), partial(controller.start_lesson, following)),)
        seed = next_setup(self._page.services.preferences.settings).seed
        setup = TableSetup(preset(lesson.preset), (GENTLEST,) * 3, seed)
        begin = self._page.visit if controller.keeper.at_stake else self._page.start
        return (Choice(tr("Play a real game"), partial(begin, setup)),)

    def prompt(self) -> str:
        """In place of the table's own, unless that rightly asks for a discard."""
        step = self._controller.step
        if isinstance(step, Find):
            return tr("Choose a tile in your hand.")
        if any(move.action is Action.DISCARD for move in answers_to(step)):
            return ""
        return tr("Follow the lesson on the right.") if isinstance(step, Read | Quiz | Do) else ""

    def objection(self, move: Move) -> str:
        step = self._controller.step
        if isinstance(step, Find):
            return tr("That one is: {face}. Try the marked tile.").format(face=face_name(move.tile))
        if isinstance(step, Do):
            return tr("Not that one. Try the marked move.")
        return self.prompt() or tr("The others are playing…")

    def _point(self, at: str) -> None:
        part, _, seat = at.partition(" ")
        self._stage.table.point_at(Landmark[part.upper()] if part else None, int(seat or ME))

    def _choose(self) -> None:
        show_dialog(SchoolDialog(self._page.services, self._controller.start_lesson, self._page))
