"""Computer players against each other."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mahjongconnect.games.table.bots import Bot
from mahjongconnect.games.table.hand.legal import legal_moves
from mahjongconnect.games.table.hand.moves import Move
from mahjongconnect.games.table.hand.play import apply, deal
from mahjongconnect.games.table.hand.ruleset import RuleSet
from mahjongconnect.games.table.hand.state import HandState
from mahjongconnect.games.table.hand.view import view_of
from mahjongconnect.games.table.hand.wall import Wall, shuffled_wall
from mahjongconnect.games.table.results import HandResult


class MatchHand(NamedTuple):
    wall: int  # from 1
    seating: tuple[int, ...]  # for each seat, the index of its bot
    result: HandResult


def bot_move(state: HandState, seat: int, bot: Bot, seed: str) -> Move:
    """The move of a waiting seat. The bot is shown its view, and asked only if there is a choice."""
    legal = legal_moves(state, seat)
    return legal[0] if len(legal) == 1 else bot(view_of(state, seat), seed).by(seat)


def play_wall(rules: RuleSet, wall: Wall, bots: Sequence[Bot], seed: str) -> HandResult:
    """One hand of the East round, with a bot in each seat and seat 0 dealing."""
    state, _ = deal(rules, wall)
    while state.result is None:
        for seat in state.waiting:
            state, _ = apply(state, bot_move(state, seat, bots[seat], seed))
    return state.result


def play_match(
    rules: RuleSet, bots: Sequence[Bot], walls: int, seed: str, first: int = 1
) -> Iterator[MatchHand]:
    """Each wall once for each rotation of the bots, so that all of them get the same luck."""
    for number in range(first, first + walls):
        wall = shuffled_wall(rules, seed, number)
        for rotation in range(len(bots)):
            seating = tuple((seat + rotation) % len(bots) for seat in range(len(bots)))
            seated = [bots[index] for index in seating]
            yield MatchHand(number, seating, play_wall(rules, wall, seated, f"{seed}/{number}/{rotation}"))
