"""Connect's page."""

from dataclasses import replace
from datetime import date

from mahjongconnect.core.errors import InputError
from mahjongconnect.engine.connect.entry import read_setup
from mahjongconnect.engine.connect.settings import LAST_CODE
from mahjongconnect.engine.puzzle.controller import PuzzleController
from mahjongconnect.engine.puzzle.events import Event, Happened
from mahjongconnect.engine.seeds import fresh_number
from mahjongconnect.engine.services import Services
from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.games.pairs.play import Outcome, Play
from mahjongconnect.games.pairs.rules import Setup
from mahjongconnect.games.pairs.score import COMBO_MS
from mahjongconnect.storage.statistics import Measure
from mahjongconnect.ui.connect.names import kind_name
from mahjongconnect.ui.connect.plan import ConnectPlan
from mahjongconnect.ui.kit.panel import Card, Choice
from mahjongconnect.ui.kit.sounds import Sounds
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.widgets import show_dialog
from mahjongconnect.ui.kit.words import dotted, duration, number
from mahjongconnect.ui.puzzle.figures import Figure, Gauge
from mahjongconnect.ui.puzzle.page import PuzzlePage
from mahjongconnect.ui.puzzle.plans import Plan
from mahjongconnect.ui.puzzle.words import combo_text, why_no_best


class ConnectPage(PuzzlePage):
    measures = (Measure.SCORE, Measure.TIME)

    def __init__(self, services: Services, sounds: Sounds) -> None:
        super().__init__(PuzzleController("connect", read_setup, services), services, sounds)
        self._can_push = False
        self.stage.board.arranged.connect(self._prepare_to_push)
        self.controller.changed.connect(self._explain_pushing)

    def plan(self, setup: Setup) -> Plan:
        assert isinstance(setup, ConnectSetup)
        return ConnectPlan(setup.rules)

    def next_setup(self) -> ConnectSetup:
        try:
            return replace(
                ConnectSetup.from_code(LAST_CODE.of(self.services.preferences.settings)),
                number=fresh_number(),
            )
        except InputError:
            return ConnectSetup("small", fresh_number())

    def reseeded(self, setup: Setup) -> Setup:
        assert isinstance(setup, ConnectSetup)
        return replace(setup, number=fresh_number())

    def daily_setup(self, day: date) -> Setup:
        return ConnectSetup.daily(day)

    def choose_setup(self) -> None:
        from mahjongconnect.ui.connect.new_game import NewConnectDialog

        dialog = NewConnectDialog(self.next_setup(), self.services.preferences.settings, self)
        show_dialog(dialog, lambda chosen: self.start(chosen.setup()))

    def title(self, setup: Setup) -> str:
        assert isinstance(setup, ConnectSetup)
        return dotted(kind_name(setup), tr("Game {number}").format(number=setup.number))

    def tip(self) -> str:
        return tr(
            "Click two identical tiles that a line of at most two bends can join. "
            "The line crosses only empty space, and may go round the outside."
        )

    def figures(self, play: Play) -> list[Figure]:
        seconds = self.controller.clock.seconds
        figures = [Figure(tr("Time"), duration(seconds)), Figure(tr("Tiles left"), str(len(play.board)))]
        if play.score is not None:
            figures += [Figure(tr("Score"), number(play.score), lit=True), _combo_figure(play, seconds)]
        return figures

    def counters(self, play: Play) -> str:
        return trn("{n} hint", "{n} hints", play.counters.hints)

    def ending(self, play: Play) -> Card:
        controller, used = self.controller, play.counters
        figures = (
            *([] if play.score is None else [(number(play.score), tr("Score"))]),
            (duration(controller.clock.seconds), tr("Time")),
            (str(used.hints), tr("Hints")),
            (str(used.shuffles), tr("Shuffles")),
            (str(used.undos), tr("Undos")),
            *([(str(used.redos), tr("Redos"))] if used.redos else []),
        )
        onward, replay = self.onward(tr("New game")), Choice(tr("Replay this deal"), self.restart)
        if play.outcome is Outcome.WON:
            choices = (onward, replay, Choice(tr("Review"), self.review_current))
            text = "\n".join(filter(None, (_bonus_text(play), why_no_best(play) or self._against_best())))
            return Card(tr("Board cleared!"), text, choices, figures)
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

    def _prepare_to_push(self) -> None:
        board = self.stage.board
        if not self._can_push and isinstance(board.plan, ConnectPlan) and board.plan.rules.push:
            from mahjongconnect.ui.connect.pushing import Dragging, WayChooser

            self._can_push = True
            Dragging(board, self.controller)
            WayChooser(board, self.controller)

    def _explain_pushing(self, event: Event) -> None:
        play = self.controller.play
        if event is Happened.DEALT and play and isinstance(play.setup, ConnectSetup) and play.setup.push:
            self.stage.say(tr("Lines bend only once, but a tile may push its row or column."))

    def _against_best(self) -> str:
        if self.controller.best_before is None:
            return ""
        best, _ = self.controller.best_before
        if best is None or self.controller.clock.seconds < best:
            return tr("A new best time!")
        return tr("Your best time is {time}.").format(time=duration(best))


def _combo_figure(play: Play, seconds: float) -> Figure:
    combo = play.combo
    if combo is None or play.outcome or combo.ends / 1000 <= seconds:
        return Figure(tr("Combo"), combo_text(1))
    gauge = Gauge(combo.ends / 1000, COMBO_MS / 1000)
    return Figure(tr("Combo"), combo_text(combo.multiplier), lit=combo.level > 0, gauge=gauge)


def _bonus_text(play: Play) -> str:
    if not play.scored:
        return ""
    return tr("Pairs {pairs} + time bonus {time} + unused shuffles {shuffles}").format(
        pairs=number(play.step.points), time=number(play.bonus.time), shuffles=number(play.bonus.shuffles)
    )
