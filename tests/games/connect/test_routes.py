import pickle
from dataclasses import replace
from itertools import combinations, pairwise, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mahjongconnect.core.rng import Rng
from mahjongconnect.games.connect.blockers import route_masks
from mahjongconnect.games.connect.routes import Grid
from mahjongconnect.games.connect.rules import ConnectRules
from mahjongconnect.games.pairs.board import EMPTY, Board, Push, places_in
from mahjongconnect.games.pairs.rules import Obstacle, Refusal, obstacle
from tests.games.pairs.boards import Case, among_stones, any_rules, seeds
from tests.reference import segment


@st.composite
def scattered(draw):
    """Tiles of one face, strewn thinly or thickly."""
    rng = Rng(draw(seeds))
    grid, density = Grid(1 + rng.below(7), 1 + rng.below(6)), 3 + rng.below(7)
    board = Board.of(0 if rng.below(10) < density else EMPTY for _ in range(grid.width * grid.height))
    rules = any_rules(grid, rng)
    return Case(rules, among_stones(rules, board))


def drawn(*rows):
    board = Board.of(EMPTY if cell in ".#" else ord(cell) for row in rows for cell in row)
    stones = sum(1 << place for place, cell in enumerate("".join(rows)) if cell == "#")
    return ConnectRules(Grid(len(rows[0]), len(rows)), stones=stones), board


@given(scattered())
def test_the_route_drawn_has_fewest_bends_and_is_then_shortest(case):
    grid, tiles = case.rules.grid, case.tiles
    best = {address: case.plain.walks(tiles, address, 2) for address in tiles}
    for a, b in combinations(places_in(case.board.mask), 2):
        start, end, route = grid.cell(a), grid.cell(b), grid.route(case.board.mask | case.rules.stones, a, b)
        if end not in best[start]:
            assert route is None
            continue
        cells = set().union(*(segment(*ends) for ends in pairwise(route)))
        assert (route[0], route[-1]) == (start, end)
        assert cells & {*tiles, *case.plain.stones} == {start, end}
        assert (len(route) - 2, len(cells) - 1) == best[start][end]


@given(scattered())
def test_every_way_of_finding_moves_agrees_with_the_reference(case):
    rules, board = case.rules, case.board
    moves, every = list(rules.pairs(board)), list(combinations(places_in(board.mask), 2))
    assert sorted(case.addresses(moves)) == sorted(case.plain.moves(case.tiles))
    assert {move for pair in every for move in rules.ways(board, *pair)} == set(moves)
    if not rules.push:
        masks = {pair: route_masks(rules.grid, rules.stones, *pair) for pair in every}
        assert [pair for pair in every if not all(mask & board.mask for mask in masks[pair])] == moves


@given(scattered())
def test_a_refusal_gives_the_true_reason_and_what_is_to_blame(case):
    grid, tiles, plain = case.rules.grid, case.tiles, case.plain
    moves = plain.moves(tiles)
    for a, b in Rng(1).shuffled(combinations(places_in(case.board.mask), 2))[:10]:
        start, end, found = grid.cell(a), grid.cell(b), obstacle(case.rules, case.board, (a, b))
        assert (found is None) == plain.legal(tiles, start, end)
        if found is None:
            continue
        blamed, alone = set(map(grid.cell, found.blockers)), {start: 0, end: 0}
        if any({start, end} == set(move[:2]) for move in moves):
            assert found == Obstacle(Refusal.NEEDS_A_PUSH)
        elif not plain.legal(alone, start, end):
            assert found.reason is Refusal.STONE_IN_THE_WAY
            assert blamed <= plain.stones
            assert replace(plain, stones=plain.stones - blamed).legal(alone, start, end)
        else:
            bends = Refusal.ONE_BEND_ONLY if plain.push else Refusal.TOO_MANY_BENDS
            assert found.reason is (bends if end in plain.walks(tiles, start, 50) else Refusal.WALLED_IN)
            assert blamed <= set(tiles)
            assert plain.legal({cell: 0 for cell in tiles if cell not in blamed}, start, end)


@given(scattered())
def test_a_push_is_refused_only_if_it_is_illegal_and_never_without_a_cause(case):
    for a, b in Rng(1).shuffled(permutations(places_in(case.board.mask), 2))[:20]:
        for push in (Push(a, b, "row"), Push(a, b, "column")):
            found = obstacle(case.rules, case.board, push)
            assert (found is None) == case.plain.legal(case.tiles, *case.addresses([push])[0])
            if found and found.reason in (Refusal.WALLED_IN, Refusal.STONE_IN_THE_WAY):
                assert found.blockers


@settings(max_examples=150)
@given(scattered())
def test_tiles_move_as_in_the_reference(case):
    rules, grid = case.rules, case.rules.grid
    for move in Rng(1).shuffled(rules.pairs(case.board))[:4]:
        # With a face of its own, each tile can be followed.
        faces = [EMPTY if face == EMPTY else 50 + place for place, face in enumerate(case.board.faces)]
        faces[move[1]] = faces[move[0]]
        marked = Case(rules, Board.of(faces))
        after = marked.after(move)
        assert after.tiles == case.plain.after(marked.tiles, *case.addresses([move])[0])
        assert after.board == Board.of(after.board.faces)
        route = rules.route(case.board, move)
        assert {route[0], route[-1]} == set(map(grid.cell, rules.movements(case.board, move).taken))


@pytest.mark.parametrize(
    ("rows", "reason", "blockers"),
    [
        (("ab..", "..a."), None, None),
        (("a...", "..a."), Refusal.NOTHING_TO_PUSH, ()),
        (("abc.", "..a."), Refusal.NO_ROOM_TO_PUSH, ()),
        (("ab.c", "..a."), Refusal.NO_ROOM_TO_PUSH, (3,)),
        (("ab#.", "..a."), Refusal.NO_ROOM_TO_PUSH, (2,)),
        (("ab..", "..c.", "..a."), Refusal.WALLED_IN, (6,)),
        (("ab..", "..#.", "..a."), Refusal.STONE_IN_THE_WAY, (6,)),
    ],
)
def test_why_a_push_along_the_top_row_fails(rows, reason, blockers):
    rules, board = drawn(*rows)
    found = obstacle(replace(rules, push=True), board, Push(0, len(board.faces) - 2, "row"))
    assert found == (reason and Obstacle(reason, blockers))


def test_a_push_is_not_the_plain_pair_of_its_tiles():
    moves = [(1, 5), Push(1, 5, "row"), Push(5, 1, "row"), Push(1, 5, "column")]
    assert [[one != other for other in moves].count(False) for one in moves] == [1] * 4
    assert pickle.loads(pickle.dumps(moves)) == moves


def test_twins_on_one_edge_join_by_the_ring():
    rules, board = drawn("abca", "defg")
    assert rules.grid.route(board.mask, 0, 3) == ((0, 0), (-1, 0), (-1, 3), (0, 3))


@pytest.mark.parametrize(
    ("pair", "reason"),
    [
        ((0, 0), Refusal.NO_TILE),
        ((0, 2), Refusal.NO_TILE),
        ((0, 9), Refusal.NO_TILE),
        ((0, 1), Refusal.DIFFERENT_FACES),
    ],
)
def test_what_is_no_pair_at_all(pair, reason):
    assert obstacle(*drawn("ab."), pair) == Obstacle(reason)


def test_diagonal_neighbours_need_a_free_cell_between_them():
    assert obstacle(*drawn("ab", "ba"), (0, 3)).reason is Refusal.TOO_MANY_BENDS
    assert obstacle(*drawn("a.", "ba"), (0, 3)) is None
    assert obstacle(*drawn("abc", "dae", "fgh"), (0, 4)).reason is Refusal.WALLED_IN
