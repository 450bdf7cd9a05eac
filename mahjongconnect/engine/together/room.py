"""A room: its seats, its contest, and what each visitor is told. It has no Qt and no socket."""

import secrets
from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from mahjongconnect.core.errors import InputError
from mahjongconnect.engine.contest import Arrangement, Chore, Contest, Entrant
from mahjongconnect.engine.together.link import new_code
from mahjongconnect.engine.together.messages import (
    Ask,
    Choose,
    Fellow,
    Join,
    React,
    Refused,
    Reviewed,
    Seated,
    Sight,
    Waiting,
    written,
)
from mahjongconnect.engine.together.roster import Roster, Seat
from mahjongconnect.engine.together.visitor import Scheduler, Visitor, Wording

_SECONDS_BETWEEN_REACTIONS = 1.5


class RoomState(Struct):
    """All that outlives the program."""

    arrangement: Arrangement
    code: str = field(default_factory=new_code)
    seats: list[Seat] = []
    playing: str = ""  # names the game under way; empty in the lobby
    contest: dict[str, Any] = {}
    seconds: float = 0.0


class Room:
    """`kinds` gives a game's kind of contest. `on_change` is called before anybody is told, so it can save."""

    def __init__(
        self, state: RoomState, kinds: Callable[[str], type[Contest]], scheduler: Scheduler, wording: Wording
    ) -> None:
        self.code, self.arrangement, self.playing = state.code, state.arrangement, state.playing
        self.seats = Roster(state.seats)
        self.contest: Contest | None = None
        self.visitors: list[Visitor] = []  # those that have a seat or look on
        self.on_change: Callable[[], object] = lambda: None
        self.scheduler = scheduler
        self._kinds = kinds
        self._wording = wording
        self._held = False
        self._banked = state.seconds
        self._since: float | None = None
        self._due: dict[Hashable, float] = {}  # the chores under way
        self._reacted: dict[Seat, float] = {}
        self._reviews: dict[int, Any] = {}
        self.seats.fit(self.seating, self.kind.levels[0])
        if state.playing:
            self.contest = self.kind(self.arrangement, self._entrants(), self._seconds)
            self.contest.resume(state.contest)

    @property
    def kind(self) -> type[Contest]:
        return self._kinds(self.arrangement.game)

    @property
    def seating(self) -> range:
        return self.kind.seating(self.arrangement.options)

    @property
    def busy(self) -> bool:
        return bool(self._due)

    def state(self) -> RoomState:
        contest = self.contest.saved() if self.contest else {}
        return RoomState(
            self.arrangement, self.code, list(self.seats), self.playing, contest, self._seconds()
        )

    def is_here(self, seat: Seat) -> bool:
        return any(visitor.seat is seat for visitor in self.visitors)

    def fellows(self) -> tuple[Fellow, ...]:
        return self._wording.fellows(self.arrangement.game, self.seats, list(map(self.is_here, self.seats)))

    # What the host decides

    def arrange(self, arrangement: Arrangement) -> None:
        """Back in the lobby, with the same people. Raises InputError, changing nothing, if they are too many."""
        kind = self._kinds(arrangement.game)
        seating = kind.seating(arrangement.options)
        self.seats.fit(seating, kind.levels[0])
        self.seats.shed(seating[0])
        self.arrangement, self.contest, self.playing = arrangement, None, ""
        self.changed()

    def start(self, seed: str | None = None) -> None:
        """The first game or a rematch. From now on only those who have a seat are let in."""
        self.playing, self._banked, self._since, self._reviews = secrets.token_hex(8), 0.0, None, {}
        self._stop_chores()
        for seat in self.seats:
            seat.offered, seat.choices = False, ()
        self.contest = self.kind(self.arrangement, self._entrants(), self._seconds)
        self.contest.begin(seed or secrets.token_hex(16))
        self.changed()

    def add_computer(self, level: str) -> None:
        """In the lobby. It takes a seat that was only waiting for somebody before it takes a new one."""
        if waiting := next((seat for seat in self.seats if seat.offered), None):
            waiting.level, waiting.offered = level, False
        elif len(self.seats) < self.seating[-1]:
            self.seats.append(Seat(level))
        self.changed()

    def set_level(self, seat: Seat, level: str) -> None:
        seat.level, seat.offered = level, False
        self.changed()

    def move_up(self, seat: Seat) -> None:
        """In the lobby."""
        self.seats.insert(max(self.seats.index(seat) - 1, 0), self.seats.pop(self.seats.index(seat)))
        self.changed()

    def cover(self, seat: Seat, covered: bool) -> None:
        seat.covered = covered
        self.changed()

    def remove(self, seat: Seat, offered: bool = False) -> None:
        """A computer player goes on with the seat, for good or, if it is `offered`, until a newcomer takes it."""
        for visitor in [each for each in self.visitors if each.seat is seat]:
            self._dismiss(visitor, InputError("The host has taken you off your seat."), forget=True)
        seat.vacate()
        seat.offered = offered or not self.contest
        if not self.contest and len(self.seats) > self.seating[0]:
            self.seats.remove(seat)
        self._reacted.pop(seat, None)
        self.changed()

    def hold(self, held: bool) -> None:
        """Stop the clock and the computer players."""
        self._held = held
        self._run_chores()

    def close(self, why: InputError | None) -> None:
        """Without a reason, the guests will try to come back."""
        for visitor in self.visitors[:]:
            self._dismiss(visitor, why, forget=True, closed=True)
        self._run_chores()

    # What visitors do

    def seat(self, visitor: Visitor, join: Join) -> None:
        """For one who has the room's code. Raises InputError if there is no seat for them."""
        seat = self.seats.known(join.token or "", join.ticket) or self.seats.admit(
            join.name, join.ticket, self.contest is not None, self.seating[-1]
        )
        for earlier in [each for each in self.visitors if each.seat is seat]:
            self._dismiss(earlier, InputError("You have taken this seat on another screen."))
        visitor.seat, seat.covered = seat, False
        self.visitors.append(visitor)
        self.changed(welcome=visitor)

    def look_on(self, visitor: Visitor) -> None:
        self.visitors.append(visitor)
        self.changed()

    def hear(self, visitor: Visitor, message: Join | Choose | Ask | React) -> None:
        """From one who has been let in. Whatever changes nothing is answered with the current view."""
        seat, contest = visitor.seat, self.contest
        number = self.seats.index(seat) if seat else 0
        match message:
            case Choose(turn, choice) if seat and contest and turn == seat.turn and choice in seat.choices:
                self._choose(seat, str(choice))
            case Ask("hint") if seat and contest and seat.choices and self.arrangement.helped:
                contest.want_hint(number)
            case React(reaction) if seat and self._may_react(seat):
                seat.reaction, seat.reactions = reaction, seat.reactions + 1
            case Ask("review") if seat and contest and contest.over:
                visitor.wants_review = True
            case _:
                if isinstance(message, Ask) and message.what in ("guide", "no-guide"):
                    visitor.guided = message.what == "guide"
                self._tell(visitor, again=True)
                return
        self.changed()

    def turn_away(self, visitor: Visitor, why: InputError | None, forget: bool = False) -> None:
        """Without a reason, for a connection that has dropped."""
        was_in = visitor in self.visitors
        self._dismiss(visitor, why, forget)
        if was_in:
            self.changed()

    # Keeping everybody up to date

    def changed(self, welcome: Visitor | None = None) -> None:
        contest = self.contest
        for number, seat in enumerate(self.seats):
            if contest and contest.entrants[number] != seat.entrant:
                contest.reseat(number, seat.entrant)
        for number, seat in enumerate(self.seats):
            choices = tuple(contest.choices(number)) if contest and not seat.entrant.level else ()
            if choices != seat.choices:
                seat.turn, seat.choices = seat.turn + 1, choices
        self._run_chores()
        self.on_change()
        if welcome and welcome.seat:
            welcome.connection.send(written(Seated(welcome.seat.token)))
        for visitor in self.visitors:
            self._tell(visitor)

    def _choose(self, seat: Seat, choice: str) -> None:
        assert self.contest is not None
        self.contest.choose(self.seats.index(seat), choice)
        seat.choices = ("",)  # like no others, so that the turn moves on even if the same ones come again

    def _tell(self, visitor: Visitor, again: bool = False) -> None:
        """Only what differs for this visitor is news: a message for nothing would show that somebody had moved."""
        seat, contest = visitor.seat, self.contest
        number = self.seats.index(seat) if seat else None
        with self._wording.speaking(visitor.language):
            title, people = self._wording.title(self.arrangement), self.fellows()
            message = self._sight(visitor, title, people) if contest else Waiting(title, people, number)
            text = written(message)
            if again or text != visitor.last_sent:
                visitor.last_sent = text
                if contest and isinstance(message, Sight):
                    due = self._due.get(("late", number, message.turn))
                    left = due and round(max(due - self.scheduler.now(), 0), 1)
                    text = written(replace(message, seconds=left, clock=contest.elapsed))
                visitor.connection.send(text)
            if contest and visitor.wants_review and number is not None and number in self._reviews:
                visitor.wants_review = False
                sections = self._wording.review(contest, number, self._reviews[number])
                visitor.connection.send(written(Reviewed(tuple(sections))))

    def _sight(self, visitor: Visitor, title: str, people: tuple[Fellow, ...]) -> Sight:
        seat, contest, helped = visitor.seat, self.contest, self.arrangement.helped
        assert contest is not None
        number = self.seats.index(seat) if seat else None
        if visitor.program:
            view, moves = contest.state(number), [{"id": each} for each in (seat.choices if seat else ())]
        else:
            names = [fellow.name for fellow in people]
            view, moves = self._wording.portray(contest, number, names, helped and visitor.guided)
        records = contest.records(number) if visitor.program and contest.over and number is not None else []
        return Sight(
            turn=seat.turn if seat else 0,
            view=view,
            moves=tuple(moves),
            over=contest.over,
            game=self.arrangement.game,
            playing=self.playing,
            title=title,
            people=people,
            seat=number,
            helped=helped,
            records=tuple(record.to_json() for record in records),
        )

    def _dismiss(
        self, visitor: Visitor, why: InputError | None, forget: bool = False, closed: bool = False
    ) -> None:
        if visitor in self.visitors:
            self.visitors.remove(visitor)
        if why and not visitor.gone:
            with self._wording.speaking(visitor.language):
                visitor.connection.send(written(Refused(self._wording.explain(why), forget, closed)))
        if not visitor.gone:
            visitor.gone = True
            visitor.connection.close()

    def _may_react(self, seat: Seat) -> bool:
        now = self.scheduler.now()
        if seat in self._reacted and now - self._reacted[seat] < _SECONDS_BETWEEN_REACTIONS:
            return False
        self._reacted[seat] = now
        return True

    def _entrants(self) -> list[Entrant]:
        return [seat.entrant for seat in self.seats]

    # What happens by itself

    def _seconds(self) -> float:
        return self._banked + (0 if self._since is None else self.scheduler.now() - self._since)

    def _run_chores(self) -> None:
        """With nobody there, as after a crash, the game waits."""
        running = bool(self.contest and self.visitors and not self._held)
        ticking = running and self.contest and not self.contest.over
        self._banked, self._since = self._seconds(), self.scheduler.now() if ticking else None
        wanted = {chore.key: chore for chore in self._chores()} if running else {}
        self._stop_chores(but=wanted)
        for key, chore in wanted.items():
            if key not in self._due:
                self._due[key] = self.scheduler.now() + chore.wait
                self.scheduler.start((self, key), chore.wait, partial(self._finish, chore), chore.job)

    def _stop_chores(self, but: dict[Hashable, Chore] | None = None) -> None:
        for key in [key for key in self._due if key not in (but or ())]:
            self.scheduler.cancel((self, key))
            del self._due[key]

    def _chores(self) -> Iterator[Chore]:
        contest, timer = self.contest, self.arrangement.timer
        assert contest is not None
        yield from contest.chores()
        for number, seat in enumerate(self.seats):
            if timer and seat.choices and (late := contest.late(number)):
                move = partial(self._choose_late, seat, late.choice)
                yield Chore(("late", number, seat.turn), max(timer, late.least), move)
            asked = any(visitor.wants_review for visitor in self.visitors if visitor.seat is seat)
            if asked and contest.over and number not in self._reviews:
                keep = partial(self._reviews.__setitem__, number)
                yield Chore(("review", number), 0, keep, contest.review(number))

    def _choose_late(self, seat: Seat, choice: str, _: None) -> None:
        self._choose(seat, choice)

    def _finish(self, chore: Chore, answer: object) -> None:
        del self._due[chore.key]
        chore.done(answer)
        self.changed()
