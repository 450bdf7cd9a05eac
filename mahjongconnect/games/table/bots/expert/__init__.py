"""The strongest player: it makes the move with the most expected points."""

from mahjongconnect.games.table.bots.expert.options import options
from mahjongconnect.games.table.hand.moves import Move
from mahjongconnect.games.table.hand.view import View


def expert(view: View, seed: str) -> Move:
    """It leaves nothing to chance, so the seed does not matter."""
    return options(view)[0].move
