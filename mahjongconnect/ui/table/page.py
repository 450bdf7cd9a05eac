"""The page of Table Mahjong: the table, the sheets that lie on it, and its commands."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QWidget

from mahjongconnect.core.daily import Daily
from mahjongconnect.core.record import Record
from mahjongconnect.engine.dailies import MedalBook, daily_of
from mahjongconnect.engine.services import Services
from mahjongconnect.engine.table.codes import code_of
from mahjongconnect.engine.table.controller import Change, MoveRefused, Played, TableController, TableNews
from mahjongconnect.engine.table.scribe import owner_seat
from mahjongconnect.engine.table.settings import SHOW_GUIDE
from mahjongconnect.engine.table.setup import TableSetup, next_setup, remembering, variant_of
from mahjongconnect.games.table.game import Game
from mahjongconnect.games.table.hand.view import ME
from mahjongconnect.games.table.host import GameView
from mahjongconnect.games.table.lessons.script import Lesson
from mahjongconnect.games.table.mjai import can_export
from mahjongconnect.games.table.rewinding import Point
from mahjongconnect.games.table.saving import from_record
from mahjongconnect.ui.kit.commands import Command, Offer
from mahjongconnect.ui.kit.medals import medal_name
from mahjongconnect.ui.kit.page import GamePage, pause_card, pause_offer
from mahjongconnect.ui.kit.panel import Choice, Panel
from mahjongconnect.ui.kit.sounds import Sounds
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.widgets import announce, show_dialog
from mahjongconnect.ui.kit.words import dotted, number
from mahjongconnect.ui.table.commands import TableCommand
from mahjongconnect.ui.table.dialogs.sheet import Overlay
from mahjongconnect.ui.table.scene.note import Voice
from mahjongconnect.ui.table.stage import Ending, Stage
from mahjongconnect.ui.table.words.advice import hint_text
from mahjongconnect.ui.table.words.names import hand_title, say, variant_title
from mahjongconnect.ui.table.words.narration import refusal

if TYPE_CHECKING:
    from mahjongconnect.ui.table.teacher.desk import Desk


class TablePage(GamePage):
    def __init__(self, services: Services, sounds: Sounds) -> None:
        super().__init__(services, sounds)
        self.controller = TableController(services, self)
        self.stage = Stage(services.preferences, sounds, self)
        self.table = self.stage.table
        self.panel = Panel(self)
        self._desk: Desk | None = None
        self.setFocusProxy(self.stage)
        self.stage.moved.connect(self.controller.play)
        self.stage.busy.connect(partial(self.controller.hold, "ceremony"))
        self.controller.changed.connect(self._on_change)
        services.preferences.changed.connect(self._on_preferences)

    @property
    def sheet(self) -> Overlay | None:
        return self.stage.sheet

    @property
    def desk(self) -> "Desk":
        from mahjongconnect.ui.table.teacher.desk import Desk

        self._desk = self._desk or Desk(self, self.controller, self.stage)
        return self._desk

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
        """During a lesson, the player's own game."""
        keeper = self.controller.keeper
        kept = keeper.current if self.controller.lesson is None else keeper.parked
        return keeper.record(kept) if kept else None

    def review(self, record: Record, parent: QWidget, on_practice: Callable[[], object]) -> None:
        self.review_game(from_record(record), None, parent, on_practice)

    def hold(self, reason: str, held: bool) -> None:
        self.controller.hold(reason, held)

    def save(self) -> None:
        self.controller.save()

    def title(self, setup: TableSetup) -> str:
        kind = tr("Daily hand") if _daily(setup) else variant_title(variant_of(setup.rules))
        return dotted(kind, tr("Seed {seed}").format(seed=setup.seed))

    def tip(self) -> str:
        return tr(
            "Collect four sets and a pair. Click a tile twice to discard it. Short lessons teach the rest."
        )

    def status(self) -> tuple[str, str]:
        setup, view, walk = self.controller.setup, self.controller.view, self.controller.lesson
        if setup is None or view is None:
            return "", ""
        if walk:
            step = min(walk.steps_done + 1, walk.step_count)
            steps = tr("Step {step} of {steps}").format(step=step, steps=walk.step_count)
            return dotted(tr("Lesson"), say(walk.lesson.title)), steps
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
            TableCommand.GUIDE: Offer(
                partial(preferences.change, table_guide=not guide),
                not controller.lesson,
                checked=controller.lesson.lesson.guide if controller.lesson else guide,
            ),
            Command.UNDO: Offer(
                self._take_back,
                controller.can_take_back,
                tr("Take &Back a Move, as Practice"),
                tr("Take back"),
            ),
            Command.COPY_CODE: Offer(self._copy_code, game is not None and not controller.lesson),
            Command.REVIEW: Offer(self._review_current, bool(in_view and in_view.ledger.results)),
        }
        if game and can_export(game.rules) and not controller.lesson:
            offers[TableCommand.EXPORT_LOG] = Offer(self._export, bool(game.ledger.results))
        return {**offers, **self.way_back(controller.keeper)}

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()
        self.panel.place()

    # Commands

    def start_lesson(self, lesson: Lesson) -> None:
        self.controller.start_lesson(lesson)
        self.outgrow_tip("table")

    def review_game(
        self,
        game: Game,
        seat: int | None = None,
        parent: QWidget | None = None,
        on_practice: Callable[[], object] | None = None,
    ) -> None:
        """Any game, finished or not. `on_practice` is called if the player goes on to play from it."""
        from mahjongconnect.ui.table.dialogs.review import HandReviewDialog

        def practise(review: HandReviewDialog) -> None:
            if on_practice:
                on_practice()
            self.controller.practise(game, review.point)
            self._say_it_is_practice()

        self.controller.note_help(game)
        seat = owner_seat(game) if seat is None else seat
        show_dialog(HandReviewDialog(game, seat, self.services, parent or self), practise)

    def _take_back(self) -> None:
        self.controller.take_back()
        self._say_it_is_practice()

    def _say_it_is_practice(self) -> None:
        waits = tr("This is practice, and counts for nothing. Your real game waits under My game.")
        text = waits if self.controller.keeper.parked else tr("This is practice, and counts for nothing.")
        self.table.write_note(text, Voice.ADVICE)
        announce(self.table, text)

    def _copy_code(self) -> None:
        text = tr("This game has no deal code. Save As makes a file of it.")
        if (game := self.controller.game) and (code := code_of(game)):
            QGuiApplication.clipboard().setText(code)
            text = tr("Copied: {code}").format(code=code)
        self.table.write_note(text, Voice.ADVICE)
        announce(self.table, text)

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
        sitting = self.controller.sitting
        if sitting and sitting.lesson:
            self.start_lesson(sitting.lesson.lesson)
        elif sitting and sitting.practice:
            hand = len(sitting.game.hands) - 1
            self.controller.practise(sitting.game, Point(hand, 0, owner_seat(sitting.game)))
        elif setup := self.controller.setup:
            self.confirm_abandon(self.controller.keeper.at_stake, partial(self._deal, setup))

    def _choose_setup(self) -> None:
        from mahjongconnect.ui.table.dialogs.new_game import NewTableDialog

        dialog = NewTableDialog(
            next_setup(self.services.preferences.settings), self.services.preferences, self
        )
        show_dialog(dialog, lambda chosen: self.start(chosen.setup()))

    def _review_current(self) -> None:
        if game := self.controller.game:
            self.review_game(game, self.controller.seat)

    def _export(self) -> None:
        from mahjongconnect.ui.table.dialogs.export import export_log

        if game := self.controller.game:
            export_log(game, self)

    def _take_hint(self) -> None:
        """It leads from sheet to sheet, but never into another game."""
        game = self.controller.shown
        if game is None or game.hand.result is None or self.controller.lesson:
            self.controller.take_hint()
        elif self.sheet is None:
            self.stage.show_ending(Ending.SHEET)
        elif not game.ledger.over:
            self.controller.next_hand()
        elif game.hand.number > 1:
            self.stage.show_ending(Ending.PLACINGS)

    # Keeping the screen up to date

    def _on_change(self, change: Change) -> None:
        controller, walk = self.controller, self.controller.lesson
        self.table.guide.wanted = walk and walk.lesson.guide
        self._lay_out()
        if isinstance(change, MoveRefused):
            off_course = change.reason is TableNews.NOT_THE_LESSON
            self.stage.refuse(
                change.move, self.desk.objection(change.move) if off_course else refusal(change.reason)
            )
            self.table.ask(controller.choices, controller.suggestion)
        elif game := controller.shown:
            played = change if isinstance(change, Played) else None
            self.stage.present(
                game,
                played.events if played else None,
                choices=controller.choices,
                suggestion=controller.suggestion,
                advice=self._advice(),
                answer=played.answer if played else None,
                covered=controller.paused,
                lesson=walk is not None,
                onward=self._onward(game),
                remark=self._medal() if game.ledger.over else "",
            )
        self._show_pause()
        self.changed.emit()

    def _on_preferences(self) -> None:
        self._on_change(TableNews.UPDATED)

    def _advice(self) -> str:
        controller = self.controller
        if controller.lesson and (prompt := self.desk.prompt()):
            return prompt
        advice, view = controller.advice, controller.view
        return hint_text(advice, view) if controller.choices and advice and view else ""

    def _medal(self) -> str:
        setup, sitting = self.controller.setup, self.controller.sitting
        if not (setup and sitting and not sitting.practice and (daily := _daily(setup))):
            return ""
        award = MedalBook(self.services.statistics).awards(daily.day).get(daily)
        return dotted(tr("Daily hand"), medal_name(award.medal if award else None))

    def _lay_out(self) -> None:
        taken = self.desk.show() if self._desk or self.controller.lesson else 0
        self.stage.resize(self.width() - taken, self.height())

    def _show_pause(self) -> None:
        self.setFocusProxy((self.controller.lesson and self.desk.card.first) or self.stage)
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
        if controller.lesson:
            return self.desk.onward()
        if not game.ledger.over:
            onward = Choice(tr("Next hand"), controller.next_hand)
        elif controller.keeper.at_stake or controller.keeper.waiting:
            onward = Choice(tr("Back to my game"), self.come_back)
        else:
            onward = Choice(tr("New game"), self.start_fresh)
        choices = onward, Choice(tr("Review"), self._review_current)
        if game.ledger.over and not game.ledger.won_by(ME) and self._medal():
            return Choice(tr("Try again"), self._restart), *choices
        return choices


def _daily(setup: TableSetup) -> Daily | None:
    return daily_of(setup.game, variant_of(setup.rules), setup.seed)
