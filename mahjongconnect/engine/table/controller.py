"""Runs a table game: the player's moves in, the bots' moves at their pace, and one signal out."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from mahjongconnect.core.errors import IllegalMove, InputError
from mahjongconnect.core.record import Record
from mahjongconnect.engine.clock import Clock
from mahjongconnect.engine.keeper import Keeper
from mahjongconnect.engine.services import Services
from mahjongconnect.engine.table.lesson import STEPS, lesson_game
from mahjongconnect.engine.table.pacer import Pacer
from mahjongconnect.engine.table.scribe import Sitting, TableScribe
from mahjongconnect.engine.table.setup import TableSetup
from mahjongconnect.games.table import distance
from mahjongconnect.games.table.coach.advice import Advice, advise
from mahjongconnect.games.table.game import PERSON, Game, new_game
from mahjongconnect.games.table.hand.events import HandEvent, seen_by
from mahjongconnect.games.table.hand.moves import Action, Move, MoveRefusal
from mahjongconnect.games.table.hand.view import View, view_of

_FIRST_BEATS = 2.5  # time to take in a table that has just appeared


class Happened(Enum):
    LOADED = auto()
    UPDATED = auto()
    HINTED = auto()
    NOT_THE_LESSON = auto()  # why a legal move was refused


@dataclass(frozen=True)
class Played:
    events: tuple[HandEvent, ...]  # as the player's seat sees them
    answer: Move | None = None  # the player's, to the tile that has now been dealt with


@dataclass(frozen=True)
class Refused:
    move: Move
    reason: Enum


Change = Happened | Played | Refused


class TableController(QObject):
    changed = Signal(object)

    def __init__(self, services: Services, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._services = services
        self.keeper = Keeper(TableScribe(), services.autosave)
        self.clock = Clock(self)
        self.pacer = Pacer(services, self)
        self.view: View | None = None
        self.advice: Advice | None = None
        self._holds: set[str] = set()
        self._hint_asked = False
        self._take_hint = False
        self.pacer.due.connect(self._apply)

    @property
    def sitting(self) -> Sitting | None:
        return self.keeper.current.state if self.keeper.current else None

    @property
    def game(self) -> Game | None:
        return self.sitting.game if self.sitting else None

    @property
    def lesson_step(self) -> int | None:
        return self.sitting.lesson_step if self.sitting else None

    @property
    def paused(self) -> bool:
        return "paused" in self._holds

    @property
    def choices(self) -> tuple[Move, ...]:
        """What the player has to decide among. A pass that is the only move is made for them."""
        legal = self.view.legal if self.view and not self.paused else ()
        return () if legal == (Move(PERSON, Action.PASS),) else legal

    @property
    def suggestion(self) -> Move | None:
        if not self.choices:
            return None
        if self.lesson_step is not None:
            return STEPS[self.lesson_step]
        return self.advice.move if self.advice else None

    # Choosing a game

    def resume(self) -> bool:
        if resumed := self.keeper.resume() or self._show_last_finished():
            self._sit_down(Happened.LOADED)
        return resumed

    def start(self, setup: TableSetup, aside: bool = False) -> None:
        distance.forget()
        self._services.analyst.ask(distance.forget, lambda _: None, distance.forget)  # in the worker too
        game, events = new_game(setup.rules, setup.opponents, setup.seed)
        self.save()
        self.keeper.begin(Sitting(game), aside)
        self._sit_down(Played(seen_by(events, PERSON)))

    def open(self, record: Record) -> None:
        self.save()
        self.keeper.open(record)
        self._sit_down(Happened.LOADED)

    def start_lesson(self) -> None:
        game, events = lesson_game()
        self.save()
        self.keeper.begin(Sitting(game, practice=True, lesson_step=0), saved=False)
        self._sit_down(Played(seen_by(events, PERSON)))

    def come_back(self, record_id: str | None = None) -> None:
        self.save()
        self.keeper.come_back(record_id)
        self._sit_down(Happened.LOADED)

    # Playing

    def play(self, move: Move) -> None:
        sitting = self.sitting
        if sitting is None or self.paused:
            return
        try:
            sitting.game.play(move)
        except IllegalMove as refusal:
            self.changed.emit(Refused(move, refusal.reason))
            return
        if sitting.lesson_step is not None:
            if move != self.suggestion:
                self.changed.emit(Refused(move, Happened.NOT_THE_LESSON))
                return
            self._update(replace(sitting, lesson_step=sitting.lesson_step + 1))
        self._take_hint = False
        self.clock.start()
        self._apply([move])

    def next_hand(self) -> None:
        sitting = self.sitting
        if sitting and sitting.game.state.result and not (sitting.game.over or self.paused):
            game, events = sitting.game.next_hand()
            self._update(replace(sitting, game=game))
            self._moved_on(Played(seen_by(events, PERSON)), _FIRST_BEATS)

    def hint(self) -> None:
        if self.suggestion:
            self.changed.emit(Happened.HINTED)
        elif not self.choices:
            self.changed.emit(Refused(Move(PERSON, Action.PASS), MoveRefusal.NOT_YOUR_TURN))
        elif not self._hint_asked:
            self._hint_asked = True
            self._services.analyst.ask(self, self._advised, advise, self.view)

    def take_hint(self) -> None:
        """Play the hint; while others are to move, hurry them and play it when the player's turn comes."""
        if move := self.suggestion:
            self.play(move)
        elif self.view and not (self.view.result or self.paused):
            self._take_hint = True
            self.pacer.hurry()
            if self.choices:
                self.hint()

    def pause(self, paused: bool) -> None:
        self.hold("paused", paused)
        self.save()
        self.changed.emit(Happened.UPDATED)

    def hold(self, reason: str, held: bool) -> None:
        if held != (reason in self._holds):
            self._holds ^= {reason}
            self._take_hint = False
            self.clock.hold(reason, held)
            self._pace(1)

    def save(self) -> None:
        if self.sitting:
            self._update(self.sitting)

    def _update(self, sitting: Sitting) -> None:
        self.keeper.update(sitting, self.clock.seconds)

    def _show_last_finished(self) -> bool:
        """The program may have been stopped before its sheet was seen."""
        for last in self._services.statistics.entries(self.keeper.scribe.game, None, 1):
            with suppress(InputError):
                if not last.result.abandoned:
                    self.keeper.open(Record.from_json(self._services.store.record(last.serial) or ""))
        return self.sitting is not None

    def _sit_down(self, change: Change) -> None:
        assert self.keeper.current is not None
        self.clock.reset(self.keeper.current.seconds)
        self.hold("paused", False)
        self._take_hint = False
        self._moved_on(change, _FIRST_BEATS)

    def _apply(self, moves: Sequence[Move]) -> None:
        sitting = self.sitting
        assert sitting is not None
        game = sitting.game
        answer = next((move for move in game.state.answers if move.seat == PERSON), None)
        events: tuple[HandEvent, ...] = ()
        for move in moves:
            game, news = game.play(move)
            events += news
        if game.state.result:
            self._take_hint = False
        if game.over:
            self.clock.stop()
        self._update(replace(sitting, game=game))
        # With no events, the player has answered a tile that the others have had time to look at.
        self._moved_on(Played(seen_by(events, PERSON), answer), 1 if events else 0)

    def _moved_on(self, change: Change, beats: float) -> None:
        assert self.game is not None
        self.view = view_of(self.game.state, PERSON)
        self._services.analyst.cancel(self)
        self.advice, self._hint_asked = None, False
        self._pace(0 if self._take_hint else beats)
        self.changed.emit(change)
        if self._take_hint and self.choices:
            self.take_hint()

    def _pace(self, beats: float) -> None:
        game = self.game
        if game and game.state.waiting and not (self._holds or self.choices):
            self.pacer.start(game, beats, scripted=self.lesson_step is not None)
        else:
            self.pacer.stop()

    def _advised(self, advice: Advice) -> None:
        assert self.sitting is not None
        self.advice = advice
        self._update(replace(self.sitting, hints=self.sitting.hints + 1))
        if self._take_hint:
            self.play(advice.move)
        else:
            self.changed.emit(Happened.HINTED)
