"""The expert's weights, which differ with the distance from a win. They were tuned by simulated play."""

from collections.abc import Collection
from typing import NamedTuple

from mahjongconnect.games.table.rules.house import patterns
from mahjongconnect.games.table.scoring.pattern import Pattern


class Style(NamedTuple):
    power: float  # of a payoff: the higher, the more the best hands count beside the many cheap ones
    step: float  # the weight of an unseen copy, for each tile on the shortest way to a win
    step_by_time: float  # the power of the turns left by which that grows
    detour: float  # the same two for each further tile
    detour_by_time: float
    worth: float  # turns the estimate into points
    worth_by_time: float

    # Corrections to the plain chances; 1 is none.
    chow_claims: float = 1.0
    pung_claims: float = 1.0
    honour_claims: float = 1.0
    one_sided: float = 1.0
    chow_from_single: float = 1.0
    pung_from_single: float = 1.0
    pair_from_single: float = 1.0
    dragons: float = 1.0
    concealed: float = 1.0
    bare_twenty: float = 1.0
    one_suit: float = 1.0
    four_triplets: float = 1.0
    all_simples: float = 1.0
    idle_claim: float = 1.0  # for one that brings the hand no nearer

    def liking(self, met: Collection[Pattern]) -> float:
        one_suit = patterns.ONE_SUIT_ONLY in met or patterns.ONE_SUIT_WITH_HONOURS in met
        return (
            (self.one_suit if one_suit else 1.0)
            * (self.four_triplets if patterns.FOUR_TRIPLETS in met else 1.0)
            * (self.all_simples if patterns.ALL_SIMPLES in met else 1.0)
        )


_READY = Style(
    power=1.8,
    step=1.20,
    step_by_time=1.0,
    detour=0.60,
    detour_by_time=1.0,
    worth=1.17,
    worth_by_time=0.10,
    one_suit=1.5,
    idle_claim=0.95,
)
_NEAR = Style(
    power=2.9,
    step=0.31,
    step_by_time=0.8,
    detour=0.42,
    detour_by_time=0.5,
    worth=2.15,
    worth_by_time=0.95,
    chow_claims=0.81,
    pung_claims=0.66,
    honour_claims=0.4,
    one_sided=0.63,
    chow_from_single=1.1,
    pair_from_single=0.64,
    dragons=1.26,
    concealed=1.1,
    bare_twenty=1.07,
    one_suit=2.14,
    four_triplets=1.48,
    all_simples=1.38,
    idle_claim=0.93,
)
_FAR = Style(
    power=2.4,
    step=0.88,
    step_by_time=2.0,
    detour=0.50,
    detour_by_time=0.9,
    worth=1.47,
    worth_by_time=0.00,
    chow_claims=1.17,
    pung_claims=0.67,
    honour_claims=0.27,
    one_sided=0.38,
    chow_from_single=1.46,
    pung_from_single=0.69,
    pair_from_single=0.65,
    dragons=1.53,
    concealed=1.15,
    bare_twenty=0.63,
    one_suit=4.75,
    four_triplets=1.26,
    all_simples=2.58,
    idle_claim=0.64,
)
# For the bare chance of finishing: every win counts alike, and nothing is corrected.
PLAIN = Style(
    power=0.0, step=1.0, step_by_time=0.0, detour=1.0, detour_by_time=0.0, worth=1.0, worth_by_time=0.0
)


def style_for(distance: int) -> Style:
    return _READY if distance <= 1 else _NEAR if distance == 2 else _FAR
