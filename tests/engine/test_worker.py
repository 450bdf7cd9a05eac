import os
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from mahjongconnect.engine import worker as worker_module
from mahjongconnect.engine.analyst import Analyst
from mahjongconnect.engine.worker import JobError, Worker
from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.games.pairs.difficulty import clear_share
from tests.engine import jobs

ROOT = Path(__file__).parents[2]
PARENT = "from mahjongconnect.engine.worker import Worker; from tests.engine import jobs; import os, sys; "


@pytest.fixture
def worker():
    yield (made := Worker())
    made.close()


def start_instead(monkeypatch, code):
    monkeypatch.setattr(worker_module, "command", lambda: [sys.executable, "-c", code])


def test_it_deals_rates_and_solves_without_qt_or_multiprocessing(worker):
    setup = ConnectSetup("small", 1)
    board = worker.call(setup.deal, ()).board
    assert 0 < worker.call(clear_share, (setup.rules, board)) <= 1
    assert worker.call(setup.rules.solve, (board,)) == setup.rules.solve(board)
    packages = {name.partition(".")[0] for name in worker.call(jobs.modules, ())}
    assert "mahjongconnect" in packages
    assert not packages & {"PySide6", "shiboken6", "multiprocessing", "argparse"}


def test_a_job_cannot_disturb_the_pipes(worker):
    assert worker.call(jobs.chatter, ()) == ""
    large = bytes(range(256)) * 10_000  # with Ctrl+Z and line ends, and larger than a pipe
    assert worker.call(bytes, (large,)) == large


def test_a_job_that_kills_its_process_is_never_run_in_the_window(worker):
    with pytest.raises(JobError, match="died 3 times"):
        worker.call(os._exit, (1,))
    assert worker.call(os.getpid, ()) != os.getpid()


@pytest.mark.parametrize("code", ["raise SystemExit(1)", "print('Not a worker')"])
def test_jobs_are_done_here_when_no_process_will_start(worker, monkeypatch, code):
    start_instead(monkeypatch, code)
    assert worker.call(os.getpid, ()) == os.getpid()


def test_jobs_are_done_here_when_the_program_is_gone(worker, monkeypatch, tmp_path):
    monkeypatch.setattr(worker_module, "command", lambda: [str(tmp_path / "uninstalled")])
    assert worker.call(os.getpid, ()) == os.getpid()


def test_quitting_waits_for_no_job_left_by_a_worker_that_died_while_starting(qtbot, monkeypatch):
    start_instead(monkeypatch, "raise SystemExit(1)")
    begun, finish, finished = threading.Event(), threading.Event(), threading.Event()
    monkeypatch.setattr(worker_module.pickle, "dumps", lambda job: b"")

    def long_job():
        begun.set()
        finish.wait(60)
        finished.set()

    analyst = Analyst()
    analyst.ask("job", print, long_job)
    assert begun.wait(60)
    analyst.close()
    assert not finished.is_set()
    finish.set()
    analyst._thread.join()


def test_quitting_ends_a_worker_that_is_stuck_while_starting(qtbot, monkeypatch):
    start_instead(monkeypatch, "import time; time.sleep(600)")
    analyst = Analyst()
    analyst.ask("job", print, bytes, bytes(1_000_000))
    qtbot.waitUntil(lambda: analyst.worker_pid is not None, timeout=30_000)
    process = analyst._worker._process
    analyst.close()
    assert process.returncode is not None
    qtbot.waitUntil(lambda: not analyst._thread.is_alive(), timeout=30_000)


@pytest.mark.parametrize("job", ["search_for_ever", "stay_in_c"])
def test_it_exits_with_a_killed_parent_in_mid_search(tmp_path, job):
    sign = tmp_path / "searching"
    code = PARENT + f"Worker().call(jobs.{job}, (sys.argv[1],))"
    with subprocess.Popen([sys.executable, "-c", code, sign], stderr=subprocess.PIPE, cwd=ROOT) as parent:
        while not sign.exists() and parent.poll() is None:
            time.sleep(0.02)
        parent.kill()
        # The worker shares this pipe, which ends only when both have.
        assert parent.communicate(timeout=30) == (None, b"")
    assert sign.exists()


def test_it_serves_a_program_that_has_no_standard_streams(tmp_path):
    answer = tmp_path / "answer"
    code = PARENT + "assert sys.stdout is sys.stderr is None; "
    code += "open(sys.argv[1], 'w').write(str(Worker().call(os.getpid, ()) != os.getpid()))"
    if sys.platform == "win32":
        windowed = [Path(sys.executable).with_name("pythonw.exe")]
    else:
        windowed = ["sh", "-c", 'exec "$0" "$@" <&- >&- 2>&-', sys.executable]
    subprocess.run([*windowed, "-c", code, answer], cwd=ROOT, check=True, timeout=60)
    assert answer.read_text() == "True"


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows opens a window for a console")
def test_it_opens_no_console_for_a_program_that_has_none():
    code = PARENT + "sys.exit(Worker().call(jobs.has_console_window, ()))"
    detached = subprocess.DETACHED_PROCESS
    assert subprocess.call([sys.executable, "-c", code], cwd=ROOT, creationflags=detached, timeout=60) == 0
