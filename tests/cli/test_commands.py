import json
import subprocess
import sys

import pytest

from mahjongconnect.cli.commands import commands
from mahjongconnect.engine.puzzle.controller import PuzzleController
from mahjongconnect.games.connect.setup import ConnectSetup


def rows(output):
    return [json.loads(line) for line in output.splitlines()]


@pytest.mark.parametrize("name", commands())
def test_every_command_has_help(command, capsys, name):
    with pytest.raises(SystemExit) as stopped:
        command(name, "--help")
    assert stopped.value.code == 0 and f"mahjongconnect {name}" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["deal"], "game"),
        (["deal", "connect", "--size", "vast"], "vast"),
        (["deal", "connect", "--number", "0"], "from 1 to 999999999"),
        (["deal", "connect", "--number", "999999999", "--count", "2"], "last game number"),
        (["deal", "solitaire", "--seed", " "], "empty"),
        (["deal", "solitaire", "--seed", "x" * 64, "--count", "2"], "66 characters"),
        (["play", "solitaire", "--layout", "nowhere"], "nowhere"),
        (["play", "table", "--rules", "traditional", "--players", "3"], "four"),
        (["stats", "--json", "--csv"], "not allowed"),
        (["connect:small:easy:1"], "easy"),
        (["x" * 500], "not a command"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(qapp, command, arguments, cause):
    status, output, errors = command(*arguments)
    assert (status, output, errors.count("\n")) == (2, "", 1) and cause in errors


def test_count_goes_on_with_the_next_numbers_and_seeds(command):
    connect = rows(
        command("deal", "connect", "--size", "LARGE", "--number", 8, "--count", 2, "--gravity", "--json")[1]
    )
    assert [row["code"] for row in connect] == [f"connect:large:normal:gravity:{number}" for number in (8, 9)]
    assert connect[0]["gravity"] is True
    first, second = rows(
        command("deal", "solitaire", "--layout", "Turtle", "--seed", "a", "--count", 2, "--json")[1]
    )
    assert [second] == rows(command("deal", "solitaire", "--layout", "turtle", "--seed", "a-2", "--json")[1])
    assert len({tile[3] for tile in first["tiles"]}) == 36, (
        "all flowers share one face, and all seasons another"
    )


def test_stats_count_finished_games_only(services, command):
    assert command("stats", "--json") == (0, "", "")
    controller = PuzzleController("connect", ConnectSetup.from_record, services)
    for number, pairs in ((1, 30), (2, 1), (3, 5)):
        controller.start(ConnectSetup("small", number))
        for _ in range(pairs):
            controller.take_hint()
    [row] = rows(command("stats", "--json")[1])
    assert row.items() >= {"game": "connect", "variant": "small", "played": 2, "won": 1, "hints": 31}.items()
    assert command("stats", "--csv")[1].splitlines()[1].startswith("connect,small,2,1,1,")
    assert "connect, small" in command("stats")[1]


def test_stats_leave_a_damaged_file_where_it_is(places, command):
    places.data.mkdir(parents=True)
    places.games.write_text("damaged" * 100)
    status, _, errors = command("stats")
    assert status == 2 and "damaged" in errors and places.games.exists()


def test_only_the_window_commands_load_qt():
    script = (
        "import sys, importlib; from mahjongconnect.cli.main import run;"
        "from mahjongconnect.cli.commands import commands;"
        "[importlib.import_module(module) for module, _ in commands().values()];"
        "run(['deal', 'solitaire']); sys.exit('PySide6' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.returncode == 0 and "Winning line" in done.stdout


def test_self_test_plays_on_throwaway_data(tmp_path, places):
    picture = tmp_path / "window.png"
    arguments = [sys.executable, "-m", "mahjongconnect", "self-test", "--screenshot", picture]
    done = subprocess.run(arguments, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert picture.read_bytes().startswith(b"\x89PNG") and not places.data.exists()
