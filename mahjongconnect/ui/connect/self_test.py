"""Connect's part of `self-test`."""

from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.ui.kit.entry import Shell
from mahjongconnect.ui.puzzle.self_test import clear


def exercise(shell: Shell) -> None:
    clear(shell, ConnectSetup("small", 1))
