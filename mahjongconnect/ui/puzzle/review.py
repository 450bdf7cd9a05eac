"""Review of a puzzle: where it could still be won, where it was lost, and what would have won."""

from itertools import accumulate

from PySide6.QtWidgets import QDialog, QHBoxLayout, QVBoxLayout, QWidget

from mahjongconnect.engine.puzzle.coach import Coach
from mahjongconnect.engine.services import Services
from mahjongconnect.games.pairs.board import Pair, Push
from mahjongconnect.games.pairs.challenge import Challenge
from mahjongconnect.games.pairs.play import Play, Step
from mahjongconnect.games.pairs.review import losses
from mahjongconnect.games.pairs.rules import Verdict, is_won, obstacle
from mahjongconnect.ui.board.art import Mark
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.timeline import TimelineBar, Tone
from mahjongconnect.ui.kit.widgets import announce, button, fit_over, label
from mahjongconnect.ui.kit.words import face_name
from mahjongconnect.ui.puzzle.beacon import Beacons
from mahjongconnect.ui.puzzle.board import PuzzleBoard
from mahjongconnect.ui.puzzle.challenges import outlook
from mahjongconnect.ui.puzzle.plans import Plan

_STEP_MS = 750
_TONES = {True: Tone.GOOD, False: Tone.BAD, None: Tone.PLAIN}


class ReviewDialog(QDialog):
    """Accepted means: try again from `position`."""

    def __init__(self, play: Play, plan: Plan, title: str, services: Services, parent: QWidget) -> None:
        super().__init__(parent)
        self._play = play
        self._plan = plan
        self.verdicts: tuple[Verdict, ...] = ()
        self.losing: dict[int, range] = {}  # from each last winnable position, those that may have lost it
        self.position = play.cursor
        self._line: list[Step] = []  # while a winning line is being shown in place of the game
        self.setWindowTitle(tr("Review: {game}").format(game=title))
        self.board = PuzzleBoard(services.preferences.settings)
        self._beacons = Beacons(self.board)
        self._for_goal = isinstance(play.setup, Challenge)
        self.headline, self.detail = label(scale=1.2, bold=True, wrap=True), label(wrap=True)
        self.detail.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.bar = TimelineBar(_STEP_MS)
        self.jump = button(tr("&Losing Move"), self._jump)
        self.watch = button("", self._toggle_line)
        self.retry = button(tr("&Try Again from Here"), self.accept)
        self.retry.setToolTip(tr("As practice, which changes no statistic"))
        self._lay_out()
        fit_over(self, parent)
        self._show_course(self.position)
        self.bar.moved.connect(self._show)
        self._coach = Coach(services.analyst, self)
        self._coach.review(play, self._judged)

    def done(self, result: int) -> None:
        self._coach.forget()
        self.bar.set_playing(False)
        super().done(result)

    def _lay_out(self) -> None:
        buttons, below, rows = QHBoxLayout(), QVBoxLayout(), QVBoxLayout(self)
        for each in (self.jump, self.watch, self.retry):
            buttons.addWidget(each)
        buttons.addStretch()
        buttons.addWidget(button(tr("Close"), self.reject))
        below.setContentsMargins(12, 4, 12, 12)
        for widget in (self.headline, self.detail, self.bar):
            below.addWidget(widget)
        below.addLayout(buttons)
        rows.setContentsMargins(0, 0, 0, 0)
        rows.addWidget(self.board, 1)
        rows.addLayout(below)
        self.bar.setFocus()

    def _judged(self, verdicts: tuple[Verdict, ...]) -> None:
        self.verdicts = verdicts
        self.losing = {loss.start: loss for loss in losses(verdicts)}
        untouched = self.position == self._play.cursor
        lost = verdicts[-1].winnable is False
        self._show_course(max(self.losing) if untouched and lost and self.losing else self.position)

    def _show_course(self, position: int) -> None:
        if self._line:
            self.bar.timeline.set_course([Tone.GOOD] * len(self._line))
        else:
            tones = [_TONES[verdict.winnable] for verdict in self.verdicts] or [Tone.PLAIN] * len(
                self._play.path
            )
            self.bar.timeline.set_course(tones, list(self.losing))
        self.bar.go_to(position)
        self._show(position)

    def _jump(self) -> None:
        target = next((index for index in self.losing if index > self.position), min(self.losing))
        self._line = []
        self._show_course(target)

    def _toggle_line(self) -> None:
        position = self.position
        if self._line:
            self._line = []
            self._show_course(position)
            return
        line, start = self._winning_line(position), self._play.steps[position].board
        boards = accumulate(line, self._play.rules.remove, initial=start)
        self._line = [Step(board, pair, None) for board, pair in zip(boards, (None, *line), strict=True)]
        self._show_course(0)
        self.bar.set_playing(True)

    def _winning_line(self, position: int) -> tuple[Pair, ...]:
        """Led, where the rules allow, by a pair that uses one of the tiles that the player took."""
        line, rules, steps = self.verdicts[position].line, self._play.rules, self._play.path
        taken = steps[position + 1].pair if position + 1 < len(steps) else None
        if taken is None or rules.tiles_move:
            return line
        board = steps[position].board
        telling = next(
            (pair for pair in line if set(pair) & set(taken) and not obstacle(rules, board, pair)), line[0]
        )
        return (telling, *(pair for pair in line if pair != telling))

    def _right_partners(self, position: int) -> set[int]:
        """The tiles that the winning line pairs with the two taken, unless it opens with such a pair."""
        taken, line = set(self._play.steps[position + 1].pair or ()), self._winning_line(position)
        if self._for_goal or self._play.rules.tiles_move or taken & set(line[0]):
            return set()
        return {place for pair in line if taken & set(pair) for place in pair} - taken

    def _show(self, index: int) -> None:
        steps = self._line or self._play.path
        step, coming = steps[index], steps[index + 1].pair or () if index + 1 < len(steps) else ()
        if step.pair and self.board.board == steps[index - 1].board:
            self.board.take(step.pair, step.board)
        elif coming and self.board.board == steps[index + 1].board:
            self.board.put_back(coming, step.board)
        else:
            self.board.show_board(self._plan, step.board)
        if not self._line:
            self.position = index
        losing = not self._line and self._surely_lost_at(index)
        self.board.mark(Mark.SELECTED, () if losing or self._line else coming)
        self.board.mark(Mark.BLOCKER, coming if losing else ())
        better = self._winning_line(index)[0] if losing else coming if self._line else ()
        self.board.mark(Mark.HINT, better)
        self.board.trace(better or (coming if isinstance(coming, Push) else None))
        self.board.mark(Mark.TWIN, self._right_partners(index) if losing else ())
        self._beacons.show(self._play.setup)
        headline, detail = self._words(index)
        self.headline.setText(headline)
        self.detail.setText(detail)
        if not self.bar.playing:
            announce(self, f"{headline} {detail}")
        winnable = bool(self.verdicts and self.verdicts[self.position].line)
        self.jump.setEnabled(bool(self.losing))
        self.watch.setEnabled(winnable)
        self.watch.setText(tr("Back to My &Moves") if self._line else tr("&Watch the Winning Line"))
        self.retry.setEnabled(not is_won(self._play.steps[self.position].board, self._play.goal))

    def _words(self, index: int) -> tuple[str, str]:
        if self._line:
            left = len(self._line[index].board)
            return tr("A winning line"), trn("{n} tile left", "{n} tiles left", left)
        path = self._play.path
        if not self.verdicts:
            return tr("The coach is thinking…"), ""
        if self._surely_lost_at(index):
            taken, better = (
                self._face(index, pair) for pair in (path[index + 1].pair, self._winning_line(index)[0])
            )
            text = tr(
                "You took the pair marked with crosses ({taken}). "
                "The pair in dashed gold ({better}) would have kept the board winnable."
            )
            if push := self._plan.describe_push(self._winning_line(index)[0]):
                text += " " + push
            if self._for_goal:
                text = tr(
                    "You took the pair marked with crosses ({taken}). "
                    "The pair in dashed gold ({better}) would have kept the goal in reach."
                )
            elif self._right_partners(index):
                text += " " + tr("The two that you took were needed later, for their twins in double frames.")
            headline = tr("Move {number} is where the board was lost")
            if self._for_goal:
                headline = tr("Move {number} put the goal out of reach")
            return headline.format(number=index + 1), text.format(taken=taken, better=better)
        if loss := next((loss for loss in self.losing.values() if index in loss), None):
            headline = tr("The board was lost between move {first} and move {last}")
            if self._for_goal:
                headline = tr("The goal went out of reach between move {first} and move {last}")
            return headline.format(first=loss.start + 1, last=loss.stop), self._outlook(index)
        headline = (
            tr("After move {number} of {count}").format(number=index, count=len(path) - 1)
            if index
            else tr("The deal")
        )
        return headline, self._outlook(index)

    def _surely_lost_at(self, index: int) -> bool:
        return len(self.losing.get(index, ())) == 1

    def _outlook(self, index: int) -> str:
        return " ".join(filter(None, (self._standing(index), self._next_move(index))))

    def _standing(self, index: int) -> str:
        winnable = self.verdicts[index].winnable
        if self._for_goal:
            return outlook(winnable, is_won(self._play.steps[index].board, self._play.goal))
        if not self._play.steps[index].board.mask:
            flawless = all(verdict.winnable for verdict in self.verdicts)
            return tr("Cleared, and winnable at every step.") if flawless else tr("Cleared.")
        if winnable is None:
            return tr("The coach does not know whether the board can be cleared from here.")
        return (
            tr("The board can be cleared from here.")
            if winnable
            else tr("The board cannot be cleared from here.")
        )

    def _next_move(self, index: int) -> str:
        if index == self._play.cursor:
            return ""
        pair = self._play.steps[index + 1].pair
        return (
            tr("Next you took {face}.").format(face=self._face(index, pair))
            if pair
            else tr("Next you shuffled.")
        )

    def _face(self, index: int, pair: Pair | None) -> str:
        assert pair is not None, "a shuffle never loses a board"
        return face_name(self._play.steps[index].board.faces[pair[0]], self._plan.garden_style)
