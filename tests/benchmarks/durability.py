"""200 kills; start-up and statistics with 100,000 stored games; memory over 500 games. For Linux."""

import argparse
import os
import statistics
import tempfile
import time
from contextlib import closing
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication

from mahjongconnect.engine.services import Services
from mahjongconnect.storage.places import Places
from tests import durability
from tests.killed_host import kill_hosts
from tests.killed_pad import kill_the_scorer


def kills(root):
    each = 200 // (len(durability.SCENARIOS) + 2)
    playing = each * len(durability.SCENARIOS)
    finished = durability.kill_at_random(root / "games", playing)
    print(f"{playing} kills in {', '.join(durability.SCENARIOS)} lost none of {finished} finished games")
    print(f"{each} kills of the score pad lost none of {kill_the_scorer(root / 'pad', each)} hands")
    os.environ.update({f"XDG_{name}_HOME": str(root / name) for name in ("CONFIG", "DATA", "STATE")})
    hosted = 200 - playing - each
    print(f"{hosted} kills of a host lost nothing and played nothing twice, in {kill_hosts(hosted)} games")


def history(root):
    durability.fill_with_games(Places.under(root / "long"), 100_000)
    starts = {"long": [], "short": []}
    for _ in range(15):
        for name, times in starts.items():
            start = time.perf_counter()
            with durability.playing(root / name, "connect") as player:
                player.until(lambda _: True)
                times.append(time.perf_counter() - start)
    long, short = (1000 * statistics.median(times) for times in starts.values())
    print(
        f"start to first move, median of 15: {long:.0f} ms with 100,000 games, {short:.0f} ms with a new store"
    )
    durability.fill_with_games(Places.under(root / "few"), 200)
    screens(root / "short")  # loads the code, which neither store should pay for
    for title, name in (("200 games", "few"), ("100,000 games", "long")):
        for screen, times in screens(root / name).items():
            median = statistics.median(times)
            print(
                f"{screen} painted with {title}: {times[0]:.0f} ms of CPU at first, median of 7 {median:.0f}"
            )


def screens(folder):
    with closing(Services(Places.under(folder))) as services:
        window = durability.open_quietly(services, "connect")
        shows = {
            "Statistics": window.dialogs.statistics,
            "Achievements": partial(window.dialogs.statistics, achievements=True),
            "Home": window.show_home,
        }
        times = {name: [painted_ms(window, show) for _ in range(7)] for name, show in shows.items()}
        window.close()
    return times


def painted_ms(window, show):
    QApplication.processEvents()
    start = time.process_time()
    show()
    (QApplication.activeModalWidget() or window).grab()
    spent = 1000 * (time.process_time() - start)
    if box := QApplication.activeModalWidget():
        box.close()
    return spent


def memory(root):
    def resident(pid):
        return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20

    with closing(Services(Places.under(root))) as services:
        window = durability.open_quietly(services, "connect")
        for played in range(50, 551, 50):
            durability.play_games(window, 50)
            ours, worker = resident("self"), resident(services.analyst.worker_pid)
            print(f"after {played} games: window {ours:.1f} MiB, worker {worker:.1f} MiB", flush=True)
        window.close()


def main():
    parts = {part.__name__: part for part in (kills, history, memory)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    part = parts[parser.parse_args().part]
    application = QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        part(Path(folder))
    application.quit()


if __name__ == "__main__":
    main()
