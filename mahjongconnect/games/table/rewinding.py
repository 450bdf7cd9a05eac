"""A game as it stood earlier, to be played on from there."""

from dataclasses import replace
from typing import NamedTuple

from mahjongconnect.games.table.game import Game, PlayedHand
from mahjongconnect.games.table.hand.legal import legal_moves
from mahjongconnect.games.table.ledger import Ledger
from mahjongconnect.games.table.seats import Role, Sitter

_STAND_IN = Sitter(Role.BOT, "greedy")


class Point(NamedTuple):
    hand: int  # into game.hands
    moves_made: int
    seat: int  # that plays on


def rewound(game: Game, point: Point) -> Game:
    """The one person at it has the point's seat. Computer players stand in for anybody else."""
    hand, ledger = game.hands[point.hand], game.ledger
    sitters = [sitter if sitter.role is Role.BOT else _STAND_IN for sitter in game.sitters]
    sitters[point.seat] = Sitter(Role.PERSON)
    earlier = replace(
        game,
        sitters=tuple(sitters),
        hands=(*game.hands[: point.hand], PlayedHand(hand.start, hand.start)),
        ledger=Ledger(ledger.rules, ledger.balances[: point.hand + 1], ledger.results[: point.hand]),
    )
    for move in hand.moves[: point.moves_made]:
        earlier, _ = earlier.play(move)
    return earlier


def last_choice(game: Game, seat: int) -> Point | None:
    """Just before the seat's latest move in this hand that was not its only one."""
    hand = game.hands[-1]
    states = hand.states()
    for index in reversed(range(len(hand.moves))):
        if hand.moves[index].seat == seat and len(legal_moves(states[index], seat)) > 1:
            return Point(len(game.hands) - 1, index, seat)
    return None
