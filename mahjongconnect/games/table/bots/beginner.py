"""A newcomer: keeps tiles that have neighbours, grabs most pungs, overlooks chows, and counts nothing."""

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.bots.common import decision_rng
from mahjongconnect.games.table.distance import distance
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.hand.view import ME, View, counts_after, moves_of
from mahjongconnect.games.table.tiles import HONOURS, count_kinds

_OVERLOOKS_ONE_IN = 3
_COMPANY = (4, 2, 1)  # what a twin, a neighbour and a tile two away seem to be worth
_WHIM = 3
_NEARLY_THERE = 2  # from this distance even a newcomer sees what not to break up


def beginner(view: View, seed: str) -> Move:
    rng = decision_rng(view, seed)
    if eager := moves_of(view, Action.WIN, Action.KONG):
        return eager[0]
    now = distance(count_kinds(view.hand))
    if discards := moves_of(view, Action.DISCARD):
        if now <= _NEARLY_THERE:
            discards = [move for move in discards if distance(counts_after(view, move)) <= now] or discards
        return min(rng.shuffled(discards), key=lambda move: _company(move.tile, view.hand) + rng.below(_WHIM))
    tempting = [
        move
        for move in moves_of(view, Action.PUNG, Action.CHOW, Action.PICK_UP)
        if distance(counts_after(view, move)) < now + (move.action is Action.PUNG)
    ]
    return tempting[0] if tempting and rng.below(_OVERLOOKS_ONE_IN) else Move(ME, Action.PASS)


def _company(tile: Face, hand: tuple[Face, ...]) -> int:
    reach = 0 if tile in HONOURS else 2
    return sum(
        _COMPANY[abs(other - tile)]
        for other in hand
        if other // 9 == tile // 9 and abs(other - tile) <= reach
    )
