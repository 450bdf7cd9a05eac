"""The efficient player under a minimum: the shortest way to a hand that may win, then the most useful tiles."""

from typing import NamedTuple

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.bots.common import decision_rng
from mahjongconnect.games.table.bots.planner.bits import packed, unpacked
from mahjongconnect.games.table.bots.planner.position import Holding, Route, scored
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.hand.view import ME, View, moves_of

_ROUTES = 8
_FAIR_CHANCE = (
    0.25  # of reaching the minimum with patterns that are not aimed at, which counts as one more tile
)
_FALSE_DAWN = 4  # the distance given to a hand that seems ready, but in which the scorer finds no win
_NOWHERE = 20


class Remoteness(NamedTuple):
    """The lower the better."""

    steps: int  # tiles from a win, and one more if it needs a self-draw or luck to count
    distance: int
    unhelped: int  # minus the unseen useful tiles


def steady(view: View, seed: str) -> Move:
    if wins := moves_of(view, Action.WIN):
        return wins[0]
    unseen = view.unseen()
    paces = discard_paces(Holding(view, unseen))
    now = min(paces.values())
    calls = {
        move: min(discard_paces(Holding(view, unseen, move)).values())
        for move in moves_of(view, Action.PUNG, Action.CHOW, Action.KONG)
    }
    claims = [move for move, pace in calls.items() if pace[:2] < now[:2]]
    kongs = [move for move, pace in calls.items() if move.action is Action.KONG and pace[:2] == now[:2]]
    if claims or kongs:
        return min(claims or kongs, key=calls.__getitem__)
    if None in paces:
        return Move(ME, Action.PASS)
    return discard_of(view, decision_rng(view, seed).choice([tile for tile in paces if paces[tile] == now]))


def discard_of(view: View, tile: Face | None) -> Move:
    """With a declaration if there can be one, and a plain copy before a red one."""
    moves = [move for move in view.legal if move.discards and move.tile == tile]
    return min(moves, key=lambda move: (move.red, move.action is not Action.DECLARE))


def discard_paces(position: Holding) -> dict[Face | None, Remoteness]:
    """After each discard, or under None for a hand that has none to make. Only the best are exact."""
    tiles, rules = position.tiles, position.view.rules
    hands = position.hands()
    paces = dict.fromkeys(hands, Remoteness(_NOWHERE, _NOWHERE, 0))
    if position.away(tiles) <= 1:
        ready = hands if None in hands else hands.keys() & position.readying(tiles)
        paces |= {tile: _ready_pace(position, hands[tile], tile) for tile in ready}
        if min(paces.values()).steps == 1:
            return paces
    levels: dict[tuple[int, int], list[Route]] = {}
    for route in position.routes(lambda *worth: (1.0, 0.39, 0.0)[_detour(position, *worth)], _ROUTES):
        away = route.distance if route.distance > 1 else _FALSE_DAWN
        steps = away + _detour(position, route.goal.worth, route.goal.open_worth)
        levels.setdefault((steps, away), []).append(route)
    unseen = packed(position.unseen)
    for level in sorted(levels):
        useful: dict[Face | None, int] = {}
        for goal, _, _ in levels[level]:
            spares = 0 if None in hands else goal.spares(tiles)
            for tile, after in hands.items():
                if tile is None or spares >> 4 * tile & 1:
                    useful[tile] = useful.get(tile, 0) | goal.useful(after)
        for tile, mask in useful.items():
            paces[tile] = min(paces[tile], Remoteness(*level, -(mask & unseen).bit_count()))
        if useful:
            return paces
    for tile, after in hands.items():  # with no way to the minimum in sight, any complete hand
        paces[tile] = min(paces[tile], Remoteness(_NOWHERE, rules.distance(unpacked(after)), 0))
    return paces


def _detour(position: Holding, worth: float, open_worth: float | None) -> int:
    """0 for a goal that counts on any winning tile, 1 for one that may, 2 for one that is worth too little."""
    playbook = position.playbook
    claimed, drawn = playbook.concealed_win if position.concealed else playbook.open_win
    own = worth if position.concealed else open_worth or 0
    if position.chance_to_count(own + claimed) == 1:
        return 0
    return 1 if position.chance_to_count(own + drawn) >= _FAIR_CHANCE else 2


def _ready_pace(position: Holding, tiles: int, discard: Face | None) -> Remoteness:
    rules, hand = position.view.rules, position.as_win(tiles)
    declaration = position.playbook.declaration
    waits = position.nearing(tiles)
    barred = position.playbook.own_discards_bar and not {discard, *position.let_go}.isdisjoint(waits)
    declares = declaration is not None and position.concealed
    for drawn in (True,) if barred else (False, True):
        if outs := sum(
            position.unseen[tile]
            for tile in waits
            if position.unseen[tile]
            and (declares or scored(rules, hand._replace(tile=tile, self_drawn=drawn)).legal)
        ):
            return Remoteness(1 + drawn, 1, -outs)
    return Remoteness(_NOWHERE, _NOWHERE, 0)
