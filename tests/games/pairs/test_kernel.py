"""The C kernel against the Python searches: the same verdict and line, for exactly the same number of steps."""

from bisect import bisect_left
from unittest.mock import patch

import pytest
from hypothesis import given, settings

from mahjongconnect.core.rng import Rng
from mahjongconnect.games.connect.routes import Grid
from mahjongconnect.games.connect.rules import ConnectRules
from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.games.pairs.board import Deal
from mahjongconnect.games.pairs.solver import kernel
from mahjongconnect.games.pairs.solver.budget import STEPS
from tests.games.pairs.boards import KINDS, among_stones, any_rules, box, seeds, shuffled_board, small_case
from tests.games.pairs.released import digest
from tests.games.pairs.test_released import RELEASED

MOST_STEPS = 150_000
needs_kernel = pytest.mark.skipif(not kernel.library(), reason="run packaging/kernel.py, with a C compiler")


def in_python():
    return patch.object(kernel, "library", lambda: None)


def check_alike(rules, board, guide=None):
    verdict = rules.solve(board, guide, MOST_STEPS)
    least = bisect_left(
        range(MOST_STEPS), True, key=lambda steps: rules.solve(board, guide, steps) == verdict
    )
    budgets = (MOST_STEPS,) if verdict.winnable is None else (least - 1, least)
    compiled = [rules.solve(board, guide, steps) for steps in budgets]
    with in_python():
        assert [rules.solve(board, guide, steps) for steps in budgets] == compiled


@needs_kernel
@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=25)
@given(seeds)
def test_small_boards(kind, seed):
    case = small_case(kind, seed, (2, 4, 4, 6))
    check_alike(case.rules, case.board)


@needs_kernel
@settings(max_examples=60)
@given(seeds)
def test_connect_boards_with_and_without_a_guide(seed):
    rng = Rng(seed)
    rules = any_rules(Grid(*rng.choice([(10, 7), (9, 8), (61, 2)])), rng)
    count = rules.grid.place_count - rules.stones.bit_count()
    board = among_stones(rules, shuffled_board(count, count // 2 * 2, rng.choice([(4,), (2, 4, 6)]), rng))
    guide = Deal(board, rules.solve(board, None, MOST_STEPS).line)
    for move in rules.random_game(board, rng)[: rng.below(8)]:
        board = rules.remove(board, move)
    check_alike(rules, board, rng.choice([guide, None]))


@needs_kernel
@settings(max_examples=30)
@given(seeds)
def test_stacked_boards(seed):
    rng = Rng(seed)
    rules = box(*rng.choice([(4, 3, 3), (6, 4, 3), (8, 6, 3)]))
    count = len(rules.shape.spots)
    check_alike(rules, shuffled_board(count, count, rng.choice([(4,), (2, 4, 6), (8,)]), rng))


@needs_kernel
def test_the_largest_board():
    setup = ConnectSetup("giant", flow="outward", stones=4)
    deal = setup.deal()
    board, steps = setup.rules.remove(deal.board, next(setup.rules.pairs(deal.board))), STEPS // 20
    compiled = setup.rules.solve(board, deal, steps)
    with in_python():
        assert setup.rules.solve(board, deal, steps) == compiled
    assert compiled.winnable


def test_python_alone_keeps_its_budget_and_the_deals_that_the_solver_decides():
    with in_python():
        assert kernel.whole_budget() == STEPS
        assert all(digest(code) == RELEASED[code] for code in RELEASED if ":box-1" in code)


def test_a_board_too_wide_for_the_kernel_is_searched_in_python():
    board = shuffled_board(124, 124, (4,), Rng(1))
    assert ConnectRules(Grid(62, 2), "down").solve(board).winnable
