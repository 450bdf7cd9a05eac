"""Deal a hand and apply its moves. Draws and replacements follow by themselves."""

from mahjongconnect.core.errors import IllegalMove
from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.hand.ending import end_drawn, end_won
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
from mahjongconnect.games.table.hand.state import Discard, HandState, Phase, Player, Source
from mahjongconnect.games.table.hand.wall import Wall, dealing_order
from mahjongconnect.games.table.rules.house.ruleset import RuleSet
from mahjongconnect.games.table.tiles import BONUS, Group, GroupShape, without

ROW_LENGTH = 12  # of the shared row of discards

_PRIORITY = (Action.WIN, Action.KONG, Action.PUNG, Action.CHOW, Action.PICK_UP, Action.PASS)


def deal(
    rules: RuleSet,
    wall: Wall,
    dealer: int = 0,
    round_wind: int = 0,
    number: int = 1,
    scores: tuple[int, ...] = (),
) -> tuple[HandState, tuple[HandEvent, ...]]:
    """The hand as it stands when the dealer is to move."""
    order = dealing_order(rules.players)
    hands: list[list[Face]] = [[] for _ in range(rules.players)]
    for place, tile in zip(order, wall.tiles, strict=False):
        hands[(dealer + place) % rules.players].append(tile)
    players = tuple(Player(tuple(sorted(hand))) for hand in hands)
    scores = scores or (0,) * rules.players
    state = HandState(rules, wall, dealer, round_wind, number, scores, players, dealer, len(order))
    events: list[HandEvent] = [Dealt(dealer, wall.dice)]
    state = opening = _lay_out(state._replace(drawn=hands[dealer][-1]), events)
    for place in range(1, rules.players):
        state = _lay_out(state._replace(turn=(dealer + place) % rules.players), events)
    return state._replace(turn=dealer, drawn=opening.drawn, source=opening.source), tuple(events)


def apply(state: HandState, move: Move) -> tuple[HandState, tuple[HandEvent, ...]]:
    """The next state and what happened. An answer has no events until the last seat has given its own."""
    if not _is_legal(state, move):
        raise IllegalMove(why_refused(state, move))
    events: list[HandEvent] = []
    if state.offered is not None:
        state = _answer(state, move, state.offered, events)
    elif move.action is Action.DISCARD:
        state = _discard(state, move.tile, events)
    elif move.action is Action.KONG:
        state = _declare_kong(state, move.tile, events)
    else:
        assert state.drawn is not None  # nobody wins in turn without having drawn
        state = end_won(state, move.seat, state.drawn, events)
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
    return end_drawn(state, events)


def _take_tile(state: HandState, from_rear: bool, events: list[HandEvent]) -> HandState:
    if from_rear:
        tile = state.wall.tiles[-1 - state.rear_taken]
        state = state._replace(rear_taken=state.rear_taken + 1, drawn=tile)
    else:
        tile = state.wall.tiles[state.front_taken]
        state = state._replace(front_taken=state.front_taken + 1, drawn=tile)
    events.append(Drew(state.turn, tile, from_rear))
    return _give(state, state.turn, tile)


def _give(state: HandState, seat: int, *tiles: Face) -> HandState:
    player = state.players[seat]
    return state.with_player(seat, player._replace(tiles=tuple(sorted(player.tiles + tiles))))


def _lay_bonus(state: HandState, tile: Face, events: list[HandEvent]) -> HandState:
    player = state.players[state.turn]
    events.append(BonusLaid(state.turn, tile))
    return state.with_player(
        state.turn, player._replace(tiles=without(player.tiles, tile), bonus=(*player.bonus, tile))
    )


def _discard(state: HandState, tile: Face, events: list[HandEvent]) -> HandState:
    player, discard = state.players[state.turn], Discard(state.turn, tile)
    player = player._replace(tiles=without(player.tiles, tile), discards_made=player.discards_made + 1)
    events.append(Discarded(state.turn, tile))
    return state.with_player(state.turn, player)._replace(
        phase=Phase.CLAIMS,
        discards=(*state.discards, discard),
        last_discard=discard,
        offered=tile,
        drawn=None,
        picked_up=None,
    )


def _lay_kong(state: HandState, tile: Face, events: list[HandEvent]) -> HandState:
    player, pung = state.players[state.turn], Group(GroupShape.PUNG, tile)
    kong = Group(GroupShape.KONG, tile, concealed=pung not in player.melds)
    melds = (*player.melds, kong) if kong.concealed else _swap(player.melds, pung, kong)
    tiles = tuple(held for held in player.tiles if held != tile)
    events.append(KongDeclared(state.turn, kong))
    state = state.with_player(state.turn, player._replace(tiles=tiles, melds=melds))
    return state._replace(interrupted=True, drawn=None)


def _swap(melds: tuple[Group, ...], old: Group, new: Group) -> tuple[Group, ...]:
    return tuple(new if meld == old else meld for meld in melds)


def _declare_kong(state: HandState, tile: Face, events: list[HandEvent]) -> HandState:
    added = Group(GroupShape.PUNG, tile) in state.players[state.turn].melds
    state = _lay_kong(state, tile, events)
    if added or state.rules.rob_concealed_kongs:
        return state._replace(phase=Phase.ROBBING, offered=tile)
    return _draw(state, Source.KONG_REPLACEMENT, events)


def _answer(state: HandState, move: Move, tile: Face, events: list[HandEvent]) -> HandState:
    answers = (*state.answers, move)
    seats = state.rules.players
    if len(answers) < seats - 1:
        return state._replace(answers=answers)
    best = min(
        answers, key=lambda answer: (_PRIORITY.index(answer.action), (answer.seat - state.turn) % seats)
    )
    if state.phase is Phase.ROBBING:
        if best.action is Action.PASS:
            return _draw(state, Source.KONG_REPLACEMENT, events)
        return end_won(_give(_undo_kong(state, tile), best.seat, tile), best.seat, tile, events)
    if best.action is Action.PASS:
        return _move_on(state, events)
    state = _give(state._replace(discards=state.discards[:-1], last_discard=None), best.seat, tile)
    if best.action is Action.WIN:
        return end_won(state, best.seat, tile, events)
    return _take_discard(state, best, tile, events)


def _undo_kong(state: HandState, tile: Face) -> HandState:
    """Leave the owner of a robbed kong with its other three tiles."""
    seat, player = state.turn, state.players[state.turn]
    added = Group(GroupShape.KONG, tile)
    if added in player.melds:
        return state.with_player(
            seat, player._replace(melds=_swap(player.melds, added, Group(GroupShape.PUNG, tile)))
        )
    return _give(state.with_player(seat, player._replace(melds=player.melds[:-1])), seat, tile, tile, tile)


def _move_on(state: HandState, events: list[HandEvent]) -> HandState:
    if not state.drawable:
        return end_drawn(state, events)
    if state.rules.shared_discards and len(state.discards) - state.face_down == ROW_LENGTH:
        state = state._replace(face_down=len(state.discards), last_discard=None)
        events.append(RowTurnedDown())
    return _draw(state._replace(turn=state.next_seat), Source.WALL, events)


def _take_discard(state: HandState, claim: Move, tile: Face, events: list[HandEvent]) -> HandState:
    """The claimant, who already holds the tile, goes on with the play."""
    seat, discarder = claim.seat, state.turn
    state = state._replace(turn=seat, phase=Phase.TURN, offered=None, answers=())
    if claim.action is Action.PICK_UP:
        events.append(PickedUp(seat, discarder, tile))
        return state._replace(source=Source.PICK_UP, drawn=tile, picked_up=tile)
    player, meld = state.players[seat], claim.meld
    player = player._replace(tiles=without(player.tiles, *meld.tiles), melds=(*player.melds, meld))
    events.append(Claimed(seat, discarder, tile, meld))
    state = state.with_player(seat, player)._replace(source=Source.CLAIM, interrupted=True)
    return _draw(state, Source.KONG_REPLACEMENT, events) if claim.action is Action.KONG else state
