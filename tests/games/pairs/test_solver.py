import pickle
from collections import Counter
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mahjongconnect.core.rng import Rng
from mahjongconnect.games.connect.blockers import route_masks
from mahjongconnect.games.connect.field import Field
from mahjongconnect.games.connect.routes import Grid
from mahjongconnect.games.connect.rules import ConnectRules
from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.games.pairs.board import EMPTY, Board, Deal
from mahjongconnect.games.pairs.rules import DEAD, UNKNOWN, Verdict, clears
from mahjongconnect.games.pairs.solver.budget import STEPS
from mahjongconnect.games.pairs.solver.decide import decide
from mahjongconnect.games.solitaire.blockers import Stack, StackBlockers
from mahjongconnect.games.solitaire.layout import Layout, Shape
from mahjongconnect.games.solitaire.rules import SolitaireRules
from mahjongconnect.games.solitaire.setup import SolitaireSetup
from tests.games.pairs.boards import KINDS, Case, box, seeds, shuffled_board, small_case

every_kind = pytest.mark.parametrize("kind", KINDS)


@every_kind
@pytest.mark.parametrize("copies", [(2,), (4,), (2, 4), (2, 6), (2, 2, 4, 8, 12)])
@settings(max_examples=30)
@given(seeds)
def test_agrees_with_exhaustive_search(kind, copies, seed):
    case = small_case(kind, seed, copies)
    case.check(case.rules.solve(case.board))


@every_kind
def test_small_boards_include_wins_and_losses_with_moves_left(kind):
    cases = [small_case(kind, seed) for seed in range(100)]
    found = Counter(
        case.rules.solve(case.board).winnable for case in cases if any(case.rules.pairs(case.board))
    )
    assert min(found[True], found[False]) >= 10


@pytest.mark.parametrize("copies", [(4,), (2, 4, 6), (6, 8)])
@settings(max_examples=100)
@given(seeds, st.booleans())
def test_both_searches_agree_where_exhaustive_search_is_too_slow(copies, seed, stacked):
    board = shuffled_board(36, 36, copies, Rng(seed))
    if stacked:
        rules = box(4, 3, 3)
        start, blockers = Stack(rules.shape, board.mask), StackBlockers(rules.shape, board.mask)
    else:
        rules = ConnectRules(Grid(6, 6))
        start, blockers = Field.of(rules.ground, board.mask), partial(route_masks, rules.grid, 0)
    verdicts = [decide(board, start, given, (), STEPS) for given in (blockers, None)]
    assert verdicts[0].winnable is verdicts[1].winnable is not None
    assert all(clears(rules, board, verdict.line) for verdict in verdicts if verdict.winnable)


@every_kind
@given(seeds)
def test_follows_a_game_from_a_stale_line(kind, seed):
    case = small_case(kind, seed, (2, 4, 4, 6))
    guide = Deal(case.board, case.rules.solve(case.board).line)
    for pair in case.rules.random_game(case.board, Rng(seed)):
        case = case.after(pair)
        case.check(case.rules.solve(case.board, guide))


@every_kind
@given(seeds)
def test_a_guide_is_never_trusted(kind, seed):
    case, rng = small_case(kind, seed, (2, 4, 4, 6)), Rng(seed)
    other = Board.of(rng.shuffled(case.board.faces))
    case.check(case.rules.solve(case.board, Deal(other, case.rules.random_game(other, rng))))


@pytest.mark.parametrize("flow", ["none", "down"])
def test_a_sound_guide_saves_the_search(flow):
    setup = ConnectSetup("large", 2, level="hard", flow=flow)
    deal = setup.deal()
    board = setup.rules.remove(deal.board, deal.line[0])
    assert setup.rules.solve(board, None, 30_000) == UNKNOWN
    assert clears(setup.rules, board, setup.rules.solve(board, deal, 30_000).line)


@every_kind
@given(seeds, st.integers(0, 2_000))
def test_a_short_budget_gives_unknown_or_the_truth(kind, seed, steps):
    case = small_case(kind, seed)
    assert case.rules.solve(case.board, None, steps) in (UNKNOWN, case.rules.solve(case.board))


@pytest.mark.parametrize("rules", [box(2, 2, 1), ConnectRules(Grid(2, 2)), ConnectRules(Grid(2, 2), "down")])
def test_empty_odd_and_bonus_tiles(rules):
    assert rules.solve(Board.of([EMPTY] * 4)) == Verdict(True)
    assert rules.solve(Board.of([1, 1, 1, 2])) == DEAD
    assert rules.solve(Board.of([34, 37, 38, 41])).winnable
    assert rules.solve(Board.of([37, 38, EMPTY, EMPTY])) == DEAD


@pytest.mark.parametrize(
    "rules", [box(20, 10, 5), ConnectRules(Grid(40, 25)), ConnectRules(Grid(40, 25), "down")]
)
@pytest.mark.parametrize("copies", [250, 1000])
def test_a_thousand_tiles_of_few_faces(rules, copies):
    board = shuffled_board(1000, 1000, (copies,), Rng(1))
    assert clears(rules, board, rules.solve(board).line)


@every_kind
def test_question_and_answer_can_be_sent_to_a_worker(kind):
    case = small_case(kind, 1)
    verdict = case.rules.solve(case.board)
    copy = pickle.loads(pickle.dumps(Case(case.rules, case.board)))
    assert pickle.loads(pickle.dumps(copy.rules.solve(copy.board))) == verdict


def test_a_pile_with_too_few_partners_is_dead():
    """The pigeonhole problem, which no search of pairings proves quickly."""
    spots = [(4 * x, 0, 0) for x in range(10)] + [(0, 0, z) for z in range(1, 11)]
    assert SolitaireRules(Shape(tuple(spots))).solve(Board.of([1] * 20), None, STEPS // 5) == DEAD


def test_a_guide_keeps_a_thousand_tiles_cheap():
    setup = SolitaireSetup(Layout("box", "Box", box(20, 10, 5).shape), "1")
    rules, deal = setup.rules, setup.deal()
    board = rules.remove(deal.board, next(pair for pair in rules.pairs(deal.board) if pair not in deal.line))
    assert rules.solve(board, None, 2_000_000) == UNKNOWN
    assert clears(rules, board, rules.solve(board, deal, 2_000_000).line)
