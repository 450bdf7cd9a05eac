"""What a puzzle must provide for play, the coach and review to work on it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Protocol

from mahjongconnect.core.errors import IllegalMove, InputError
from mahjongconnect.core.rng import Rng
from mahjongconnect.games.pairs.board import Board, Deal, Line, Pair
from mahjongconnect.games.pairs.goals import Goal


class Refusal(Enum):
    NO_TILE = auto()
    DIFFERENT_FACES = auto()
    TOO_MANY_BENDS = auto()
    WALLED_IN = auto()
    STONE_IN_THE_WAY = auto()
    ONE_BEND_ONLY = auto()  # with pushing
    NEEDS_A_PUSH = auto()
    NOTHING_TO_PUSH = auto()
    NO_ROOM_TO_PUSH = auto()
    COVERED = auto()
    BOTH_SIDES = auto()
    NO_PAIR = auto()
    NO_HINTS = auto()
    NO_SHUFFLES = auto()
    LAST_PAIR = auto()
    NO_TWIN_IN_LINE = auto()
    NOTHING_TO_UNDO = auto()
    NOTHING_TO_REDO = auto()
    GAME_OVER = auto()


@dataclass(frozen=True)
class Obstacle:
    """Why a tile or a pair cannot go, and the places of the tiles or stones to blame."""

    reason: Refusal
    blockers: tuple[int, ...] = ()


@dataclass(frozen=True)
class Verdict:
    winnable: bool | None  # None when the search ran out of budget
    line: Line = ()


DEAD = Verdict(False)
UNKNOWN = Verdict(None)


class Rules(Protocol):
    """A puzzle's geometry and moves. Instances are hashable values that can be sent to the worker."""

    @property
    def tiles_move(self) -> bool:
        """True if tiles move after a removal, so that the order of a line matters."""

    def tile_obstacle(self, board: Board, place: int) -> Obstacle | None:
        """What keeps this tile from being chosen at all."""

    def pair_obstacle(self, board: Board, pair: Pair) -> Obstacle | None:
        """What keeps these two matching tiles from coming off."""

    def ways(self, board: Board, a: int, b: int) -> list[Pair]:
        """Every legal move that takes these two matching tiles."""

    def pairs(self, board: Board) -> Iterator[Pair]:
        """Every legal pair."""

    def remove(self, board: Board, pair: Pair) -> Board:
        """The board after a pair that is known to be legal."""

    def bends(self, board: Board, pair: Pair) -> int:
        """How often the line between a legal pair turns, for the score."""

    def reshuffle(self, board: Board, rng: Rng) -> Deal:
        """The same tiles, arranged so that they can be cleared."""

    def solve(self, board: Board, guide: Deal | None = None, steps: int | None = None) -> Verdict:
        """Whether the board can be cleared. `guide`, a win from an earlier position, is only a lead.

        Without `steps` the search has the whole budget, which is larger where the kernel is compiled.
        """

    def random_game(self, board: Board, rng: Rng) -> Line:
        """Legal pairs, each as likely as any other, until there is none."""

    def position(self, board: Board) -> dict[str, Any]:
        """The board as the commands print it."""

    def address(self, place: int) -> tuple[int, ...]:
        """A place as the commands print it."""


@dataclass(frozen=True)
class Terms:
    """How a puzzle counts and limits play."""

    hints: int | None  # None for no limit
    shuffles: int
    lost_when_stuck: bool
    counts_selections: bool
    shuffle_spoils_best: bool
    scored: bool = False
    undo: bool = True
    seconds: int | None = None  # the game ends when the clock gets there; practice has no limit
    goal: Goal | None = None  # None to clear the board


class Setup(Protocol):
    """All that decides a deal."""

    @property
    def game(self) -> str: ...

    @property
    def terms(self) -> Terms: ...

    @property
    def rules(self) -> Rules: ...

    @property
    def seed(self) -> str: ...

    @property
    def level(self) -> str: ...

    @property
    def place_count(self) -> int: ...

    @property
    def start_mask(self) -> int:
        """The places that a deal fills."""

    @property
    def variant(self) -> str:
        """The name under which statistics are kept."""

    @property
    def code(self) -> str:
        """The deal code."""

    def options(self) -> Mapping[str, Any]:
        """What a record stores beside the seed."""

    def deal(self) -> Deal: ...


def deal_or_error(setup: Setup) -> Deal | InputError:
    """For the worker, whose exceptions are taken for faults."""
    try:
        return setup.deal()
    except InputError as error:
        return error


def obstacle(rules: Rules, board: Board, pair: Pair) -> Obstacle | None:
    """What keeps any two places from coming off together."""
    a, b = pair
    if a == b or not (board.holds(a) and board.holds(b)):
        return Obstacle(Refusal.NO_TILE)
    if not board.matches(a, b):
        return Obstacle(Refusal.DIFFERENT_FACES)
    return rules.pair_obstacle(board, pair)


def take(rules: Rules, board: Board, pair: Pair) -> Board:
    if found := obstacle(rules, board, pair):
        raise IllegalMove(found.reason)
    return rules.remove(board, pair)


def is_won(board: Board, goal: Goal | None) -> bool:
    return goal.reached(board) and goal.pairs_allowed(board) >= 0 if goal else not board.mask


def clears(rules: Rules, board: Board, line: Line, goal: Goal | None = None) -> bool:
    try:
        for pair in line:
            board = take(rules, board, pair)
    except IllegalMove:
        return False
    return is_won(board, goal)


def line_after(rules: Rules, line: Line, pair: Pair) -> Line | None:
    """What is left of a winning line once a legal pair is taken, if the pair was part of it.

    Where tiles stay put a removal never blocks anything, so a pair may be taken ahead of its turn.
    """
    if pair not in (line[:1] if rules.tiles_move else line):
        return None
    index = line.index(pair)
    return line[:index] + line[index + 1 :]
