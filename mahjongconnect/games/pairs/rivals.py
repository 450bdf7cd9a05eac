"""Computer rivals for a race. They play the board for real, and take about as long over a pair as people might."""

from typing import NamedTuple

from mahjongconnect.core.rng import Rng
from mahjongconnect.games.pairs.board import Deal, Pair
from mahjongconnect.games.pairs.play import Play


class Rival(NamedTuple):
    seconds: float  # for a pair, halfway through a board of 100 tiles
    care: int  # out of 100: how often it takes a pair that is known to be safe, while it knows one


RIVALS = {"beginner": Rival(7.0, 50), "greedy": Rival(4.4, 90), "expert": Rival(2.6, 100)}
_QUICKEST = 0.7
_SECONDS_TO_SEE_NO_PAIR = 3  # times its usual


def rival_move(play: Play, rival: Rival, rng: Rng) -> tuple[float, Pair | Deal]:
    """How long it looks, and the pair or shuffle that it then makes. It must have one."""
    if play.step.stuck:
        return _SECONDS_TO_SEE_NO_PAIR * rival.seconds, play.next_shuffle()
    pairs = list(play.rules.pairs(play.board))
    crowding = 0.45 + len(play.board) / 150 + 0.7 / len(pairs)  # many tiles and few pairs take longer
    luck = 0.4 + 1.8 * (rng.below(1000) / 1000) ** 2  # mostly quick, and now and then a long search
    line = play.step.line
    pair = line[0] if line and rng.below(100) < rival.care else rng.choice(pairs)
    return max(rival.seconds * min(crowding, 2) * luck, _QUICKEST), pair
