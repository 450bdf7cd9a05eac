"""second_copy FOLDER LINK MOVES: the real `join` command, played by that many hints."""

import sys
from pathlib import Path

from PySide6.QtCore import QTimer

from mahjongconnect.cli.main import run
from mahjongconnect.storage.places import Places
from mahjongconnect.ui.kit.commands import Command
from mahjongconnect.ui.shell import app
from tests.rooms import MARKUP


class HintTaker:
    def __init__(self, window, most):
        self.window, self.most, self.turns = window, most, set()

    def play(self):
        """True once the game is over."""
        party = self.window.together.party
        if party.under_way and party.latest.moves and party.latest.turn not in self.turns:
            action = self.window.commands.of[Command.TAKE_HINT]
            if action.isEnabled() and len(self.turns) < self.most:
                self.turns.add(party.latest.turn)
                action.trigger()
        return bool(party.records)


def main(folder, link, moves):
    def open_window(services, opening, really=app.open_window):
        services.preferences.remember(sound=False, reduced_motion=True)
        window = really(services, opening)
        player = HintTaker(window, int(moves))
        QTimer(window, interval=20, timeout=lambda: player.play() and window.close()).start()
        return window

    Places.of_user, app.open_window = lambda: Places.under(Path(folder)), open_window
    return run(["join", link, "--name", MARKUP])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
