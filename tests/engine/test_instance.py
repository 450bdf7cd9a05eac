"""One window for each data folder, with real processes."""

import os
import subprocess
import sys
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from mahjongconnect.cli.window import interpret
from mahjongconnect.core.errors import InputError
from mahjongconnect.engine import instance
from mahjongconnect.engine.instance import Instance
from mahjongconnect.ui.shell.app import take_over

ROOT = Path(__file__).parents[2]
# The data folder is given outright, as only Linux lets the environment move it.
LAUNCH = """
import sys; from pathlib import Path; from mahjongconnect.storage.places import Places
Places.of_user = lambda: Places(*map(Path, sys.argv[1:4]))
from mahjongconnect.cli.main import run; sys.exit(run(sys.argv[4:]))"""
HOLD = """
import sys; from pathlib import Path; from mahjongconnect.engine.instance import Instance
held = Instance(Path(sys.argv[1])); print(held.claim([]), flush=True); sys.stdin.read()"""


def python(script, *arguments, **options):
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(
        [sys.executable, "-c", script, *arguments], env=environment, text=True, **pipes, **options
    )


@pytest.fixture
def window(make_window, places):
    with closing(Instance(places.data)) as ours:
        assert ours.claim([])
        made = make_window()
        ours.listen(partial(take_over, made, partial(interpret, made.services)))
        yield made


@pytest.fixture
def launch(qtbot, places, tmp_path):
    def run(*arguments):
        with python(LAUNCH, places.config, places.data, places.logs, *arguments, cwd=tmp_path) as process:
            try:
                qtbot.waitUntil(lambda: process.poll() is not None, timeout=60_000)
            finally:
                process.kill()
            return process.returncode, process.stderr.read()

    return run


def test_a_second_launch_hands_over_its_game_and_raises_the_window(qtbot, window, launch):
    window.showMinimized()
    assert launch("play", "solitaire", "--layout", "turtle", "--seed", "Zoë 麻将") == (0, "")
    qtbot.waitUntil(lambda: window.game == "solitaire")
    assert window.page.record().seed == "Zoë 麻将" and not window.isMinimized()


def test_a_file_is_found_from_the_second_launchs_folder(qtbot, window, launch, tmp_path):
    (tmp_path / "mine.mjgame").write_bytes((ROOT / "tests/samples/table-v1.mjgame").read_bytes())
    before = Path.cwd()
    assert launch("mine.mjgame") == (0, "")
    qtbot.waitUntil(lambda: window.game == "table")
    assert Path.cwd() == before


def test_bad_input_is_told_to_both(window, launch, tmp_path):
    (tmp_path / "cut.mjgame").write_text("{")
    status, errors = launch("cut.mjgame")
    assert status == 2 and "Cannot open cut.mjgame" in errors and errors.count("\n") == 1
    assert "Cannot open cut.mjgame" in window.banners.shown[-1].text


def test_stats_runs_beside_the_window(window, launch):
    assert launch("stats") == (0, "")


def test_a_live_lock_holds_and_a_killed_one_does_not(places, monkeypatch):
    with python(HOLD, places.data) as holder, closing(Instance(places.data)) as ours:
        assert holder.stdout.readline() == "True\n"
        os.utime(places.data / "window.lock", (0, 0))  # however long it has been open
        with monkeypatch.context() as hurried, pytest.raises(InputError, match="does not answer"):
            hurried.setattr(instance, "PATIENCE_SECONDS", 0.2)
            ours.claim([])
        holder.kill()
        holder.wait()
        assert ours.claim([])


@pytest.mark.parametrize("content", ["", "1\n\nanother-host\n"])
def test_a_lock_that_nobody_holds_blocks_no_start(places, content):
    places.data.mkdir(parents=True)
    (places.data / "window.lock").write_text(content)
    with closing(Instance(places.data)) as ours:
        assert ours.claim([])


def test_another_data_folder_has_a_window_of_its_own(window, tmp_path):
    with closing(Instance(tmp_path / "other")) as other:
        assert other.claim([])


@pytest.mark.qt_log_ignore("unexpected locking error", extend=True)  # on Windows
def test_a_folder_that_takes_nothing_blocks_no_start(tmp_path):
    (tmp_path / "file").touch()
    with closing(Instance(tmp_path / "file" / "data")) as ours:
        assert ours.claim([])
