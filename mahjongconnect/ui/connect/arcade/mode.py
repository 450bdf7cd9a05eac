"""A run on Connect's page: its bar, its lives and the panels between its boards."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from mahjongconnect.engine.connect.controller import ConnectController
from mahjongconnect.engine.connect.settings import LAST_PACE
from mahjongconnect.engine.puzzle.events import Event, Happened, Taken
from mahjongconnect.engine.seeds import fresh_number
from mahjongconnect.games.connect.arcade import FIRST_LIVES, ArcadeBoard, Run, first_board
from mahjongconnect.games.pairs.play import Outcome, Play
from mahjongconnect.storage.statistics import Measure
from mahjongconnect.ui.connect.arcade.alarm import TENSE_SECONDS, Alarm
from mahjongconnect.ui.connect.arcade.dialogs import ArcadeDialog, rules_text
from mahjongconnect.ui.connect.figures import score_figures
from mahjongconnect.ui.connect.mode import Mode
from mahjongconnect.ui.connect.names import board_title, flow_name, pace_name
from mahjongconnect.ui.connect.preview import Preview
from mahjongconnect.ui.kit.commands import Command, Offer
from mahjongconnect.ui.kit.panel import Card, Choice
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import confirm, show_dialog
from mahjongconnect.ui.kit.words import dotted, duration, number
from mahjongconnect.ui.puzzle.figures import Figure, Gauge, Pip, Pips
from mahjongconnect.ui.puzzle.page import PuzzlePage
from mahjongconnect.ui.puzzle.top_tens import placing, rankings

_NOT_IN_A_RUN = (Command.UNDO, Command.REDO, Command.SHUFFLE, Command.CHECK, Command.REWIND, Command.RESTART)
_MOST_HEARTS = 5  # more are shown as a number


class ArcadeMode(Mode):
    def __init__(self, page: PuzzlePage, controller: ConnectController) -> None:
        super().__init__(page, controller)
        self._alarm = Alarm(controller, page.stage.board, page.sounds)
        self._alarm.beat.connect(page.show_figures)

    def choose(self, parent: QWidget, on_play: Callable[[], object]) -> None:
        def play(chosen: ArcadeDialog) -> None:
            on_play()
            if chosen.resuming:
                self._show_run()
            else:
                self._start_at(chosen.pace)

        show_dialog(ArcadeDialog(self.page.services, self.controller.run_at_stake, parent), play)

    def start(self, setup: ArcadeBoard) -> None:
        """In place of any run in progress."""

        def begin() -> None:
            self.page.services.preferences.remember(**{LAST_PACE.name: setup.pace})
            self._show_run()
            self.controller.start(setup, aside=not self.controller.running)

        if self.controller.run_at_stake:
            self._show_run()
            self._confirm_end(begin)
        else:
            begin()

    def title(self, setup: ArcadeBoard) -> str:
        return dotted(tr("Arcade"), pace_name(setup.pace), board_title(setup.ordinal), flow_name(setup.flow))

    def figures(self, play: Play) -> list[Figure]:
        run, left = _run(play), self._alarm.seconds_left
        tense, bar = left <= TENSE_SECONDS, Gauge(run.time_limit, run.setup.bar / 1000)
        hearts = (
            Pips(Pip.HEART, run.lives, max(run.lives, FIRST_LIVES)) if run.lives <= _MOST_HEARTS else None
        )
        time = Figure(tr("Time left"), duration(left), lit=tense, urgent=tense)
        return [
            Figure(tr("Time bar"), time.value, lit=True, urgent=tense, gauge=bar, across=True),
            time,
            Figure(tr("Board"), str(run.setup.ordinal)),
            Figure(tr("Lives"), str(run.lives), pips=hearts),
            *score_figures(run, self.controller.clock.seconds),
        ]

    def card(self, play: Play) -> Card | None:
        run, controller = _run(play), self.controller
        if run.over:
            return self._ending(run)
        if run.between_boards:
            return self._interlude(run)
        if controller.paused:
            resume = partial(controller.pause, False)
            if not (run.at_stake or controller.clock.seconds):
                return Card(tr("Ready?"), rules_text(), (Choice(tr("Start"), resume), *self.way_back()))
            return Card(tr("Paused"), choices=(Choice(tr("Resume"), resume), self._ending_choice()))
        return Card(tr("No pairs left to take"), docked=True) if run.step.stuck else None

    def offers(self, play: Play, usual: dict[str, Offer]) -> dict[str, Offer]:
        run = _run(play)
        onward = partial(self._start_at, run.setup.pace) if run.over else self.controller.next_board
        return {name: offer for name, offer in usual.items() if name not in _NOT_IN_A_RUN} | {
            Command.NEXT: Offer(onward, run.outcome is not None),
            Command.HINT: replace(
                usual[Command.HINT], button=tr("Hint ({left})").format(left=run.hints_left)
            ),
            Command.REVIEW: Offer(self.page.review_current, run.over),
        }

    def react(self, event: Event, play: Play) -> None:
        self._alarm.wind()
        if _run(play).over and (event is Happened.ENDED or isinstance(event, Taken)):
            self.page.sounds.play("run-over")

    def _start_at(self, pace: str) -> None:
        self.start(first_board(pace, fresh_number()))

    def _show_run(self) -> None:
        if not self.controller.running and (record := self.controller.run_in_progress()):
            self.page.come_back(record.id)

    def _ending_choice(self) -> Choice:
        return Choice(tr("End the run"), partial(self._confirm_end, self.controller.end))

    def _confirm_end(self, then: Callable[[], object]) -> None:
        detail = tr("Its score so far will count.")
        confirm(self.page, tr("End the run in progress?"), detail, tr("&End the Run"), then)

    def _interlude(self, run: Run) -> Card:
        following = run.next_setup()
        figures = (
            (number(run.score), tr("Score")),
            (f"+{number(run.bonus.time)}", tr("Time bonus")),
            (str(run.lives + 1), tr("Lives")),
            (str(following.hints), tr("Hints")),
        )
        text = tr("You gain a life and a hint.\nNext: {flow}, with {time} on the bar.")
        return Card(
            tr("Board {number} cleared!").format(number=run.setup.ordinal),
            text.format(flow=flow_name(following.flow), time=duration(following.bar / 1000)),
            (Choice(tr("Next board"), self.controller.next_board), self._ending_choice()),
            figures,
            emblem=partial(self._preview, following),
        )

    def _preview(self, board: ArcadeBoard) -> QWidget:
        preview = Preview(self.page.services.preferences.settings)
        preview.setFixedSize(150, 104)
        preview.setAccessibleName(flow_name(board.flow))
        preview.present(board, True)
        return preview

    def _ending(self, run: Run) -> Card:
        page, lost = self.page, run.outcome is Outcome.LOST
        title = (
            tr("Time is up") if run.out_of_time else tr("No lives left") if lost else tr("The run is over")
        )
        figures = (
            (number(run.score), tr("Score")),
            (str(run.cleared), tr("Boards cleared")),
            (duration(self.controller.clock.seconds), tr("Time")),
        )
        choices = (
            Choice(tr("Play again"), partial(self._start_at, run.setup.pace)),
            Choice(tr("Review"), page.review_current),
            Choice(tr("Change pace"), self.reopen),
            *self.way_back(),
        )
        found = rankings(page.services.statistics, run.setup, (Measure.SCORE,), self.controller.counted_id)
        text = placing(run, found) if run.cleared else tr("Clear a board to enter the top ten.")
        return Card(title, text, choices, figures, rankings=found)


def _run(play: Play) -> Run:
    assert isinstance(play, Run)
    return play
