"""Deal a hand and apply its moves. Draws and replacements follow by themselves."""

from mahjongconnect.core.errors import IllegalMove
from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.hand.ending import end_drawn, end_won, winner_of
from mahjongconnect.games.table.hand.events import (
    BonusLaid,
    Claimed,
    Dealt,
    Discarded,
    Drew,
    HandEvent,
    KongDeclared,
    PickedUp,
    RowTurnedDown,
)
from mahjongconnect.games.table.hand.legal import forced_kongs, legal_moves, why_refused
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.hand.ruleset import RuleSet, rules_of
from mahjongconnect.games.table.hand.state import Call, Discard, HandState, Pass, Phase, Player, Source
from mahjongconnect.games.table.hand.wall import Wall, dealing_order
from mahjongconnect.games.table.results import CALLED_OFF, WALL_RAN_OUT, Balance, NoWin
from mahjongconnect.games.table.tiles import BONUS, Group, GroupShape, without

ROW_LENGTH = 12  # of the shared row of discards

_PRIORITY = (Action.WIN, Action.KONG, Action.PUNG, Action.CHOW, Action.PICK_UP, Action.PASS)


def deal(
    rules: RuleSet, wall: Wall, balance: Balance | None = None
) -> tuple[HandState, tuple[HandEvent, ...]]:
    """The hand as it stands when the dealer is to move. With no balance it is a first hand, dealt by seat 0."""
    balance = balance or rules.opening(0)
    dealer, order = balance.dealer, dealing_order(rules.players)
    players = [Player()] * rules.players
    for position, place in enumerate(order):
        seat = (dealer + place) % rules.players
        players[seat] = _with_tile(players[seat], wall.tiles[position], position in wall.red)
    last = len(order) - 1
    state = HandState(rules, wall, balance, tuple(players), dealer, len(order))
    events: list[HandEvent] = [Dealt(dealer, wall.dice)]
    state = first = _lay_out(state._replace(drawn=wall.tiles[last], latest_red=last in wall.red), events)
    for place in range(1, rules.players):
        state = _lay_out(state._replace(turn=(dealer + place) % rules.players), events)
    state = state._replace(turn=dealer, drawn=first.drawn, latest_red=first.latest_red, source=first.source)
    return state, tuple(events)


def apply(state: HandState, move: Move) -> tuple[HandState, tuple[HandEvent, ...]]:
    """The next state and what happened. An answer has no events until the last seat has given its own."""
    if not _is_legal(state, move):
        raise IllegalMove(why_refused(state, move))
    events: list[HandEvent] = []
    if state.offered is not None:
        state = _answer(state, move, state.offered, events)
    elif move.discards:
        state = _discard(state, move, events)
    elif move.action is Action.KONG:
        state = _declare_kong(state, move.tile, events)
    elif move.action is Action.CALL_OFF:
        state = end_drawn(state, CALLED_OFF, events)
    else:
        state = end_won(state, (winner_of(state, move.seat),), events)
    return state, tuple(events)


def _is_legal(state: HandState, move: Move) -> bool:
    if state.offered is not None and move == Move(move.seat, Action.PASS):  # most moves are; spare the search
        return move.seat in state.waiting
    return move in legal_moves(state, move.seat)


def _lay_out(state: HandState, events: list[HandEvent]) -> HandState:
    """Replace the bonus tiles and forced kongs that were dealt to the seat in turn."""
    while True:
        tiles = state.players[state.turn].tiles
        if tiles[-1] in BONUS:
            state = _lay_bonus(state, tiles[-1], events)
        elif forced := forced_kongs(state, state.turn):
            state = _lay_kong(state, forced[0], events)._replace(source=Source.KONG_REPLACEMENT)
        else:
            return state
        state = _take_tile(state, True, events)


def _draw(state: HandState, source: Source, events: list[HandEvent]) -> HandState:
    """Begin or continue a turn with a tile from the wall, replacing bonus tiles as they come."""
    state = state._replace(phase=Phase.TURN, source=source, offered=None, answers=())
    from_rear = source is Source.KONG_REPLACEMENT
    while state.drawable:
        state = _take_tile(state, from_rear, events)
        highest = state.players[state.turn].tiles[-1]
        if highest not in BONUS:
            return state
        state, from_rear = _lay_bonus(state, highest, events), True
    return end_drawn(state, WALL_RAN_OUT, events)


def _take_tile(state: HandState, from_rear: bool, events: list[HandEvent]) -> HandState:
    position = len(state.wall.tiles) - 1 - state.rear_taken if from_rear else state.front_taken
    tile, red = state.wall.tiles[position], position in state.wall.red
    events.append(Drew(state.turn, tile, from_rear, red))
    return _give(state, state.turn, tile, red)._replace(
        front_taken=state.front_taken + (not from_rear),
        rear_taken=state.rear_taken + from_rear,
        drawn=tile,
        latest_red=red,
    )


def _with_tile(player: Player, tile: Face, red: bool) -> Player:
    reds = tuple(sorted((*player.red, tile))) if red else player.red
    return player._replace(tiles=tuple(sorted((*player.tiles, tile))), red=reds)


def _give(state: HandState, seat: int, tile: Face, red: bool = False) -> HandState:
    return state.with_player(seat, _with_tile(state.players[seat], tile, red))


def _lay_bonus(state: HandState, tile: Face, events: list[HandEvent]) -> HandState:
    player = state.players[state.turn]
    events.append(BonusLaid(state.turn, tile))
    return state.with_player(
        state.turn, player._replace(tiles=without(player.tiles, tile), bonus=(*player.bonus, tile))
    )


def _discard(state: HandState, move: Move, events: list[HandEvent]) -> HandState:
    seat, action, tile, red = move
    from_draw = (tile, red) == (state.drawn, state.latest_red)
    player, discard = state.players[seat], Discard(seat, tile, from_draw, action is Action.DECLARE, red)
    player = player._replace(
        tiles=without(player.tiles, tile),
        discards_made=player.discards_made + 1,
        red=without(player.red, tile) if red else player.red,
    )
    events.append(Discarded(seat, tile, discard.declares, red))
    return state.with_player(seat, player)._replace(
        phase=Phase.CLAIMS,
        thrown=(*state.thrown, discard),
        last_discard=discard,
        offered=tile,
        latest_red=red,
        drawn=None,
        picked_up=None,
    )


def _lay_kong(state: HandState, tile: Face, events: list[HandEvent]) -> HandState:
    seat, player, pung = state.turn, state.players[state.turn], Group(GroupShape.PUNG, tile)
    kong = Group(GroupShape.KONG, tile, concealed=pung not in player.melds)
    melds = (*player.melds, kong) if kong.concealed else _swap(player.melds, pung, kong)
    tiles, red = tuple(held for held in player.tiles if held != tile), (tile,) * (tile in player.red)
    events.append(KongDeclared(seat, kong))
    state = state.with_player(seat, player._replace(tiles=tiles, melds=melds, red=without(player.red, *red)))
    call = Call(seat, kong, tile, None, len(state.thrown), red)
    return state._replace(calls=(*state.calls, call), drawn=None, latest_red=bool(red))


def _swap(melds: tuple[Group, ...], old: Group, new: Group) -> tuple[Group, ...]:
    return tuple(new if meld == old else meld for meld in melds)


def _declare_kong(state: HandState, tile: Face, events: list[HandEvent]) -> HandState:
    added = Group(GroupShape.PUNG, tile) in state.players[state.turn].melds
    state = _lay_kong(state, tile, events)
    if added or state.rules.rob_concealed_kongs:
        return state._replace(phase=Phase.ROBBING, offered=tile)
    return _draw(state, Source.KONG_REPLACEMENT, events)


def _answer(state: HandState, move: Move, tile: Face, events: list[HandEvent]) -> HandState:
    answers, seats = (*state.answers, move), state.rules.players
    if len(answers) < seats - 1:
        return state._replace(answers=answers)
    ranked = sorted(
        answers, key=lambda each: (_PRIORITY.index(each.action), (each.seat - state.turn) % seats)
    )
    if claimants := tuple(each.seat for each in ranked if each.action is Action.WIN):
        return _win_on(state, tile, claimants, events)
    state = state._replace(passes=(*state.passes, Pass(state.turn, tile, len(state.thrown))))
    if state.phase is Phase.ROBBING:
        return _draw(state, Source.KONG_REPLACEMENT, events)
    if state.thrown[-1].declares:
        state = state.with_player(state.turn, state.players[state.turn]._replace(declared=True))
    if why := rules_of(state).abort(state):
        return end_drawn(state, why, events)
    if ranked[0].action is Action.PASS:
        return _move_on(state, events)
    return _take_discard(state, ranked[0], tile, events)


def _win_on(state: HandState, tile: Face, claimants: tuple[int, ...], events: list[HandEvent]) -> HandState:
    """Of several winners the first takes the tile."""
    seats = rules_of(state).winners(claimants)
    if isinstance(seats, NoWin):
        return end_drawn(state, seats, events)
    winners = tuple(winner_of(state, seat) for seat in seats)
    state = _undo_kong(state, tile) if state.phase is Phase.ROBBING else _lift_discard(state, seats[0])
    return end_won(_give(state, seats[0], tile, state.latest_red), winners, events)


def _undo_kong(state: HandState, tile: Face) -> HandState:
    """Leave the owner of a robbed kong with its other three tiles."""
    player, kong = state.players[state.turn], state.calls[-1].meld
    if kong.concealed:
        player = player._replace(
            tiles=tuple(sorted((*player.tiles, tile, tile, tile))), melds=player.melds[:-1]
        )
    else:
        player = player._replace(melds=_swap(player.melds, kong, Group(GroupShape.PUNG, tile)))
    return state.with_player(state.turn, player)._replace(calls=state.calls[:-1])


def _lift_discard(state: HandState, taker: int) -> HandState:
    *earlier, last = state.thrown
    return state._replace(thrown=(*earlier, last._replace(taken_by=taker)), last_discard=None)


def _move_on(state: HandState, events: list[HandEvent]) -> HandState:
    if not state.drawable:
        return end_drawn(state, WALL_RAN_OUT, events)
    if state.rules.shared_discards and len(state.discards) - state.face_down == ROW_LENGTH:
        state = state._replace(face_down=len(state.discards), last_discard=None)
        events.append(RowTurnedDown())
    return _draw(state._replace(turn=state.next_seat), Source.WALL, events)


def _take_discard(state: HandState, claim: Move, tile: Face, events: list[HandEvent]) -> HandState:
    """The claimant goes on with the play."""
    seat, giver = claim.seat, state.turn
    state = _lift_discard(state, seat)._replace(turn=seat, phase=Phase.TURN, offered=None, answers=())
    if claim.action is Action.PICK_UP:
        events.append(PickedUp(seat, giver, tile))
        state = _give(state, seat, tile, state.latest_red)
        return state._replace(source=Source.PICK_UP, drawn=tile, picked_up=tile)
    player, meld = state.players[seat], claim.meld
    own = without(meld.tiles, tile)
    red = tuple(kind for kind in player.red if kind in own and claim.red)
    player = player._replace(
        tiles=without(player.tiles, *own), melds=(*player.melds, meld), red=without(player.red, *red)
    )
    call = Call(seat, meld, tile, giver, len(state.thrown), red + (tile,) * state.latest_red)
    events.append(Claimed(seat, giver, tile, meld))
    state = state.with_player(seat, player)._replace(source=Source.CLAIM, calls=(*state.calls, call))
    return _draw(state, Source.KONG_REPLACEMENT, events) if claim.action is Action.KONG else state
