"""Choose the searches that suit a board, and turn a spent budget into "unknown"."""

from collections.abc import Callable
from functools import partial

from mahjongconnect.games.pairs.board import Board, Line
from mahjongconnect.games.pairs.rules import DEAD, UNKNOWN, Verdict
from mahjongconnect.games.pairs.solver.budget import Budget, OutOfBudget
from mahjongconnect.games.pairs.solver.kernel import search_orders, search_pairings, whole_budget
from mahjongconnect.games.pairs.solver.links import Blockers
from mahjongconnect.games.pairs.solver.orders import Position


def decide(
    board: Board, start: Position, blockers: Blockers | None, guide: Line, steps: int | None
) -> Verdict:
    """`blockers` is None where pairings cannot be searched: tiles move, or there are too many pairs."""
    groups, steps = board.groups(), whole_budget() if steps is None else steps
    if not groups:
        return Verdict(True)
    if any(len(group) % 2 for group in groups):
        return DEAD
    guide = tuple(
        (a, b) for a, b in guide if a != b and board.holds(a) and board.holds(b) and board.matches(a, b)
    )
    by_orders = partial(search_orders, groups, start, guide)
    if blockers is None:
        return _within(steps, by_orders)
    by_pairings = partial(search_pairings, groups, blockers, guide)
    if max(map(len, groups)) <= 4:
        return _within(steps, by_pairings)
    if guide:
        mended = _within(steps // 8, partial(search_pairings, _split(groups, guide), blockers, guide))
        if mended.winnable:
            return mended
        # Listing every pairing takes longer than a short search of move orders, which mostly succeeds.
        if (verdict := _within(steps // 128, by_orders)) != UNKNOWN:
            return verdict
    # Many copies have many pairings that come to the same thing, and which move orders see as one.
    verdict = _within(steps * 5 // 8, by_pairings)
    return _within(steps // 4, by_orders) if verdict == UNKNOWN else verdict


def _within(steps: int, search: Callable[[Budget], Verdict]) -> Verdict:
    try:
        return search(Budget(steps))
    except OutOfBudget:
        return UNKNOWN


def _split(groups: list[list[int]], guide: Line) -> list[list[int]]:
    """Hold to the guide's pairs for each face that it still pairs off whole: a far smaller problem."""
    partners = dict(guide)
    smaller = []
    for group in groups:
        pairs = [sorted((tile, partners[tile])) for tile in group if tile in partners]
        smaller += pairs if sorted(tile for pair in pairs for tile in pair) == group else [group]
    return smaller
