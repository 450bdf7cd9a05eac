"""A race: everybody clears a copy of the same deal."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from functools import partial
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct, convert, to_builtins

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import Record, bad_field
from mahjongconnect.core.rng import Rng
from mahjongconnect.core.tiles import FACE_IDS
from mahjongconnect.engine.contest import Chore, Contest, Job
from mahjongconnect.engine.together.messages import MAX_SEATS, Seconds, Word
from mahjongconnect.games.pairs.board import EMPTY, Board, Deal, Pair, spelled
from mahjongconnect.games.pairs.play import Note, Outcome, Play, apply
from mahjongconnect.games.pairs.recording import from_record, to_record
from mahjongconnect.games.pairs.review import losses, review
from mahjongconnect.games.pairs.rivals import RIVALS, rival_move
from mahjongconnect.games.pairs.rules import Rules, Setup, Verdict, deal_or_error

HIDDEN = -2  # in place of the face of a tile that cannot be seen
SHUFFLE, NEXT_BOARD = "shuffle", "next"
COUNTDOWN = 3
_HURRIED_SECONDS = 0.15  # for a rival's pair, once no person is left in the race
_DEALS_TRIED = 20

Count = Annotated[int, Meta(ge=0, le=100_000)]


class Lap(StrEnum):
    """How far a board of the race has got."""

    DEALING = auto()
    COUNTING = auto()
    RACING = auto()
    RANKED = auto()


class Racer(Struct, frozen=True):
    left: Count  # tiles
    out: bool  # with no pair and no shuffle
    wins: Count
    place: Count  # on this board; once the race is over, in the whole race
    seconds: Seconds  # on the clock at their latest move


class RaceState(Struct, frozen=True):
    """What a seat may see. An onlooker has no faces."""

    lap: Lap
    count: Count  # seconds to the start
    board: Count  # from 1
    best_of: Count
    tiles: Count
    racers: Annotated[tuple[Racer, ...], Meta(min_length=2, max_length=MAX_SEATS)]
    ground: dict[str, Any] = {}
    faces: tuple[Annotated[int, Meta(ge=HIDDEN, lt=len(FACE_IDS))], ...] = ()
    shuffles: Count = 0  # left
    steps: Count = 0
    last: Word = ""  # the latest move
    hint: Word = ""
    hints: Count | None = None  # left, if they are limited


class _Saved(Struct):
    seed: str
    boards: list[list[str]]  # a record for each seat
    started: float | None
    ready: set[int]


class Judged(NamedTuple):
    play: Play
    slips: list[range]  # for each time that the board was lost, the steps whose next pair may have done it


def choice_of(pair: Pair) -> str:
    return "-".join(map(str, spelled(pair)))


def judge_boards(plays: Sequence[Play]) -> list[Judged]:
    def slips(play: Play) -> list[range]:
        boards, lines = [step.board for step in play.path], [step.line for step in play.path]
        return losses(review(play.rules, boards, [step.pair for step in play.path[1:]], lines))

    return [Judged(play, slips(play)) for play in plays]


def first_deal(setups: Sequence[Setup]) -> tuple[Setup, Deal]:
    """Now and then a seed gives no deal on a tight layout."""
    for setup in setups[:-1]:
        if not isinstance(deal := deal_or_error(setup), InputError):
            return setup, deal
    return setups[-1], setups[-1].deal()


class Race(Contest):
    levels = tuple(RIVALS)
    lengths = (1, 3, 5)
    helped = False

    _started: float | None  # on the clock; None until the countdown is over
    _ready: set[int]  # for the next board

    # What each puzzle supplies

    @classmethod
    @abstractmethod
    def setup(cls, options: dict[str, Any], seed: str) -> Setup:
        """Any text is a seed."""

    @classmethod
    @abstractmethod
    def ground(cls, setup: Any) -> dict[str, Any]:
        """What a guest's program needs of the board besides its tiles, which must not tell the seed."""

    @classmethod
    @abstractmethod
    def rules_on(cls, ground: dict[str, Any]) -> tuple[Rules, int]:
        """The rules, and the number of places. Raises InputError or ValidationError."""

    @classmethod
    def hidden(cls, setup: Any, board: Board) -> set[int]:
        """The tiles of which nothing shows."""
        return set()

    # The contest

    @classmethod
    def options_of(cls, setup: Any) -> dict[str, Any]:
        return dict(setup.options())

    @classmethod
    def seating(cls, options: dict[str, Any]) -> range:
        return range(2, MAX_SEATS + 1)

    def begin(self, seed: str) -> None:
        self._seed = seed
        self.boards: list[list[Play]] = []  # by seat
        self._records: dict[tuple[int, int], tuple[Play, str]] = {}
        self._line_up()

    def resume(self, saved: dict[str, Any]) -> None:
        kept = convert(saved, _Saved)
        self.begin(kept.seed)
        for texts in kept.boards:
            if len(texts) != len(self.entrants):
                raise bad_field("boards")
            records = list(map(Record.from_json, texts))
            setup = self.setup(self.arrangement.options, records[0].seed)
            self.boards.append([from_record(record, setup) for record in records])
        self._started, self._ready = kept.started, kept.ready
        self._count = 0 if kept.started is not None else COUNTDOWN

    def saved(self) -> dict[str, Any]:
        boards = [
            [self._text(board, seat) for seat in range(len(plays))] for board, plays in enumerate(self.boards)
        ]
        saved: dict[str, Any] = to_builtins(_Saved(self._seed, boards, self._started, self._ready))
        return saved

    @property
    def lap(self) -> Lap:
        if self.boards and not _is_decided(self.boards[-1]):
            return Lap.COUNTING if self._started is None else Lap.RACING
        return Lap.DEALING if self._started is None else Lap.RANKED

    @property
    def over(self) -> bool:
        best_of = self.arrangement.best_of
        return self.lap is Lap.RANKED and (len(self.boards) >= best_of or 2 * max(self.scores) > best_of)

    @property
    def scores(self) -> list[int]:
        """The boards won."""
        places = [_places([len(play.board) for play in plays]) for plays in self.boards if _is_decided(plays)]
        return [sum(each[seat] == 1 for each in places) for seat in range(len(self.entrants))]

    @property
    def elapsed(self) -> float | None:
        return round(self._seconds, 2) if self.lap is Lap.RACING else None

    def pairs(self, seat: int) -> dict[str, Pair]:
        """Those that the seat may take now, by their ids."""
        play = self.boards[-1][seat] if self.lap is Lap.RACING else None
        if play is None or play.outcome:
            return {}
        if seat not in self._pairs:
            self._pairs[seat] = {choice_of(pair): pair for pair in play.rules.pairs(play.board)}
        return self._pairs[seat]

    def choices(self, seat: int) -> Sequence[str]:
        if self.lap is not Lap.RACING:
            return (NEXT_BOARD,) if self.lap is Lap.RANKED and not (self.over or seat in self._ready) else ()
        play = self.boards[-1][seat]
        may_shuffle = play.shuffles_left and not (play.outcome or play.needs_no_shuffle)
        return (*self.pairs(seat), *[SHUFFLE] * bool(may_shuffle))

    def choose(self, seat: int, choice: str) -> None:
        if choice == NEXT_BOARD:
            self._ready.add(seat)
        else:
            self._move(
                seat, self.boards[-1][seat].next_shuffle() if choice == SHUFFLE else self.pairs(seat)[choice]
            )

    def want_hint(self, seat: int) -> None:
        if self.pairs(seat) and self.boards[-1][seat].hints_left != 0:
            self._hints.setdefault(seat, "")

    def chores(self) -> Iterator[Chore]:
        number = len(self.boards)
        match self.lap:
            case Lap.DEALING:
                seeds = (self._seed_for(number, attempt) for attempt in range(_DEALS_TRIED))
                setups = [self.setup(self.arrangement.options, seed) for seed in seeds]
                yield Chore(("deal", number), 0, self._dealt, (first_deal, setups))
            case Lap.COUNTING:
                yield Chore(("count", number, self._count), 1, self._count_down)
            case Lap.RACING:
                yield from self._racing_chores()
            case Lap.RANKED if not self.over and self._ready.issuperset(self.people):
                yield Chore(("line up", number), 0 if self.people else 2 * COUNTDOWN, self._line_up)

    def race_state(self, seat: int | None) -> RaceState:
        lap, best_of, wins = self.lap, self.arrangement.best_of, self.scores
        if lap is Lap.DEALING:
            return RaceState(
                lap, 0, len(self.boards) + 1, best_of, 0, tuple(Racer(0, False, n, 1, 0) for n in wins)
            )
        plays = self.boards[-1]
        totals = [
            (-wins[each], sum(len(board[each].board) for board in self.boards)) for each in range(len(plays))
        ]
        places = _places(totals if self.over else [len(play.board) for play in plays])
        racers = tuple(
            Racer(len(play.board), play.step.stuck and not play.shuffles_left, won, place, play.now / 1000)
            for play, won, place in zip(plays, wins, places, strict=True)
        )
        public = (lap, self._count, len(self.boards), best_of, len(plays[0].deal.board), racers)
        if seat is None:
            return RaceState(*public)
        play = plays[seat]
        hidden = range(len(play.board.faces)) if lap is Lap.COUNTING else self.hidden(play.setup, play.board)
        faces = tuple(
            HIDDEN if at in hidden and face != EMPTY else face for at, face in enumerate(play.board.faces)
        )
        last = choice_of(play.step.pair) if play.step.pair else SHUFFLE * bool(play.cursor)
        return RaceState(
            *public,
            self.ground(play.setup),
            faces,
            play.shuffles_left,
            play.cursor,
            last,
            self._hints.get(seat, ""),
            play.hints_left,
        )

    def state(self, seat: int | None) -> dict[str, Any]:
        state: dict[str, Any] = to_builtins(self.race_state(seat))
        return state

    def records(self, seat: int) -> list[Record]:
        return [Record.from_json(self._text(board, seat)) for board in range(len(self.boards))]

    def review(self, seat: int) -> Job:
        return judge_boards, [plays[seat] for plays in self.boards]

    @property
    def _seconds(self) -> float:
        return 0 if self._started is None else max(self.clock() - self._started, 0)

    def _seed_for(self, board: int, attempt: int) -> str:
        """The first is the race's own, so that a seed that the host typed gives its usual deal."""
        return f"{Rng('race', self._seed, board, attempt).next64():x}" if board or attempt else self._seed

    def _text(self, board: int, seat: int) -> str:
        play, known = self.boards[board][seat], self._records.get((board, seat))
        if known is None or known[0] is not play:
            self._records[board, seat] = known = play, to_record(play, play.now / 1000).to_json()
        return known[1]

    def _line_up(self, _: None = None) -> None:
        self._started = None
        self._count = COUNTDOWN
        self._ready = set()
        self._pairs: dict[int, dict[str, Pair]] = {}
        self._hints: dict[int, str] = {}  # empty while it is being worked out
        self._plans: dict[int, tuple[float, Pair | Deal]] = {}  # of the rivals

    def _dealt(self, dealt: tuple[Setup, Deal]) -> None:
        self.boards.append([Play.start(*dealt)] * len(self.entrants))

    def _count_down(self, _: None) -> None:
        self._count -= 1
        if not self._count:
            self._started = self.clock()

    def _racing_chores(self) -> Iterator[Chore]:
        plays, number = self.boards[-1], len(self.boards)
        hurried = bool(self.people) and all(plays[seat].outcome for seat in self.people)
        for seat, (play, entrant) in enumerate(zip(plays, self.entrants, strict=True)):
            if entrant.level and not play.outcome:
                if seat not in self._plans:
                    rng = Rng("race", "rival", self._seed, number, seat, play.cursor)
                    self._plans[seat] = rival_move(play, RIVALS[entrant.level], rng)
                wait, move = self._plans[seat]
                due = max(play.now / 1000 + wait - self._seconds, _HURRIED_SECONDS)
                key = ("rival", number, seat, play.cursor, hurried)
                yield Chore(key, _HURRIED_SECONDS if hurried else due, partial(self._move, seat, move))
            elif self._hints.get(seat) == "":
                guide = next(Deal(step.board, step.line) for step in reversed(play.path) if step.line)
                job = (play.rules.solve, play.board, guide)
                yield Chore(("hint", number, seat, play.cursor), 0, partial(self._hint, seat), job)

    def _hint(self, seat: int, verdict: Verdict) -> None:
        plays = self.boards[-1]
        self._hints[seat] = choice_of(verdict.line[0]) if verdict.line else next(iter(self.pairs(seat)))
        plays[seat] = apply(plays[seat], Note.HINT)

    def _move(self, seat: int, move: Pair | Deal, _: None = None) -> None:
        plays, play = self.boards[-1], self.boards[-1][seat]
        if isinstance(move, tuple) and play.setup.terms.counts_selections:
            play = apply(play, Note.SELECT)
        plays[seat] = play = apply(play, move, self._seconds)
        for known in (self._pairs, self._hints, self._plans):
            known.pop(seat, None)
        won, out = play.outcome is Outcome.WON, play.step.stuck and not play.shuffles_left
        for each in range(len(plays)) if won else [seat] * out:
            if plays[each].outcome is None:
                plays[each] = apply(plays[each], Note.END, self._seconds)


def _is_decided(plays: Sequence[Play]) -> bool:
    return all(play.outcome for play in plays)


def _places(figures: Sequence[Any]) -> list[int]:
    """The lowest is first, and equals share a place."""
    return [1 + sum(other < figure for other in figures) for figure in figures]
