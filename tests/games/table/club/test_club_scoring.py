"""Hong Kong, Classical and Chinese Official hands."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.rng import Rng
from mahjongconnect.games.table.cases import from_case, read_hand
from mahjongconnect.games.table.notation import parse_tiles
from mahjongconnect.games.table.rules import preset
from mahjongconnect.games.table.rules.chinese_official import forms
from mahjongconnect.games.table.tiles import count_kinds
from tests.games.table.club import reference
from tests.games.table.club.samples import NAMES, cases
from tests.games.table.reference import spell
from tests.games.table.test_scoring import random_case


def scored(name, line, **options):
    rules = preset(name, **options)
    return rules.score(read_hand(f"seat=S round=E {line}", rules))


@pytest.mark.parametrize("name", NAMES)
def test_totals_agree_with_other_scorers(name):
    rules = preset(name)
    for case in cases(name):
        score = rules.score(from_case(case, rules))
        assert (score.total, score.legal) == (case["total"], case["legal"]), case


@pytest.mark.parametrize(
    ("name", "plainly"), [("hong-kong", reference.hong_kong), ("classical", reference.classical)]
)
@settings(max_examples=100, derandomize=True, deadline=None)
@given(seed=st.integers(0, 1 << 32))
def test_random_hands_agree_with_the_reference(name, plainly, seed):
    rules = preset(name)
    case = random_case(Rng(str(seed)), rules)
    tiles = spell(case["hand"] + case["win"] + "".join(meld["tiles"] for meld in case["melds"]))
    assume(max(map(tiles.count, tiles)) <= 4)
    assert rules.score(from_case(case, rules)).total == max(map(plainly, reference.readings(case))), case


def test_the_competition_rules_have_81_fan():
    worths = [line.points for line in preset("chinese-official").in_force]
    by_worth = {88: 7, 64: 6, 48: 2, 32: 3, 24: 9, 16: 6, 12: 5, 8: 10, 6: 6, 4: 4, 2: 10, 1: 13}
    assert {worth: worths.count(worth) for worth in worths} == by_worth


@pytest.mark.parametrize(
    ("name", "line", "options", "total", "legal"),
    [
        ("hong-kong", "[123m] 456p 234s 99s 789p", {}, 2, False),
        ("hong-kong", "[123m] 456p 234s 99s 789p", {"minimum": 1}, 2, True),
        ("hong-kong", "[123m] 456p 234s 99s 789p", {"bonus_tiles": False}, 1, False),
        ("hong-kong", "22m 77m 33p 88p 44s 99s 77z", {"seven_pairs": True}, 5, True),
        ("hong-kong", "19m19p19s1234567z1m", {}, 13, True),
        ("hong-kong", "19m19p19s1234567z1m", {"limit": 8}, 8, True),
        ("hong-kong", "[111p] 222p 444p 777p 99p self-drawn", {"limit": 10}, 10, True),
        ("classical", "[2222m] [3333p] [4444s] 789s 5s", {}, 24, True),
        ("classical", "[2222m] [3333p] [4444s] 789s 5s", {"any_kong_concealed": True}, 48, True),
        ("classical", "19m19p19s1234567z1m", {"limit": 1000}, 1000, True),
        ("chinese-official", "234678m 345p 88s 453s bonus=12f", {}, 9, False),
        ("chinese-official", "234678m 345p 88s 453s", {"minimum": 6}, 7, True),
        ("chinese-official", "22m 77m 33p 88p 44s 99s 77z self-drawn", {}, 25, True),
        ("chinese-official", "2277m 3388p 4499s 77z self-drawn", {"fully_concealed_always": True}, 28, True),
    ],
)
def test_limits_minimums_and_options(name, line, options, total, legal):
    score = scored(name, line, **options)
    assert (score.total, score.legal) == (total, legal)


@pytest.mark.parametrize(
    ("name", "line", "reason"),
    [
        ("hong-kong", "22m 77m 33p 88p 44s 99s 77z", "not four sets and a pair"),
        ("classical", "[2222m] 777s 456p 99s 789p second-kong", "two kongs"),
        ("chinese-official", "123m 456m 789m 234s 99p fourth-tile", "other three"),
    ],
)
def test_an_impossible_hand_is_refused(name, line, reason):
    with pytest.raises(InputError, match=reason):
        scored(name, line)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.data())
def test_a_special_form_is_as_near_as_the_tiles_that_were_swapped_out(data):
    form, hand = data.draw(
        st.sampled_from(
            [
                (forms.ANY_SEVEN_PAIRS, "2222m3388p4499s77z"),
                (forms.HONOURS_AND_KNITTED, "147m258p36s123567z"),
                (forms.KNITTED_STRAIGHT, "369m147p258s456p11z"),
            ]
        )
    )
    swapped = data.draw(st.integers(0, 2))
    tiles = data.draw(st.permutations(parse_tiles(hand)))[1 + swapped :]
    spare = [tile for tile in range(34) if tiles.count(tile) < 3]
    tiles += data.draw(st.lists(st.sampled_from(spare), min_size=swapped, max_size=swapped))
    waits = [tile for tile in range(34) if list(form.splits(tuple(sorted([*tiles, tile]))))]
    distance = form.distance(bytes(count_kinds(tiles)))
    assert 1 <= distance <= 1 + swapped and (distance == 1) == bool(waits)
