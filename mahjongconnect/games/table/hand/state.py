"""One hand at one moment, hidden tiles and all. Players and bots get a view of it, never the state."""

from enum import Enum, auto
from typing import NamedTuple

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.hand.moves import Move
from mahjongconnect.games.table.hand.wall import Wall
from mahjongconnect.games.table.rules.house.ruleset import RuleSet
from mahjongconnect.games.table.rules.house.scoring import Score, Win
from mahjongconnect.games.table.tiles import Group


class Phase(Enum):
    TURN = auto()  # one seat is to discard, declare a kong or win
    CLAIMS = auto()  # every other seat is to answer its discard
    ROBBING = auto()  # every other seat is to answer its kong
    OVER = auto()


class Source(Enum):
    """Where the player in turn got the latest tile."""

    WALL = auto()
    KONG_REPLACEMENT = auto()
    PICK_UP = auto()
    CLAIM = auto()


class Player(NamedTuple):
    tiles: tuple[Face, ...] = ()  # concealed, sorted
    melds: tuple[Group, ...] = ()
    bonus: tuple[Face, ...] = ()
    discards_made: int = 0


class Discard(NamedTuple):
    seat: int
    tile: Face


class HandResult(NamedTuple):
    """How a hand ended. A drawn hand has no winner, win or score."""

    changes: tuple[int, ...]  # in each seat's score
    winner: int | None = None
    discarder: int | None = None  # or the owner of the robbed kong
    win: Win | None = None
    score: Score | None = None
    turns: int | None = None  # the winner's discards, plus one


class HandState(NamedTuple):
    rules: RuleSet
    wall: Wall
    dealer: int
    round_wind: int
    number: int  # of the hand in its game, from 1
    scores: tuple[int, ...]  # with this hand's changes once it is over
    players: tuple[Player, ...]
    turn: int  # stays with the discarder, or the owner of the kong, until all have answered
    front_taken: int
    rear_taken: int = 0
    phase: Phase = Phase.TURN
    source: Source = Source.WALL
    drawn: Face | None = None  # it is among the tiles of the player in turn
    picked_up: Face | None = None  # in this turn, so not to be discarded
    discards: tuple[Discard, ...] = ()  # those still on the table, in order
    face_down: int = 0  # how many of the earliest discards are
    last_discard: Discard | None = None  # until it is taken or turned face down
    offered: Face | None = None
    answers: tuple[Move, ...] = ()
    interrupted: bool = False  # by a claim or a kong, at any time in the hand
    result: HandResult | None = None

    @property
    def drawable(self) -> int:
        return len(self.wall.tiles) - self.rules.reserve - self.front_taken - self.rear_taken

    @property
    def next_seat(self) -> int:
        return (self.turn + 1) % self.rules.players

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that have a move to make, in turn order."""
        if self.phase is Phase.TURN:
            return (self.turn,)
        if self.phase is Phase.OVER:
            return ()
        answered = [answer.seat for answer in self.answers]
        others = (*range(self.turn + 1, self.rules.players), *range(self.turn))
        return tuple([seat for seat in others if seat not in answered])

    def place(self, seat: int) -> int:
        """How far the seat is from the dealer; with four players, its wind."""
        return (seat - self.dealer) % self.rules.players

    def with_player(self, seat: int, player: Player) -> "HandState":
        return self._replace(players=(*self.players[:seat], player, *self.players[seat + 1 :]))
