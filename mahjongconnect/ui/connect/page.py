"""Connect's page."""

from dataclasses import replace
from datetime import date

from mahjongconnect.core.errors import InputError
from mahjongconnect.engine.opening import fresh_number
from mahjongconnect.engine.puzzle.controller import PuzzleController
from mahjongconnect.engine.services import Services
from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.games.pairs.play import Outcome, Play
from mahjongconnect.games.pairs.rules import Setup
from mahjongconnect.ui.connect.plan import ConnectPlan
from mahjongconnect.ui.kit.panel import Card, Choice
from mahjongconnect.ui.kit.sounds import Sounds
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.widgets import show_dialog
from mahjongconnect.ui.kit.words import dotted, duration, level_name, size_name
from mahjongconnect.ui.puzzle.page import PuzzlePage
from mahjongconnect.ui.puzzle.plans import Plan
from mahjongconnect.ui.puzzle.words import why_no_best


class ConnectPage(PuzzlePage):
    def __init__(self, services: Services, sounds: Sounds) -> None:
        super().__init__(PuzzleController("connect", ConnectSetup.from_record, services), services, sounds)

    def plan(self, setup: Setup) -> Plan:
        assert isinstance(setup, ConnectSetup)
        return ConnectPlan(setup.rules)

    def next_setup(self) -> ConnectSetup:
        try:
            return replace(
                ConnectSetup.from_code(self.services.preferences.settings.last_connect), number=fresh_number()
            )
        except InputError:
            return ConnectSetup("small", fresh_number())

    def daily_setup(self, day: date) -> Setup:
        return ConnectSetup.daily(day)

    def choose_setup(self) -> None:
        from mahjongconnect.ui.connect.new_game import NewConnectDialog

        show_dialog(NewConnectDialog(self.next_setup(), self), lambda dialog: self.start(dialog.setup()))

    def title(self, setup: Setup) -> str:
        assert isinstance(setup, ConnectSetup)
        level = "" if setup.level == "normal" else level_name(setup.level)
        game = tr("Game {number}").format(number=setup.number)
        return dotted(size_name(setup.size), level, tr("Gravity") * (setup.flow == "down"), game)

    def tip(self) -> str:
        return tr(
            "Click two identical tiles that a line of at most two bends can join. "
            "The line crosses only empty space, and may go round the outside."
        )

    def counters(self, play: Play) -> str:
        return dotted(
            trn("{n} tile left", "{n} tiles left", len(play.board)),
            trn("{n} hint", "{n} hints", play.counters.hints),
            duration(self.controller.clock.seconds),
        )

    def shuffle_text(self, play: Play) -> str:
        return tr("Shuffle ({left})").format(left=play.shuffles_left)

    def ending(self, play: Play) -> Card:
        controller, used = self.controller, play.counters
        figures = (
            (duration(controller.clock.seconds), tr("Time")),
            (str(used.hints), tr("Hints")),
            (str(used.shuffles), tr("Shuffles")),
            (str(used.undos), tr("Undos")),
            *([(str(used.redos), tr("Redos"))] if used.redos else []),
        )
        onward, replay = self.onward(tr("New game")), Choice(tr("Replay this deal"), self.restart)
        if play.outcome is Outcome.WON:
            choices = (onward, replay, Choice(tr("Review"), self.review_current))
            return Card(tr("Board cleared!"), why_no_best(play) or self._against_best(), choices, figures)
        practise = Choice(tr("Go back in as practice"), controller.rewind)
        text = (
            tr("No pair is left, and no shuffle.")
            if play.outcome is Outcome.LOST
            else tr("This game was abandoned.")
        )
        review = Choice(tr("See where it went wrong"), self.review_current)
        return Card(
            tr("Game lost"), why_no_best(play) or text, (onward, replay, review, practise), docked=True
        )

    def _against_best(self) -> str:
        if self.controller.best_before is None:
            return ""
        best, _ = self.controller.best_before
        if best is None or self.controller.clock.seconds < best:
            return tr("A new best time!")
        return tr("Your best time is {time}.").format(time=duration(best))
