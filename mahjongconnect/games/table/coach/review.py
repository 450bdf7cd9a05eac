"""A hand played over again for one seat, and the decisions that the expert would have made differently."""

from typing import NamedTuple

from mahjongconnect.games.table.coach.advice import advise, costs, negligible
from mahjongconnect.games.table.coach.reasons import Advice
from mahjongconnect.games.table.game import Game, PlayedHand
from mahjongconnect.games.table.hand.events import HandEvent, turned_events
from mahjongconnect.games.table.hand.legal import legal_moves
from mahjongconnect.games.table.hand.moves import Move
from mahjongconnect.games.table.hand.play import apply
from mahjongconnect.games.table.hand.view import ME, View, view_of
from mahjongconnect.games.table.results import Turning


class Moment(NamedTuple):
    """A point at which something has just happened or the seat decides. All of it is turned for that seat."""

    index: int  # type: ignore[assignment]  # into hand.moves, so hand.states()[index] is the state here
    shown: View  # face up
    events: tuple[HandEvent, ...]  # that led here
    decides: Move | None  # what the seat chose here, if it had a choice


class Decision(NamedTuple):
    index: int  # type: ignore[assignment]  # as a moment's
    chosen: Move
    advice: Advice  # what the expert would have done
    cost: float  # the expected points given up, beside the other players', as far as the seat could know


class Replay(NamedTuple):
    """What a review is given in place of the game."""

    hand: PlayedHand
    seat: int

    @property
    def ending(self) -> View:
        return view_of(self.hand.state, self.seat)

    def moments(self) -> list[Moment]:
        """Without the passes between them."""
        found: list[Moment] = []
        state = self.hand.start
        events: tuple[HandEvent, ...] = ()
        for index, move in enumerate((*self.hand.moves, None)):
            own = move and move.seat == self.seat and len(legal_moves(state, self.seat)) > 1
            if own or events or not found:
                told = turned_events(events, Turning(self.seat, state.rules.players))
                if found and not events:
                    told = found.pop().events
                decides = move.by(ME) if move and own else None
                found.append(Moment(index, view_of(state, self.seat, face_up=True), told, decides))
            if move:
                state, events = apply(state, move)
        return found


def replays(game: Game, seat: int) -> list[Replay]:
    """Of the finished hands. A game that was abandoned in its first hand has only that to show."""
    return [Replay(hand, seat) for hand in [hand for hand in game.hands if hand.state.result] or game.hands]


class Weighed(NamedTuple):
    choices: int  # how many the seat had
    mistakes: list[Decision]  # the costliest first

    @property
    def cost(self) -> float:
        return sum(decision.cost for decision in self.mistakes)


def weigh(hand: PlayedHand, seat: int) -> Weighed:
    """Each choice is judged on the seat's view at the time, never on how things turned out."""
    choices, mistakes = 0, []
    for index, (state, move) in enumerate(zip(hand.states(), hand.moves, strict=False)):
        if move.seat == seat and len((view := view_of(state, seat)).legal) > 1:
            choices, chosen = choices + 1, move.by(ME)
            if (cost := costs(view)[chosen]) >= negligible(view):
                mistakes.append(Decision(index, chosen, advise(view), cost))
    return Weighed(choices, sorted(mistakes, key=lambda decision: -decision.cost))


def costliest(hand: PlayedHand, seat: int) -> list[Decision]:
    return weigh(hand, seat).mistakes
