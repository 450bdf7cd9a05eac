"""Knows whether a puzzle can still be won, and asks the worker only when it has to."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from mahjongconnect.engine.analyst import Analyst
from mahjongconnect.games.pairs.board import Board, Deal, Line
from mahjongconnect.games.pairs.play import Play
from mahjongconnect.games.pairs.rules import DEAD, Verdict, is_won, line_after


class Coach(QObject):
    judged = Signal()

    def __init__(self, analyst: Analyst, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._analyst = analyst
        self._verdicts: dict[Board, Verdict] = {}
        self._asked: Board | None = None
        self._guide: Deal | None = None

    def forget(self) -> None:
        self._analyst.cancel((self, "verdict"))
        self.drop_review()
        self._verdicts.clear()
        self._asked, self._guide = None, None

    def verdict(self, play: Play) -> Verdict | None:
        """The verdict on the board as it lies, or None until `judged` is emitted."""
        known = self._verdicts.get(play.board) or self._deduce(play)
        if known is not None:
            self._verdicts[play.board] = known
            self._guide = Deal(play.board, known.line) if known.line else self._guide
        elif self._asked != play.board:
            self._asked = play.board
            then = partial(self._learn, play.board)
            self._analyst.ask((self, "verdict"), then, _search(play), play.board, self._guide)
        return known

    def review(self, play: Play, then: Callable[[tuple[Verdict, ...]], object]) -> None:
        """Have every step of the play's path judged."""
        from mahjongconnect.games.pairs.review import review

        path = play.path
        boards, moves = [step.board for step in path], [step.pair for step in path[1:]]
        lines = [self._known_line(step.board) or step.line for step in path]
        self._analyst.ask((self, "review"), then, review, play.rules, boards, moves, lines, play.goal)

    def drop_review(self) -> None:
        self._analyst.cancel((self, "review"))

    def _known_line(self, board: Board) -> Line | None:
        known = self._verdicts.get(board)
        return known.line if known else None

    def _deduce(self, play: Play) -> Verdict | None:
        step = play.step
        if step.line is not None:
            return Verdict(True, step.line)
        if step.stuck:
            return DEAD
        if is_won(step.board, play.goal):
            return Verdict(True)
        before = self._verdicts.get(play.steps[play.cursor - 1].board)
        if before is None or step.pair is None:
            return None
        if before.winnable is False:
            return DEAD
        line = line_after(play.rules, before.line, step.pair)
        return None if line is None else Verdict(True, line)

    def _learn(self, board: Board, verdict: Verdict) -> None:
        self._verdicts[board] = verdict
        self._asked = None
        self.judged.emit()


def _search(play: Play) -> Callable[[Board, Deal | None], Verdict]:
    if play.goal is None:
        return play.rules.solve
    from mahjongconnect.games.pairs.goal_search import solve_for

    return partial(solve_for, play.rules, play.goal)
