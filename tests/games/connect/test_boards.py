"""Boards beyond the three rectangles: their parameters, deals, shuffles and records."""

import hashlib
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mahjongconnect.core.errors import IllegalMove, InputError
from mahjongconnect.core.record import NewerVersionError, Record
from mahjongconnect.core.rng import Rng
from mahjongconnect.games.connect.flows import FLOWS
from mahjongconnect.games.connect.parameters import SIZES, Parameters
from mahjongconnect.games.connect.routes import Grid
from mahjongconnect.games.connect.rules import ConnectRules
from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.games.connect.shapes import SHAPES, shape_mask, shapes_for
from mahjongconnect.games.pairs.board import EMPTY, Board, Push, places_in
from mahjongconnect.games.pairs.play import Note, Outcome, Play, apply
from mahjongconnect.games.pairs.recording import from_record, to_record
from mahjongconnect.games.pairs.rules import clears
from tests.games.pairs.boards import Case, fingerprint, seeds

PINNED = {
    "connect:medium:normal:up:3": "9ee9b727dd48",
    "connect:medium:normal:left:3": "84312f53c438",
    "connect:medium:normal:right:3": "60e083ad39f2",
    "connect:medium:normal:split-vertical:3": "66f029014e41",
    "connect:medium:normal:split-horizontal:3": "e0946a8b6068",
    "connect:medium:normal:gather-vertical:3": "e692c15d3705",
    "connect:medium:normal:gather-horizontal:3": "a1c54bcdbdb8",
    "connect:medium:normal:shear-horizontal:3": "e8e38d0337b1",
    "connect:medium:normal:shear-vertical:3": "cc240a233a29",
    "connect:medium:normal:outward:3": "0e7b13037c8f",
    "connect:medium:normal:inward:3": "841ad47058e2",
    "connect:huge:normal:1": "b0593c6758eb",
    "connect:giant:normal:inward:2": "32ee4eb1fc21",
    "connect:7x6:normal:3": "c24016e20fcf",
    "connect:large:normal:left:stones=24:4": "21efdc08714c",
    "connect:small:normal:push:5": "b2be04b09a64",
    "connect:medium:normal:shape=teapot:6": "4505c46cbb45",
    "connect:huge:normal:outward:stones=28:push:7": "c8231fb8ae8c",
    "connect:small:hard:up:shape=ring:8": "0cffd8a0ed71",
    "connect:medium:hard:stones=18:9": "95137236f5bc",
    "connect:medium:hard:inward:stones=8:push:10": "f9519a65e317",
}


@st.composite
def setups(draw):
    """Of every kind, but small, and mostly with as many stones as are allowed."""
    rng = Rng(draw(seeds))
    grid = Grid(4 + 2 * rng.below(5), 2 + rng.below(6))
    setup = ConnectSetup(
        f"{grid.width}x{grid.height}",
        1 + rng.below(1000),
        flow=rng.choice(list(FLOWS)),
        shape=rng.choice(["", *shapes_for(grid)]),
        push=rng.below(2) == 0,
        hints=rng.choice([None, None, 0, 5]),
        shuffles=rng.choice([3, 3, 1, 9]),
        undo=rng.below(4) > 0,
    )
    return replace(setup, stones=setup.most_stones if rng.below(3) else 0)


def record_of(setup, **options):
    record = to_record(Play.start(setup, setup.deal()), 0)
    return replace(record, options={**record.options, **options})


@pytest.mark.parametrize("code", PINNED)
def test_a_code_always_gives_the_same_board(code):
    setup = ConnectSetup.from_code(code)
    deal = setup.deal()
    assert (setup.code, fingerprint(deal.board)) == (code, PINNED[code])
    assert clears(setup.rules, deal.board, deal.line)


def test_the_shapes_never_change():
    masks = [shape_mask(shape, grid) for grid in SIZES.values() for shape in shapes_for(grid)]
    assert hashlib.sha256(str(masks).encode()).hexdigest()[:12] == "2abaaabb369f"


@pytest.mark.parametrize("size", SIZES)
def test_every_shape_on_offer_makes_a_board_of_its_own_that_fills_much_of_the_size(size):
    kinds = [Parameters(size, shape=shape) for shape in shapes_for(SIZES[size])]
    assert len({kind.cells for kind in kinds}) == len(kinds) >= (12 if size == "small" else 24)
    assert all(1 / 3 <= kind.tile_count / SIZES[size].place_count < 1 for kind in kinds)
    assert shapes_for(SIZES["giant"]) == list(SHAPES)


@given(setups(), st.sampled_from(["normal", "hard"]))
def test_parameters_decode_from_each_of_their_forms(setup, level):
    setup = replace(setup, level=level)
    assert ConnectSetup.from_code(f" {setup.code.upper()}\n") == setup
    assert (
        Parameters.from_variant(setup.variant) == Parameters.from_options(setup.options()) == setup.parameters
    )


def test_another_name_for_a_released_board_is_that_board():
    setup = ConnectSetup.from_code("connect:18 × 8:hard:down:stones=0:7")
    assert (setup.code, setup.variant) == ("connect:large:hard:gravity:7", "large-hard-gravity")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("7x5:normal", "35 tiles"),
        ("small:normal:stones=3", "57 tiles"),
        ("small:normal:stones=12", "0 to 10 stones"),
        ("small:normal:stones=8:push", "0 to 6 stones"),
        ("7x6:normal:stones=8", "0 to 6 stones"),
        ("4x2:normal:stones=2", "too small for stones"),
        ("3x2:normal", "4 to 30 columns"),
        ("30x17:normal", "2 to 16 rows"),
        (f"{'9' * 5000}x2:normal", "no size"),
        ("small:easy", "no level"),
        ("small:normal:sideways", 'no option "sideways"'),
        ("small:normal:stones=two", "no option"),
        ("small:normal:left:right", "contradicts"),
        ("small:normal:shape=blob", 'no shape "blob"'),
        ("small:normal:shape=teapot", "at least 14 × 8"),
        ("small:normal:hints=1000", "0 to 999"),
        ("small", "looks like"),
    ],
    ids=lambda value: value[:30],
)
def test_what_is_impossible_is_refused_with_its_cause(words, cause):
    with pytest.raises(InputError) as refusal:
        ConnectSetup.from_code(f"connect:{words}:1")
    assert cause in str(refusal.value)


@settings(max_examples=80)
@given(setups())
def test_a_deal_fills_its_cells_with_faces_in_fours_and_clears(setup):
    deal, stones = setup.deal(), list(places_in(setup.rules.stones))
    assert (deal.board.mask + setup.rules.stones, len(stones)) == (setup.cells, setup.stones)
    assert not any(setup.grid.around(a) >> b & 1 for a, b in combinations(stones, 2))
    assert sorted(Counter(deal.board.tiles()).values())[1:] == [4] * ((setup.tile_count - 1) // 4)
    assert Case(setup.rules, deal.board).cleared_by(deal.line)


@settings(max_examples=6)
@given(setups())
def test_a_hard_deal_has_the_same_cells_and_tiles_and_clears(setup):
    normal, hard = setup.deal(), replace(setup, level="hard").deal()
    assert (hard.board.mask, sorted(hard.board.faces)) == (normal.board.mask, sorted(normal.board.faces))
    assert Case(setup.rules, hard.board).cleared_by(hard.line)


def test_past_144_tiles_the_faces_come_round_again():
    assert Counter(Counter(ConnectSetup("giant").tiles()).values()) == {12: 24, 16: 12}
    assert Counter(Counter(ConnectSetup("25x6").tiles()).values()) == {4: 34, 6: 1, 8: 1}


@settings(max_examples=80)
@given(setups(), st.integers(0, 40))
def test_a_shuffle_clears_and_moves_no_tile_unless_there_are_stones(setup, moves):
    rules, board = setup.rules, setup.deal().board
    for move in rules.random_game(board, Rng(moves))[: min(moves, len(board) // 2 - 1)]:
        board = rules.remove(board, move)
    shuffle = rules.reshuffle(board, Rng(1))
    assert sorted(shuffle.board.faces) == sorted(board.faces)
    assert setup.stones or shuffle.board.mask == board.mask
    assert Case(rules, shuffle.board).cleared_by(shuffle.line)


def test_a_shuffle_moves_a_tile_only_if_stones_keep_it_from_its_twin():
    board = Board.of([1, EMPTY, 1, EMPTY])
    for push, masks in ((False, {0b0101}), (True, {0b1100})):
        rules = ConnectRules(Grid(4, 1), stones=0b10, push=push)
        shuffle = rules.reshuffle(board, Rng(1))
        assert shuffle.board.mask in masks
        assert Case(rules, shuffle.board).cleared_by(shuffle.line)


@settings(max_examples=30)
@given(setups())
def test_a_game_is_saved_whole_and_the_coach_can_finish_it(setup):
    play = Play.start(setup, setup.deal())
    for move in setup.rules.random_game(play.board, Rng(1))[:2]:
        play = apply(play, move)
    play = apply(play, play.next_shuffle())
    for move in setup.rules.solve(play.board).line:
        play = apply(play, move)
    record = Record.from_json(to_record(play, 1).to_json())
    assert from_record(record, ConnectSetup.from_record(record)) == play
    assert play.outcome is Outcome.WON


def test_a_deal_with_pushing_needs_pushes():
    setup = ConnectSetup("small", push=True)
    assert sum(isinstance(move, Push) for move in setup.deal().line) >= 5


def test_allowances_limit_help_and_leave_the_deal_alone():
    setup = ConnectSetup("small", hints=1, shuffles=0, undo=False)
    assert setup.deal() == ConnectSetup("small").deal()
    play = Play.start(setup, setup.deal())
    play = apply(apply(play, Note.HINT), play.deal.line[0])
    for move in (Note.HINT, Note.UNDO, play.next_shuffle()):
        with pytest.raises(IllegalMove):
            apply(play, move)


def test_a_record_that_lacks_an_option_plays_as_released():
    record = replace(record_of(ConnectSetup("small")), options={"size": "small", "practice": False})
    assert ConnectSetup.from_record(record) == ConnectSetup("small")


@pytest.mark.parametrize(
    ("key", "value"),
    [("portals", 2), ("size", "40x20"), ("flow", "spiral"), ("shape", "blob"), ("level", "brutal")],
)
def test_an_unknown_option_or_value_is_from_a_newer_version(key, value):
    with pytest.raises(NewerVersionError, match=f"{key}|{value}"):
        ConnectSetup.from_record(record_of(ConnectSetup("small"), **{key: value}))


@pytest.mark.parametrize(
    "options", [{"stones": "2"}, {"push": 1}, {"gravity": True, "flow": "up"}, {"stones": 2}]
)
def test_a_wrong_option_is_damage(options):
    record = record_of(ConnectSetup("small"), **options)
    with pytest.raises(InputError, match="damaged"):
        from_record(record, ConnectSetup.from_record(record))
