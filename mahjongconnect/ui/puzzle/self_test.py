"""A puzzle's part of `self-test`."""

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication

from mahjongconnect.engine.opening import Opening
from mahjongconnect.games.pairs.play import Outcome
from mahjongconnect.games.pairs.rules import Setup, Verdict
from mahjongconnect.ui.kit.entry import Shell
from mahjongconnect.ui.kit.probe import click, require, wait_until
from mahjongconnect.ui.puzzle.page import PuzzlePage


def clear(shell: Shell, setup: Setup) -> None:
    """Win by clicking the pairs that the worker process finds."""
    shell.begin(Opening(setup.game, setup))
    page, analyst = shell.page, shell.services.analyst
    assert isinstance(page, PuzzlePage) and page.controller.play is not None
    verdicts: list[Verdict] = []
    analyst.ask("self-test", verdicts.append, setup.rules.solve, page.controller.play.board)
    wait_until(lambda: verdicts, "the solver")
    require(analyst.worker_pid, "the worker process does not start")
    for pair in verdicts[0].line:
        for place in pair:
            click(page.stage.board, page.stage.board.tiles[place].area.center())
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    require(page.controller.play.outcome is Outcome.WON, f"the solver's line did not clear {setup.code}")
    require(shell.services.statistics.won(setup.game, setup.variant, setup.seed), "the win was not stored")
