"""What one seat can see of a hand: enough to draw the table, and all that a bot is given."""

from typing import NamedTuple

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.hand.legal import legal_moves
from mahjongconnect.games.table.hand.moves import Move
from mahjongconnect.games.table.hand.state import Discard, HandResult, HandState, Phase, Source
from mahjongconnect.games.table.hand.wall import WallView, wall_view
from mahjongconnect.games.table.rules.house.ruleset import RuleSet
from mahjongconnect.games.table.tiles import KINDS, Group, without


class SeatInfo(NamedTuple):
    wind: int | None  # 0 is East; None where winds do not score
    score: int
    concealed: int  # how many tiles
    tiles: tuple[Face, ...] | None  # known for one's own seat, for the winner, and in a face-up view
    melds: tuple[Group, ...]  # a concealed kong always shows its kind
    bonus: tuple[Face, ...]
    discards_made: int


class View(NamedTuple):
    rules: RuleSet
    seat: int
    hand: tuple[Face, ...]  # sorted, with the drawn tile
    drawn: Face | None
    after_kong: bool  # the latest tile of the player in turn replaced a kong
    picked_up: Face | None  # by the player in turn, who may not discard it
    legal: tuple[Move, ...]  # empty unless this seat is to move or answer
    seats: tuple[SeatInfo, ...]
    discards: tuple[Discard, ...]  # those lying face up, in order
    turned_over: tuple[Face, ...]  # earlier ones: every seat saw them, but they are no longer to be shown
    last_discard: Discard | None  # the last of `discards`, until it is taken or turned over
    offered: Face | None  # the discard, or the tile of a kong, that seat `turn` is offering
    phase: Phase
    turn: int
    dealer: int
    round_wind: int | None  # None where there are no wind rounds and winds do not score
    number: int
    dice: tuple[int, ...]
    wall: WallView
    result: HandResult | None

    @property
    def me(self) -> SeatInfo:
        return self.seats[self.seat]

    @property
    def face_down(self) -> int:
        return len(self.turned_over)

    @property
    def standing(self) -> tuple[Face, ...]:
        """The hand without the drawn tile."""
        return self.hand if self.drawn is None else without(self.hand, self.drawn)

    def discards_of(self, seat: int) -> tuple[Face, ...]:
        return tuple(discard.tile for discard in self.discards if discard.seat == seat)

    def unseen(self) -> list[int]:
        """For each kind, how many are not in this hand, in a meld or among the discards, face up or not."""
        counts = [4] * KINDS
        melded = (tile for seat in self.seats for meld in seat.melds for tile in meld.tiles)
        for tile in (*self.hand, *melded, *self.turned_over, *(discard.tile for discard in self.discards)):
            counts[tile] -= 1
        return counts


def view_of(state: HandState, seat: int, face_up: bool = False) -> View:
    """Face up, for reviewing a hand, it also shows everybody's tiles and every discard."""
    rules = state.rules
    shown = (seat, state.result.winner if state.result else None)
    seats = tuple(
        SeatInfo(
            state.place(other) if rules.winds_score else None,
            state.scores[other],
            len(player.tiles),
            player.tiles if face_up or other in shown else None,
            player.melds,
            player.bonus,
            player.discards_made,
        )
        for other, player in enumerate(state.players)
    )
    face_down = 0 if face_up else state.face_down
    return View(
        rules=rules,
        seat=seat,
        hand=state.players[seat].tiles,
        drawn=state.drawn if seat == state.turn else None,
        after_kong=state.source is Source.KONG_REPLACEMENT,
        picked_up=state.picked_up,
        legal=legal_moves(state, seat),
        seats=seats,
        discards=state.discards[face_down:],
        turned_over=tuple(discard.tile for discard in state.discards[:face_down]),
        last_discard=state.last_discard,
        offered=state.offered,
        phase=state.phase,
        turn=state.turn,
        dealer=state.dealer,
        round_wind=state.round_wind if rules.winds_score or rules.wind_rounds else None,
        number=state.number,
        dice=state.wall.dice,
        wall=wall_view(state.wall, rules, state.dealer, state.front_taken, state.rear_taken),
        result=state.result,
    )
