import errno
import gc
import os
import signal
import subprocess
import sys

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

from tests import durability
from tests.killed_host import kill_hosts
from tests.support import click_button, dialog, press


def test_kills_at_random_moments_lose_nothing(tmp_path):
    assert durability.kill_at_random(tmp_path, 2 * len(durability.SCENARIOS)) > 0


def test_a_killed_host_resumes_with_its_guests():
    assert kill_hosts(3) > 0


def test_a_killed_worker_costs_no_move(tmp_path):
    with durability.playing(tmp_path, "table") as player:
        player.until(lambda seen: seen["worker"])
        os.kill(worker := player.seen["worker"], signal.SIGTERM)
        player.until(lambda seen: seen["worker"] not in (None, worker) and seen["finished"])
        assert not player.seen["notices"]
        durability.assert_nothing_lost(tmp_path, "table", player, 0)


@pytest.fixture
def small_disk(tmp_path):
    (disk := tmp_path / "disk").mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=6m", "tmpfs", disk]
    if sys.platform != "linux" or subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("needs the right to mount a small disk")
    yield disk
    subprocess.run(["umount", "--lazy", disk], check=True)


def test_a_disk_that_fills_up_loses_nothing(small_disk):
    with durability.playing(small_disk, "connect") as player:
        player.until(lambda seen: len(seen["log"]) > 4)
        with pytest.raises(OSError) as full, (small_disk / "filler").open("wb", buffering=0) as filler:
            while True:
                filler.write(bytes(4096))
        assert full.value.errno == errno.ENOSPC
        player.until(lambda seen: seen["finished"] >= 12)
        player.kill()
    (small_disk / "filler").unlink()
    assert durability.stored(small_disk, "connect")[0] >= player.seen["finished"]


def test_a_read_only_disk_still_resumes_and_plays(small_disk):
    with durability.playing(small_disk, "connect") as first:
        first.until(lambda seen: len(seen["log"]) > 4)
    [key] = durability.stored(small_disk, "connect")[1]
    subprocess.run(["mount", "-o", "remount,ro", small_disk], check=True)
    with durability.playing(small_disk, "connect") as second:
        second.until(lambda _: True)
        assert second.seen["id"] == key or second.seen["over"]
        second.until(lambda seen: seen["finished"] >= 2)
    assert len(second.seen["notices"]) == 1


def test_statistics_read_a_long_history_a_page_at_a_time(places, make_window):
    durability.fill_with_games(places, 2000)
    press(make_window(), "Ctrl+I")
    click_button(dialog(), "Tables")
    statistics = dialog().tables
    assert sum(row.played for row in statistics.figures.rows.rows) == 2000
    assert (first_page := len(statistics.games.rows.rows)) < 500
    statistics.games.scrollToBottom()
    assert len(statistics.games.rows.rows) > first_page
    click_button(dialog(), "Close")


def test_games_leave_no_objects_behind(make_services, qtbot):
    window = durability.open_quietly(make_services(), "connect")
    qtbot.addWidget(window)

    def census():
        durability.play_games(window, 6)
        window.show_game("connect").stage.board.motion.finish()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        gc.collect()
        ours = [
            each for each in gc.get_objects() if type(each).__name__ in ("TileItem", "Play", "Game", "Panel")
        ]
        return len(ours), len(window.findChildren(QObject))

    for before, after in zip(census(), census(), strict=True):
        assert after <= before + 100, "six games would leave several hundred"
