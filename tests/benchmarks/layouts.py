"""Solitaire's deals, import and gallery: python -m tests.benchmarks.layouts"""

import os
import statistics
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from mahjongconnect.games.solitaire.setup import LEVELS, SolitaireSetup
from mahjongconnect.games.solitaire.surprise import surprise_layout
from mahjongconnect.storage.layouts.built_in import built_in_layouts
from mahjongconnect.storage.layouts.files import export_layout, read_boards
from mahjongconnect.storage.layouts.library import LayoutLibrary
from mahjongconnect.ui.solitaire.gallery import SolitaireDialog
from mahjongconnect.ui.solitaire.importing import ImportDialog
from tests.games.solitaire.shapes import layout_of, line_clears, numbered_layout


def cpu_ms(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - start)


def report(name, times):
    print(
        f"{name}: median {statistics.median(times):.1f} ms, worst {max(times):.1f} ms of CPU ({len(times)} runs)"
    )


def listing(library):
    """Run first, while nothing is cached."""
    print(f"Listing the built-in layouts: {cpu_ms(library.entries):.1f} ms of CPU")
    print(f"Then finding one by name: {cpu_ms(library.find, 'Top Hat'):.1f} ms of CPU")


def every_layout():
    for level in LEVELS:
        setups = [SolitaireSetup(layout, "benchmark", level) for layout in built_in_layouts()]
        report(f"A {level} deal of each built-in layout", [cpu_ms(setup.deal) for setup in setups])
        assert all(line_clears(setup.layout.shape, setup.deal()) for setup in setups)
    report("Making a surprise", [cpu_ms(surprise_layout, str(n)) for n in range(200)])


def deals(library):
    turtle = library.find("turtle")
    report("Normal Turtle deal", [cpu_ms(SolitaireSetup(turtle, str(n)).deal) for n in range(300)])
    block = layout_of([(2 * x, 2 * y, z) for x in range(10) for y in range(10) for z in range(10)])
    for level in LEVELS:
        report(f"1,000 tiles, {level}", [cpu_ms(SolitaireSetup(block, str(n), level).deal) for n in range(5)])


def refusals(folder):
    """Files of nearly 10 MB, each made of what is slowest for one reader."""
    fillings = (
        ("kmahjongg-layout-v1.1\nw1\nh1\nd1\n", ".\n"),
        ("kmahjongg-layout-v1.0\n", "#\n"),
        ("kmahjongg-layout-v1.0\n", " "),
        ("Kyodai 6.0\n", "1 "),
        ("<mahjongg><map>", '<tile x="1" y="2"/>'),
        ("<mahjongg><map>", "<a>"),
        ("<mahjongg>", "<!--"),
        ("[", "[],"),
        ("x", "\n"),
        ("", "0 0 0\n"),
    )
    times = []
    for head, unit in fillings:
        (path := folder / "large").write_text(head + unit * (9_900_000 // len(unit)) + "x")
        times.append(cpu_ms(list, read_boards(path)))
    report("Refusing a 10 MB file", times)


def importing(library, folder):
    for number in range(1000):
        export_layout(numbered_layout(number), folder / f"{number}.layout")
    ticks, start = [time.perf_counter()], time.process_time()
    timer = QTimer(interval=10)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start()
    dialog = ImportDialog(library, [folder], None)
    dialog.job.finished.connect(dialog.accept)
    dialog.exec()
    pause = max(later - earlier for earlier, later in pairwise(ticks))
    print(
        f"{dialog.job.outcome.added} files imported in {time.perf_counter() - ticks[0]:.1f} s "
        f"({time.process_time() - start:.1f} s of CPU); longest pause of the window {1000 * pause:.0f} ms"
    )


def gallery(app, library):
    library.add(map(numbered_layout, range(1000, 2000)))
    start = time.process_time()
    dialog = SolitaireDialog(library, SolitaireSetup(library.find("turtle"), "a"), {}, (), None)
    dialog.show()
    app.processEvents()
    print(
        f"Gallery of {len(dialog.model.shown)} opened in {1000 * (time.process_time() - start):.0f} ms of CPU"
    )
    bar = dialog.cards.verticalScrollBar()

    def frame(change, value):
        change(value)
        app.processEvents()

    report("Scrolling, a frame", [cpu_ms(frame, bar.setValue, at) for at in range(0, bar.maximum(), 120)])
    report(
        "Searching, a key",
        [cpu_ms(frame, dialog.finder.search.setText, "layout 19"[:n]) for n in range(1, 10)],
    )


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = QApplication([])
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        library = LayoutLibrary(folder / "layouts.sqlite3")
        listing(library)
        every_layout()
        deals(library)
        refusals(folder)
        importing(library, folder / "files")
        gallery(app, library)


if __name__ == "__main__":
    main()
