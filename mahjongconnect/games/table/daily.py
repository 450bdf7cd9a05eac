"""Seats the player of a daily hand so that it can be won."""

from itertools import product
from typing import NamedTuple

from mahjongconnect.games.table.bots import BOTS
from mahjongconnect.games.table.hand.play import apply, deal
from mahjongconnect.games.table.hand.ruleset import RuleSet
from mahjongconnect.games.table.hand.wall import shuffled_wall
from mahjongconnect.games.table.match import bot_move

TRIES = 4  # for each seating; they differ in how seat 0 breaks ties


class DailySeating(NamedTuple):
    opponents: tuple[str, ...]
    dealer: int


def winning_seating(rules: RuleSet, seed: str) -> DailySeating:
    """The first in which plain play wins for seat 0. Beginners sit in only if Steady players leave no such seat."""
    wall = shuffled_wall(rules, seed, 1)
    line_ups = product(("greedy", "beginner"), repeat=rules.players - 1)
    for opponents, attempt, dealer in product(line_ups, range(TRIES), range(rules.players)):
        bots = [BOTS[name] for name in ("greedy", *opponents)]
        state, _ = deal(rules, wall, rules.opening(dealer))
        while state.result is None:
            seat = state.waiting[0]
            state, _ = apply(state, bot_move(state, seat, bots[seat], seed if seat else f"{seed}/{attempt}"))
        if 0 in state.result.winning_seats:
            break
    return DailySeating(opponents, dealer)
