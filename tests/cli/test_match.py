import json

import pytest

from mahjongconnect.core.record import Record
from mahjongconnect.games.table.saving import from_record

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
    assert {"winner": None, "turns": None, "total": 0, "case": None, "deltas": [0] * 6} in hands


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


def test_deltas_are_by_position_among_the_bots(command):
    hands = rows(command("match", "--rules", "four-rounds", "--bots", BOTS, "--walls", 1, "--json")[1])
    assert any(hand["winner"] for hand in hands)
    for hand in hands:
        assert sum(hand["deltas"]) == 0
        assert [at for at, delta in enumerate(hand["deltas"]) if delta > 0] == [hand["winner"]] * bool(
            hand["case"]
        )


def test_whole_games_move_the_bots_round_and_agree_with_their_logs(command, tmp_path):
    short = ("--rules", "classical", "--option", "wind-rounds=0", "--option", "hands=2")
    bots = "beginner,greedy,greedy,greedy"
    games = rows(
        command("match", *short, "--bots", bots, "--games", 2, "--log", tmp_path / "new", "--json")[1]
    )
    for number, (row, path) in enumerate(zip(games, sorted((tmp_path / "new").iterdir()), strict=True)):
        game = from_record(Record.from_json(path.read_text()))
        seat = [sitter.name for sitter in game.sitters].index("beginner")
        assert (path.name, seat, game.over) == (f"game-{number + 1}.mjgame", -number % 4, True)
        assert row["scores"] == [*game.ledger.now.scores[seat:], *game.ledger.now.scores[:seat]]
        assert row["places"] == [1 + sum(other > own for other in row["scores"]) for own in row["scores"]]
        winners = [winner for result in game.ledger.results for winner in result.winners]
        seats = [(seat + index) % 4 for index in range(4)]
        assert row["wins"] == [sum(winner.seat == each for winner in winners) for each in seats]
        assert row["deal_ins"] == [sum(winner.giver == each for winner in winners) for each in seats]
        assert row["hands"] == 2


def test_a_log_needs_games_and_a_folder(command, tmp_path):
    (taken := tmp_path / "file").write_text("mine")
    for length, said in (("--walls", "needs --games"), ("--games", "Cannot write")):
        status, _, errors = command("match", "--bots", "beginner,beginner", length, 1, "--log", taken)
        assert (status, taken.read_text()) == (2, "mine") and said in str(errors)
