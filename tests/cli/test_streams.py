"""JSON input in every usual form, and output that cannot be written."""

import errno
import io
import json
import os
import subprocess
import sys

import pytest

from mahjongconnect.cli import json_input
from mahjongconnect.cli.main import run

WON, LOST = ({"game": "connect", "rows": rows} for rows in ([[1, 1]], [[1, 2], [2, 1]]))
CASE = {"hand": "123m78p234s99s777z", "win": "9p", "from": "discard"}


@pytest.fixture
def solve(command, tmp_path):
    def solved(text):
        (path := tmp_path / "positions").write_text(text)
        status, output, errors = command("solve", path, "--json")
        return errors if status else [json.loads(line)["winnable"] for line in output.splitlines()]

    return solved


@pytest.mark.parametrize("indent", [None, 2])
def test_objects_and_arrays_read_like_lines(solve, indent):
    long = {**WON, "note": ["x"] * 9000}
    assert solve(json.dumps(long, indent=indent)) == [True]
    assert solve(json.dumps([long, LOST], indent=indent)) == [True, False]
    assert solve("\n".join(json.dumps(each, indent=indent) for each in (LOST, long))) == [False, True]


def test_score_takes_them_too(command, tmp_path):
    (path := tmp_path / "cases").write_text(json.dumps([CASE, CASE], indent=2))
    assert [
        json.loads(line)["total"] for line in command("score", "--cases", path, "--json")[1].splitlines()
    ] == [76] * 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (json.dumps([WON, {"game": "chess"}], indent=1), "Line 1, item 2: "),
        ('{\n "game": "connect",\n "rows": [[1 1]]\n}', "Line 3: This is not valid JSON"),
        (f"{json.dumps(WON)}\n{json.dumps(WON)[:-1]}\n{json.dumps(WON)}\n", "Line 2: This is not valid JSON"),
        (f"\n{json.dumps(WON)[:-1]}\n", "Line 2: This is not valid JSON"),
        ("[" * 100_000, "nested too deeply"),
    ],
    ids=range(5),
)
def test_the_bad_place_is_named(solve, text, cause):
    assert cause in solve(text)


def test_an_endless_line_is_refused_without_reading_it_all(command, monkeypatch):
    stream = io.BytesIO(b"\n[" + b"0," * json_input.MAX_VALUE_BYTES)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(stream))
    status, _, errors = command("solve")
    assert status == 2 and "Line 2" in errors and "10 MB" in errors
    assert stream.tell() <= json_input.MAX_VALUE_BYTES + 2


def test_an_array_past_the_limit_is_refused(solve, monkeypatch):
    monkeypatch.setattr(json_input, "MAX_VALUE_BYTES", 5000)
    assert "at most" in solve(json.dumps([WON] * 200, indent=1))


@pytest.mark.parametrize(
    ("arguments", "status"), [("stats --csv", 0), ("solve", 2), ("deal connect", 0), ("--x", 2)]
)
def test_no_standard_streams_are_no_crash(monkeypatch, arguments, status):
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    assert run(arguments.split()) == status


@pytest.mark.parametrize(("number", "status"), [(errno.EPIPE, 0), (errno.EINVAL, 0), (errno.ENOSPC, 2)])
def test_a_closed_pipe_is_quiet_and_a_full_disk_gets_one_line(monkeypatch, capsys, tmp_path, number, status):
    class Failing(io.TextIOWrapper):
        def write(self, text):
            raise OSError(number, os.strerror(number))

    with Failing((tmp_path / "output").open("wb")) as failing, monkeypatch.context() as patched:
        patched.setattr(sys, "stdout", failing)
        assert run(["deal", "connect"]) == status
    assert capsys.readouterr().err.count("Cannot write the output") == bool(status)


def test_a_reader_that_leaves_early_gets_no_traceback():
    arguments = [sys.executable, "-m", "mahjongconnect", "deal", "connect", "--count", "5000"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.parametrize("flags", [["--from-desktop"], []])
def test_a_double_clicked_save_that_will_not_open_says_so_in_the_window(
    command, monkeypatch, tmp_path, flags
):
    shown = []
    monkeypatch.setattr(
        "mahjongconnect.cli.window.run_window", lambda _, first, *rest: shown.append(first) or 0
    )
    (path := tmp_path / "cut.mjgame").write_text("{")
    status, _, errors = command(*flags, path)
    assert status == (0 if flags else 2)
    assert "Cannot open cut.mjgame" in (str(shown[0]) if flags else errors)
