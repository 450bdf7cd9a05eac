"""The Hard level. Every number here decides which deal a seed gives, so none may change."""

from collections.abc import Callable, Iterator

from mahjongconnect.core.rng import Rng
from mahjongconnect.games.pairs.board import Board, Deal
from mahjongconnect.games.pairs.difficulty import affordable, random_win
from mahjongconnect.games.pairs.rules import Rules

GAMES_IN_ALL = 400
GAMES_EACH = 32
SOLVER_CANDIDATES = 4
SOLVER_STEPS = 1_000_000


def hardest(rules: Rules, normal: Callable[[Rng], Deal], rng: Rng) -> Deal:
    fallback = normal(rng)
    shuffles = _shuffles(fallback.board, rng)
    games = affordable(GAMES_IN_ALL, fallback.board)
    return _least_cleared(rules, shuffles, games, rng) or _solved(rules, shuffles) or fallback


def _shuffles(board: Board, rng: Rng) -> Iterator[Board]:
    while True:
        yield Board.of(rng.shuffled(board.faces))


def _least_cleared(rules: Rules, boards: Iterator[Board], games: int, rng: Rng) -> Deal | None:
    """The board that random play clears least often, but does clear: that game is the proof."""
    best, fewest = None, GAMES_EACH + 1
    while games > 0 and fewest > 1:
        board, wins = next(boards), []
        for played in range(1, GAMES_EACH + 1):
            games -= 1
            if line := random_win(rules, board, rng):
                wins.append(line)
            if len(wins) * GAMES_EACH >= fewest * played:
                break  # it is doing no worse than the best so far
        else:
            if wins:
                best, fewest = Deal(board, wins[0]), len(wins)
    return best


def _solved(rules: Rules, boards: Iterator[Board]) -> Deal | None:
    """For layouts on which random play clears no shuffle."""
    for _ in range(SOLVER_CANDIDATES):
        board = next(boards)
        if (verdict := rules.solve(board, steps=SOLVER_STEPS)).winnable:
            return Deal(board, verdict.line)
    return None
