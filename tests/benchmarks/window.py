"""How quickly the real window answers: Large at 1440 × 900, and Giant at 1920 × 1080 while tiles flow.

Needs a screen at least that large. Times are given by the wall clock and, since that suffers when the machine
is busy, in CPU time of the window's thread as well.
"""

import statistics
import tempfile
import time
from contextlib import closing
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer

from mahjongconnect.core.rng import Rng
from mahjongconnect.engine.opening import Opening
from mahjongconnect.engine.services import Services
from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.storage.places import Places
from mahjongconnect.ui.kit.probe import click
from mahjongconnect.ui.shell.app import Application, open_window

LARGE = [ConnectSetup("large", number) for number in range(1, 5)]
GIANT = [ConnectSetup("giant", 1, flow="outward"), ConnectSetup("giant", 2, flow="left", stones=20)]


def now():
    return time.perf_counter(), time.thread_time()


def between(start, end):
    return end[0] - start[0], end[1] - start[1]


class Paints(QObject):
    """Counts a board's paints. A frame is the first paint after a step of its animation."""

    def __init__(self, board):
        super().__init__(board)
        self.count = 0
        self.frames = []
        self._stepped = False
        board.motion.findChild(QTimer).timeout.connect(self._step)
        board.viewport().installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.count += 1
            if self._stepped:
                self._stepped = False
                self.frames.append(now())
        return False

    def _step(self):
        self._stepped = True


def wait(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def report(name, samples):
    wall, cpu = (
        f"median {1000 * statistics.median(each):.1f} ms, p99 {1000 * statistics.quantiles(each, n=100)[98]:.1f} ms"
        for each in zip(*samples, strict=True)
    )
    print(f"{name}, {len(samples)} times: {wall} (CPU: {cpu})")


def deals():
    for number in range(1, 301):
        start = now()
        ConnectSetup("large", number).deal()
        yield between(start, now())


def deal(window, setup):
    window.page.controller.start(setup)
    while window.page.controller.dealing:
        wait(0.1)
    wait(1)


def play(application, window, paints, setups):
    """Random games at eight clicks a second or so, so that tiles are always on the move and the combo never ends."""
    controller, board, rng = window.page.controller, window.page.stage.board, Rng("clicks")
    clicks, frames = [], []
    for setup in setups:
        deal(window, setup)
        # Worked out beforehand, so that it takes no time from a frame.
        line = setup.rules.random_game(controller.play.board, rng)
        paints.frames.clear()
        for place in (place for pair in line for place in pair):
            start, painted = now(), paints.count
            click(board, board.tiles[place].area.center())
            while paints.count == painted:
                application.processEvents()
            clicks.append(between(start, now()))
            wait(0.12)
        frames += [between(*two) for two in pairwise(paints.frames)]
    report("  click to painted response", clicks)
    report("  frame to frame", frames)
    print(f"  {len(frames) / sum(wall for wall, _ in frames):.1f} frames a second")


def frames_while_solving(window, paints, setup):
    """Every tile of a full board moves, while the worker deals Hard boards without a break."""
    board, analyst = window.page.stage.board, window.services.analyst
    deal(window, setup)

    def keep_busy(_=None):
        analyst.ask("benchmark", keep_busy, ConnectSetup("large", 1, level="hard").deal)

    keep_busy()
    wait(1)
    for tile in board.tiles.values():
        tile.glide(board.motion, board.tiles[0].home, 30_000)
    paints.frames.clear()
    wait(5)
    wall, cpu = between(paints.frames[0], paints.frames[-1])
    count = len(paints.frames) - 1
    print(
        f"  every tile moving, the solver busy: {count / wall:.1f} frames a second, {1000 * cpu / count:.1f} ms each"
    )
    analyst.cancel("benchmark")
    board.motion.finish()


def idle(window, paints):
    window.page.controller.choose(0)
    wait(3)
    start, painted = time.process_time(), paints.count
    wait(10)
    used = 100 * (time.process_time() - start)
    print(
        f"  idle, the clock running: {used:.2f} ms of CPU a second, {paints.count - painted} paints in 10 s"
    )


def main():
    report("Large deal", list(deals()))
    application = Application()
    with tempfile.TemporaryDirectory() as folder, closing(Services(Places.under(Path(folder)))) as services:
        services.preferences.remember(sound=False, tips_seen=["connect"])
        window = open_window(services, Opening("connect", ConnectSetup("large", 1)))
        paints = Paints(window.page.stage.board)
        for size, setups in (((1440, 900), LARGE), ((1920, 1080), GIANT)):
            window.resize(*size)
            wait(0.5)
            print(f"{setups[0].size} at {window.width()} × {window.height()}")
            play(application, window, paints, setups)
            frames_while_solving(window, paints, ConnectSetup(setups[0].size, 9))
            idle(window, paints)
        window.close()


if __name__ == "__main__":
    main()
