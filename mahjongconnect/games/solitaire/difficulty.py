"""How hard a layout is: how seldom random play clears its Normal deals."""

from mahjongconnect.core.rng import Rng
from mahjongconnect.games.pairs.difficulty import random_win
from mahjongconnect.games.solitaire.layout import Layout, Shape
from mahjongconnect.games.solitaire.setup import SolitaireSetup

GAMES_A_DEAL = 5
QUICK_DEALS = 40
HARDEST = 5
GRADE_FLOORS = (0.55, 0.40, 0.31, 0.24)  # the least share cleared for grades 1 to 4


def layout_clear_share(layout: Layout, deals: int) -> float:
    wins = 0
    for number in range(deals):
        setup, rng = SolitaireSetup(layout, f"difficulty-{number}"), Rng("difficulty", number)
        board = setup.deal().board
        wins += sum(random_win(setup.rules, board, rng) is not None for _ in range(GAMES_A_DEAL))
    return wins / (deals * GAMES_A_DEAL)


def quick_clear_share(shape: Shape) -> float:
    """A rougher figure, in about the same short time for a shape of any size."""
    deals = max(1, min(QUICK_DEALS, QUICK_DEALS * 144**2 // len(shape.spots) ** 2))
    return layout_clear_share(Layout(shape.digest, "", shape), deals)


def grade(clear_share: float) -> int:
    """From 1, the easiest, to HARDEST."""
    return 1 + sum(clear_share < floor for floor in GRADE_FLOORS)
