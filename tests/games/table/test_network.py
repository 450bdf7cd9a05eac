from math import exp, isfinite

import pytest

from mahjongconnect.core.supplies import supply
from mahjongconnect.games.table.bots.expert.aims import nearness_to_aims
from mahjongconnect.games.table.bots.expert.features import Describer
from mahjongconnect.games.table.bots.expert.network import SCALE, SIZES, WEIGHTS, factor
from mahjongconnect.games.table.bots.expert.options import options
from mahjongconnect.games.table.bots.expert.prospects import Appraiser
from mahjongconnect.games.table.distance import distance
from mahjongconnect.games.table.hand.moves import Action
from mahjongconnect.games.table.hand.view import view_of
from mahjongconnect.games.table.notation import parse_tiles
from mahjongconnect.games.table.rules import preset
from mahjongconnect.games.table.tiles import Group, GroupShape, count_kinds
from tests.games.table.decisions import JUNK, decisions, turn
from tests.games.table.helpers import tile


def described(rules, count):
    for state, seat in decisions(rules, count):
        view = view_of(state, seat)
        found = [option for option in options(view) if option.move.action is not Action.WIN]
        describer = Describer(view, Appraiser(view))
        yield from (describer.features(option, found[0]) for option in found)


def plain_factor(values):
    numbers = [int(word) / SCALE for word in supply(WEIGHTS).split()]
    for units in SIZES[1:]:
        size = (len(values) + 1) * units
        layer, numbers = numbers[:size], numbers[size:]
        sums = [
            sum(value * layer[place * units + unit] for place, value in enumerate([*values, 1]))
            for unit in range(units)
        ]
        values = [max(0, total) for total in sums]
    assert not numbers
    return exp(sums[0])


@pytest.mark.parametrize("name", ["quick", "four-rounds"])
def test_every_option_fills_the_inputs_with_modest_numbers(name):
    for features in described(preset(name), 60):
        assert len(features) == SIZES[0]
        assert all(isfinite(value) and abs(value) < 12 for value in features)


def test_the_network_agrees_with_plain_arithmetic():
    for features in described(preset("quick"), 2):
        assert factor(features) == pytest.approx(plain_factor(features))


@pytest.mark.parametrize(
    ("rules", "hand", "corrected"),
    [
        (preset("quick"), JUNK + "5p", True),
        (preset("quick", players=3), JUNK + "5p", False),
        (preset("quick", pick_up=True), JUNK + "5p", False),
        (preset("quick", thirteen_orphans=True), "19m19p19s123456z55m", False),
    ],
)
def test_it_corrects_only_the_kind_of_position_that_it_was_taught(rules, hand, corrected):
    assert any(option.correction != 1 for option in options(turn(rules, hand))) == corrected


def test_nearness_to_aims():
    def nearness(hand, *melds):
        counts = bytes(count_kinds(parse_tiles(hand)))
        names = ("one suit", "with honours", "simples", "triplets", "straight", "few majors")
        return dict(zip(names, nearness_to_aims(counts, melds, distance(counts)), strict=True))

    flush = nearness("12345678m11z", Group(GroupShape.PUNG, tile("9m")))
    assert (flush["with honours"], flush["one suit"], flush["straight"], flush["few majors"]) == (
        2,
        0.5,
        2,
        0,
    )
    mixed = nearness("222m444p66s77s", Group(GroupShape.PUNG, tile("8p")))
    assert mixed["triplets"] == mixed["simples"] == mixed["few majors"] == 2
    assert nearness("222m444p66s77s", Group(GroupShape.CHOW, tile("7p")))["triplets"] < 0.001
