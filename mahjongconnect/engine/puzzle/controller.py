"""The controller of either puzzle. Every slot is safe to call at any moment."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, Signal

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import Record
from mahjongconnect.engine.clock import Clock
from mahjongconnect.engine.keeper import Keeper
from mahjongconnect.engine.puzzle.coach import Coach
from mahjongconnect.engine.puzzle.events import Checked, Event, Happened, Hinted, NotDealt, PairRefused, Taken
from mahjongconnect.engine.puzzle.scribe import PuzzleScribe
from mahjongconnect.engine.services import Services
from mahjongconnect.games.pairs.board import Deal, Pair, pair_of
from mahjongconnect.games.pairs.play import Move, Note, Play, apply
from mahjongconnect.games.pairs.rules import (
    Obstacle,
    Refusal,
    Setup,
    Verdict,
    deal_or_error,
    is_won,
    obstacle,
)

QUICK_DEAL_TILES = 300  # larger boards, like Hard ones, are dealt in the worker


class _Wish(Enum):
    """What the player is waiting for the coach to do."""

    HINT = auto()
    TAKE = auto()
    CHECK = auto()
    REWIND = auto()


class PuzzleController(QObject):
    changed = Signal(object)  # an Event
    scribe_type = PuzzleScribe

    def __init__(self, game: str, read_setup: Callable[[Record], Setup], services: Services) -> None:
        super().__init__()
        self._services = services
        self.keeper = Keeper(self.scribe_type(game, read_setup), services.autosave)
        self.keeper.on_counting = self._note_best
        # Both are set when a game has just been counted.
        self.best_before: tuple[float | None, int | None] | None = None
        self.counted_id = ""
        self.clock = Clock(self)
        self.clock.ran_out.connect(self.end)
        self._coach = Coach(services.analyst, self)
        self._coach.judged.connect(self._consult)
        self._wish: _Wish | None = None
        self.told_dead = False  # and has only taken pairs since
        self.dealing: Setup | None = None
        self.selected: int | None = None
        self.hinted: Pair | None = None
        self.ways: Sequence[Pair] = ()  # of taking two tiles, for the player to choose from
        self.paused = False
        self.doomed = False  # the player is being told that the board cannot be cleared

    @property
    def play(self) -> Play | None:
        return self.keeper.current.state if self.keeper.current else None

    @property
    def live(self) -> Play | None:
        """The play, if moves can be made on it right now."""
        play = self.play
        return play if play and play.outcome is None and not self.paused and not self.dealing else None

    @property
    def can_rewind(self) -> bool:
        play = self.play
        if play is None or self.paused or self.dealing or is_won(play.board, play.goal):
            return False
        return play.outcome is not None or play.setup.terms.undo

    @property
    def thinking(self) -> bool:
        return self._wish is not None

    # Starting and leaving games

    def resume(self) -> bool:
        if found := self.keeper.resume():
            self._arrive(Happened.LOADED)
        return found

    def start(self, setup: Setup, aside: bool = False) -> None:
        """With `aside`, the game in progress is kept for later."""
        if setup.level != "hard" and setup.place_count <= QUICK_DEAL_TILES:
            self._dealt(setup, aside, deal_or_error(setup))
            return
        self._drop_marks()
        self.dealing = setup
        self.clock.stop()
        self._services.analyst.ask((self, "deal"), partial(self._dealt, setup, aside), deal_or_error, setup)
        self.changed.emit(Happened.DEALING)

    def restart(self) -> None:
        if play := self.play:
            practice = play.practice or self.keeper.parked is not None
            again = Play.start(play.setup, play.deal, practice)
            self._begin(replace(again, replay=self._is_replay(play.setup)), Happened.DEALT)

    def open(self, record: Record) -> None:
        """Raises InputError, having changed nothing, if the record does not replay."""
        self.save()
        stranger = not self._services.store.knows(record.id)
        self.keeper.open(record)
        assert self.play is not None
        if (
            stranger
            and self.play.outcome is None
            and self._services.store.has_seen(*_deal_key(self.play.setup))
        ):
            self.keeper.update(replace(self.play, replay=True), record.seconds)
        self._services.store.see(*_deal_key(self.play.setup))
        self._arrive(Happened.LOADED)

    def practise(self, play: Play, cursor: int) -> None:
        self._begin(play.as_practice(cursor), Happened.LOADED)

    def come_back(self, record_id: str | None = None) -> None:
        if self.keeper.can_come_back:
            self.save()
            self.keeper.come_back(record_id)
            self._arrive(Happened.LOADED)

    def end(self) -> None:
        if self.play and self.play.outcome is None and not self.dealing:
            self._set_paused(False)
            self._move(Note.END, Happened.ENDED)

    def save(self) -> None:
        """Moves save themselves; this adds the time since the last one."""
        if play := self.play:
            self.keeper.update(play, self.clock.seconds)

    # Playing

    def choose(self, place: int) -> None:
        play, first = self.live, self.selected
        if play is None or not play.board.holds(place):
            return
        self.clock.start()
        self.ways = ()
        if blocked := play.rules.tile_obstacle(play.board, place):
            self.changed.emit(PairRefused(blocked, (place,)))
        elif first is None or first == place:
            self._select(play, place if first is None else None)
        elif play.board.matches(first, place):
            ways = play.rules.ways(play.board, first, place) or [pair_of(first, place)]
            self.attempt([self.hinted] if self.hinted and self.hinted in ways else ways, place)
        elif play.setup.terms.counts_selections:
            self._select(play, place)
        else:
            self.selected = place
            self.changed.emit(PairRefused(Obstacle(Refusal.DIFFERENT_FACES), (place,)))

    def attempt(self, moves: Sequence[Pair], place: int) -> None:
        """Make the one of these moves that is legal, or ask which. `place` is where the player acted."""
        if (play := self.live) is None:
            return
        obstacles = [obstacle(play.rules, play.board, move) for move in moves]
        legal = [move for move, found in zip(moves, obstacles, strict=True) if found is None]
        self.ways = legal if len(legal) > 1 else ()
        if self.ways:
            self.changed.emit(Happened.WAYS_OFFERED)
        elif legal:
            self._move(legal[0], Taken(legal[0], play.board, place))
        elif found := next(filter(None, obstacles), None):
            self.changed.emit(PairRefused(found, tuple(moves[0])))
        else:
            self.changed.emit(PairRefused(Obstacle(Refusal.NO_TWIN_IN_LINE), (place,)))

    def clear_selection(self) -> None:
        if self.live:
            self.selected = self.hinted = None
            self.ways = ()
            self.play_on()

    def play_on(self) -> None:
        """The player has taken in that the board cannot be cleared."""
        self.doomed = False
        self.changed.emit(Happened.UPDATED)

    def shuffle(self) -> None:
        if play := self.live:
            if not play.shuffles_left:
                self.changed.emit(PairRefused(Obstacle(Refusal.NO_SHUFFLES)))
            elif play.needs_no_shuffle:
                self.changed.emit(PairRefused(Obstacle(Refusal.LAST_PAIR)))
            else:
                self._move(play.next_shuffle(), Happened.SHUFFLED)

    def undo(self) -> None:
        if (play := self.live) and play.can_undo:
            self._move(Note.UNDO, Happened.UNDONE)

    def redo(self) -> None:
        if (play := self.live) and play.can_redo:
            self._move(Note.REDO, Happened.REDONE)

    def pause(self, paused: bool) -> None:
        if self.play and self.play.outcome is None and not self.dealing and paused != self.paused:
            self._set_paused(paused)
            self.save()
            self.changed.emit(Happened.PAUSED if paused else Happened.RESUMED)
            self._consult()

    # Help

    def hint(self) -> None:
        if self._wish is not _Wish.TAKE:
            self._want_hint(_Wish.HINT)

    def take_hint(self) -> None:
        if (play := self.live) and (pair := self.hinted):
            if play.setup.terms.counts_selections and self.selected not in pair:
                self._note(Note.SELECT)
            self._move(pair, Taken(pair, play.board, pair[1]))
        else:
            self._want_hint(_Wish.TAKE)

    def check(self) -> None:
        if (play := self.live) and play.step.stuck:
            self.changed.emit(PairRefused(Obstacle(Refusal.NO_PAIR)))
        elif play:
            self._want(_Wish.CHECK)

    def rewind(self) -> None:
        """Go back to the last winnable position: by undoing, or as practice once the game is over."""
        play = self.play
        if play and self.can_rewind:
            self._wish = _Wish.REWIND
            self._coach.review(play, self._rewind)
            self.changed.emit(Happened.THINKING)

    def note_coaching(self) -> None:
        """The player has had the coach's help in some other way, such as a review."""
        if self.live:
            self._note(Note.COACH)

    def _want_hint(self, wish: _Wish) -> None:
        if (play := self.live) is None:
            return
        if play.step.stuck or play.hints_left == 0:
            self.changed.emit(PairRefused(Obstacle(Refusal.NO_PAIR if play.step.stuck else Refusal.NO_HINTS)))
        else:
            self._want(wish)

    def _want(self, wish: _Wish) -> None:
        self.clock.start()
        self._coach.drop_review()
        self._wish = wish
        self._consult()
        if self._wish:
            self.changed.emit(Happened.THINKING)

    def _consult(self) -> None:
        """Do whatever was waiting for the verdict on this board, once there is one."""
        play = self.live
        verdict = self._coach.verdict(play) if play else None
        if play is None or verdict is None or self._wish is _Wish.REWIND:
            return
        wish, self._wish = self._wish, None
        dead = verdict.winnable is False
        warn = dead and not self.told_dead and self._services.preferences.settings.warn_when_dead
        if wish or warn:
            self.told_dead = dead
        if wish is _Wish.CHECK:
            self._note(Note.COACH)
            self.doomed = dead
            self.changed.emit(Checked(verdict.winnable))
        elif wish:
            self._give_hint(play, verdict, take=wish is _Wish.TAKE)
        elif warn and not play.step.stuck:  # a stuck board speaks for itself
            self._note(Note.COACH)
            self.doomed = True
            self.changed.emit(Happened.WARNED)

    def _give_hint(self, play: Play, verdict: Verdict, take: bool) -> None:
        self._note(Note.HINT)
        self.ways = ()
        self.doomed = verdict.winnable is False
        if verdict.winnable:
            self.hinted = verdict.line[0]
        elif not (self.doomed and play.setup.terms.lost_when_stuck):
            self.hinted = next(play.rules.pairs(play.board))
        if self.selected not in (self.hinted or ()):
            self.selected = None
        self.changed.emit(Hinted(verdict.winnable))
        if take and verdict.winnable:
            self.take_hint()

    def _rewind(self, verdicts: tuple[Verdict, ...]) -> None:
        play = self.play
        assert play is not None, "a change of game drops the review"
        target = max(index for index, verdict in enumerate(verdicts) if verdict.winnable)
        sure = all(verdict.winnable is False for verdict in verdicts[target + 1 :])
        event = Happened.REWOUND if sure else Happened.REWOUND_UNSURE
        if play.outcome:
            self._begin(play.as_practice(target), event)
            return
        for _ in range(play.cursor - target):
            play = apply(play, Note.UNDO, self.clock.seconds)
        self._advance(apply(play, Note.COACH), event)

    # Changing the state

    def _select(self, play: Play, place: int | None) -> None:
        if play.setup.terms.counts_selections:
            self._note(Note.SELECT)
        self.selected = place
        self.changed.emit(Happened.DESELECTED if place is None else Happened.SELECTED)

    def _note(self, note: Note) -> None:
        """Count something that leaves the board, and so the selection and the hint, as they are."""
        assert self.play is not None
        self.keeper.update(apply(self.play, note, self.clock.seconds), self.clock.seconds)

    def _move(self, move: Move, event: Event) -> None:
        assert self.play is not None
        self._advance(apply(self.play, move, self.clock.seconds), event)

    def _advance(self, play: Play, event: Event) -> None:
        self._drop_marks()
        self.told_dead &= isinstance(event, Taken)
        if play.outcome:
            self.clock.stop()
        else:
            self.clock.start()
        self.keeper.update(play, self.clock.seconds)
        self.changed.emit(event)
        self._consult()

    def _dealt(self, setup: Setup, aside: bool, deal: Deal | InputError) -> None:
        if isinstance(deal, InputError):
            self._services.analyst.cancel((self, "deal"))
            self.dealing = None
            self.changed.emit(NotDealt(deal))
            return
        self._begin(replace(Play.start(setup, deal), replay=self._is_replay(setup)), Happened.DEALT, aside)

    def _is_replay(self, setup: Setup) -> bool:
        """Dealing the untouched board on screen once more is no second sight of it."""
        play = self.play
        if play and play.setup == setup and not (play.log or play.practice):
            return play.replay
        return self._services.store.has_seen(*_deal_key(setup))

    def _begin(self, play: Play, event: Happened, aside: bool = False) -> None:
        self.save()
        self.keeper.begin(play, aside)
        self._services.store.see(*_deal_key(play.setup))
        self._arrive(event)

    def _arrive(self, event: Happened, paused: bool = False) -> None:
        assert self.keeper.current is not None
        self._services.analyst.cancel((self, "deal"))
        self._coach.forget()
        self._set_paused(paused)
        self._drop_marks()
        self.dealing, self.told_dead, self.best_before, self.counted_id = None, False, None, ""
        self.clock.reset(self.keeper.current.seconds)
        self.clock.limit = self.keeper.current.state.time_limit
        self.changed.emit(event)

    def _note_best(self, play: Play) -> None:
        self.best_before = self._services.statistics.best(play.setup.game, play.setup.variant)
        self.counted_id = self.keeper.current.id if self.keeper.current else ""

    def _set_paused(self, paused: bool) -> None:
        self.paused, self.ways = paused, ()
        self.clock.hold("pause", paused)
        self._coach.drop_review()
        self._wish = None

    def _drop_marks(self) -> None:
        self._coach.drop_review()
        self.selected = self.hinted = self._wish = None
        self.doomed, self.ways = False, ()


def _deal_key(setup: Setup) -> tuple[str, str, str]:
    return setup.game, setup.variant, setup.seed
