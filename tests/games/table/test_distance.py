import pytest
from mahjong.shanten import Shanten

from mahjongconnect.core.rng import Rng
from mahjongconnect.games.table.distance import distance, spare_tiles
from mahjongconnect.games.table.notation import format_tiles, parse_tiles
from mahjongconnect.games.table.rules import preset
from mahjongconnect.games.table.scoring.forms import (
    SEVEN_PAIRS,
    THIRTEEN_ORPHANS,
    completing_any,
    distance_to_any,
    useful_for_any,
)
from mahjongconnect.games.table.tiles import MAJORS, count_kinds

POOLS = {"all": range(34), "one suit": range(9), "suit and honours": range(18, 34), "majors": sorted(MAJORS)}


def hands(pool, sizes, number):
    rng = Rng("hands", pool)
    for _ in range(number):
        yield count_kinds(rng.shuffled([*POOLS[pool]] * 4)[: rng.choice(sizes)])


@pytest.mark.parametrize("pool", POOLS)
def test_distance_agrees_with_the_mahjong_library(pool):
    for counts in hands(pool, (1, 2, 4, 5, 7, 8, 10, 11, 13, 13, 14, 14), 1500):
        assert distance(counts) == Shanten.calculate_shanten_for_regular_hand(list(counts)) + 1, list(counts)
        assert (
            distance_to_any(counts, [THIRTEEN_ORPHANS])
            == Shanten.calculate_shanten(list(counts), use_chiitoitsu=False) + 1
        )
        assert (
            distance_to_any(counts, [THIRTEEN_ORPHANS, SEVEN_PAIRS])
            == Shanten.calculate_shanten(list(counts)) + 1
        )


@pytest.mark.parametrize("forms", [[], [THIRTEEN_ORPHANS], [SEVEN_PAIRS]], ids=["plain", "orphans", "pairs"])
@pytest.mark.parametrize("pool", POOLS)
def test_useful_tiles_are_those_that_shorten_the_distance(pool, forms):
    for counts in hands(pool, (1, 4, 7, 10, 13, 13), 200):
        after = {t: [n + (i == t) for i, n in enumerate(counts)] for t in range(34) if counts[t] < 4}
        expected = [
            tile for tile in after if distance_to_any(after[tile], forms) < distance_to_any(counts, forms)
        ]
        assert useful_for_any(counts, forms) == expected
        assert completing_any(bytes(counts), forms) == expected * (distance_to_any(counts, forms) == 1)


@pytest.mark.parametrize(
    ("hand", "spare"),
    [("123m456p789s11z78m", ""), ("111z456p789s1234m", ""), ("123m456p11z45s9s27z", "9s27z")],
)
def test_spare_tiles_are_those_that_some_shortest_way_does_without(hand, spare):
    assert format_tiles(spare_tiles(count_kinds(parse_tiles(hand)))) == spare


@pytest.mark.parametrize(
    ("hand", "waits"),
    [
        ("1112345678999m", "123456789m"),
        ("89m11z", "7m"),
        ("9m1p11z", ""),
        ("12z55z", ""),
        ("1111z", ""),
        ("19m19p19s1234567z", "19m19p19s1234567z"),
        ("19m19p19s1234566z", "7z"),
    ],
)
def test_winning_tiles(hand, waits):
    assert format_tiles(preset("traditional").winning_tiles(count_kinds(parse_tiles(hand)))) == waits
