import json

import pytest

BOTS = "Greedy,beginner,greedy,greedy"


def rows(out):
    return [json.loads(line) for line in out.splitlines()]


@pytest.mark.parametrize("rules", ["traditional", "quick", "four-rounds"])
def test_every_case_rescores_to_its_total(command, tmp_path, rules):
    hands = rows(command("match", "--rules", rules, "--bots", BOTS, "--walls", 6, "--json")[1])
    won = [hand for hand in hands if hand["winner"] is not None]
    assert len(hands) == 24
    assert len(won) > 12
    (path := tmp_path / "cases.jsonl").write_text("\n".join(json.dumps(hand["case"]) for hand in won))
    scores = rows(command("score", "--cases", path, "--rules", rules, "--json")[1])
    assert [score["total"] for score in scores] == [hand["total"] for hand in won]


def test_the_summary_adds_up_the_same_hands(command):
    arguments = ("match", "--bots", "beginner,greedy", "--walls", 15, "--seed", "sum")
    hands = rows(command(*arguments, "--json")[1])
    table = [line.split() for line in command(*arguments)[1].splitlines()[2:]]
    for index, (_, _, wins, _, points, _, turns) in enumerate(table):
        won = [hand for hand in hands if hand["winner"] == index]
        assert (int(wins), int(points)) == (len(won), sum(hand["total"] for hand in won))
        assert turns == f"{sum(hand['turns'] for hand in won) / len(won):.1f}"
    assert int(table[1][2]) > int(table[0][2])
    assert hands != rows(command(*arguments[:-1], "other", "--json")[1])


def test_a_drawn_hand(command):
    hands = rows(command("match", "--bots", ",".join(["beginner"] * 6), "--walls", 3, "--json")[1])
    assert {"winner": None, "turns": None, "total": 0, "case": None} in hands


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--bots greedy --walls 1", "2 to 6 players"),
        ("--bots greedy,sly --walls 1", "sly"),
        ("--bots greedy,greedy --walls 0", "--walls"),
        ("--bots greedy,greedy --walls 1 --rules traditional", "exactly four"),
        ("--walls 1", "--bots"),
    ],
)
def test_bad_input_gets_one_line(command, line, cause):
    status, out, errors = command("match", *line.split())
    assert (status, out, errors.count("\n")) == (2, "", 1)
    assert cause in errors
