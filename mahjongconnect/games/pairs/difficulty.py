"""How hard a board is: how seldom random play clears it."""

from mahjongconnect.core.rng import Rng
from mahjongconnect.games.pairs.board import Board, Line
from mahjongconnect.games.pairs.rules import Rules
from mahjongconnect.games.pairs.solver.links import pair_count

GAMES = 32
STANDARD_PAIRS = 216  # 36 faces, four of each


def affordable(games: int, board: Board) -> int:
    """So many games on a standard board, and fewer on one that makes each game slower."""
    return max(1, min(games, games * 4 * STANDARD_PAIRS // max(1, pair_count(board))))


def random_win(rules: Rules, board: Board, rng: Rng) -> Line | None:
    line = rules.random_game(board, rng)
    return line if 2 * len(line) == len(board) else None


def clear_share(rules: Rules, board: Board) -> float:
    rng, games = Rng("difficulty"), affordable(GAMES, board)
    return sum(random_win(rules, board, rng) is not None for _ in range(games)) / games
