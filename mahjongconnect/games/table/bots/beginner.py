"""A newcomer: keeps tiles that have neighbours, grabs most pungs, overlooks chows, and counts nothing."""

from mahjongconnect.games.table.bots.common import decision_rng, loneliest, overlooks
from mahjongconnect.games.table.distance import distance
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.hand.view import ME, View, counts_after, moves_of
from mahjongconnect.games.table.tiles import count_kinds

_NEARLY_THERE = 2  # from this distance even a newcomer sees what not to break up


def beginner(view: View, seed: str) -> Move:
    if view.rules.playbook:
        from mahjongconnect.games.table.bots.planner.novice import novice

        return novice(view, seed)
    rng = decision_rng(view, seed)
    if eager := moves_of(view, Action.WIN, Action.KONG):
        return eager[0]
    now = distance(count_kinds(view.hand))
    if discards := moves_of(view, Action.DISCARD):
        if now <= _NEARLY_THERE:
            discards = [move for move in discards if distance(counts_after(view, move)) <= now] or discards
        return loneliest(view, discards, rng)
    tempting = [
        move
        for move in moves_of(view, Action.PUNG, Action.CHOW, Action.PICK_UP)
        if distance(counts_after(view, move)) < now + (move.action is Action.PUNG)
    ]
    return tempting[0] if tempting and not overlooks(rng) else Move(ME, Action.PASS)
