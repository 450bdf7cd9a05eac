"""The coach's judgement of a position, under any rules. It goes by the seat's view alone."""

from typing import Protocol

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.bots.expert.payoffs import can_judge
from mahjongconnect.games.table.coach import house, plain
from mahjongconnect.games.table.coach.reasons import Advice
from mahjongconnect.games.table.hand.moves import Move
from mahjongconnect.games.table.hand.view import View


class _Coach(Protocol):
    def advise(self, view: View) -> Advice: ...
    def costs(self, view: View) -> dict[Move, float]: ...
    def negligible(self, view: View) -> float: ...
    def dangers(self, view: View) -> dict[Face, float]: ...


def _coach(view: View) -> _Coach:
    if view.rules.playbook:
        from mahjongconnect.games.table.coach import planned

        return planned
    if can_judge(view.rules):
        return house
    return plain


def advise(view: View) -> Advice:
    """The view must have a legal move."""
    return _coach(view).advise(view)


def costs(view: View) -> dict[Move, float]:
    """The expected score that each legal move gives up beside the best."""
    return _coach(view).costs(view)


def negligible(view: View) -> float:
    """A cost below this is no mistake."""
    return _coach(view).negligible(view)


def dangers(view: View) -> dict[Face, float]:
    """For each kind in the hand, the chance that discarding it gives away a win."""
    return _coach(view).dangers(view)
