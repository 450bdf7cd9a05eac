"""What the bots share."""

from mahjongconnect.core.rng import Rng
from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.hand.moves import Move
from mahjongconnect.games.table.hand.view import View
from mahjongconnect.games.table.tiles import HONOURS

_OVERLOOKS_ONE_IN = 3
_COMPANY = (4, 2, 1)  # what a twin, a neighbour and a tile two away seem to be worth
_WHIM = 3


def decision_rng(view: View, seed: str) -> Rng:
    """Random numbers that depend only on the seed and on how far the game has come."""
    return Rng("table", "bot", seed, view.chair, view.number, view.wall.drawable, view.me.discards_made)


def overlooks(rng: Rng) -> bool:
    """Whether a beginner misses a claim."""
    return not rng.below(_OVERLOOKS_ONE_IN)


def loneliest(view: View, discards: list[Move], rng: Rng) -> Move:
    """A beginner's choice."""
    return min(rng.shuffled(discards), key=lambda move: _company(move.tile, view.hand) + rng.below(_WHIM))


def _company(tile: Face, hand: tuple[Face, ...]) -> int:
    reach = 0 if tile in HONOURS else 2
    return sum(
        _COMPANY[abs(other - tile)]
        for other in hand
        if other // 9 == tile // 9 and abs(other - tile) <= reach
    )
