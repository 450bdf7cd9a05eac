from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mahjongconnect.core.rng import Rng
from mahjongconnect.games.connect.blockers import route_masks
from mahjongconnect.games.connect.field import Field
from mahjongconnect.games.connect.routes import Grid
from mahjongconnect.games.connect.rules import ConnectRules
from mahjongconnect.games.pairs.board import EMPTY, Board, places_in
from mahjongconnect.games.pairs.rules import Obstacle, Refusal, obstacle
from tests.games.pairs.boards import Case, seeds
from tests.reference import segment


@st.composite
def scattered(draw):
    """Tiles of one face, strewn thinly or thickly."""
    rng = Rng(draw(seeds))
    grid, density = Grid(1 + rng.below(7), 1 + rng.below(6)), 3 + rng.below(7)
    board = Board.of(0 if rng.below(10) < density else EMPTY for _ in range(grid.width * grid.height))
    return Case(ConnectRules(grid, draw(st.sampled_from(["none", "down"]))), board)


def drawn(*rows):
    board = Board.of(EMPTY if cell == "." else ord(cell) for row in rows for cell in row)
    return ConnectRules(Grid(len(rows[0]), len(rows))), board


@given(scattered())
def test_the_route_drawn_has_fewest_bends_and_is_then_shortest(case):
    grid, tiles = case.rules.grid, case.tiles
    best = {address: case.plain.walks(tiles, address, 2) for address in tiles}
    for a, b in combinations(places_in(case.board.mask), 2):
        start, end, route = grid.cell(a), grid.cell(b), grid.route(case.board.mask, a, b)
        if end not in best[start]:
            assert route is None
            continue
        cells = set().union(*(segment(*ends) for ends in pairwise(route)))
        assert (route[0], route[-1]) == (start, end)
        assert cells & set(tiles) == {start, end}
        assert (len(route) - 2, len(cells) - 1) == best[start][end]


@given(scattered())
def test_every_way_of_finding_pairs_agrees_with_the_reference(case):
    grid, mask = case.rules.grid, case.board.mask
    pairs, field = sorted(case.rules.pairs(case.board)), Field.of(case.rules.ground, mask)
    assert case.addresses(pairs) == case.plain.moves(case.tiles)
    every = list(combinations(places_in(mask), 2))
    assert [pair for pair in every if field.ways(*pair)] == pairs
    assert [pair for pair in every if not all(m & mask for m in route_masks(grid, 0, *pair))] == pairs


@given(scattered())
def test_a_refusal_gives_the_true_reason_and_tiles_that_are_to_blame(case):
    grid, tiles = case.rules.grid, case.tiles
    for a, b in Rng(1).shuffled(combinations(places_in(case.board.mask), 2))[:10]:
        start, end, found = grid.cell(a), grid.cell(b), obstacle(case.rules, case.board, (a, b))
        assert (found is None) == case.plain.legal(tiles, start, end)
        if found:
            winding = end in case.plain.walks(tiles, start, 50)
            assert found.reason is (Refusal.TOO_MANY_BENDS if winding else Refusal.WALLED_IN)
            blamed = set(map(grid.cell, found.blockers))
            assert blamed <= set(tiles)
            assert case.plain.legal({cell: 0 for cell in tiles if cell not in blamed}, start, end)


@given(scattered())
def test_tiles_fall_only_under_gravity(case):
    for pair in list(case.rules.pairs(case.board))[:5]:
        assert case.after(pair).tiles == case.plain.after(case.tiles, *case.addresses([pair])[0])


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
