from dataclasses import dataclass, field

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mahjongconnect.core.rng import Rng
from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.games.pairs.review import MAX_UNKNOWNS, review
from mahjongconnect.games.pairs.rules import UNKNOWN, clears
from tests.games.pairs.boards import KINDS, Case, seeds, small_case


def play(rules, board, rng):
    boards, moves = [board], list(rules.random_game(board, rng))
    for pair in moves:
        boards.append(rules.remove(boards[-1], pair))
    return boards, moves


@dataclass
class Watched:
    """Rules whose searches are counted, and fail on some boards."""

    rules: object
    too_hard: list
    asked: list = field(default_factory=list)

    def __getattr__(self, name):
        return getattr(self.rules, name)

    def solve(self, board, guide, steps):
        self.asked.append(board)
        return UNKNOWN if board in self.too_hard else self.rules.solve(board, guide, steps)


@pytest.fixture(scope="module", params=["none", "down"])
def lost_game(request):
    setup = ConnectSetup("small", 1, level="hard", flow=request.param)
    board = setup.deal().board
    games = (play(setup.rules, board, Rng(number)) for number in range(100))
    return setup.rules, *next(game for game in games if game[0][-1].mask and len(game[1]) > 8)


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=30)
@given(seeds, st.booleans())
def test_every_verdict_is_right(kind, seed, false_lines):
    case = small_case(kind, seed)
    boards, moves = play(case.rules, case.board, Rng(seed))
    lines = [((0, 1),) if false_lines else None] * len(boards)
    for board, verdict in zip(boards, review(case.rules, boards, moves, lines), strict=True):
        Case(case.rules, board).check(verdict)


def test_a_shuffle_brings_a_dead_game_back(lost_game):
    rules, boards, moves = lost_game
    deal = rules.reshuffle(boards[-1], Rng(1))
    more_boards, more_moves = play(rules, deal.board, Rng(2))
    lines = [None] * len(boards) + [deal.line] + [None] * len(more_moves)
    verdicts = review(rules, boards + more_boards, [*moves, None, *more_moves], lines)
    assert [verdict.winnable for verdict in verdicts] == [
        rules.solve(b).winnable for b in boards + more_boards
    ]
    assert (verdicts[len(boards) - 1].winnable, verdicts[len(boards)].winnable) == (False, True)


def test_a_won_game_needs_no_search():
    setup = ConnectSetup("large", 1)
    deal, rules = setup.deal(), Watched(setup.rules, [])
    boards = [deal.board]
    for pair in deal.line:
        boards.append(rules.remove(boards[-1], pair))
    verdicts = review(rules, boards, deal.line, [None] * len(boards))
    assert [verdict.line for verdict in verdicts] == [deal.line[index:] for index in range(len(boards))]
    assert not rules.asked


def test_without_gravity_the_losing_move_is_found_by_halving():
    setup = ConnectSetup("large", 1, level="hard")
    boards, moves = play(setup.rules, setup.deal().board, Rng(2))
    rules = Watched(setup.rules, [])
    verdicts = review(rules, boards, moves, [None] * len(boards))
    assert (verdicts[0].winnable, verdicts[-1].winnable) == (True, False)
    assert len(rules.asked) <= len(boards).bit_length()


@settings(max_examples=15)
@given(st.sets(st.integers(0, 30)))
def test_an_unknown_is_never_passed_off_as_an_answer(lost_game, hard):
    rules, boards, moves = lost_game
    watched = Watched(rules, [board for index, board in enumerate(boards) if index in hard])
    verdicts = review(watched, boards, moves, [None] * len(boards))
    for board, verdict in zip(boards, verdicts, strict=True):
        assert verdict.winnable is not False or rules.solve(board).winnable is False
        assert not verdict.winnable or clears(rules, board, verdict.line)
    failed = sum(board in watched.too_hard for board in watched.asked)
    assert failed <= MAX_UNKNOWNS
    assert failed or UNKNOWN not in verdicts
