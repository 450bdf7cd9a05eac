"""What one seat can see of a hand: enough to draw the table, and all that a bot is given.

A view is turned so that its own seat is ME, 0, and the next to play is 1. So are its moves.
"""

from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.hand.events import as_others_see
from mahjongconnect.games.table.hand.legal import legal_moves
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.hand.ruleset import RuleSet, rules_of
from mahjongconnect.games.table.hand.state import Discard, HandState, Pass, Phase, Source
from mahjongconnect.games.table.hand.wall import WallView, wall_view
from mahjongconnect.games.table.results import HandResult, Turning
from mahjongconnect.games.table.scoring.win import Win
from mahjongconnect.games.table.tiles import KINDS, NO_TILE, Group, count_kinds, without

ME = 0


class Feed(NamedTuple):
    """Where a meld came from."""

    giver: int | None  # None for a concealed kong
    tile: Face  # the one that was claimed
    added: bool = False  # it is a kong that was a pung
    red: tuple[Face, ...] = ()  # the red copies in it


class SeatInfo(NamedTuple):
    wind: int | None  # 0 is East; None where winds do not score
    score: int
    concealed: int  # how many tiles
    tiles: tuple[Face, ...] | None  # known for one's own seat, for hands shown at the end, and when face up
    melds: tuple[Group, ...]  # a concealed kong that the rules keep hidden is of NO_TILE
    bonus: tuple[Face, ...]
    discards_made: int
    feeds: tuple[Feed, ...] = ()  # one for each meld
    red: tuple[Face, ...] = ()  # the kinds whose red copy is among `tiles`
    declared: bool = False  # a ready hand


class View(NamedTuple):
    rules: RuleSet
    chair: int  # the number that the host has for this seat
    hand: tuple[Face, ...]  # sorted, with the drawn tile; empty for an onlooker
    drawn: Face | None
    after_kong: bool  # the latest tile of the player in turn replaced a kong
    picked_up: Face | None  # by the player in turn, who may not discard it
    legal: tuple[Move, ...]  # empty unless this seat is to move or answer
    seats: tuple[SeatInfo, ...]
    discards: tuple[Discard, ...]  # those lying face up, in order
    turned_over: tuple[Face, ...]  # earlier ones: every seat saw them, but they are no longer to be shown
    last_discard: Discard | None  # the last of `discards`, until it is taken or turned over
    offered: Face | None  # the discard, or the tile of a kong, that seat `turn` is offering
    latest_red: bool  # of `drawn` or `offered`
    thrown: tuple[Discard, ...]  # every discard in order, with those taken and those turned over
    passes: tuple[Pass, ...]
    phase: Phase
    turn: int
    dealer: int
    round_wind: int | None  # None where there are no wind rounds and winds do not score
    number: int
    deals_done: int
    counters: int
    deposits: int  # on the table, with this hand's
    indicators: tuple[Face, ...]
    dice: tuple[int, ...]
    wall: WallView
    basis: Win  # this seat's hand with no winning tile: change its tiles to score one that it might become
    win: Win | None  # the one that this seat may declare now
    barred: Enum | None  # why it may win on nobody else's tile for now
    result: HandResult | None

    @property
    def me(self) -> SeatInfo:
        return self.seats[ME]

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
        """For each kind, how many are not in this hand, a meld, the discards (face up or not) or an indicator."""
        counts = [4] * KINDS
        melded = (
            tile for seat in self.seats for meld in seat.melds for tile in meld.tiles if tile != NO_TILE
        )
        discarded = (discard.tile for discard in self.discards)
        for tile in (*self.hand, *melded, *self.turned_over, *discarded, *self.indicators):
            counts[tile] -= 1
        return counts


def view_of(state: HandState, seat: int | None, face_up: bool = False) -> View:
    """With no seat, an onlooker's from behind seat 0. Face up, for a review, it shows every hand and discard."""
    rules = rules_of(state)
    turning = Turning(seat or 0, rules.players)
    shown = {seat, *(rules.revealed(state.result) if state.result else ())}
    scores = state.scores
    seats = tuple(
        _seat_info(state, other, scores[other], face_up or other in shown, turning)
        for other in range(rules.players)
    )
    thrown = tuple([_turned_discard(discard, turning) for discard in state.thrown])
    discards = tuple([discard for discard in thrown if discard.taken_by is None])
    face_down = 0 if face_up else state.face_down
    legal = () if seat is None else legal_moves(state, seat)
    may_win = seat is not None and Move(seat, Action.WIN) in legal
    drawn, dealer = state.drawn if seat == state.turn else None, turning.seat(state.dealer)
    return View(
        rules=rules,
        chair=turning.origin,
        hand=() if seat is None else state.players[seat].tiles,
        drawn=drawn,
        after_kong=state.source is Source.KONG_REPLACEMENT,
        picked_up=state.picked_up,
        legal=tuple([move.by(ME) for move in legal]),
        seats=turning.by_seat(seats),
        discards=discards[face_down:],
        turned_over=tuple(discard.tile for discard in discards[:face_down]),
        last_discard=thrown[-1] if state.last_discard else None,
        offered=state.offered,
        latest_red=state.latest_red and (drawn is not None or state.offered is not None),
        thrown=thrown,
        passes=tuple([_turned_pass(each, turning) for each in state.passes]),
        phase=state.phase,
        turn=turning.seat(state.turn),
        dealer=dealer,
        round_wind=state.balance.round_wind if rules.winds_score or rules.wind_rounds else None,
        number=state.number,
        deals_done=state.balance.deals_done,
        counters=state.balance.counters,
        deposits=state.balance.deposits + sum(player.declared for player in state.players),
        indicators=rules.indicators(state),
        dice=state.wall.dice,
        wall=wall_view(state.wall, rules, dealer, state.front_taken, state.rear_taken),
        basis=Win((), (), NO_TILE) if seat is None else rules.hand_of(state, seat)._replace(ura=()),
        win=rules.win_of(state, turning.origin)._replace(ura=()) if may_win else None,
        barred=None if seat is None else rules.barred(state, seat),
        result=state.result.turned(turning) if state.result else None,
    )


@lru_cache(1 << 10)  # every view of a hand turns the same ones again
def _turned_discard(discard: Discard, turning: Turning) -> Discard:
    seat, tile, from_draw, declares, red, taken_by = discard
    return Discard(turning.seat(seat), tile, from_draw, declares, red, turning.seat_if_any(taken_by))


@lru_cache(1 << 10)
def _turned_pass(passed: Pass, turning: Turning) -> Pass:
    return passed._replace(giver=turning.seat(passed.giver))


def _seat_info(state: HandState, seat: int, score: int, shown: bool, turning: Turning) -> SeatInfo:
    player = state.players[seat]
    melds = player.melds if shown else tuple(as_others_see(meld, state.rules) for meld in player.melds)
    feeds: list[Feed] = []
    for call in state.calls:
        if call.seat != seat:
            continue
        if call.giver is None and not call.meld.concealed:
            at = player.melds.index(call.meld)
            feeds[at] = feeds[at]._replace(added=True, red=feeds[at].red + call.red)
        elif melds[len(feeds)].tile == NO_TILE:
            feeds.append(Feed(None, NO_TILE))
        else:
            feeds.append(Feed(turning.seat_if_any(call.giver), call.tile, red=call.red))
    return SeatInfo(
        state.place(seat) if state.rules.winds_score else None,
        score,
        len(player.tiles),
        player.tiles if shown else None,
        melds,
        player.bonus,
        player.discards_made,
        tuple(feeds),
        player.red if shown else (),
        player.declared,
    )


def moves_of(view: View, *actions: Action) -> list[Move]:
    return [move for move in view.legal if move.action in actions]


def counts_after(view: View, move: Move) -> bytearray:
    """The concealed tiles after a move other than a win, before any draw."""
    counts = count_kinds(view.hand)
    if move.discards:
        counts[move.tile] -= 1
    elif move.action is Action.KONG:
        counts[move.tile] = 0
    elif move.action is not Action.PASS and view.offered is not None:
        counts[view.offered] += 1
        for tile in () if move.action is Action.PICK_UP else move.meld.tiles:
            counts[tile] -= 1
    return counts
