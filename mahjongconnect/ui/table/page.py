"""The page of Table Mahjong: the table, the sheets that lie on it, and its commands."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QWidget

from mahjongconnect.core.record import Record
from mahjongconnect.engine.services import Services
from mahjongconnect.engine.table.controller import Change, Played, TableController, TableNews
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
from mahjongconnect.ui.table.dialogs.sheet import FoldedSheet, Overlay, Sheet
from mahjongconnect.ui.table.scene.note import Voice
from mahjongconnect.ui.table.scene.playable import PlayableTable
from mahjongconnect.ui.table.stage import Stage
from mahjongconnect.ui.table.words.names import hand_title, variant_title

_BEATS_BEFORE_SHEET = 2.5
_WARY_MS = 500


class Ending(Enum):
    """What is on show once a hand is over."""

    SHEET = auto()
    TABLE = auto()
    PLACINGS = auto()


class TablePage(GamePage):
    def __init__(self, services: Services, sounds: Sounds) -> None:
        super().__init__(services, sounds)
        self.controller = TableController(services, self)
        self.table = PlayableTable(services.preferences.settings)
        self.table.setParent(self)
        self.panel = Panel(self)
        self.sheet: Overlay | None = None
        self._stage = Stage(self.table, self.controller, sounds)
        self._ending = Ending.SHEET
        self._lingering = QTimer(self, singleShot=True)  # so that the winning move is seen
        self._lingering.timeout.connect(partial(self._show, Ending.SHEET, wary=True))
        self._wary = QTimer(self, singleShot=True, interval=_WARY_MS)  # Enter may still be being pressed
        self._wary.timeout.connect(self._focus_sheet)
        self.setFocusProxy(self.table)
        self.table.moved.connect(self.controller.play)
        self.table.lifted.connect(partial(sounds.play, "select"))
        self.controller.changed.connect(self._on_change)
        services.preferences.changed.connect(self._on_preferences)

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
        self.table.resize(self.size())
        self.panel.place()
        if self.sheet:
            self._show_overlay()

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
            self._show(Ending.SHEET)
        elif not game.ledger.over:
            self.controller.next_hand()
        elif game.hand.number > 1:
            self._show(Ending.PLACINGS)

    # Keeping the screen up to date

    def _on_change(self, change: Change) -> None:
        self._stage.present(change)
        if isinstance(change, Played) or change is TableNews.LOADED:
            self._ending = Ending.SHEET
            self._lingering.stop()
        view = self.controller.view
        if isinstance(change, Played) and view and view.result:
            self._lingering.start(round(_BEATS_BEFORE_SHEET * self.controller.pacer.beat))
        self._show_overlay()
        self.changed.emit()

    def _on_preferences(self) -> None:
        self.table.configure(self.services.preferences.settings)
        self._on_change(TableNews.UPDATED)

    def _show(self, ending: Ending, wary: bool = False) -> None:
        self._ending = ending
        self._lingering.stop()
        if wary:
            self._wary.start()
        else:
            self._wary.stop()
        self._show_overlay()

    def _show_overlay(self) -> None:
        controller, game = self.controller, self.controller.shown
        self.setFocusProxy(self.table)
        if sheet := self.sheet:
            self._take_focus_from(sheet)
            sheet.hide()
            sheet.deleteLater()
            self.sheet = None
        self.table.setForegroundBrush(Qt.BrushStyle.NoBrush)
        if controller.paused:
            self.panel.present(pause_card(controller.pause))
            self.setFocusProxy(self.panel.buttons[0])
            return
        self._take_focus_from(self.panel)
        self.panel.present(None)
        if game and game.hand.result and not self._lingering.isActive():
            self.sheet = self._make_sheet(game)
            self.sheet.appear()
            self._focus_sheet()
            if isinstance(self.sheet, Sheet):
                self.table.setForegroundBrush(QColor(0, 0, 0, 105))

    def _focus_sheet(self) -> None:
        if self.sheet and not self._wary.isActive():
            self.setFocusProxy(self.sheet.buttons[0])
            if self.sheet.isVisible():
                self.sheet.buttons[0].setFocus()

    def _take_focus_from(self, overlay: QWidget) -> None:
        if overlay.isAncestorOf(self.window().focusWidget() or self):
            self.table.setFocus()

    def _make_sheet(self, game: GameView) -> Overlay:
        controller, final = self.controller, self._ending is Ending.PLACINGS
        learnt = controller.lesson_step is not None
        if not game.ledger.over:
            onward = Choice(tr("Next hand"), controller.next_hand)
        elif game.hand.number > 1 and not final:
            onward = Choice(tr("Final placings"), partial(self._show, Ending.PLACINGS, wary=True))
        elif controller.keeper.at_stake or controller.keeper.waiting:
            onward = Choice(tr("Back to my game"), self.come_back)
        else:
            onward = Choice(tr("Play a real game") if learnt else tr("New game"), self.start_fresh)
        back = Choice(tr("Score sheet"), partial(self._show, Ending.SHEET))
        if self._ending is Ending.TABLE and self.table.plan:
            return FoldedSheet((back, onward), self.table.plan.strip.center().toPoint(), self)
        look = back if final else Choice(tr("Look at the table"), partial(self._show, Ending.TABLE))
        choices = (onward, look) if learnt else (onward, Choice(tr("Review"), self._review_current), look)
        remark = tr("That is the whole game! From now on, Hint and Guide will help whenever you like.")
        return Sheet(game, final, remark * learnt, choices, self.services.preferences.settings, self)
