"""How a hand ended and how a game stands, with no need of the tiles that were played."""

from typing import NamedTuple, TypeVar

from mahjongconnect.core.phrases import Phrase, phrase
from mahjongconnect.games.table.scoring.pattern import Score
from mahjongconnect.games.table.scoring.win import Win

T = TypeVar("T")

SEATINGS = range(2, 7)  # how many can sit at a table
MAX_HANDS = 100  # in any game, however often the dealer stays


class Turning(NamedTuple):
    """Numbers the seats as one of them sees the table: itself as 0, and the next to play as 1."""

    origin: int
    players: int

    def seat(self, seat: int) -> int:
        return (seat - self.origin) % self.players

    def seat_if_any(self, seat: int | None) -> int | None:
        return None if seat is None else self.seat(seat)

    def by_seat(self, values: tuple[T, ...]) -> tuple[T, ...]:
        return values[self.origin :] + values[: self.origin]


class Winner(NamedTuple):
    seat: int
    score: Score
    giver: int | None = None  # the discarder, or the owner of the robbed kong; None after a self-draw
    win: Win | None = None  # a score pad may know only the value
    turns: int | None = None  # the winner's discards, plus one
    liable: int | None = None  # who pays for the hand by having fed it

    def turned(self, turning: Turning) -> "Winner":
        giver, liable = turning.seat_if_any(self.giver), turning.seat_if_any(self.liable)
        return self._replace(seat=turning.seat(self.seat), giver=giver, liable=liable)


class NoWin(NamedTuple):
    """Why a hand ended without a winner. A rule set may declare more of its own."""

    key: str
    sentence: Phrase
    rewards: bool = False  # whether the wall has run out with a prize for some seats


WALL_RAN_OUT = NoWin("wall", phrase("The wall has run out, and nobody scores."))
CALLED_OFF = NoWin("called-off", phrase("The hand is called off, and nobody scores."))


class HandResult(NamedTuple):
    """`changes` follows from the rest: the ledger works it out."""

    winners: tuple[Winner, ...] = ()  # in turn from the giver
    no_win: NoWin | None = None
    others: tuple[Score | None, ...] = ()  # by seat, where a hand that did not win scores too
    ready: tuple[int, ...] = ()  # the seats that show a ready hand after a draw
    declared: tuple[int, ...] = ()  # the seats that laid down a deposit in this hand
    penalties: tuple[int, ...] = ()  # by seat, added as they stand
    changes: tuple[int, ...] = ()  # in each seat's score
    rewarded: tuple[int, ...] = ()  # the seats that are paid after a draw for their discards alone

    @property
    def winning_seats(self) -> tuple[int, ...]:
        return tuple(winner.seat for winner in self.winners)

    def turned(self, turning: Turning) -> "HandResult":
        return HandResult(
            tuple(winner.turned(turning) for winner in self.winners),
            self.no_win,
            turning.by_seat(self.others),
            tuple(map(turning.seat, self.ready)),
            tuple(map(turning.seat, self.declared)),
            turning.by_seat(self.penalties),
            turning.by_seat(self.changes),
            tuple(map(turning.seat, self.rewarded)),
        )


class Balance(NamedTuple):
    """How a game stands between two hands."""

    scores: tuple[int, ...]
    dealer: int = 0  # of the coming hand
    number: int = 1  # of the coming hand
    deals_done: int = 0  # a dealer who stays is still on the same one; a round has one for each seat
    counters: int = 0
    deposits: int = 0  # left on the table from earlier hands
    over: bool = False

    @property
    def rounds_done(self) -> int:
        return self.deals_done // len(self.scores)

    @property
    def round_wind(self) -> int:
        return self.rounds_done % 4

    def turned(self, turning: Turning) -> "Balance":
        return self._replace(scores=turning.by_seat(self.scores), dealer=turning.seat(self.dealer))
