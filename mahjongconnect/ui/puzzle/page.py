"""The page that Connect and Solitaire share: a board, its panels and the commands of a puzzle."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from mahjongconnect.core.daily import Daily, day_in
from mahjongconnect.core.record import Record
from mahjongconnect.engine.dailies import MedalBook, daily_of
from mahjongconnect.engine.puzzle.controller import PuzzleController
from mahjongconnect.engine.puzzle.events import Event, Happened, NotDealt
from mahjongconnect.engine.services import Services
from mahjongconnect.games.pairs.challenge import Challenge
from mahjongconnect.games.pairs.play import Outcome, Play
from mahjongconnect.games.pairs.rules import Setup
from mahjongconnect.storage.statistics import Measure
from mahjongconnect.ui.kit.commands import Command, Offer
from mahjongconnect.ui.kit.page import GamePage, pause_card, pause_offer
from mahjongconnect.ui.kit.panel import Card, Choice
from mahjongconnect.ui.kit.sounds import Sounds
from mahjongconnect.ui.kit.text import explain, tr
from mahjongconnect.ui.kit.widgets import show_dialog
from mahjongconnect.ui.kit.words import difficulty_name, dotted, duration, percent, short_date
from mahjongconnect.ui.puzzle.figures import Figure
from mahjongconnect.ui.puzzle.plans import Plan
from mahjongconnect.ui.puzzle.stage import PuzzleStage
from mahjongconnect.ui.puzzle.words import why_no_best

if TYPE_CHECKING:
    from mahjongconnect.ui.puzzle.beacon import Beacons

_MEASURE_DELAY_MS = 300  # after the board is up, since the rating may start the worker


class PuzzlePage(GamePage):
    measures: tuple[Measure, ...] = ()  # the top tens that a win shows

    def __init__(self, controller: PuzzleController, services: Services, sounds: Sounds) -> None:
        super().__init__(services, sounds)
        self.controller = controller
        self.stage = PuzzleStage(self, controller, services.preferences, sounds)
        self.setFocusProxy(self.stage.board)
        self._clear_share: float | None = None
        self._finished_one = False
        self._helped_on: Setup | None = None
        self._beacons: Beacons | None = None
        self._measuring = QTimer(self, singleShot=True, interval=_MEASURE_DELAY_MS)
        self._measuring.timeout.connect(self._measure)
        self.stage.board.first_painted.connect(self._measuring.start)
        controller.changed.connect(self._on_change)
        controller.clock.ticked.connect(self.ticked)
        controller.clock.ticked.connect(self.show_figures)
        self.stage.scoreboard.drained.connect(self.show_figures)
        services.preferences.changed.connect(self._on_preferences)

    # What each puzzle supplies

    def plan(self, setup: Setup) -> Plan:
        raise NotImplementedError

    def next_setup(self) -> Setup:
        """A fresh deal with the last choices."""
        raise NotImplementedError

    def reseeded(self, setup: Setup) -> Setup:
        """A fresh deal of the same kind."""
        raise NotImplementedError

    def daily_setup(self, day: date) -> Setup:
        raise NotImplementedError

    def deal_title(self, setup: Setup) -> str:
        """The title of anything but a challenge."""
        raise NotImplementedError

    def choose_setup(self) -> None:
        """Show the New Game dialog."""
        raise NotImplementedError

    def figures(self, play: Play) -> list[Figure]:
        """What is shown large on the felt. Their number may change with a move, but not with the clock."""
        raise NotImplementedError

    def counters(self, play: Play) -> str:
        """The lesser figures, for the status line."""
        raise NotImplementedError

    def ending(self, play: Play) -> Card:
        raise NotImplementedError

    def shuffle_text(self, play: Play) -> str:
        return tr("Shuffle ({left})").format(left=play.shuffles_left)

    def shown_measures(self) -> tuple[Measure, ...]:
        return self.measures

    def ways_out(self, play: Play) -> list[Choice]:
        """What to offer on a board that cannot be cleared."""
        controller, choices = self.controller, []
        if play.can_undo:
            choices += [
                Choice(tr("Back to the last winnable position"), controller.rewind),
                Choice(tr("Undo"), controller.undo),
            ]
        if play.shuffles_left:
            choices.insert(
                0 if play.step.stuck else len(choices), Choice(self.shuffle_text(play), controller.shuffle)
            )
        return choices

    # What the window asks for

    def resume(self) -> bool:
        return self.controller.resume()

    def is_blank(self) -> bool:
        return self.controller.play is None and not self.controller.dealing

    def start_fresh(self) -> None:
        if not self.controller.dealing:
            self.start(self.next_setup())

    def start(self, setup: Setup) -> None:
        if not self._go_on_with(setup):
            self.confirm_abandon(self.controller.keeper.at_stake, partial(self._deal, setup))

    def visit(self, setup: Setup) -> None:
        if not self._go_on_with(setup):
            self.controller.start(setup, aside=True)

    def come_back(self, record_id: str | None = None) -> None:
        self.controller.come_back(record_id)

    def open(self, record: Record) -> None:
        abandons = self.controller.keeper.would_abandon(record)
        self.confirm_abandon(abandons, partial(self.controller.open, record))

    def record(self) -> Record | None:
        keeper, seconds = self.controller.keeper, self.controller.clock.seconds
        return keeper.record(replace(keeper.current, seconds=seconds)) if keeper.current else None

    def review(self, record: Record, parent: QWidget, on_practice: Callable[[], object]) -> None:
        self.show_review(self.controller.keeper.scribe.read(record), parent, on_practice)

    def hold(self, reason: str, held: bool) -> None:
        self.controller.clock.hold(reason, held)
        if not held:
            self.show_figures()

    def save(self) -> None:
        self.controller.save()

    def title(self, setup: Setup) -> str:
        if not isinstance(setup, Challenge):
            return self.deal_title(setup)
        from mahjongconnect.ui.puzzle.challenges import challenge_title

        return dotted(challenge_title(setup.kind), short_date(setup.day))

    def status(self) -> tuple[str, str]:
        play = self.controller.play
        if play is None or self.controller.dealing:
            return "", ""
        difficulty = "" if self._clear_share is None else difficulty_name(self._clear_share)
        lost = tr("Goal out of reach") if isinstance(play.setup, Challenge) else tr("Cannot be cleared")
        state = lost if self.controller.told_dead and not play.outcome else ""
        daily = tr("Daily deal") if _daily(play.setup) and not isinstance(play.setup, Challenge) else ""
        kind = tr("Practice") if play.practice else tr("Replay", "a deal seen before") * play.replay
        playing = dotted(state, kind, daily, self.title(play.setup), difficulty)
        return playing, self.counters(play)

    def status_note(self) -> str:
        if self._clear_share is None:
            return ""
        if self._clear_share < 0.01:
            return tr("Taking pairs at random hardly ever clears this deal.")
        return tr("Taking pairs at random clears this deal {share} of the time.").format(
            share=percent(self._clear_share)
        )

    def offers(self) -> Mapping[str, Offer]:
        controller, play, live = self.controller, self.controller.play, self.controller.live
        settled = None if controller.dealing else play
        in_view = None if controller.paused else settled
        offers: dict[str, Offer] = {
            Command.NEW: Offer(self.choose_setup),
            Command.NEXT: Offer(self.deal_next, settled is not None),
            Command.RESTART: Offer(self.restart, settled is not None),
            Command.PAUSE: pause_offer(controller.paused, live is not None, controller.pause),
            Command.COPY_CODE: Offer(self._copy_code, settled is not None),
            Command.UNDO: Offer(controller.undo, bool(live and live.can_undo)),
            Command.REDO: Offer(controller.redo, bool(live and live.can_redo)),
            Command.HINT: Offer(controller.hint, bool(live and live.hints_left != 0)),
            Command.TAKE_HINT: Offer(controller.take_hint, live is not None),
            Command.SHUFFLE: Offer(
                controller.shuffle,
                bool(live and live.shuffles_left),
                button=self.shuffle_text(play) if play else "",
            ),
            Command.CHECK: Offer(controller.check, live is not None),
            Command.REWIND: Offer(
                controller.rewind, bool(in_view and in_view.cursor and controller.can_rewind)
            ),
            Command.REVIEW: Offer(self.review_current, bool(in_view and in_view.cursor)),
        }
        return {**offers, **self.way_back(controller.keeper)}

    # Commands

    def deal_next(self) -> None:
        if play := self.controller.play:
            setup = play.setup.ordinary if isinstance(play.setup, Challenge) else play.setup
            deal = partial(self.controller.start, self.reseeded(setup))
            self.confirm_abandon(self.controller.keeper.at_stake, deal)

    def restart(self) -> None:
        play = self.controller.play
        self.confirm_abandon(bool(play and play.at_stake), self.controller.restart)

    def review_current(self) -> None:
        self.controller.note_coaching()
        if play := self.controller.play:
            self.show_review(play, self, lambda: None)

    def onward(self, fresh: str) -> Choice:
        """The way on from a finished game."""
        if self.controller.keeper.can_come_back:
            return Choice(tr("Back to my game"), self.come_back)
        return Choice(fresh, self.start_fresh)

    def show_ordinary(self) -> None:
        """Turn to the player's own game, or deal one, if what is on show is finished or was handed to them."""
        keeper, fresh = self.controller.keeper, self.next_setup()

        def is_ordinary(play: Play) -> bool:
            return type(play.setup) is type(fresh) and not (
                play.outcome or play.practice or _daily(play.setup)
            )

        if self.controller.dealing or (self.controller.play and is_ordinary(self.controller.play)):
            return
        seeds = ("", *(record.seed for record in keeper.waiting))
        if own := next(filter(None, (keeper.find(seed, is_ordinary) for seed in seeds)), None):
            self.come_back(own)
        else:
            self.visit(fresh)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.controller.ways:
            self.controller.clear_selection()
        elif event.key() == Qt.Key.Key_Escape and self.controller.doomed:
            self.controller.play_on()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.stage.resize()

    def _go_on_with(self, setup: Setup) -> bool:
        """True if this deal is in progress already, and now on show."""
        play = self.controller.play
        if play and play.at_stake and play.setup == setup:
            self.stage.say(tr("You are already playing this deal."))
        elif waiting := self.controller.keeper.find(setup.seed, lambda other: other.setup == setup):
            self.come_back(waiting)
        else:
            return False
        return True

    def _deal(self, setup: Setup) -> None:
        """Only what the player chose becomes the default, never a daily deal, a code or a file."""
        self.services.preferences.remember(**{f"last_{setup.game}": setup.code})
        self.controller.start(setup)

    def show_review(self, play: Play, parent: QWidget, on_practice: Callable[[], object]) -> None:
        from mahjongconnect.ui.puzzle.review import ReviewDialog

        def practise(dialog: ReviewDialog) -> None:
            on_practice()
            self.controller.practise(play, dialog.position)

        self._note_help(play.setup)
        title = self.title(play.setup)
        show_dialog(ReviewDialog(play, self.plan(play.setup), title, self.services, parent), practise)

    def _copy_code(self) -> None:
        if play := self.controller.play:
            QGuiApplication.clipboard().setText(play.setup.code)
            self.stage.say(tr("Copied: {code}").format(code=play.setup.code))

    # Keeping the screen up to date

    def _on_change(self, event: Event) -> None:
        play = self.controller.play
        if isinstance(event, NotDealt):
            self.noticed.emit(explain(event.error))
            if play is None:
                self.controller.start(
                    self.reseeded(self.daily_setup(date.today()))
                )  # a kind that always deals
                return
        if play and event is Happened.DEALT and self._finished_one:
            self._finished_one = False
            self.outgrow_tip(play.setup.game)
        self._finished_one |= bool(play and play.outcome)
        if play and event in (Happened.DEALT, Happened.LOADED):
            self._clear_share = None
            self.services.analyst.cancel(self)
            if self.stage.board.painted:
                self._measuring.start()
        self.stage.present(event, self.plan(play.setup) if play else None, self.card(play), self._figures())
        if play:
            self._show_golden(play.setup)
            if not play.unaided or event in (Happened.REWOUND, Happened.REWOUND_UNSURE):
                self._note_help(play.setup)
        self.changed.emit()

    def _figures(self) -> list[Figure]:
        play = self.controller.play
        if play and isinstance(play.setup, Challenge):
            from mahjongconnect.ui.puzzle import challenges

            return challenges.figures(play.setup, play, self.controller.clock.seconds)
        return self.figures(play) if play else []

    def show_figures(self) -> None:
        self.stage.scoreboard.present(self._figures())

    def _on_preferences(self) -> None:
        self.stage.board.configure(self.services.preferences.settings)
        self._on_change(Happened.UPDATED)

    def _measure(self) -> None:
        from mahjongconnect.games.pairs.difficulty import clear_share

        if (play := self.controller.play) and not play.goal:
            self.services.analyst.ask(self, self._measured, clear_share, play.rules, play.deal.board)

    def _measured(self, share: float) -> None:
        self._clear_share = share
        self.ticked.emit()

    def _ranked(self, card: Card, play: Play) -> Card:
        """A win that has just been counted, with its top tens."""
        from mahjongconnect.ui.puzzle.top_tens import placing, rankings

        if play.outcome is not Outcome.WON or not self.controller.counted_id:
            return card
        found = rankings(
            self.services.statistics, play.setup, self.shown_measures(), self.controller.counted_id
        )
        return replace(card, text=f"{card.text} {placing(play, found)}".strip(), rankings=found)

    def card(self, play: Play | None) -> Card | None:
        controller = self.controller
        if play is None or controller.dealing:
            return Card(tr("Dealing…"), tr("Choosing a deal that can be cleared."))
        if controller.paused:
            return pause_card(controller.pause)
        if play.outcome is not None:
            return self._ending(play)
        if play.step.stuck:
            return Card(tr("No pairs left to take"), choices=tuple(self.ways_out(play)), docked=True)
        if controller.doomed:
            choices = (*self.ways_out(play), Choice(tr("Play on"), controller.play_on))
            if isinstance(play.setup, Challenge):
                return Card(tr("The goal can no longer be reached"), "", choices, docked=True)
            return Card(tr("This board can no longer be cleared as it lies"), "", choices, docked=True)
        return None

    def _ending(self, play: Play) -> Card:
        setup = play.setup
        card = (
            self._challenge_ending(play)
            if isinstance(setup, Challenge)
            else self._ranked(self.ending(play), play)
        )
        if play.outcome is Outcome.WON and not play.practice and (daily := _daily(setup)):
            from mahjongconnect.ui.puzzle.daily import with_medal

            return with_medal(card, play, daily, MedalBook(self.services.statistics), self.stage.say)
        return card

    def _challenge_ending(self, play: Play) -> Card:
        from mahjongconnect.ui.puzzle.challenges import why_missed

        onward, review = (
            self.onward(tr("New game")),
            [Choice(tr("Review"), self.review_current)] * bool(play.cursor),
        )
        if play.outcome is not Outcome.WON:
            choices = (Choice(tr("Try again"), self.restart), onward, *review)
            return Card(tr("The goal was missed"), why_missed(play), choices, docked=True)
        figures = (
            (duration(self.controller.clock.seconds), tr("Time")),
            (str(play.pairs_cleared), tr("Pairs cleared")),
            (str(play.counters.hints), tr("Hints")),
            (str(play.counters.undos), tr("Undos")),
        )
        return Card(tr("Goal reached!"), why_no_best(play) * play.practice, (onward, *review), figures)

    def _note_help(self, setup: Setup) -> None:
        """So that a later try at the same deal does not pass for unaided."""
        if setup != self._helped_on and day_in(setup.seed):
            self._helped_on = setup
            self.services.store.note_help(setup.game, setup.variant, setup.seed)

    def _show_golden(self, setup: Setup) -> None:
        if self._beacons is None and isinstance(setup, Challenge):
            from mahjongconnect.ui.puzzle.beacon import Beacons

            self._beacons = Beacons(self.stage.board)
        if self._beacons:
            self._beacons.show(setup)


def _daily(setup: Setup) -> Daily | None:
    return daily_of(setup.game, setup.variant, setup.seed)
