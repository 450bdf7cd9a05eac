"""The library's verdicts as our sheets show them."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from mahjongconnect.core.errors import InputError
from mahjongconnect.games.table.cases import from_case, read_hand
from mahjongconnect.games.table.notation import format_tiles
from mahjongconnect.games.table.rules import preset

RULES = preset("riichi")
CASES = Path(__file__).with_name("scoring.jsonl")


def scored(line, **options):
    rules = RULES.changed(**options)
    return rules.score(read_hand(line, rules))


def test_the_cases_score_rightly_and_their_lines_add_up():
    for case in map(json.loads, CASES.read_text("utf-8").splitlines()):
        score = RULES.score(from_case(case, RULES))
        answer = RULES.score_json(score)
        assert all(
            answer[key] == case[key] for key in ("legal", "total", "points", "doubles") if key in case
        ), case
        fu = sum(line.points for line in score.lines)
        assert (fu if fu == 25 else -(-fu // 10) * 10) == score.points, case
        assert sum(line.doubles for line in score.lines) == score.doubles, case


def test_a_yaku_is_declared_at_what_the_library_gives_a_concealed_hand():
    for declared in RULES.in_force:
        score = scored(declared.pattern.example)
        assert declared[:4] in [line[:4] for line in score.lines], declared.pattern
    assert scored("[123m] 456789m 99p 24s 3s").doubles == 1


def test_the_sheet_splits_the_hand_as_it_was_scored():
    for suits, rest in (("123m 123p", "12344s"), ("234m 234p", "11234s")):
        groups = [format_tiles(group.tiles) for group in scored(f"{suits} {rest} 79s 8s").groups]
        assert suits[:3] + "s" in groups


def test_options_change_the_score():
    simples = "[234m] 456p 678s 88p 24s 3s"
    assert (scored(simples).legal, scored(simples, open_simples=False).legal) == (True, False)
    four_han = "234m 456p 678s 88p 34s 2s riichi ippatsu"
    assert (scored(four_han).total, scored(four_han, round_up=True).total) == (7700, 8000)
    assert str(RULES.reckoning(scored(four_han, round_up=True))) == "4 han, 30 fu: mangan"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("[123m] 456p 789s 99p 24s 3s riichi", "no claimed set"),
        ("123m 456p 789s 99p 24s 3s ippatsu", "needs riichi"),
        ("(1111m) 456p 789s 99p 24s 3s riichi ippatsu supplement", "kong ends"),
        ("(1111m) 456p 789s 99p 24s 3s last-tile supplement", "only one special way"),
        ("123m 456p 789s 99p 24s 3s riichi first-turn", "before any riichi"),
        ("123m 456p 789s 99p 24s 3s dora=123456z", "at most five"),
    ],
)
def test_an_impossible_hand_is_refused(line, cause):
    with pytest.raises(InputError, match=cause):
        read_hand(line, RULES)


def test_the_library_is_loaded_by_the_first_score_and_not_before():
    code = "import sys, mahjongconnect.games.table.rules.riichi.ruleset; print('mahjong' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
