"""The page of Table Mahjong: the table, the sheets that lie on it, and its commands."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from mahjongconnect.core.record import Record
from mahjongconnect.engine.services import Services
from mahjongconnect.engine.table.controller import Change, MoveRefused, Played, TableController, TableNews
from mahjongconnect.engine.table.lesson import STEPS
from mahjongconnect.engine.table.scribe import owner_seat
from mahjongconnect.engine.table.settings import SHOW_GUIDE
from mahjongconnect.engine.table.setup import TableSetup, next_setup, remembering, variant_of
from mahjongconnect.games.table.coach.review import Replay, replays
from mahjongconnect.games.table.host import GameView, game_view
from mahjongconnect.games.table.saving import from_record
from mahjongconnect.ui.kit.commands import Command, Offer
from mahjongconnect.ui.kit.page import GamePage, pause_card, pause_offer
from mahjongconnect.ui.kit.panel import Choice, Panel
from mahjongconnect.ui.kit.sounds import Sounds
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.widgets import show_dialog
from mahjongconnect.ui.kit.words import dotted, number
from mahjongconnect.ui.table.commands import TableCommand
from mahjongconnect.ui.table.dialogs.sheet import Overlay
from mahjongconnect.ui.table.scene.note import Voice
from mahjongconnect.ui.table.stage import Ending, Stage
from mahjongconnect.ui.table.words.advice import hint_text, lesson_text
from mahjongconnect.ui.table.words.names import hand_title, variant_title
from mahjongconnect.ui.table.words.narration import refusal


class TablePage(GamePage):
    def __init__(self, services: Services, sounds: Sounds) -> None:
        super().__init__(services, sounds)
        self.controller = TableController(services, self)
        self.stage = Stage(services.preferences, sounds, self)
        self.table = self.stage.table
        self.panel = Panel(self)
        self.setFocusProxy(self.stage)
        self.stage.moved.connect(self.controller.play)
        self.stage.busy.connect(partial(self.controller.hold, "ceremony"))
        self.controller.changed.connect(self._on_change)
        services.preferences.changed.connect(self._on_preferences)

    @property
    def sheet(self) -> Overlay | None:
        return self.stage.sheet

    # What the window asks for

    def resume(self) -> bool:
        return self.controller.resume()

    def is_blank(self) -> bool:
        return self.controller.shown is None

    def start_fresh(self) -> None:
        self.start(next_setup(self.services.preferences.settings))

    def start(self, setup: TableSetup) -> None:
        if not self._go_on_with(setup):
            self.confirm_abandon(self.controller.keeper.at_stake, partial(self._deal, setup))

    def visit(self, setup: TableSetup) -> None:
        if not self._go_on_with(setup):
            self.controller.start(setup, aside=True)

    def come_back(self, record_id: str | None = None) -> None:
        self.controller.come_back(record_id)

    def open(self, record: Record) -> None:
        abandons = self.controller.keeper.would_abandon(record)
        self.confirm_abandon(abandons, partial(self.controller.open, record))

    def record(self) -> Record | None:
        """During the lesson, the player's own game."""
        keeper = self.controller.keeper
        kept = keeper.current if self.controller.lesson_step is None else keeper.parked
        return keeper.record(kept) if kept else None

    def review(self, record: Record, parent: QWidget, on_practice: Callable[[], object]) -> None:
        game = from_record(record)
        self._review(replays(game, owner_seat(game)), game_view(game, owner_seat(game)), parent)

    def hold(self, reason: str, held: bool) -> None:
        self.controller.hold(reason, held)

    def save(self) -> None:
        self.controller.save()

    def title(self, setup: TableSetup) -> str:
        return dotted(variant_title(variant_of(setup.rules)), tr("Seed {seed}").format(seed=setup.seed))

    def tip(self) -> str:
        return tr(
            "Collect four sets and a pair. Click a tile twice to discard it. A guided hand teaches the rest."
        )

    def status(self) -> tuple[str, str]:
        setup, view, step = self.controller.setup, self.controller.view, self.controller.lesson_step
        if setup is None or view is None:
            return "", ""
        if step is not None:
            steps = tr("Step {step} of {steps}").format(step=min(step + 1, len(STEPS)), steps=len(STEPS))
            return tr("Guided first hand"), steps
        playing = self.title(setup)
        sitting = self.controller.sitting
        if sitting and sitting.practice:
            playing = dotted(tr("Practice"), playing)
        hints = trn("{n} hint", "{n} hints", sitting.hints if sitting else 0)
        return playing, dotted(
            hand_title(view), tr("Score {score}").format(score=number(view.me.score)), hints
        )

    def offers(self) -> Mapping[str, Offer]:
        controller, preferences, game = self.controller, self.services.preferences, self.controller.shown
        in_view, guide = None if controller.paused else game, SHOW_GUIDE.of(preferences.settings)
        offers: dict[str, Offer] = {
            Command.NEW: Offer(self._choose_setup),
            Command.RESTART: Offer(self._restart, game is not None),
            Command.PAUSE: pause_offer(
                controller.paused, bool(game and not game.ledger.over), controller.pause
            ),
            Command.HINT: Offer(controller.hint, bool(in_view and not in_view.hand.result)),
            Command.TAKE_HINT: Offer(self._take_hint, in_view is not None),
            TableCommand.GUIDE: Offer(partial(preferences.change, table_guide=not guide), checked=guide),
            Command.REVIEW: Offer(self._review_current, bool(in_view and in_view.ledger.results)),
        }
        return {**offers, **self.way_back(controller.keeper)}

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.stage.resize(self.size())
        self.panel.place()

    # Commands

    def start_lesson(self) -> None:
        self.controller.start_lesson()
        self.outgrow_tip("table")

    def _go_on_with(self, setup: TableSetup) -> bool:
        """True if this deal is in progress already, and now on show."""
        keeper = self.controller.keeper
        if waiting := keeper.find(setup.seed, lambda other: TableSetup.of(other.game) == setup):
            self.come_back(waiting)
        elif keeper.parked or not (keeper.at_stake and self.controller.setup == setup):
            return False
        self.table.write_note(tr("You are already playing this deal."), Voice.ADVICE)
        return True

    def _deal(self, setup: TableSetup) -> None:
        finished_one = self.controller.shown and self.controller.shown.ledger.over
        self.services.preferences.remember(last_table=remembering(setup, self.services.preferences.settings))
        self.controller.start(setup)
        if finished_one:
            self.outgrow_tip("table")

    def _restart(self) -> None:
        if self.controller.lesson_step is not None:
            self.start_lesson()
        elif setup := self.controller.setup:
            self.confirm_abandon(self.controller.keeper.at_stake, partial(self._deal, setup))

    def _choose_setup(self) -> None:
        from mahjongconnect.ui.table.dialogs.new_game import NewTableDialog

        dialog = NewTableDialog(next_setup(self.services.preferences.settings), self)
        show_dialog(dialog, lambda chosen: self.start(chosen.setup()))

    def _review_current(self) -> None:
        if game := self.controller.shown:
            self._review(self.controller.replays(), game, self)

    def _review(self, hands: Sequence[Replay], game: GameView, parent: QWidget) -> None:
        from mahjongconnect.ui.table.dialogs.review import HandReviewDialog

        show_dialog(HandReviewDialog(hands, game.sitters, self.services, parent))

    def _take_hint(self) -> None:
        """It leads from sheet to sheet, but never into another game."""
        game = self.controller.shown
        if game is None or game.hand.result is None:
            self.controller.take_hint()
        elif self.sheet is None:
            self.stage.show_ending(Ending.SHEET)
        elif not game.ledger.over:
            self.controller.next_hand()
        elif game.hand.number > 1:
            self.stage.show_ending(Ending.PLACINGS)

    # Keeping the screen up to date

    def _on_change(self, change: Change) -> None:
        controller, step = self.controller, self.controller.lesson_step
        if isinstance(change, MoveRefused):
            reason = refusal(change.reason)
            if step is not None and controller.choices:
                reason = tr("Not that one. {lesson}").format(lesson=lesson_text(step))
            self.stage.refuse(change.move, reason)
        elif game := controller.shown:
            played = change if isinstance(change, Played) else None
            remark = tr("That is the whole game! From now on, Hint and Guide will help whenever you like.")
            self.stage.present(
                game,
                played.events if played else None,
                suggestion=controller.suggestion,
                advice=self._advice(),
                answer=played.answer if played else None,
                covered=controller.paused,
                lesson=step is not None,
                onward=self._onward(game),
                remark="" if step is None else remark,
            )
        self._show_pause()
        self.changed.emit()

    def _on_preferences(self) -> None:
        self._on_change(TableNews.UPDATED)

    def _advice(self) -> str:
        controller = self.controller
        if controller.choices and controller.lesson_step is not None:
            return lesson_text(controller.lesson_step)
        return hint_text(controller.advice) if controller.choices and controller.advice else ""

    def _show_pause(self) -> None:
        self.setFocusProxy(self.stage)
        if self.controller.paused:
            self.panel.present(pause_card(self.controller.pause))
            self.setFocusProxy(self.panel.buttons[0])
            return
        if self.panel.isAncestorOf(self.window().focusWidget() or self):
            self.stage.setFocus()
        self.panel.present(None)

    def _onward(self, game: GameView) -> tuple[Choice, ...]:
        """From the sheet of a finished hand."""
        controller = self.controller
        learnt = controller.lesson_step is not None
        if not game.ledger.over:
            onward = Choice(tr("Next hand"), controller.next_hand)
        elif controller.keeper.at_stake or controller.keeper.waiting:
            onward = Choice(tr("Back to my game"), self.come_back)
        else:
            onward = Choice(tr("Play a real game") if learnt else tr("New game"), self.start_fresh)
        return (onward,) if learnt else (onward, Choice(tr("Review"), self._review_current))
