"""Runs a table game: people's moves in, the bots' moves at their pace, and one signal out."""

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
from mahjongconnect.engine.table.learning import finish_lesson
from mahjongconnect.engine.table.pacer import Pacer
from mahjongconnect.engine.table.scribe import Sitting, TableScribe
from mahjongconnect.engine.table.setup import TableSetup, variant_of
from mahjongconnect.games.table import distance
from mahjongconnect.games.table.coach.advice import advise
from mahjongconnect.games.table.coach.reasons import Advice
from mahjongconnect.games.table.game import Game, new_game
from mahjongconnect.games.table.hand.events import HandEvent
from mahjongconnect.games.table.hand.moves import Action, Move, MoveRefusal
from mahjongconnect.games.table.hand.view import ME, View
from mahjongconnect.games.table.host import GameView, Host
from mahjongconnect.games.table.lessons.script import Do, Find, FreePlay, Lesson, Step
from mahjongconnect.games.table.lessons.walk import Walk, answers_to
from mahjongconnect.games.table.rewinding import Point, last_choice, rewound
from mahjongconnect.games.table.seats import Role, seats_with

_FIRST_BEATS = 2.5  # time to take in a table that has just appeared


class TableNews(Enum):
    LOADED = auto()
    UPDATED = auto()
    HINTED = auto()
    NOT_THE_LESSON = auto()  # why a legal move was refused


@dataclass(frozen=True)
class Played:
    events: tuple[HandEvent, ...]  # as the player's seat sees them
    answer: Move | None = None  # the player's, to the tile that has now been dealt with


@dataclass(frozen=True)
class MoveRefused:
    move: Move
    reason: Enum


Change = TableNews | Played | MoveRefused


class TableController(QObject):
    changed = Signal(object)

    def __init__(self, services: Services, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._services = services
        self.keeper = Keeper(TableScribe(), services.autosave)
        self.clock = Clock(self)
        self.pacer = Pacer(services, self)
        self.host: Host | None = None
        self.seat: int | None = None  # the person here whose view is on show; None if there is nobody
        self.shown: GameView | None = None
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
    def view(self) -> View | None:
        return self.shown.hand if self.shown else None

    @property
    def setup(self) -> TableSetup | None:
        return TableSetup.of(self.game) if self.game else None

    @property
    def lesson(self) -> Walk | None:
        return self.sitting.lesson if self.sitting else None

    @property
    def step(self) -> Step | None:
        """Of the lesson, while it is the learner's to take."""
        lesson, game = self.lesson, self.game
        return lesson.step if lesson and game and (self._plays_freely or lesson.is_up(game)) else None

    @property
    def can_take_back(self) -> bool:
        game = self.game
        if (
            game is None
            or self.paused
            or self.lesson
            or len(seats_with(Role.BOT, game.sitters)) + 1 != len(game.sitters)
        ):
            return False
        return any(move.seat == self.seat and move.action is not Action.PASS for move in game.hands[-1].moves)

    @property
    def _plays_freely(self) -> bool:
        return self.lesson is None or isinstance(self.lesson.step, FreePlay)

    @property
    def paused(self) -> bool:
        return "paused" in self._holds

    @property
    def choices(self) -> tuple[Move, ...]:
        free = self._plays_freely or isinstance(self.step, Do)
        return self.shown.choices if self.shown and free and not self.paused else ()

    @property
    def suggestion(self) -> Move | None:
        if wanted := answers_to(step := self.step):
            return wanted[0] if self._hint_asked or (isinstance(step, Do) and step.shown) else None
        return self.advice.move if self.advice and self.choices else None

    # Choosing a game

    def resume(self) -> bool:
        if resumed := self.keeper.resume() or self._show_last_finished():
            self._sit_down()
        return resumed

    def start(self, setup: TableSetup, aside: bool = False) -> None:
        distance.forget()
        self._services.analyst.ask(distance.forget, lambda _: None, distance.forget)  # in the worker too
        game, events = new_game(setup.rules, setup.sitters, setup.seed, dealer=setup.dealer)
        self.save()
        self.keeper.begin(Sitting(game), aside)
        self._sit_down(events)

    def open(self, record: Record) -> None:
        self.save()
        self.keeper.open(record)
        self._sit_down()

    def start_lesson(self, lesson: Lesson) -> None:
        self._deal_for(Walk(lesson))

    def practise(self, game: Game, point: Point) -> None:
        """Play on from an earlier point. A game in progress waits as it is, and if it is this one it is aided."""
        sitting = self.sitting
        if (
            sitting
            and self.keeper.current is self.keeper.own
            and self.keeper.at_stake
            and sitting.game.seed == game.seed
        ):
            self._update(replace(sitting, undos=sitting.undos + 1))
        self.note_help(game)
        self.save()
        self.keeper.begin(
            Sitting(rewound(game, point), practice=True), saved=game.ledger.follows_from_results
        )
        self._sit_down()

    def take_back(self) -> None:
        if self.can_take_back and self.game and (point := last_choice(self.game, self.seat or 0)):
            self.practise(self.game, point)

    def note_help(self, game: Game) -> None:
        """So that no later try at a daily hand earns gold with what was seen."""
        self._services.store.note_help(self.keeper.scribe.game, variant_of(game.rules), game.seed)

    def come_back(self, record_id: str | None = None) -> None:
        self.save()
        self.keeper.come_back(record_id)
        self._sit_down()

    # Playing

    def play(self, move: Move) -> None:
        """One of the moves in the view on show."""
        sitting = self.sitting
        if sitting is None or self.seat is None or self.paused:
            return
        if not self._plays_freely:
            self._try_step(move)
            return
        try:
            sitting.game.play(move.by(self.seat))
        except IllegalMove as refusal:
            self.changed.emit(MoveRefused(move, refusal.reason))
            return
        self._take_hint = False
        self.clock.start()
        self._apply([move.by(self.seat)])

    def go_on(self) -> None:
        """To the lesson's next step, from one that asks for no move."""
        if self.step and not self.paused and self._next_step():
            self._moved_on(1, quiet=TableNews.UPDATED)

    def next_hand(self) -> None:
        host = self.host
        if host and host.game.state.result and not (host.game.over or self.paused):
            host.next_hand()
            self._moved_on(_FIRST_BEATS)

    def hint(self) -> None:
        if self.suggestion or answers_to(self.step):
            self._hint_asked = True
            self.changed.emit(TableNews.HINTED)
        elif not self.choices:
            self.changed.emit(MoveRefused(Move(ME, Action.PASS), MoveRefusal.NOT_YOUR_TURN))
        elif not self._hint_asked:
            self._hint_asked = True
            self._services.analyst.ask(self, self._advised, advise, self.view)

    def take_hint(self) -> None:
        """Play the hint; while others are to move, hurry them and play it when the player's turn comes."""
        if move := next(iter(answers_to(self.step)), self.suggestion):
            self.play(move)
        elif self._plays_freely and self.view and not (self.view.result or self.paused):
            self._take_hint = True
            self.pacer.hurry()
            if self.choices:
                self.hint()

    def pause(self, paused: bool) -> None:
        self.hold("paused", paused)
        self.save()
        self.changed.emit(TableNews.UPDATED)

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

    def _deal_for(self, lesson: Walk) -> None:
        game, events = lesson.dealt()
        self.save()
        self.keeper.begin(Sitting(game, practice=True, lesson=lesson), saved=False)
        self._sit_down(events)

    def _try_step(self, move: Move) -> None:
        step = self.step
        if move not in answers_to(step):
            self._hint_asked = True
            self.changed.emit(MoveRefused(move, TableNews.NOT_THE_LESSON))
        elif isinstance(step, Find):
            self.go_on()
        elif self._next_step():
            self._apply([move])

    def _next_step(self) -> bool:
        """False if that began another deal."""
        assert self.sitting is not None and self.lesson is not None
        onward = self.lesson.onward()
        if onward.step_index == 0:
            self._deal_for(onward)
            return False
        self._update(replace(self.sitting, lesson=onward))
        if onward.step is None:
            finish_lesson(self._services, onward.lesson.key)
        return True

    def _show_last_finished(self) -> bool:
        """The program may have been stopped before its sheet was seen."""
        for last in self._services.statistics.entries(self.keeper.scribe.game, None, 1):
            with suppress(InputError):
                if not last.result.abandoned:
                    self.keeper.open(Record.from_json(self._services.store.record(last.serial) or ""))
        return self.sitting is not None

    def _sit_down(self, events: Sequence[HandEvent] | None = None) -> None:
        """With no events, at a game that is under way."""
        kept = self.keeper.current
        assert kept is not None
        self.host, self.seat = Host(kept.state.game, events or ()), None
        self.clock.reset(kept.seconds)
        self.hold("paused", False)
        self._take_hint = False
        self._moved_on(_FIRST_BEATS, quiet=TableNews.LOADED if events is None else None)

    def _apply(self, moves: Sequence[Move]) -> None:
        host = self.host
        assert host is not None
        answers = (*host.game.state.answers, *moves) if host.game.state.offered is not None else ()
        host.apply(moves)
        if host.game.state.result:
            self._take_hint = False
            if self.lesson and self._plays_freely and not self._next_step():
                return
        if host.game.over:
            self.clock.stop()
        # With no events, a person has answered a tile that the others have had time to look at.
        self._moved_on(1 if host.news(None) else 0, answers)

    def _moved_on(self, beats: float, answers: Sequence[Move] = (), quiet: TableNews | None = None) -> None:
        """`quiet` is the news where no move has been made."""
        host, sitting = self.host, self.sitting
        assert host is not None and sitting is not None
        if host.game is not sitting.game:
            self._update(replace(sitting, game=host.game))
        before, self.seat = self.seat, self._seat_to_show(host)
        self.shown = host.view(self.seat)
        self._services.analyst.cancel(self)
        self.advice, self._hint_asked = None, False
        self._take_hint &= before == self.seat
        self._pace(0 if self._take_hint else beats)
        answer = next((move.by(ME) for move in answers if move.seat == self.seat), None)
        self.changed.emit(quiet or Played(host.news(self.seat), answer))
        if self._take_hint and self.choices:
            self.take_hint()

    def _seat_to_show(self, host: Host) -> int | None:
        """People who share this screen get it when they have to decide, and keep it until another has to."""
        here = seats_with(Role.PERSON, host.game.sitters)
        return next((seat for seat in (*host.deciding, self.seat, *here) if seat in here), None)

    def _pace(self, beats: float) -> None:
        host, lesson = self.host, self.lesson
        self.pacer.stop()
        if host is None or self._holds:
            return
        if lesson and not self._plays_freely:
            if not lesson.is_up(host.game):
                self.pacer.give(lesson.scripted_moves(host.game), beats)
        elif not host.deciding and (errands := host.errands()):
            self.pacer.start(errands, beats)

    def _advised(self, advice: Advice) -> None:
        assert self.sitting is not None
        self.advice = advice
        self.note_help(self.sitting.game)
        self._update(replace(self.sitting, hints=self.sitting.hints + 1))
        if self._take_hint:
            self.play(advice.move)
        else:
            self.changed.emit(TableNews.HINTED)
