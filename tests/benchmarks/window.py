"""How quickly the real window answers on the Large Connect board, at 1440 × 900. Needs a screen."""

import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer

from mahjongconnect.core.rng import Rng
from mahjongconnect.engine.opening import Opening
from mahjongconnect.engine.services import Services
from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.storage.places import Places
from mahjongconnect.ui.shell.app import Application, open_window
from mahjongconnect.ui.shell.self_test import click


class Paints(QObject):
    count = 0

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.Paint
        return False


def wait(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def report(name, seconds):
    p99 = statistics.quantiles(seconds, n=100)[98]
    print(
        f"{name}: median {1000 * statistics.median(seconds):.1f} ms, p99 {1000 * p99:.1f} ms, of {len(seconds)}"
    )


def deals():
    for number in range(1, 301):
        start = time.perf_counter()
        ConnectSetup("large", number).deal()
        yield time.perf_counter() - start


def clicks(application, window, paints):
    """Random games at six clicks a second or more, so that earlier animations are still running."""
    controller, board, rng = window.page.controller, window.page.stage.board, Rng("clicks")
    for number in range(1, 5):
        controller.start(ConnectSetup("large", number))
        wait(0.8)
        while pairs := list(controller.play.rules.pairs(controller.play.board)):
            for place in rng.choice(pairs):
                start, painted = time.perf_counter(), paints.count
                click(board, board.tiles[place].area.center())
                while paints.count == painted:
                    application.processEvents()
                yield time.perf_counter() - start
                wait(0.1)


def frames_while_solving(window, paints):
    """Every tile of a full board moves, while the worker deals Hard boards without a break."""
    controller, board, analyst = window.page.controller, window.page.stage.board, window.services.analyst
    controller.start(ConnectSetup("large", 9))

    def keep_busy(_=None):
        analyst.ask("benchmark", keep_busy, ConnectSetup("large", 1, level="hard").deal)

    keep_busy()
    wait(1)
    for tile in board.tiles.values():
        tile.glide(board.motion, board.tiles[0].home, 30_000)
    start, painted = time.perf_counter(), paints.count
    wait(5)
    rate = (paints.count - painted) / (time.perf_counter() - start)
    analyst.cancel("benchmark")
    board.motion.finish()
    return rate


def main():
    report("deal", list(deals()))
    application = Application()
    with tempfile.TemporaryDirectory() as folder, closing(Services(Places.under(Path(folder)))) as services:
        services.preferences.remember(sound=False, tips_seen=["connect"])
        window = open_window(services, Opening("connect", ConnectSetup("large", 1)))
        window.resize(1440, 900)
        window.page.stage.board.viewport().installEventFilter(paints := Paints())
        report("click to painted response", list(clicks(application, window, paints)))
        print(f"with the solver busy: {frames_while_solving(window, paints):.1f} frames a second")
        window.page.controller.choose(0)
        wait(3)
        start, painted = time.process_time(), paints.count
        wait(10)
        used = 100 * (time.process_time() - start)
        print(
            f"idle, the clock running: {used:.2f} ms of CPU a second, {paints.count - painted} paints of the board"
        )
        window.close()


if __name__ == "__main__":
    main()
