"""The coach's judgement of a position, under any rules. It goes by the seat's view alone."""

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.bots.expert.payoffs import can_judge
from mahjongconnect.games.table.coach import house, planned
from mahjongconnect.games.table.coach.reasons import Advice
from mahjongconnect.games.table.hand.moves import Move
from mahjongconnect.games.table.hand.view import View


def advise(view: View) -> Advice:
    """The view must have a legal move."""
    return house.advise(view) if can_judge(view.rules) else planned.advise(view)


def costs(view: View) -> dict[Move, float]:
    """The expected score that each legal move gives up beside the best."""
    return house.costs(view) if can_judge(view.rules) else planned.costs(view)


def negligible(view: View) -> float:
    """A cost below this is no mistake."""
    return house.negligible(view) if can_judge(view.rules) else planned.negligible(view)


def dangers(view: View) -> dict[Face, float]:
    """For each kind in the hand, the chance that discarding it gives away a win."""
    return house.dangers(view) if can_judge(view.rules) else planned.dangers(view)
