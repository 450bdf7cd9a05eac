"""What holds at every step of any hand, at every kind of table."""

import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mahjongconnect.core.errors import IllegalMove
from mahjongconnect.core.rng import Rng
from mahjongconnect.games.table.bots import BOTS
from mahjongconnect.games.table.cases import from_case, to_case
from mahjongconnect.games.table.hand.events import Drew, seen_by
from mahjongconnect.games.table.hand.legal import legal_moves
from mahjongconnect.games.table.hand.moves import Action, Move, MoveRefusal
from mahjongconnect.games.table.hand.play import apply, deal
from mahjongconnect.games.table.hand.view import ME, view_of
from mahjongconnect.games.table.hand.wall import full_set, shuffled_wall
from mahjongconnect.games.table.rules import preset
from mahjongconnect.games.table.rules.house.ruleset import Settlement
from mahjongconnect.games.table.tiles import NO_TILE
from tests.games.table.helpers import EVERY_TABLE, lively_move, table_name

MIXED = [
    preset("traditional", bonus_tiles=True, reserve=0, settlement=Settlement.DISCARDER_PAYS),
    preset("quick", players=6, pick_up=True, forced_kongs=True, rob_concealed_kongs=True, reserve=30),
]
every_table = pytest.mark.parametrize("rules", EVERY_TABLE + MIXED, ids=table_name)
seeds = st.integers(0, 10**6)


def steps(rules, seed):
    """A hand's states with their events. Half of the walls are clumped, which makes kongs common."""
    rng, wall = Rng(seed), shuffled_wall(rules, str(seed), 1)
    if seed % 2:
        wall = wall._replace(tiles=tuple(sorted(wall.tiles, key=lambda tile: tile * 7 % 42 + rng.below(9))))
    state, events = deal(rules, wall, rules.opening(rng.below(rules.players)))
    for _ in range(3000):
        yield state, events
        if state.result:
            return
        state, events = apply(state, lively_move(state, rng))
    pytest.fail("the hand does not end")


def standing(state):
    return state.wall.tiles[state.front_taken : len(state.wall.tiles) - state.rear_taken]


@every_table
@settings(max_examples=12)
@given(seeds)
def test_tiles_are_conserved_and_the_result_rescores(rules, seed):
    for state, _ in steps(rules, seed):
        tiles = [*standing(state), *(discard.tile for discard in state.discards)]
        for player in state.players:
            tiles += [*player.tiles, *player.bonus, *(tile for meld in player.melds for tile in meld.tiles)]
        assert sorted(tiles) == full_set(rules)
        assert state.drawable >= 0
        if not state.result:
            sizes = [len(player.tiles) + 3 * len(player.melds) for player in state.players]
            assert sizes == [
                13 + (seat == state.turn and state.offered is None) for seat in range(len(sizes))
            ]
    wall, result = view_of(state, 0).wall, state.result
    assert sum(wall.heights) + wall.loose == len(standing(state))
    for winner in result.winners:
        assert rules.score(from_case(to_case(winner.win), rules)) == winner.score
        assert sum(result.changes) == (winner.score.total if rules.settlement is Settlement.TALLY else 0)


@every_table
@settings(max_examples=3)
@given(seeds)
def test_exactly_the_legal_moves_are_accepted(rules, seed):
    rng = Rng("moves", seed)
    for state, _ in steps(rules, seed):
        for seat in (rng.below(rules.players + 2) - 1, *state.waiting[:1]):
            legal = legal_moves(state, seat)
            assert bool(legal) == (seat in state.waiting)
            tiles = (NO_TILE, rng.below(45), state.offered or 0)
            for move in (*legal, *(Move(seat, action, tile) for action in Action for tile in tiles)):
                try:
                    outcome = apply(state, move)
                except IllegalMove as error:
                    outcome = error.reason
                assert isinstance(outcome, MoveRefusal) != (move in legal)


def with_hidden_tiles_shuffled(state, seat, rng):
    shown = state.rules.revealed(state.result) if state.result else ()
    others = [other for other in range(state.rules.players) if other not in (seat, *shown)]
    hidden = list(standing(state))  # not the face-down discards, which everybody has seen
    pool = iter(rng.shuffled(hidden + [tile for other in others for tile in state.players[other].tiles]))
    for other in others:
        player = state.players[other]
        state = state.with_player(
            other, player._replace(tiles=tuple(sorted(next(pool) for _ in player.tiles)))
        )
    if state.turn in others and state.drawn is not None:
        state = state._replace(drawn=state.players[state.turn].tiles[0])
    tiles = (*[0] * state.front_taken, *pool, *[0] * state.rear_taken)
    own_answers = tuple(answer for answer in state.answers if answer.seat == seat)
    return state._replace(wall=state.wall._replace(tiles=tiles), answers=own_answers)


@every_table
@settings(max_examples=4)
@given(seeds)
def test_no_view_event_or_bot_depends_on_a_hidden_tile(rules, seed):
    rng = Rng("hidden", seed)
    for state, events in steps(rules, seed):
        seat = rng.below(rules.players)
        view, other_view = view_of(state, seat), view_of(with_hidden_tiles_shuffled(state, seat, rng), seat)
        assert view == other_view
        for event in seen_by(events, seat, rules):
            assert not isinstance(event, Drew) or (event.tile is not None) == (event.seat == ME)
        if view.legal:
            for name in ("beginner", "greedy"):
                assert BOTS[name](view, "seed") == BOTS[name](other_view, "seed") in view.legal
    assert pickle.loads(pickle.dumps(view)) == view
    assert [info.tiles for info in view_of(state, 0, face_up=True).seats] == [p.tiles for p in state.players]
