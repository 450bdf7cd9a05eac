"""Kills the program while hands go on the score pad. Run as a module, it is the scorer, and prints after each hand."""

import os
import random
import subprocess
import sys
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from mahjongconnect.engine.services import Services
from mahjongconnect.games.table.pad.evening import Evening
from mahjongconnect.storage.evenings import EveningStore
from mahjongconnect.storage.places import Places
from mahjongconnect.ui.table.commands import TableCommand
from tests.durability import open_quietly


def keep_score(root):
    application = QApplication([])
    window = open_quietly(Services(Places.under(Path(root))), "connect")
    window.run(TableCommand.PAD)
    if start := getattr(
        application.activeModalWidget(), "start", None
    ):  # the first evening needs its players
        start.click()
    pad = application.activeModalWidget()
    while True:
        if pad.entry is None:
            pad.pad.begin(replace(pad.pad.evening, hands=()))
        QTest.keyClicks(pad.entry.typed, "draw")
        QTest.keyClick(pad.entry.typed, Qt.Key.Key_Return)
        print("noted", flush=True)
        application.processEvents()


def hands_kept(root):
    def refuse(trouble, path):
        raise AssertionError(f"{trouble}: {path}")

    store = EveningStore(Places.under(root).evenings, refuse)
    with closing(store.database):
        return sum(len(Evening.from_json(kept.record).hands) for kept in store.latest())


def kill_the_scorer(root, kills):
    """Returns how many hands were noted along the way."""
    moments, kept = random.Random(1), 0
    for _ in range(kills):
        with subprocess.Popen(
            [sys.executable, "-m", "tests.killed_pad", root],
            stdout=subprocess.PIPE,
            env=os.environ | {"QT_QPA_PLATFORM": "offscreen"},
        ) as scorer:
            try:
                assert scorer.stdout.readline(), "the scorer stopped by itself"
                time.sleep(moments.uniform(0, 0.3))
            finally:
                scorer.kill()
            noted = 1 + len(scorer.stdout.readlines())
        before, kept = kept, hands_kept(root)
        assert 0 <= kept - before - noted <= 1, "a hand was lost, or noted twice"
    return kept


if __name__ == "__main__":
    keep_score(*sys.argv[1:])
