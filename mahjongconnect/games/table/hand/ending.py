"""The end of a hand: its result, settled."""

from mahjongconnect.games.table.hand.events import HandEnded, HandEvent
from mahjongconnect.games.table.hand.ruleset import rules_of
from mahjongconnect.games.table.hand.state import HandState, Phase
from mahjongconnect.games.table.results import HandResult, NoWin, Winner


def winner_of(state: HandState, seat: int) -> Winner:
    """While the winning tile is still on offer, or has just been drawn."""
    rules = rules_of(state)
    win, giver = rules.win_of(state, seat), None if seat == state.turn else state.turn
    return Winner(seat, rules.score(win), giver, win, state.players[seat].discards_made + 1)


def end_drawn(state: HandState, why: NoWin, events: list[HandEvent]) -> HandState:
    return _end(state, HandResult(no_win=why), events)


def end_won(state: HandState, winners: tuple[Winner, ...], events: list[HandEvent]) -> HandState:
    return _end(state._replace(turn=winners[0].seat), HandResult(winners), events)


def _end(state: HandState, result: HandResult, events: list[HandEvent]) -> HandState:
    rules = rules_of(state)
    declared = tuple(seat for seat, player in enumerate(state.players) if player.declared)
    result = rules.settled(state.balance, rules.concluded(state, result._replace(declared=declared)))
    events.append(HandEnded(result))
    return state._replace(
        phase=Phase.OVER,
        result=result,
        drawn=None,
        picked_up=None,
        offered=None,
        latest_red=False,
        answers=(),
    )
