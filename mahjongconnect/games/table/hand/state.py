"""One hand at one moment, hidden tiles and all. Players and bots get a view of it, never the state."""

from enum import Enum, auto
from typing import NamedTuple

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.hand.moves import Move
from mahjongconnect.games.table.hand.wall import Wall
from mahjongconnect.games.table.results import Balance, HandResult
from mahjongconnect.games.table.rulebook import Rulebook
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
    red: tuple[Face, ...] = ()  # the kinds whose red copy is among the concealed tiles
    declared: bool = False  # a ready hand, with a discard that nobody won on


class Discard(NamedTuple):
    seat: int
    tile: Face
    from_draw: bool = False  # thrown straight away
    declares: bool = False  # a ready hand
    red: bool = False
    taken_by: int | None = None  # for a meld or a win, or picked up


class Call(NamedTuple):
    """A chow, pung or kong being made. A kong that is open and has no giver was added to a pung."""

    seat: int
    meld: Group
    tile: Face  # the one claimed or added
    giver: int | None
    after: int  # how many discards had been made
    red: tuple[Face, ...] = ()  # the red copies that it put on the table


class Pass(NamedTuple):
    """A discard, or the tile of a kong, that all the other seats let go without winning on it."""

    giver: int
    tile: Face
    after: int  # how many discards had been made, with this one


class HandState(NamedTuple):
    rules: Rulebook  # a whole rule set, whose other half reads this state: see `rules_of`
    wall: Wall
    balance: Balance  # before this hand
    players: tuple[Player, ...]
    turn: int  # stays with the discarder, or the owner of the kong, until all have answered
    front_taken: int
    rear_taken: int = 0
    phase: Phase = Phase.TURN
    source: Source = Source.WALL
    drawn: Face | None = None  # it is among the tiles of the player in turn
    picked_up: Face | None = None  # in this turn, so not to be discarded
    offered: Face | None = None
    latest_red: bool = False  # the tile that is drawn or offered
    thrown: tuple[Discard, ...] = ()  # every discard in order, taken or not
    face_down: int = 0  # how many of the earliest on the table are
    last_discard: Discard | None = None  # until it is taken or turned face down
    calls: tuple[Call, ...] = ()  # in order; a kong is among them while it can still be robbed
    passes: tuple[Pass, ...] = ()
    answers: tuple[Move, ...] = ()
    result: HandResult | None = None

    @property
    def dealer(self) -> int:
        return self.balance.dealer

    @property
    def number(self) -> int:
        """Of the hand in its game, from 1."""
        return self.balance.number

    @property
    def scores(self) -> tuple[int, ...]:
        """Less any deposits; with this hand's changes once it is over."""
        changes = (
            self.result.changes if self.result else [-self.rules.deposit * p.declared for p in self.players]
        )
        return tuple(old + change for old, change in zip(self.balance.scores, changes, strict=True))

    @property
    def discards(self) -> tuple[Discard, ...]:
        """Those still on the table."""
        return tuple([discard for discard in self.thrown if discard.taken_by is None])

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

    def passed_by(self, seat: int, since: int | None = None) -> set[Face]:
        """The kinds that the seat has let go since `thrown[since]`, which is its own last discard if not given."""
        if since is None:
            since = max((at for at, discard in enumerate(self.thrown) if discard.seat == seat), default=-1)
        return {each.tile for each in self.passes if each.giver != seat and each.after > since}

    def with_player(self, seat: int, player: Player) -> "HandState":
        return self._replace(players=(*self.players[:seat], player, *self.players[seat + 1 :]))
