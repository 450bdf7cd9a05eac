"""The decisions in a hand that the expert would have made differently."""

from typing import NamedTuple

from mahjongconnect.games.table.bots.expert.options import options, stakes
from mahjongconnect.games.table.coach.advice import Advice, advise
from mahjongconnect.games.table.game import PlayedHand
from mahjongconnect.games.table.hand.moves import Move
from mahjongconnect.games.table.hand.view import view_of

NEGLIGIBLE = 0.5  # expected points, where a win is paid once


class Decision(NamedTuple):
    index: int  # type: ignore[assignment]  # into hand.moves, so hand.states()[index] is the state before it
    chosen: Move
    advice: Advice  # what the expert would have done
    cost: float  # the expected points given up, beside the other players', as far as the seat could know


def costliest(hand: PlayedHand, seat: int) -> list[Decision]:
    """The costliest first. Each is judged on the seat's view at the time, never on how things turned out."""
    decisions = []
    for index, (state, chosen) in enumerate(zip(hand.states(), hand.moves, strict=False)):
        if chosen.seat == seat and len((view := view_of(state, seat)).legal) > 1:
            worth = {option.move: option.worth for option in options(view)}
            cost = (max(worth.values()) - worth[chosen]) * stakes(view)
            if cost >= NEGLIGIBLE * stakes(view):
                decisions.append(Decision(index, chosen, advise(view), cost))
    return sorted(decisions, key=lambda decision: -decision.cost)
