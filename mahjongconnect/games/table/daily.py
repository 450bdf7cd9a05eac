"""Seats the player of a daily hand so that it can be won against Steady players."""

from itertools import product

from mahjongconnect.games.table.bots.greedy import greedy
from mahjongconnect.games.table.hand.play import apply, deal
from mahjongconnect.games.table.hand.ruleset import RuleSet
from mahjongconnect.games.table.hand.wall import shuffled_wall
from mahjongconnect.games.table.match import bot_move

_TRIES = 40  # for each dealer


def winning_dealer(rules: RuleSet, seed: str) -> int:
    """The first with whom plain play wins for seat 0. The tries differ in how seat 0 breaks ties."""
    wall = shuffled_wall(rules, seed, 1)
    for attempt, dealer in product(range(_TRIES), range(rules.players)):
        state, _ = deal(rules, wall, rules.opening(dealer))
        while state.result is None:
            seat = state.waiting[0]
            state, _ = apply(state, bot_move(state, seat, greedy, seed if seat else f"{seed}/{attempt}"))
        if 0 in state.result.winning_seats:
            return dealer
    return 0
