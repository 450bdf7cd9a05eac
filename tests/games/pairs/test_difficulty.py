from collections import Counter

import pytest
from hypothesis import given

from mahjongconnect.core.rng import Rng
from mahjongconnect.games.connect.routes import Grid
from mahjongconnect.games.connect.rules import ConnectRules
from mahjongconnect.games.pairs.board import EMPTY, Board
from mahjongconnect.games.pairs.difficulty import clear_share
from tests.games.pairs.boards import KINDS, box, seeds, small_case


@pytest.mark.parametrize("kind", KINDS)
@given(seeds)
def test_a_random_game_is_legal_and_ends_only_when_stuck(kind, seed):
    case = small_case(kind, seed, (2, 4, 6))
    tiles = case.tiles
    for move in case.addresses(case.rules.random_game(case.board, Rng(seed))):
        assert case.plain.legal(tiles, *move)
        tiles = case.plain.after(tiles, *move)
    assert not case.plain.moves(tiles)


@pytest.mark.parametrize("rules", [box(1, 6, 1), ConnectRules(Grid(1, 6))])
def test_every_legal_pair_is_as_likely(rules):
    board = Board.of([1, 1, 2, 1, 1, 2])
    firsts = Counter(rules.random_game(board, Rng(number))[0] for number in range(1400))
    assert set(firsts) == set(rules.pairs(board))
    assert all(150 < count < 250 for count in firsts.values())


def test_shares_of_a_dead_a_safe_an_empty_and_a_risky_board():
    rules = ConnectRules(Grid(2, 2))
    assert clear_share(rules, Board.of([1, 2, 2, 1])) == 0
    assert clear_share(rules, Board.of([1, 1, 2, 2])) == 1
    assert clear_share(rules, Board.of([EMPTY] * 4)) == 1
    # One of the three opening pairs leaves a twin on top of the other.
    assert 0.45 < clear_share(box(1, 3, 2), Board.of([1, 1, 1, 1, EMPTY, EMPTY])) < 0.9
