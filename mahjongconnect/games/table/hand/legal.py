"""The moves open to a seat, and why another is not."""

from collections.abc import Iterator
from enum import Enum

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.hand.moves import Action, Move, MoveRefusal
from mahjongconnect.games.table.hand.ruleset import rules_of
from mahjongconnect.games.table.hand.state import HandState, Phase, Source
from mahjongconnect.games.table.tiles import Group, GroupShape, count_kinds, starts_chow, without

# Picking up leaves the wall as it is, so without a bound a hand could go on for ever.
PICK_UP_TURNS = 60


def legal_moves(state: HandState, seat: int) -> tuple[Move, ...]:
    """Every seat answers a discard, if only with a pass, so that a wait tells nothing about its tiles."""
    if seat not in state.waiting:
        return ()
    return rules_of(state).permitted(state, seat, _usual_moves(state, seat))


def _usual_moves(state: HandState, seat: int) -> tuple[Move, ...]:
    if state.offered is None:
        moves = tuple(_turn_moves(state))
    else:
        moves = (*_claims(state, seat, state.offered), Move(seat, Action.PASS))
    return (
        tuple(each for move in moves for each in _colours(state, move)) if state.players[seat].red else moves
    )


def _colours(state: HandState, move: Move) -> Iterator[Move]:
    """With plain copies where the seat has enough of them, and with its red one."""
    player = state.players[move.seat]
    used: tuple[Face, ...] = (move.tile,) if move.discards else ()
    if state.offered is not None and move.action in (Action.CHOW, Action.PUNG, Action.KONG):
        used = without(move.meld.tiles, state.offered)
    red = [tile for tile in player.red if tile in used]
    if all(player.tiles.count(tile) > used.count(tile) for tile in red):
        yield move
    if red:
        yield move._replace(red=True)


def forced_kongs(state: HandState, seat: int) -> list[Face]:
    tiles = state.players[seat].tiles
    fours = _fours(tiles) if state.rules.forced_kongs and state.drawable else []
    return [] if fours and not state.rules.distance(count_kinds(tiles)) else fours


def _fours(tiles: tuple[Face, ...]) -> list[Face]:
    return [tile for tile, third_next in zip(tiles, tiles[3:], strict=False) if tile == third_next]


def _turn_moves(state: HandState) -> Iterator[Move]:
    seat = state.turn
    tiles, melds, *_ = state.players[seat]
    if state.source is not Source.CLAIM:
        if forced := forced_kongs(state, seat):
            yield from (Move(seat, Action.KONG, tile) for tile in forced)
            return
        if rules_of(state).why_no_win(state, seat) is None:
            yield Move(seat, Action.WIN)
        if state.drawable:
            added = [meld.tile for meld in melds if meld.shape is GroupShape.PUNG and meld.tile in tiles]
            yield from (Move(seat, Action.KONG, tile) for tile in _fours(tiles) + added)
    yield from (Move(seat, Action.DISCARD, tile) for tile in dict.fromkeys(tiles) if tile != state.picked_up)


def _claims(state: HandState, seat: int, tile: Face) -> Iterator[Move]:
    player = state.players[seat]
    wins = rules_of(state).why_no_win(state, seat) is None
    if wins:
        yield Move(seat, Action.WIN)
    if state.phase is Phase.ROBBING or not state.drawable:
        return
    copies = player.tiles.count(tile)
    if copies == 3:
        yield Move(seat, Action.KONG, tile)
    if copies >= 2:
        yield Move(seat, Action.PUNG, tile)
    if seat != state.next_seat:
        return
    for low in range(tile - 2, tile + 1):
        if starts_chow(low) and all(part == tile or part in player.tiles for part in range(low, low + 3)):
            yield Move(seat, Action.CHOW, low)
    # A tile that makes three or four alike, or the whole hand, can be had only by claiming it.
    if state.rules.pick_up and player.discards_made < PICK_UP_TURNS:
        must_show = wins or copies >= 2 or Group(GroupShape.PUNG, tile) in player.melds
        if not must_show:
            yield Move(seat, Action.PICK_UP, tile)


def why_refused(state: HandState, move: Move) -> Enum:
    """The reason for a move that is not among the legal ones."""
    if state.phase is Phase.OVER:
        return MoveRefusal.HAND_OVER
    if move.seat not in state.waiting:
        return MoveRefusal.NOT_YOUR_TURN
    rules, usual = rules_of(state), _usual_moves(state, move.seat)
    if move.action in (Action.DECLARE, Action.CALL_OFF) or move in usual:
        return rules.why_not_permitted(state, move)
    if move._replace(red=not move.red) in usual:
        return MoveRefusal.TILE_NOT_HELD
    may_try = state.offered is not None or state.source is not Source.CLAIM
    if move.action is Action.WIN and may_try and (reason := rules.why_no_win(state, move.seat)):
        return reason
    return _why_not_in_turn(state, move) if state.phase is Phase.TURN else _why_not_as_answer(state, move)


def _why_not_in_turn(state: HandState, move: Move) -> MoveRefusal:
    if move.action is Action.DISCARD:
        if move.tile not in state.players[move.seat].tiles:
            return MoveRefusal.TILE_NOT_HELD
        return MoveRefusal.JUST_PICKED_UP if move.tile == state.picked_up else MoveRefusal.KONG_IS_FORCED
    if move.action not in (Action.WIN, Action.KONG):
        return MoveRefusal.NOTHING_TO_CLAIM
    if state.source is Source.CLAIM:
        return MoveRefusal.ONLY_DISCARD
    if move.action is Action.WIN:
        return MoveRefusal.NOT_COMPLETE
    if forced_kongs(state, move.seat):
        return MoveRefusal.KONG_IS_FORCED
    return MoveRefusal.NO_SUCH_SET if state.drawable else MoveRefusal.NO_REPLACEMENT


def _why_not_as_answer(state: HandState, move: Move) -> MoveRefusal:
    if move.action in (Action.DISCARD, Action.PASS):
        return MoveRefusal.ANSWER_FIRST
    if move.action is Action.WIN:
        return MoveRefusal.NOT_COMPLETE
    if state.phase is Phase.ROBBING or not state.drawable:
        return MoveRefusal.ONLY_WIN
    if move.action in (Action.CHOW, Action.PICK_UP) and move.seat != state.next_seat:
        return MoveRefusal.NOT_NEXT_PLAYER
    return MoveRefusal.CANNOT_PICK_UP if move.action is Action.PICK_UP else MoveRefusal.NO_SUCH_SET
