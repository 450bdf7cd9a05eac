import json
from pathlib import Path

import pytest

from tests.games.table.helpers import add_tiny_rules

CASES = Path(__file__).parents[1] / "samples" / "table-scoring.jsonl"


def test_one_hand_is_itemised(command):
    status, out, _ = command("score", "123M", "78p,234s99s", "--pung", "777z", "--win", "9p", "--self-drawn")
    assert status == 0
    assert [" ".join(line.split()) for line in out.splitlines()] == [
        "777z 123m 789p 234s 99s, with 9p finishing 789p",
        "Winning 20 points",
        "Melded pung of majors 777z 4 points",
        "Self-drawn winning tile 2 points",
        "Triplet of dragons 777z 1 double",
        "Total: 26 x 2 = 52",
    ]


def test_every_flag_reaches_the_score(command):
    line = (
        "score 78p99s --concealed-kong 2222z --kong 5555p --chow 123m --win 9p --flag Supplement"
        " --seat s --round South --bonus 26f --rules FOUR-ROUNDS --json"
    )
    assert json.loads(command(*line.split())[1]) == {"points": 40, "doubles": 4, "limit": False, "total": 500}


@pytest.mark.parametrize(
    ("encoding", "ending"), [("utf-8", "\n"), ("utf-8-sig", "\r\n\r\n"), ("utf-16", "\r\n")]
)
def test_a_file_of_cases(command, tmp_path, encoding, ending):
    lines = CASES.read_text(encoding="utf-8").splitlines()
    (path := tmp_path / "cases.jsonl").write_bytes(ending.join(lines).encode(encoding))
    _, out, _ = command("score", "--cases", path, "--json")
    assert [json.loads(row)["total"] for row in out.splitlines()] == [
        json.loads(row)["total"] for row in lines
    ]


def test_cases_are_itemised_for_people(command):
    out = command("score", "--cases", CASES)[1]
    assert out.count("Total: ") == 48
    assert "= 1280, held to the limit of 500" in out
    assert "Total: 500, a limit hand" in out


def test_a_bad_case_is_named_by_its_line(command, tmp_path):
    (path := tmp_path / "cases.jsonl").write_text("\n[]\n")
    assert command("score", "--cases", path) == (
        2,
        "",
        "mahjongconnect: Line 2: A scoring case is a JSON object.\n",
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "Give a hand"),
        ("123m", "--win"),
        ("123m --win 1m", "needs 14"),
        ("123m --win 1m --rules american", "american"),
        ("123m --win 1m --option jokers=8", "no option"),
        ("123m --win 1m --option pick-up=2", "on, off"),
        ("123m --win 1m --option limit=1", "from 20"),
        ("123m --cases x", "only --rules"),
        ("--cases no-such-file", "Cannot read"),
    ],
)
def test_bad_input_gets_one_line(command, line, cause):
    status, out, errors = command("score", *line.split())
    assert (status, out, errors.count("\n")) == (2, "", 1)
    assert cause in errors


@pytest.mark.parametrize(
    ("line", "total"),
    [
        ("🀇🀈🀉🀟🀠🀑🀒🀓🀘🀘🀄🀄🀄 --win 9p", 76),
        ("456p23s55m --chow 789m --pung EEE --win 4s", 24),
        ("123万-234条-99条 [中中中] 789筒", 48),
        ("123m 234s 99s [777z] 789p --option limit=30", 30),
    ],
)
def test_hands_as_people_type_them(command, line, total):
    assert json.loads(command("score", *line.split(), "--json")[1])["total"] == total


def test_a_new_rule_set_brings_its_flags_and_options(command, monkeypatch):
    add_tiny_rules(monkeypatch)

    def scored(line):
        return json.loads(command("score", *line.split(), "--rules", "tiny", "--json")[1])

    cheap = "[123m] 456p 234s 99s 789p"
    assert scored(cheap) == {"legal": False, "total": 1, "items": {"pair": 1}}
    assert scored(f"{cheap} --option minimum=1")["legal"]
    assert scored(f"{cheap} --flag promised --flag last-tile --dora 9s --red 5p")["total"] == 1 + 2 + 2 + 1
    assert scored("111m 22p 13579s 123z")["items"] == {"pair": 1, "triplet": 1}
    assert scored("1133m 5577p 2244s 77z")["items"] == {"unclaimed": 1, "seven-pairs": 9}
    status, out, _ = command("match", "--rules", "tiny", "--bots", ",".join(["greedy"] * 4), "--walls", "1")
    assert (status, out.split()[:2]) == (0, ["4", "hands,"])
