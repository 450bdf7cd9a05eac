import json
from dataclasses import fields

import pytest

from mahjongconnect.core.errors import InputError
from mahjongconnect.games.table.options import KongShows, WallBreak
from mahjongconnect.games.table.rules import preset, rules_from_json
from mahjongconnect.games.table.rules.house.ruleset import HouseRules
from tests.games.table.helpers import PRESETS


@pytest.mark.parametrize("name", PRESETS)
def test_presets_are_found_in_any_case_and_survive_json(name):
    rules = preset(name.upper())
    assert rules.preset == name
    assert rules_from_json(json.loads(json.dumps(rules.to_json()))) == rules


@pytest.mark.parametrize(
    "option",
    [{"wind_rounds": 1}, {"winds_score": True}, {"bonus_tiles": True}, {"wall_break": WallBreak.ONE_THROW}],
)
def test_some_options_need_four_players(option):
    assert preset("quick", **option).players == 4
    with pytest.raises(InputError, match="exactly four players, not 3"):
        preset("quick", players=3, **option)


RANGES = {"players": range(2, 7)} | {
    name: each.span for name, each in HouseRules.options().items() if each.span
}


@pytest.mark.parametrize("option", RANGES)
def test_numbers_have_bounds(option):
    for value in (RANGES[option].start - 1, RANGES[option].stop):
        with pytest.raises(InputError, match=str(RANGES[option][-1])):
            preset("quick", **{option: value})


@pytest.mark.parametrize("option", [option.name for option in fields(HouseRules)])
def test_a_wrong_option_is_named(option):
    for value in (None, "nonsense", [], 1.5):
        with pytest.raises(
            InputError, match="nonsense" if (option, value) == ("preset", "nonsense") else option
        ):
            rules_from_json(preset("quick").to_json() | {option: value})


def test_a_concealed_kong_shows_one_tile_or_the_middle_two():
    assert sum(preset("traditional").concealed_kong_shows.face_up) == 1
    assert KongShows.MIDDLE_TWO.face_up == (False, True, True, False)
