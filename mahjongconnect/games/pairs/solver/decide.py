"""Choose the search that suits a board, and turn a spent budget into "unknown"."""

from contextlib import suppress

from mahjongconnect.games.pairs.board import Board, Line
from mahjongconnect.games.pairs.rules import DEAD, UNKNOWN, Verdict
from mahjongconnect.games.pairs.solver.budget import Budget, OutOfBudget
from mahjongconnect.games.pairs.solver.links import Blockers
from mahjongconnect.games.pairs.solver.orders import Position, search_orders
from mahjongconnect.games.pairs.solver.pairings import search_pairings


def decide(board: Board, start: Position, blockers: Blockers | None, guide: Line, steps: int) -> Verdict:
    """`blockers` is None where pairings cannot be searched: tiles move, or there are too many pairs."""
    sizes = [len(group) for group in board.groups()]
    if not sizes:
        return Verdict(True)
    if any(size % 2 for size in sizes):
        return DEAD
    with suppress(OutOfBudget):
        if blockers is None:
            return search_orders(board, start, guide, Budget(steps))
        return search_pairings(board, blockers, guide, Budget(steps))
    return UNKNOWN
