"""Frames a second at the table, at 1440 × 900, while the hint key plays at the fastest pace.

Needs a screen at least that large. The gaps between frames leave out the pauses in which nothing moves. They are
given by the wall clock and, since that suffers when the machine is busy, in CPU time of the window's thread.
"""

import tempfile
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import QEvent, QTimer

from mahjongconnect.engine.opening import Opening
from mahjongconnect.engine.services import Services
from mahjongconnect.engine.table.settings import PACES
from mahjongconnect.engine.table.setup import TableSetup
from mahjongconnect.games.table.rules import preset
from mahjongconnect.storage.places import Places
from mahjongconnect.ui.shell.app import Application, open_window
from tests.benchmarks.window import Paints, between, report, wait

TABLES = (("traditional", 4), ("riichi", 4), ("quick", 6))
FRAMES = 1000  # at each, and a few more


class Gaps(Paints):
    """Between frames that belong to one spell of movement."""

    def __init__(self, table):
        super().__init__(table)
        self.gaps, self._motion = [], table.motion
        table.motion.findChild(QTimer).timeout.connect(self._end_spell)

    def eventFilter(self, watched, event):
        super().eventFilter(watched, event)
        if event.type() == QEvent.Type.Paint and len(self.frames) > 1:
            self.gaps.append(between(self.frames.pop(0), self.frames[0]))
        return False

    def _end_spell(self):
        if not self._motion.active:
            self.frames.clear()
            self._stepped = False


def play(page, gaps, rules):
    page.controller.start(TableSetup(rules, ("greedy",) * (rules.players - 1), "frames"))
    gaps.frames.clear()
    gaps.gaps.clear()
    while len(gaps.gaps) < FRAMES:
        wait(0.2)
        if page.sheet:
            page.sheet.buttons[0].click()
        elif page.table.takes_input and page.controller.choices:
            page.controller.take_hint()
    report(f"{rules.preset}, {rules.players} seats: frame to frame", gaps.gaps)
    wall, cpu = (sum(each) / len(each) for each in zip(*gaps.gaps, strict=True))
    print(f"  {1 / wall:.1f} frames a second, {1000 * cpu:.1f} ms of CPU each", flush=True)


def main():
    application = Application()
    with tempfile.TemporaryDirectory() as folder, closing(Services(Places.under(Path(folder)))) as services:
        services.preferences.remember(
            sound=False, tips_seen=["table"], table_pace=PACES[-1], table_guide=True
        )
        window = open_window(
            services, Opening("table", TableSetup(preset("quick"), ("greedy",) * 3, "frames"))
        )
        window.resize(1440, 900)
        wait(1)
        gaps = Gaps(window.page.table)
        for name, players in TABLES:
            play(window.page, gaps, preset(name, players=players))
        window.close()
    application.quit()


if __name__ == "__main__":
    main()
