"""What the bots share."""

from mahjongconnect.core.rng import Rng
from mahjongconnect.games.table.hand.view import View


def decision_rng(view: View, seed: str) -> Rng:
    """Random numbers that depend only on the seed and on how far the game has come."""
    return Rng("table", "bot", seed, view.chair, view.number, view.wall.drawable, view.me.discards_made)
