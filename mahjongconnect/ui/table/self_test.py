"""The table's part of `self-test`."""

from mahjongconnect.core.seeds import FIRST_SEED
from mahjongconnect.engine.opening import Opening
from mahjongconnect.engine.table.setup import command_setup
from mahjongconnect.games.table.cases import read_hand
from mahjongconnect.games.table.rules import preset
from mahjongconnect.ui.kit.commands import Command
from mahjongconnect.ui.kit.entry import Shell
from mahjongconnect.ui.kit.probe import require, wait_until
from mahjongconnect.ui.table.page import TablePage


def exercise(shell: Shell) -> None:
    """Play a quick hand to its score sheet on the worker's hints, against its bots."""
    services = shell.services
    shell.begin(Opening("table", command_setup("quick", 4, FIRST_SEED, services.preferences.settings)))
    page = shell.page
    assert isinstance(page, TablePage)

    def play_on() -> object:
        shell.run(Command.TAKE_HINT)
        return page.sheet

    wait_until(play_on, "the score sheet")
    require(page.table.tiles and not page.grab().isNull(), "the table was not drawn")
    sitting = page.controller.sitting
    require(sitting and sitting.game.over and sitting.hints, "the hand was not played to its end")
    require(services.statistics.summaries("table"), "the game was not stored")
    riichi = preset("riichi")  # its scoring library is loaded late, and a build could lack it
    require(riichi.score(read_hand(riichi.patterns[0].example, riichi)).legal, "a Riichi hand was not scored")
