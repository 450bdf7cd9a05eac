"""The Hard level. Every number and every draw here decides which deal a seed gives, so none may change."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice

from mahjongconnect.core.rng import Rng
from mahjongconnect.games.pairs.board import EMPTY, Board, Deal
from mahjongconnect.games.pairs.difficulty import affordable, random_win
from mahjongconnect.games.pairs.rules import Rules

GAMES_IN_ALL = 400
GAMES_EACH = 32
SOLVER_CANDIDATES = 24
SOLVER_UNKNOWNS = 2
SOLVER_STEPS = 1_000_000
BACKWARD_CANDIDATES = 12


def hardest(rules: Rules, normal: Callable[[Rng], Deal], rng: Rng) -> Deal:
    """The candidate that random play clears least often, of those known to be winnable."""
    first = normal(rng)
    board = first.board
    shuffles = _shuffles(board, rng)
    if deal := _least_cleared(rules, shuffles, affordable(GAMES_IN_ALL, board), rng):
        return deal
    # Random play cleared no shuffle. On some layouts hardly any can be won at all.
    solved = _first_solved(rules, list(islice(shuffles, affordable(SOLVER_CANDIDATES, board))))
    backward = (normal(rng) for _ in range(affordable(BACKWARD_CANDIDATES, board) - 1))
    candidates = chain(solved, [first], backward)
    return _least_cleared(rules, candidates, affordable(GAMES_IN_ALL, board), rng) or first


def _shuffles(board: Board, rng: Rng) -> Iterator[Deal]:
    """Plain shuffles, with no winning line as yet."""
    while True:
        tiles = iter(rng.shuffled(board.tiles()))
        yield Deal(Board.of(face if face == EMPTY else next(tiles) for face in board.faces), ())


def _least_cleared(rules: Rules, candidates: Iterable[Deal], games: int, rng: Rng) -> Deal | None:
    """A candidate that came without a line counts only if some random game clears it, and so gives one."""
    best, fewest = None, GAMES_EACH + 1
    for candidate in candidates:
        wins = []
        for played in range(1, GAMES_EACH + 1):
            games -= 1
            if line := random_win(rules, candidate.board, rng):
                wins.append(line)
            if len(wins) * GAMES_EACH >= fewest * played:
                break  # it is proving no harder than the best so far
        else:
            if candidate.line or wins:
                best, fewest = Deal(candidate.board, candidate.line or wins[0]), len(wins)
        if games <= 0 or fewest <= 1:
            break
    return best


def _first_solved(rules: Rules, shuffles: Iterable[Deal]) -> list[Deal]:
    unknowns = 0
    for shuffle in shuffles:
        verdict = rules.solve(shuffle.board, steps=SOLVER_STEPS)
        if verdict.winnable:
            return [Deal(shuffle.board, verdict.line)]
        unknowns += verdict.winnable is None
        if unknowns == SOLVER_UNKNOWNS:
            break
    return []
