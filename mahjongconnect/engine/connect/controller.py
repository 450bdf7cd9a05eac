"""Connect's controller: a puzzle's, which also keeps Arcade's time bar, lives and run of boards."""

from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import Record
from mahjongconnect.engine.connect.scribe import ConnectScribe, read_setup, run_in
from mahjongconnect.engine.puzzle.controller import PuzzleController
from mahjongconnect.engine.puzzle.events import Event, Happened, Hinted, PairRefused
from mahjongconnect.engine.services import Services
from mahjongconnect.games.connect.modes import ARCADE
from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.games.pairs.play import Note, Play
from mahjongconnect.games.pairs.rules import Obstacle, Refusal

if TYPE_CHECKING:
    from mahjongconnect.games.connect.arcade import Run

STUCK_MS = 900  # for the tiles to settle, and the player to see why they are about to be shuffled


class ConnectController(PuzzleController):
    scribe_type = ConnectScribe

    def __init__(self, services: Services) -> None:
        super().__init__(ConnectSetup.game, read_setup, services)
        self._rescuing = QTimer(self, singleShot=True, interval=STUCK_MS)
        self._rescuing.timeout.connect(self._rescue)
        self.clock.ticked.connect(self._save_the_bar)

    @property
    def run(self) -> "Run | None":
        """The one on show."""
        return run_in(self.play)

    @property
    def running(self) -> "Run | None":
        """The run on show, unless it is over."""
        return run if (run := self.run) and not run.over else None

    def run_in_progress(self) -> Record | None:
        """Whether or not it is on show."""
        keeper = self.keeper
        held = [keeper.record(kept) for kept in (keeper.current, keeper.parked) if kept and kept.id]
        return next((each for each in held + keeper.waiting if each.options.get("mode") == ARCADE), None)

    @property
    def run_at_stake(self) -> bool:
        record, scribe = self.run_in_progress(), self.keeper.scribe
        with suppress(InputError):  # the keeper reports it when the run is wanted
            return record is not None and scribe.at_stake(scribe.read(record))
        return False

    def next_board(self) -> None:
        if (run := self.run) and run.between_boards:
            self.keeper.update(run.next_board(), run.now / 1000)
            self._arrive(Happened.DEALT)
            self.pause(False)

    def pause(self, paused: bool) -> None:
        if (run := self.run) and run.outcome is None and self.paused and not self.dealing:
            self.clock.start()  # the pause still holds it
        super().pause(paused)

    def end(self) -> None:
        if run := self.running:
            self._set_paused(False)
            self._advance(run.ended(self.clock.seconds), Happened.ENDED)
        else:
            super().end()

    def hint(self) -> None:
        """In a run it is any pair that joins, with no word from the coach."""
        if self.run is None:
            super().hint()
        elif (play := self.live) and not play.step.stuck:
            if not self.hinted:
                if not play.hints_left:
                    self.changed.emit(PairRefused(Obstacle(Refusal.NO_HINTS)))
                    return
                self._note(Note.HINT)
                self.hinted = play.step.line[0] if play.step.line else next(play.rules.pairs(play.board))
            self.selected = self.selected if self.selected in self.hinted else None
            self.changed.emit(Hinted(True))

    def take_hint(self) -> None:
        if self.run and not self.hinted:
            self.hint()
        if self.hinted or not self.run:
            super().take_hint()

    # What a run does without

    def restart(self) -> None:
        if not self.run:
            super().restart()

    def shuffle(self) -> None:
        if not self.run:
            super().shuffle()

    def check(self) -> None:
        if not self.run:
            super().check()

    def rewind(self) -> None:
        if not self.running:
            super().rewind()

    def note_coaching(self) -> None:
        if not self.run:
            super().note_coaching()

    # Keeping a run going

    def _begin(self, play: Play, event: Happened, aside: bool = False) -> None:
        if run_in(play):
            from mahjongconnect.games.connect.arcade import Run

            play = Run.of(play)
        super()._begin(play, event, aside)

    def _arrive(self, event: Happened, paused: bool = False) -> None:
        """A run arrives with its faces hidden, as its bar drains from the moment that they show."""
        run = self.run
        self.clock.hold("stuck", False)
        super()._arrive(event, paused or bool(run and run.outcome is None))

    def _advance(self, play: Play, event: Event) -> None:
        if run := run_in(play):
            self.clock.limit = run.time_limit
            self.clock.hold("stuck", run.step.stuck)
        super()._advance(play, event)

    def _consult(self) -> None:
        if self.run is None:
            super()._consult()
        elif (play := self.live) and play.step.stuck:
            self._rescuing.start()

    def _rescue(self) -> None:
        if self.run and (play := self.live) and play.step.stuck:
            self._move(play.next_shuffle(), Happened.RESCUED)

    def _save_the_bar(self) -> None:
        """So that not even a kill gives time back."""
        if self.run:
            self.save()
