from collections import Counter
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mahjongconnect.core.rng import Rng
from mahjongconnect.games.connect.parameters import SIZES
from mahjongconnect.games.connect.setup import MAX_NUMBER, ConnectSetup
from tests.games.pairs.boards import Case, fingerprint, seeds, small_case

every_size = pytest.mark.parametrize("size", list(SIZES)[:3])
with_and_without_gravity = pytest.mark.parametrize("flow", ["none", "down"])

PINNED = {
    "connect:small:normal:1": "68e776602ec0",
    "connect:small:normal:gravity:1": "0029c079079a",
    "connect:medium:normal:20261225": "71ff4601a1c6",
    "connect:medium:normal:gravity:20261225": "b4149c63f770",
    "connect:large:normal:999999999": "a260e2d85169",
    "connect:large:normal:gravity:999999999": "b4b61f85c456",
}


@pytest.mark.parametrize("code", PINNED)
def test_a_game_number_always_gives_the_same_board(code):
    assert fingerprint(ConnectSetup.from_code(code).deal().board) == PINNED[code]


@every_size
@with_and_without_gravity
@settings(max_examples=8)
@given(st.integers(1, MAX_NUMBER))
def test_a_deal_is_full_has_four_of_each_face_and_clears(size, flow, number):
    setup = ConnectSetup(size, number, flow=flow)
    deal = setup.deal()
    assert list(Counter(deal.board.faces).values()) == [4] * (setup.place_count // 4)
    assert Case(setup.rules, deal.board).cleared_by(deal.line)


@every_size
@with_and_without_gravity
def test_twins_touch_no_more_often_than_in_a_plain_shuffle(size, flow):
    def touching(number):
        setup = ConnectSetup(size, number, flow=flow)
        tiles = Case(setup.rules, setup.deal().board).tiles
        return sum(
            [tiles.get((r + 1, c)), tiles.get((r, c + 1))].count(face) for (r, c), face in tiles.items()
        )

    width, height = SIZES[size].width, SIZES[size].height
    neighbours = (width - 1) * height + width * (height - 1)
    assert mean(map(touching, range(1, 41))) <= neighbours * 3 / (width * height - 1)


def check_shuffle(rules, board, rng):
    deal = rules.reshuffle(board, rng)
    assert deal.board.mask == board.mask
    assert sorted(deal.board.faces) == sorted(board.faces)
    assert Case(rules, deal.board).cleared_by(deal.line)


@with_and_without_gravity
@given(seeds, st.integers(0, 29))
def test_a_shuffle_in_play_keeps_cells_and_faces_and_clears(flow, seed, moves):
    setup = ConnectSetup("small", seed % MAX_NUMBER + 1, flow=flow)
    board = setup.deal().board
    for pair in setup.rules.random_game(board, Rng(seed))[:moves]:
        board = setup.rules.remove(board, pair)
    check_shuffle(setup.rules, board, Rng(seed))


@pytest.mark.parametrize("kind", ["connect", "gravity"])
@given(seeds)
def test_a_shuffle_mends_any_board(kind, seed):
    case = small_case(kind, seed)
    check_shuffle(case.rules, case.board, Rng(seed))
