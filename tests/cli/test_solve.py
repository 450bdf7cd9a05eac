import io
import json
from pathlib import Path

import pytest

from mahjongconnect.games.connect.rules import ConnectRules
from mahjongconnect.games.pairs.rules import UNKNOWN
from tests import reference


def connect(*rows, **more):
    return {"game": "connect", "rows": rows, **more}


def solitaire(*tiles, **more):
    return {"game": "solitaire", "tiles": tiles, **more}


def cleared_by(position, line):
    if position["game"] == "solitaire":
        rules, tiles = reference.Solitaire(), {(x, y, z): face for x, y, z, face in position["tiles"]}
    else:
        rows = position["rows"]
        flow = position.get("flow", "down" if position.get("gravity") else "none")
        stones = frozenset(map(tuple, position.get("stones", ())))
        rules = reference.Connect(len(rows[0]), len(rows), flow, stones, position.get("push", False))
        tiles = {(r, c): face for r, row in enumerate(rows) for c, face in enumerate(row) if face is not None}
    return rules.cleared_by({address: str(face) for address, face in tiles.items()}, line)


@pytest.fixture
def solve(command, monkeypatch):
    def call(*positions, flags=("--json",)):
        text = "".join(json.dumps(position) + "\n" for position in positions)
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        return command("solve", *flags)

    return call


@pytest.mark.parametrize("game", ["connect", "solitaire", "moving"])
def test_positions_with_known_verdicts(command, game):
    path = Path(__file__).with_name(f"{game}-positions.jsonl")
    status, output, errors = command("solve", path, "--json")
    assert (status, errors) == (0, "")
    for question, answer in zip(path.read_text().splitlines(), output.splitlines(), strict=True):
        position, verdict = json.loads(question), json.loads(answer)
        assert verdict["winnable"] is position["winnable"]
        assert not position["winnable"] or cleared_by(position, verdict["line"])


@pytest.mark.parametrize(
    ("position", "winnable"),
    [
        (connect([34, 35]), False),
        (connect([-1, 10**30, 10**30, -1], note="ignored"), True),
        (connect([1, 1, 1]), False),
        (connect([1, 2], [2, 1]), False),
        (connect([1, 2], [3, 3], [2, 1]), True),
        (connect([3, 3], [1, 2], [2, 1], gravity=True), False),
        (connect([1, 2], [None, None], [2, 1], gravity=True), True),
        (connect([3, 3], [1, 2], [None, None], [2, 1], gravity=True), True),
        (connect([1, 2], [3, 3], [2, 1], gravity=True), False),
        (connect([1, None, 1], stones=[[0, 1]]), True),
        (connect([1, None, 1], stones=[[0, 1]], push=True), False),
        (connect([1, 2, None], [3, 1, 3], [None, 2, None], flow="down", gravity=True), True),
        (connect([1] * 100, flow="left"), True),
        (solitaire([0, 0, 0, 38], [4, 0, 0, 39]), False),
        (solitaire([1, 1, 7, 5], [0, 0, 0, 5]), False),
        (solitaire([4, -9, -1, 5], [-2, -9, -1, 5], [0, -9, -1, 6], [2, -9, -1, 6]), True),
    ],
)
def test_verdicts(solve, position, winnable):
    verdict = json.loads(solve(position)[1])
    assert verdict["winnable"] is winnable
    assert cleared_by(position, verdict["line"]) if winnable else list(verdict) == ["winnable"]


@pytest.mark.parametrize(
    "position", [connect(), connect([]), connect([None], gravity=True), connect(gravity=True), solitaire()]
)
def test_an_empty_board_is_won(solve, position):
    assert solve(position) == (0, '{"winnable": true, "line": []}\n', "")


def test_whole_numbers_may_be_written_with_a_point(solve):
    assert solve(connect([7.0, 7])) == solve(connect([7, 7]))
    assert solve(solitaire([0.0, 0, 0, 1], [2, 0, 0, 1.0])) == solve(solitaire([0, 0, 0, 1], [2, 0, 0, 1]))


def test_for_people(solve):
    output = solve(connect([7, 7]), connect([7, 8]), flags=())[1]
    assert output == "Position 1: winnable: 0,0-0,1\nPosition 2: not winnable\n"


def test_a_push_is_told_by_its_tile_and_its_direction(solve):
    position = connect([1, 2, None], [2, 1, None], stones=[[1, 2]], push=True)
    assert json.loads(solve(position)[1])["line"] == [[[0, 0], [1, 1], "row"], [[0, 2], [1, 0]]]
    assert solve(position, flags=())[1] == "Position 1: winnable: 0,0-1,1-row 0,2-1,0\n"


def test_what_deal_prints_is_a_position_with_its_win(command, solve):
    options = ("--size", "12X7", "--shape", "Heart", "--stones", 2, "--flow", "inward", "--push")
    deal = json.loads(command("deal", "connect", *options, "--json")[1])
    assert deal["code"] == "connect:12x7:normal:inward:shape=heart:stones=2:push:1"
    assert (deal["flow"], len(deal["stones"]), deal["push"]) == ("inward", 2, True)
    assert cleared_by(deal, deal["line"])
    assert cleared_by(deal, json.loads(solve(deal)[1])["line"])
    assert command("deal", "connect", *options)[1].count("#") == 2


@pytest.mark.parametrize(
    "options", ["--size 7x5", "--stones 12", "--flow sideways", "--shape blob", "--gravity --flow up"]
)
def test_an_impossible_deal_is_refused_in_one_line(command, options):
    status, output, errors = command("deal", "connect", *options.split())
    assert (status, output, errors.count("\n")) == (2, "", 1)


def test_out_of_budget(solve, monkeypatch):
    monkeypatch.setattr(ConnectRules, "solve", lambda rules, board: UNKNOWN)
    assert solve(connect([7, 7]))[1] == '{"winnable": null}\n'
    assert "unknown" in solve(connect([7, 7]), flags=())[1]


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ([], "JSON object"),
        ({"game": ["connect"]}, '"game"'),
        ({"game": "connect"}, '"rows"'),
        (connect([1, 1], 2), '"rows"'),
        (connect([1, 1], [2]), "same length"),
        (connect([True, 1]), "integer or null"),
        (connect([1.5, "1"]), "integer or null"),
        (connect([1, 1], gravity="yes"), '"gravity"'),
        (connect([1, 1], push=1), '"push"'),
        (connect([1, 1], flow="sideways"), "shear-vertical"),
        (connect([1, 1], flow=["down"]), '"flow"'),
        (connect([1, 1], flow="up", gravity=True), '"gravity"'),
        (connect([1, 1], stones=2), '"stones"'),
        (connect([1, 1, None], stones=[[0, 2], [0, 3]]), "Stone 2"),
        (connect([1, 1, None], stones=[[0, -1]]), "Stone 1"),
        (connect([1, 1], stones=[[0, 1]]), "on a tile"),
        (connect([1] * 101), "100 to a side"),
        (connect(*[[1] * 33] * 32), "1024 cells"),
        ({"game": "solitaire"}, '"tiles"'),
        (solitaire(gravity=True), "Only Connect"),
        (solitaire([0, 0, 0, 1], [2, 0, 0]), "Tile 2"),
        (solitaire([0, 0, 0, None]), "Tile 1"),
        (solitaire([10**7, 0, 0, 1]), "beyond"),
        (solitaire([0, 0, 0, 1], [0, 0, 0, 1]), "overlap"),
        (solitaire([0, 0, 0, 1], [1, 1, 0, 1]), "overlap"),
        (solitaire(*[[2 * x, 0, 0, 1] for x in range(1002)]), "1000 tiles"),
    ],
)
def test_a_bad_line_is_named_before_any_answer(solve, position, cause):
    status, output, errors = solve(connect([1, 1]), position)
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert "Line 2" in errors
    assert cause in errors
