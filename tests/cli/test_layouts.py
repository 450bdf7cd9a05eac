import json

from tests.games.solitaire.shapes import SAMPLES


def test_the_built_in_layouts(command):
    status, output, _ = command("layouts", "--json")
    rows = list(map(json.loads, output.splitlines()))
    assert status == 0 and len(rows) >= 120
    assert {"file": None, "name": "Turtle", "tiles": 144, "layers": 5, "free": 35} in rows
    assert "Turtle: 144 tiles, 5 layers, 35 free\n" in command("layouts")[1]


def test_a_bad_file_or_board_does_not_stop_the_rest(command, tmp_path):
    (mixed := tmp_path / "mixed").write_text(
        '[{"name": "Odd", "map": [[0, [[0, 0]]]]}, {"map": [[0, [[0, [0, 2]]]]]}]'
    )
    status, output, errors = command(
        "layouts", tmp_path / "missing", tmp_path, mixed, SAMPLES / "step", "--json"
    )
    missing, folder, odd, pair, step = map(json.loads, output.splitlines())
    assert status == 2 and len(errors.splitlines()) == 3
    assert "Cannot read" in missing["error"] and "Cannot read" in folder["error"]
    assert odd == {"file": str(mixed), "error": "Odd: The layout has an odd number of tiles (1)."}
    assert pair["name"] == "mixed 2"
    assert step == {"file": str(SAMPLES / "step"), "name": "step", "tiles": 8, "layers": 2, "free": 3}


def dealt(command, *options):
    status, output, _ = command("deal", "solitaire", "--json", *options)
    assert status == 0
    return list(map(json.loads, output.splitlines()))


def test_each_surprise_has_its_own_shape_and_code(command):
    first, second = dealt(command, "--layout", "Surprise", "--seed", "a", "--count", "2")
    assert second["code"] == "solitaire:surprise:symbols:normal:a-2"
    assert [tile[:3] for tile in first["tiles"]] != [tile[:3] for tile in second["tiles"]]
    assert dealt(command, "--layout", "surprise", "--seed", "a-2") == [second]


def test_a_file_keeps_a_name_that_a_later_layout_has(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("arena", "surprise", "turtle"):
        (tmp_path / name).write_text("0 0 0\n0 2 0")
    (tmp_path / "castle").mkdir()
    names = ("arena", "surprise", "turtle", "arena-144", "castle")
    assert [len(dealt(command, "--layout", name)[0]["tiles"]) for name in names] == [2, 2, 144, 144, 144]
