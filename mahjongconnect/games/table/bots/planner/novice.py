"""The beginner under a minimum: it sticks to the nearest hand that would count, and counts nothing."""

from mahjongconnect.games.table.bots.common import decision_rng, loneliest, overlooks
from mahjongconnect.games.table.bots.planner.position import Holding
from mahjongconnect.games.table.bots.planner.steady import discard_of, discard_paces
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.hand.view import ME, View, moves_of
from mahjongconnect.games.table.tiles import count_kinds


def novice(view: View, seed: str) -> Move:
    if wins := moves_of(view, Action.WIN):
        return wins[0]
    rng = decision_rng(view, seed)
    unseen = [4 - held for held in count_kinds(view.hand)]  # it does not look at the table

    def steps(move: Move | None) -> int:
        return min(discard_paces(Holding(view, unseen, move)).values()).steps

    now = steps(None)
    tempting = [
        move
        for move in moves_of(view, Action.KONG, Action.PUNG, Action.CHOW)
        if steps(move) < now + (move.action is Action.KONG)
    ]
    if view.offered is not None:
        return tempting[0] if tempting and not overlooks(rng) else Move(ME, Action.PASS)
    if tempting:
        return tempting[0]
    paces = discard_paces(Holding(view, unseen))
    spare = [discard_of(view, tile) for tile, pace in paces.items() if pace.steps == now]
    return loneliest(view, spare, rng)
