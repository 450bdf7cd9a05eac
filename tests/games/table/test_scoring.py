import json
from collections import Counter
from pathlib import Path

import pytest

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.rng import Rng
from mahjongconnect.games.table.cases import from_case, to_case
from mahjongconnect.games.table.notation import format_tiles
from mahjongconnect.games.table.results import HandResult, Winner
from mahjongconnect.games.table.rules import preset
from mahjongconnect.games.table.rules.house import patterns
from mahjongconnect.games.table.rules.house.ruleset import Settlement
from mahjongconnect.games.table.scoring.pattern import Score
from tests.games.table import reference
from tests.games.table.helpers import PRESETS

SAMPLES = Path(__file__).parents[2] / "samples" / "table-scoring.jsonl"
QUICK, TRADITIONAL, FOUR_ROUNDS = preset("quick"), preset("traditional"), preset("four-rounds")


def case(hand, win, *melds, source="discard", flag=None, **more):
    melds = [dict(zip(("kind", "tiles"), meld.split(), strict=True)) for meld in melds]
    return {"hand": hand, "win": win, "melds": melds, "from": source, "flags": [flag] * bool(flag), **more}


def scored(rules, *arguments, **more):
    return rules.score(from_case(case(*arguments, **more), rules))


def test_the_sample_hands():
    for line in SAMPLES.read_text(encoding="utf-8").splitlines():
        sample = json.loads(line)
        result = QUICK.score(from_case(sample, QUICK))
        assert result[:4] == tuple(sample[key] for key in ("points", "doubles", "limit", "total")), line


def random_case(rng, rules):
    kinds = rng.choice([reference.KINDS, reference.KINDS[:9], reference.KINDS[22:], sorted(reference.MAJORS)])
    sets = [rng.choice([group for group in reference.SETS if group[0] in kinds]) for _ in range(4)]
    melds, hand = [], [rng.choice(kinds)] * 2
    for group in sets:
        if rng.below(3):
            hand += group
        else:
            kind = rng.choice(["pung", "kong", "concealed-kong"]) if group[0] == group[1] else "chow"
            melds.append(f"{kind} {''.join(group)}{group[0] * ('kong' in kind)}")
    win = hand.pop(rng.below(len(hand)))
    source, flag = rng.choice(
        [("wall", None), ("discard", None)] * 4 + [("wall", "last-tile"), ("discard", "last-discard")]
    )
    bonus = "".join(f"{rank}f" for rank in range(1, 9) if rules.bonus_tiles and rng.below(2))
    winds = {"seat": rng.choice("ESWN"), "round": rng.choice("ESWN")}
    return case("".join(hand), win, *melds, source=source, flag=flag, bonus=bonus, **winds)


@pytest.mark.parametrize(
    "rules", [*PRESETS.values(), preset("quick", concealed_triplet_doubles=2, limit=300)]
)
def test_random_hands_agree_with_the_reference(rules):
    rng, in_force = Rng("scoring", rules.preset), {line.pattern: line for line in rules.in_force}
    for _ in range(120):
        sample = random_case(rng, rules)
        tiles = reference.spell(sample["hand"] + sample["win"] + "".join(m["tiles"] for m in sample["melds"]))
        if max(Counter(tiles).values()) > 4:
            with pytest.raises(InputError, match="only four"):
                from_case(sample, rules)
            continue
        win = from_case(sample, rules)
        result = rules.score(win)
        uncapped = result.points << result.doubles
        assert (result.limit, uncapped, result.doubles) == reference.value(sample, rules), sample
        assert result.total == (rules.limit if result.limit else min(rules.limit, uncapped))
        assert all(line._replace(tiles=()) == in_force[line.pattern] for line in result.lines)
        assert sorted(t for group in result.groups for t in group.tiles) == sorted((*win.held, win.tile))
        assert from_case(to_case(win), rules) == win


def test_the_sheet_has_a_line_for_each_rule_with_its_tiles():
    result = scored(QUICK, "123m78p234s99s", "9p", "pung 777z", source="wall")
    assert [(line.pattern, line.points, line.doubles, format_tiles(line.tiles)) for line in result.lines] == [
        (patterns.WINNING, 20, 0, ""),
        (patterns.MELDED_MAJOR_PUNG, 4, 0, "777z"),
        (patterns.SELF_DRAWN, 2, 0, ""),
        (patterns.DRAGON_TRIPLET, 0, 1, "777z"),
    ]
    assert format_tiles(result.groups[result.finished].tiles) == "789p"


def test_a_triplet_stays_concealed_when_its_tile_also_finishes_a_run():
    result = scored(QUICK, "333m45m234s99s", "3m", "chow 123p")
    assert patterns.CONCEALED_SIMPLE_PUNG in [line.pattern for line in result.lines]


def test_one_chance_leaves_out_a_kind_held_four_times():
    assert scored(QUICK, "23m456p789s99p", "4m", "kong 1111m").points == 20 + 16 + 2


@pytest.mark.parametrize(
    ("seat", "prevailing", "times"), [("S", "W", 0), ("E", "W", 1), ("S", "E", 1), ("E", "E", 2)]
)
def test_winds(seat, prevailing, times):
    for rules, expected in ((TRADITIONAL, times), (QUICK, 0)):
        winds = {"seat": seat, "round": prevailing}
        assert scored(rules, "123m78p234s99s", "9p", "pung 111z", **winds)[:2] == (24, expected)
        assert scored(rules, "123m78p234s11z", "9p", "pung 555p", **winds)[:2] == (22 + 2 * expected, 0)


@pytest.mark.parametrize(
    ("bonus", "doubles"),
    [("", 0), ("2f", 0), ("15f", 0), ("26f", 1), ("1234f", 1), ("5678f", 1), ("12345678f", 3)],
)
def test_bonus_tiles_leave_the_bare_twenty_alone(bonus, doubles):
    result = scored(FOUR_ROUNDS, "34567p234s99s", "2p", "chow 123m", seat="S", round="E", bonus=bonus)
    assert result[:2] == (20 + 4 * len(bonus.rstrip("f")), 1 + doubles)


def test_a_kong_may_score_as_a_pung():
    hand = ("123m78p234s99s", "9p", "concealed-kong 1111s")
    assert (scored(QUICK, *hand).points, scored(FOUR_ROUNDS, *hand).points) == (62, 38)
    assert scored(FOUR_ROUNDS, *hand).lines[1][:2] == (patterns.CONCEALED_MAJOR_KONG, 8), (
        "it is still called a kong"
    )


@pytest.mark.parametrize(("hand", "win"), [("19m19p19s1234567z", "1m"), ("19m19p19s1234566z", "7z")])
def test_thirteen_orphans_are_an_option(hand, win):
    result = scored(TRADITIONAL, hand, win)
    assert (result.limit, result.total, result.lines[-1].pattern) == (True, 500, patterns.ORPHANS)
    assert sum(len(group.tiles) for group in result.groups) == 14
    with pytest.raises(InputError, match="Thirteen orphans"):
        scored(QUICK, hand, win)


def test_the_table_of_rules_follows_the_options():
    def names(rules):
        return {line.pattern for line in rules.in_force}

    assert names(TRADITIONAL) | names(FOUR_ROUNDS) == set(patterns.BOOK)
    assert not names(QUICK) & {patterns.BONUS_TILE, patterns.SEAT_WIND_PAIR, patterns.ORPHANS}


@pytest.mark.parametrize(
    ("settlement", "doubled", "winner", "discarder", "changes"),
    [
        ("tally", True, 0, 2, (10, 0, 0, 0)),
        ("all-pay", False, 1, 2, (-10, 30, -10, -10)),
        ("all-pay", True, 1, 2, (-20, 40, -10, -10)),
        ("all-pay", True, 0, None, (60, -20, -20, -20)),
        ("discarder-pays", False, 1, 0, (-30, 30, 0, 0)),
        ("discarder-pays", True, 1, 2, (0, 40, -40, 0)),
        ("discarder-pays", True, 1, None, (-20, 40, -10, -10)),
    ],
)
def test_settlements(settlement, doubled, winner, discarder, changes):
    rules = preset("quick", settlement=Settlement(settlement), dealer_doubled=doubled)
    result = HandResult((Winner(winner, Score(10, 0, False, 10), discarder),))
    assert rules.settled(rules.opening(0), result).changes == changes


GOOD = case("123m34p678p234s99s", "5p", seat="S", round="E")


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"hand": "123m"}, "has 4 tiles"),
        ({"hand": "123"}, "Cannot read"),
        ({"hand": "8z"}, "no tile 8z"),
        ({"hand": "1m" * 200}, "more than 200"),
        ({"hand": 5}, '"hand"'),
        ({"hand": "123m34p678p234s9s1f"}, "laid aside"),
        ({"hand": "147m258p369s1234z"}, "not four sets and a pair"),
        ({"hand": "5555p123m456m789m"}, "5 of 5p"),
        ({"win": "9m"}, "waiting for 2p, 5p"),
        ({"win": "55p"}, "exactly one"),
        ({"from": "sky"}, '"from"'),
        ({"melds": [3]}, "JSON object"),
        ({"melds": [{"kind": "pair", "tiles": "11m"}]}, "A meld is"),
        ({"melds": [{"kind": "chow", "tiles": "89m1p"}]}, "not a chow"),
        ({"melds": [{"kind": "chow", "tiles": "123z"}]}, "not a chow"),
        ({"melds": [{"kind": "kong", "tiles": "111z"}]}, "not a kong"),
        ({"melds": [{"kind": "pung", "tiles": ""}]}, "not a pung"),
        ({"flags": ["last-tile"]}, "from the wall"),
        ({"flags": ["robbed-kong"], "from": "wall"}, "another player"),
        ({"flags": ["supplement"], "from": "wall"}, "needs a kong"),
        ({"flags": ["dealt-hand"], "from": "wall"}, "Only the dealer"),
        ({"flags": ["first-discard"], "seat": "east"}, "cannot win on the first"),
        ({"flags": ["robbed-kong"], "hand": "123m34p567p234s99s"}, "cannot hold another"),
        (case("34p678p234s99s", "5p", "chow 123m", flag="first-discard"), "cannot have a meld"),
        ({"flags": ["last-discard", "robbed-kong"]}, "at most one"),
        ({"flags": [[]]}, "one of"),
        ({"seat": "X"}, "E, S, W or N"),
        ({"hand": "123m34p678p234s11z", "round": None}, "seat and round"),
        ({"bonus": "11f"}, "only one of each"),
        ({"bonus": "1m"}, "Only flowers"),
        ({"bonus": "1f", "seat": None}, "seat wind"),
    ],
)
def test_an_impossible_hand_gets_its_reason(change, reason):
    with pytest.raises(InputError, match=reason):
        from_case(GOOD | change, FOUR_ROUNDS)


def test_bonus_tiles_need_rules_that_have_them():
    with pytest.raises(InputError, match="no bonus tiles"):
        from_case(GOOD | {"bonus": "1f"}, QUICK)
