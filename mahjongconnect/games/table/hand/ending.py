"""The end of a hand: a win, scored and settled, or a draw."""

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.hand.events import HandEnded, HandEvent
from mahjongconnect.games.table.hand.state import HandResult, HandState, Phase, Source
from mahjongconnect.games.table.rules.house.scoring import Situation, Win, score
from mahjongconnect.games.table.rules.house.settlement import settle
from mahjongconnect.games.table.tiles import without


def end_drawn(state: HandState, events: list[HandEvent]) -> HandState:
    return _end(state, HandResult((0,) * state.rules.players), events)


def end_won(state: HandState, winner: int, tile: Face, events: list[HandEvent]) -> HandState:
    """The winning tile is already among the winner's tiles."""
    rules, player = state.rules, state.players[winner]
    discarder = None if winner == state.turn else state.turn
    win = Win(
        without(player.tiles, tile),
        player.melds,
        tile,
        discarder is None,
        _situation(state, winner),
        state.place(winner) if rules.winds_score or rules.bonus_tiles else None,
        state.round_wind if rules.winds_score else None,
        tuple(sorted(player.bonus)),
    )
    scored = score(win, rules)
    changes = settle(rules, scored.total, winner, state.dealer, discarder)
    result = HandResult(changes, winner, discarder, win, scored, player.discards_made + 1)
    return _end(state._replace(turn=winner), result, events)


def _situation(state: HandState, winner: int) -> Situation | None:
    if state.phase is Phase.ROBBING:
        return Situation.ROBBED_KONG
    if state.phase is Phase.CLAIMS:
        if not state.interrupted and sum(player.discards_made for player in state.players) == 1:
            return Situation.FIRST_DISCARD
        return None if state.drawable else Situation.LAST_DISCARD
    if not state.interrupted and not state.players[winner].discards_made:
        return Situation.DEALT_HAND if winner == state.dealer else Situation.FIRST_TURN
    if state.source is Source.KONG_REPLACEMENT:
        return Situation.SUPPLEMENT
    return None if state.drawable else Situation.LAST_TILE


def _end(state: HandState, result: HandResult, events: list[HandEvent]) -> HandState:
    events.append(HandEnded(result))
    scores = tuple(old + change for old, change in zip(state.scores, result.changes, strict=True))
    return state._replace(
        phase=Phase.OVER, result=result, scores=scores, drawn=None, picked_up=None, offered=None, answers=()
    )
