"""Connect's page."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from mahjongconnect.core.errors import InputError
from mahjongconnect.engine.connect.controller import ConnectController
from mahjongconnect.engine.connect.scribe import run_in
from mahjongconnect.engine.connect.settings import LAST_CODE
from mahjongconnect.engine.puzzle.events import Event, Happened
from mahjongconnect.engine.seeds import fresh_number
from mahjongconnect.engine.services import Services
from mahjongconnect.games.connect.modes import ARCADE, JOURNEY, mode_of
from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.games.pairs.play import Outcome, Play
from mahjongconnect.games.pairs.rules import Setup
from mahjongconnect.storage.statistics import Measure
from mahjongconnect.ui.connect.figures import score_figures
from mahjongconnect.ui.connect.names import kind_name, pushing_note
from mahjongconnect.ui.connect.plan import ConnectPlan
from mahjongconnect.ui.kit.commands import Offer
from mahjongconnect.ui.kit.panel import Card, Choice
from mahjongconnect.ui.kit.sounds import Sounds
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.widgets import show_dialog
from mahjongconnect.ui.kit.words import dotted, duration, number
from mahjongconnect.ui.puzzle.figures import Figure
from mahjongconnect.ui.puzzle.page import PuzzlePage
from mahjongconnect.ui.puzzle.plans import Plan
from mahjongconnect.ui.puzzle.words import why_no_best

if TYPE_CHECKING:
    from mahjongconnect.ui.connect.mode import Mode


class ConnectPage(PuzzlePage):
    controller: ConnectController
    measures = (Measure.SCORE, Measure.TIME)

    def __init__(self, services: Services, sounds: Sounds) -> None:
        super().__init__(ConnectController(services), services, sounds)
        self._modes: dict[str, Mode] = {}
        self._can_push = False
        self.stage.board.arranged.connect(self._prepare_to_push)
        self.controller.changed.connect(self._react)

    def mode(self, name: str) -> "Mode":
        if name not in self._modes:
            from mahjongconnect.ui.connect.arcade.mode import ArcadeMode
            from mahjongconnect.ui.connect.journey.mode import JourneyMode

            self._modes[name] = (JourneyMode if name == JOURNEY else ArcadeMode)(self, self.controller)
        return self._modes[name]

    def start(self, setup: Setup) -> None:
        if mode := self._mode_for(setup):
            mode.start(setup)
        else:
            super().start(setup)

    def hold(self, reason: str, held: bool) -> None:
        super().hold(reason, held)
        if held:
            self.lost_attention()

    def lost_attention(self) -> None:
        """Whatever stops a run's bar hides its faces."""
        if self.controller.running:
            self.controller.pause(True)

    def offers(self) -> Mapping[str, Offer]:
        offers, play = dict(super().offers()), self.controller.play
        if play and not self.controller.dealing and (mode := self._mode_for(play.setup)):
            offers = mode.offers(play, offers)
        return offers | {name: Offer(partial(self._enter, name)) for name in (JOURNEY, ARCADE)}

    def card(self, play: Play | None) -> Card | None:
        mode = self._mode_for(play.setup) if play and not self.controller.dealing else None
        return (mode.card(play) if mode and play else None) or super().card(play)

    def show_review(self, play: Play, parent: QWidget, on_practice: Callable[[], object]) -> None:
        show = partial(super().show_review, parent=parent, on_practice=on_practice)
        if (run := run_in(play)) and run.previous:
            from mahjongconnect.ui.connect.arcade.dialogs import choose_board

            choose_board(run, parent, show)
        else:
            show(play)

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

        dialog = NewConnectDialog(self.next_setup(), self.services, self)
        dialog.mode_chosen.connect(self._enter)
        show_dialog(dialog, lambda chosen: self.start(chosen.setup()))

    def deal_title(self, setup: Setup) -> str:
        assert isinstance(setup, ConnectSetup)
        if mode := self._mode_for(setup):
            return mode.title(setup)
        return dotted(kind_name(setup), tr("Game {number}").format(number=setup.number))

    def tip(self) -> str:
        return tr(
            "Click two identical tiles that a line of at most two bends can join. "
            "The line crosses only empty space, and may go round the outside."
        )

    def figures(self, play: Play) -> list[Figure]:
        if mode := self._mode_for(play.setup):
            return mode.figures(play)
        seconds = self.controller.clock.seconds
        figures = [Figure(tr("Time"), duration(seconds)), Figure(tr("Tiles left"), str(len(play.board)))]
        return figures + score_figures(play, seconds)

    def counters(self, play: Play) -> str:
        if mode_of(play.setup.variant):  # their felt has other figures to show
            return trn("{n} tile left", "{n} tiles left", len(play.board))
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

    def _mode_for(self, setup: Setup) -> "Mode | None":
        return self.mode(name) if (name := mode_of(setup.variant)) else None

    def _enter(self, name: str) -> None:
        self.mode(name).reopen()

    def _react(self, event: Event) -> None:
        if (play := self.controller.play) is None:
            return
        if mode := self._mode_for(play.setup):
            mode.react(event, play)
        elif event is Happened.DEALT and isinstance(play.setup, ConnectSetup) and play.setup.push:
            self.stage.say(pushing_note())

    def _against_best(self) -> str:
        if self.controller.best_before is None:
            return ""
        best, _ = self.controller.best_before
        if best is None or self.controller.clock.seconds < best:
            return tr("A new best time!")
        return tr("Your best time is {time}.").format(time=duration(best))


def _bonus_text(play: Play) -> str:
    if not play.scored:
        return ""
    return tr("Pairs {pairs} + time bonus {time} + unused shuffles {shuffles}").format(
        pairs=number(play.step.points), time=number(play.bonus.time), shuffles=number(play.bonus.shuffles)
    )
