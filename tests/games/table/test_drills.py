"""The drills, the guide's groups and practice, against plain counts."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mahjongconnect.games.table.bunches import Use, sorted_out
from mahjongconnect.games.table.coach.safety import discarder_pays
from mahjongconnect.games.table.drills import Drill, pose
from mahjongconnect.games.table.notation import format_tiles, parse_tiles
from mahjongconnect.games.table.rules import REGISTRY, preset
from mahjongconnect.games.table.rules.house.ruleset import Settlement
from mahjongconnect.games.table.tiles import KINDS, count_kinds, without
from tests.games.table.honest_hints import CHOWS, PUNGS, complete_hands

each_preset = pytest.mark.parametrize("rules", [*map(preset, REGISTRY)], ids=[*REGISTRY])


@each_preset
def test_a_discard_is_wrong_only_if_it_is_clearly_slower(rules):
    question = pose(Drill.DISCARD, rules, "test")
    view, speeds = question.view, {}
    for tile in set(view.hand):
        left = without(view.hand, tile)
        away = rules.distance(count_kinds(left))
        nearer = [
            t for t in range(KINDS) if left.count(t) < 4 and rules.distance(count_kinds((*left, t))) < away
        ]
        speeds[tile] = (-away, sum(view.unseen()[t] for t in nearer))
    best = max(speeds.values())
    wrong = [speed for tile, speed in speeds.items() if not question.accepts(tile)]
    assert len(wrong) >= 3 and all(away < best[0] or useful <= best[1] - 2 for away, useful in wrong)


@pytest.mark.parametrize("seed", range(25))
def test_the_waits_are_exactly_the_tiles_that_complete_the_hand(seed):
    question = pose(Drill.WAITS, preset("quick"), str(seed))
    waits = {
        t for t in range(KINDS) if any(complete_hands(count_kinds((*question.hand, t)), CHOWS + PUNGS, 4, 0))
    }
    assert question.accepts(frozenset(waits))
    assert not question.accepts(frozenset(waits ^ {min(waits)})) and not question.accepts(
        frozenset(range(KINDS))
    )
    for tile, groups in question.waits.items():
        assert sorted(each for group in groups for each in group.tiles) == sorted((*question.hand, tile))


@each_preset
def test_one_of_four_totals_is_the_score(rules):
    question = pose(Drill.SCORE, rules, "test")
    assert len(set(question.totals)) == 4
    assert [total for total in question.totals if question.accepts(total)] == [
        rules.score(question.win).total
    ]


@each_preset
def test_a_tile_is_unsafe_only_by_a_wide_margin(rules):
    question = pose(Drill.SAFE, rules, "test")
    least = min(risk.chance for risk in question.risks.values())
    wrong = [risk for tile, risk in question.risks.items() if not question.accepts(tile)]
    assert any(question.waits) and 3 <= len(wrong) < len(question.risks)
    assert all(risk.chance >= max(3 * least, least + 0.02) and not risk.certain for risk in wrong)


def test_a_seed_always_poses_the_same_question():
    first, again, other = (pose(Drill.SCORE, preset("quick"), seed) for seed in "aab")
    assert first == again != other


def test_who_pays_is_read_from_the_payments():
    assert {name for name in REGISTRY if discarder_pays(preset(name))} == {
        "hong-kong",
        "chinese-official",
        "riichi",
    }
    assert discarder_pays(preset("quick", players=2, settlement=Settlement.DISCARDER_PAYS)) is False
    assert discarder_pays(preset("four-rounds", settlement=Settlement.DISCARDER_PAYS))


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from([*range(12), 18, 20, 27, 28]), min_size=13, max_size=13).filter(
        lambda t: max(count_kinds(t)) < 4
    )
)
def test_the_groups_hold_every_tile_and_are_as_near_to_a_win_as_the_hand(tiles):
    rules = preset("quick")
    groups = sorted_out(tiles, rules)
    assert sorted(tile for group in groups for tile in group.tiles) == sorted(tiles)
    sets, pairs, parts = ([g.use for g in groups].count(use) for use in (Use.SET, Use.PAIR, Use.PART_SET))
    assert 9 - 2 * sets - min(parts + pairs, 4 - sets + bool(pairs)) == rules.distance(count_kinds(tiles))


@pytest.mark.parametrize(
    ("name", "hand", "groups"),
    [
        ("quick", "233445m78p99s146z", "234m 345m 78p 99s 146z"),
        ("riichi", "1144m77p2299s135z", "11m 44m 77p 22s 99s 135z"),
        ("traditional", "159m19p19s123455z", "55z 19m19p19s1234z 5m"),
    ],
)
def test_groups(name, hand, groups):
    assert (
        " ".join(format_tiles(each.tiles) for each in sorted_out(parse_tiles(hand), preset(name))) == groups
    )
