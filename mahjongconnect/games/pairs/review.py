"""A verdict on every position of a game, from as few searches as possible."""

from collections.abc import Sequence
from itertools import pairwise

from mahjongconnect.games.pairs.board import Board, Deal, Line, Pair
from mahjongconnect.games.pairs.goal_search import solve_for
from mahjongconnect.games.pairs.goals import Goal
from mahjongconnect.games.pairs.rules import DEAD, UNKNOWN, Rules, Verdict, clears, line_after
from mahjongconnect.games.pairs.solver.kernel import whole_budget

MAX_UNKNOWNS = 3  # between two shuffles; each costs a whole budget
MOVING_SHARE = 4  # of the budget: long searches are common where tiles move, and a review makes several


def review(
    rules: Rules,
    boards: Sequence[Board],
    moves: Sequence[Pair | None],
    lines: Sequence[Line | None],
    goal: Goal | None = None,
) -> tuple[Verdict, ...]:
    """`moves[i]` led from `boards[i]` to the next, and is None for a shuffle. `lines` are known wins."""
    starts = [0, *(index for index, move in enumerate(moves, 1) if move is None), len(boards)]
    verdicts: list[Verdict] = []
    for start, end in pairwise(starts):
        pairs = [move for move in moves[start : end - 1] if move]
        verdicts += _review_run(rules, boards[start:end], pairs, lines[start:end], goal)
    return tuple(verdicts)


def losses(verdicts: Sequence[Verdict]) -> list[range]:
    """Each time that the board was lost, the positions whose next move may have done it: one, if that is known."""
    decided = [index for index, verdict in enumerate(verdicts) if verdict.winnable is not None]
    return [range(a, b) for a, b in pairwise(decided) if verdicts[a].winnable and not verdicts[b].winnable]


def _review_run(
    rules: Rules,
    boards: Sequence[Board],
    moves: Sequence[Pair],
    lines: Sequence[Line | None],
    goal: Goal | None,
) -> list[Verdict]:
    """With no shuffle, all before a winnable position is winnable, and all after a dead one is dead."""
    last_won, line = _last_known(rules, boards, lines, goal)
    first_dead = len(boards)
    unknown: set[int] = set()
    while True:
        while 0 <= last_won < len(moves) and (rest := line_after(rules, line, moves[last_won])) is not None:
            last_won, line = last_won + 1, rest
        untried = [index for index in range(last_won + 1, first_dead) if index not in unknown]
        if not untried or len(unknown) == MAX_UNKNOWNS:
            break
        if unknown:
            untried = [index for index in untried if index < min(unknown)] or untried
        # Where tiles move only late positions are quick to prove dead, so walk back instead of halving.
        index = untried[-1 if rules.tiles_move and not unknown else len(untried) // 2]
        guide = Deal(boards[last_won], line) if last_won >= 0 else None
        steps = whole_budget() // (MOVING_SHARE if rules.tiles_move else 1)
        board = boards[index]
        verdict = solve_for(rules, goal, board, guide) if goal else rules.solve(board, guide, steps)
        if verdict.winnable:
            last_won, line = index, verdict.line
        elif verdict.winnable is None:
            unknown.add(index)
        else:
            first_dead = index
    won = [Verdict(True, (*moves[index:last_won], *line)) for index in range(last_won + 1)]
    return won + [UNKNOWN] * (first_dead - len(won)) + [DEAD] * (len(boards) - first_dead)


def _last_known(
    rules: Rules, boards: Sequence[Board], lines: Sequence[Line | None], goal: Goal | None
) -> tuple[int, Line]:
    for index in reversed(range(len(boards))):
        line = lines[index] or ()
        if clears(rules, boards[index], line, goal):
            return index, line
    return -1, ()
