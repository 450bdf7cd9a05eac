"""The strongest player: it makes the move with the most expected points."""

from mahjongconnect.games.table.bots.expert.options import options
from mahjongconnect.games.table.bots.expert.payoffs import can_judge
from mahjongconnect.games.table.bots.greedy import greedy
from mahjongconnect.games.table.hand.moves import Move
from mahjongconnect.games.table.hand.view import View


def expert(view: View, seed: str) -> Move:
    """It leaves nothing to chance, under rules that it can judge."""
    if view.rules.playbook:
        from mahjongconnect.games.table.bots.planner.verdicts import planning_expert

        return planning_expert(view)
    return options(view)[0].move if can_judge(view.rules) else greedy(view, seed)
