import hashlib
from collections import Counter

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.rng import Rng
from mahjongconnect.core.tiles import FLOWERS, GARDEN, SEASONS, match_group
from mahjongconnect.games.pairs.board import EMPTY, Board, places_in
from mahjongconnect.games.solitaire.checks import at_origin, playable_shape
from mahjongconnect.games.solitaire.deal import rescue, tile_set
from mahjongconnect.games.solitaire.orders import clearing_order
from mahjongconnect.games.solitaire.setup import LEVELS, SolitaireSetup
from mahjongconnect.storage.layouts.built_in import built_in_layouts
from tests.games.solitaire.shapes import can_be_emptied, heaps, is_free, layout_of, line_clears, overlap

BUILT_IN = {layout.id: layout for layout in built_in_layouts()}


def test_the_turtle_is_the_traditional_one():
    shape = BUILT_IN["turtle"].shape
    assert (len(shape.spots), shape.layers, len(shape.free(shape.full))) == (144, 5, 35)
    assert {(0, 7, 0), (26, 7, 0), (28, 7, 0), (13, 7, 4)} <= set(shape.spots)


@pytest.mark.parametrize("level", LEVELS)
def test_deals_never_change(level):
    pinned = {"gentle": "1caad973e777", "normal": "d8517c140127", "hard": "3d6764e7277b"}
    deals = [SolitaireSetup(BUILT_IN[name], "garden-1", level).deal() for name in ("courtyard", "turtle")]
    assert line_clears(BUILT_IN["turtle"].shape, deals[1])
    assert (
        hashlib.sha256(repr([deal.board.faces for deal in deals]).encode()).hexdigest()[:12] == pinned[level]
    )


def test_built_in_shapes_never_change():
    """Deal codes and bests name them by id."""
    for later, pinned in ((False, "fc395f20fbdc"), (True, "1f35eb49b436")):
        names = [name for name in sorted(BUILT_IN) if name.endswith("-144") == later]
        digests = "".join(BUILT_IN[name].shape.digest for name in names)
        assert hashlib.sha256(digests.encode()).hexdigest()[:12] == pinned


def test_gentle_takes_the_ends_of_rows_from_the_top_down():
    shape = BUILT_IN["tower"].shape
    left = set(shape.spots)
    for pair in SolitaireSetup(BUILT_IN["tower"], "a", "gentle").deal().line:
        a, b = (shape.spots[place] for place in pair)
        row = sorted(spot for spot in left if spot[1:] == a[1:])
        assert (a, b) == (row[0], row[-1])
        assert a[2] == max(z for _, _, z in left)
        left -= {a, b}


@given(st.integers(1, 500), st.integers())
def test_tile_sets(pairs, seed):
    classic = tile_set(2 * pairs, False, Rng(seed))
    groups = Counter(map(match_group, classic))
    assert len(classic) == 2 * pairs
    assert [count % 4 for count in groups.values() if count % 4] == [2] * (pairs % 2)
    assert len(groups) == min(36, (pairs + 1) // 2)
    garden = Counter(tile_set(2 * pairs, True, Rng(seed)))
    assert set(garden) <= set(GARDEN) and len(garden) == min(9, pairs)
    assert {count % 2 for count in garden.values()} == {0}


def test_144_tiles_are_the_classic_set():
    expected = dict.fromkeys(range(34), 4) | dict.fromkeys([*FLOWERS, *SEASONS], 1)
    assert Counter(tile_set(144, False, Rng(1))) == expected


@settings(max_examples=400)
@given(heaps(16))
def test_an_order_is_found_exactly_when_there_is_one(spots):
    shape = at_origin(spots)
    assert (clearing_order(shape, shape.full) is not None) == can_be_emptied(spots)


@settings(max_examples=150)
@given(heaps(40), st.sampled_from(["gentle", "normal"]), st.integers())
def test_any_accepted_shape_is_dealt(spots, level, seed):
    try:
        layout = layout_of(spots)
    except InputError:
        assume(False)
    assert line_clears(layout.shape, SolitaireSetup(layout, str(seed), level).deal())


def test_the_tightest_shape_is_dealt():
    """Nearly every random order on it ends with a lone stack."""
    layout = layout_of([(0, 0, z) for z in range(16)] + [(4 + 3 * n, 0, 0) for n in range(16)])
    for level in LEVELS:
        assert line_clears(layout.shape, SolitaireSetup(layout, "a", level).deal())


@settings(max_examples=150)
@given(st.one_of(heaps(30), st.sampled_from([one.shape.spots for one in BUILT_IN.values()][:16])), st.data())
def test_a_rescue_from_any_reachable_position_keeps_the_faces_and_can_be_cleared(spots, data):
    try:
        setup = SolitaireSetup(layout_of(spots), "a")
    except InputError:
        assume(False)
    shape, board, rng = setup.layout.shape, setup.deal().board, Rng(data.draw(st.integers()))
    for _ in range(3):
        for _ in range(data.draw(st.integers(0, len(board) // 2 - 1))):
            if pairs := list(setup.rules.pairs(board)):
                board = board.without(rng.choice(pairs))
        deal = rescue(shape, board, rng)
        assert Counter(deal.board.tiles()) == Counter(board.tiles())
        assert line_clears(shape, deal)
        before, after = ({shape.spots[place] for place in places_in(one.mask)} for one in (board, deal.board))
        if len(before) <= 14:
            assert (before == after) == can_be_emptied(frozenset(before))
        gone = set(shape.spots) - after
        assert not any(low[2] < high[2] and overlap(low, high) for low in gone for high in after)
        board = deal.board


def test_a_rescue_mends_twins_that_lie_on_each_other():
    shape = playable_shape([(0, 0, 0), (4, 0, 0), (0, 0, 1), (4, 0, 1)])
    deal = rescue(shape, Board.of([7, EMPTY, 7, EMPTY]), Rng(1))
    assert deal.board.faces == (7, 7, EMPTY, EMPTY)


@given(heaps(40))
def test_freedom_agrees_with_the_reference(spots):
    shape = at_origin(spots)
    assert shape.free(shape.full) == [n for n, spot in enumerate(shape.spots) if is_free(shape.spots, spot)]
