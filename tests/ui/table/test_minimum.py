"""The guide, under rules where a complete hand may be worth too little."""

import pytest

from tests.ui.table.support import dealt, tile


@pytest.mark.parametrize(
    ("rules", "hand", "head", "detail"),
    [
        ("chinese-official", "123678m345p78s11z7z", "Ready, but not worth enough", "3 fan short"),
        ("chinese-official", "234678m345p45s88s7z", "Ready: one tile from a win", "8 unseen tiles win"),
        ("hong-kong", "111678m345p45s99s7z", "Ready for a self-draw only", "8 unseen tiles win"),
    ],
)
def test_it_counts_only_the_tiles_that_can_win(window, sit, rules, hand, head, detail):
    window.services.preferences.change(table_guide=True)
    table = sit(dealt(hand, rules)).table
    table.guide.show([tile("7z")])
    assert table.guide.lines[0] == head and detail in table.guide.lines[1]


def test_a_complete_hand_is_told_what_it_lacks_and_a_discard_from_it_is_no_step_back(window, sit):
    window.services.preferences.change(table_guide=True)
    table = sit(dealt("123678m345p11z789s", "chinese-official")).table
    table.guide.show([])
    assert table.guide.lines[0] == "Complete, but not worth enough" and "fan short" in table.guide.spoken
    table.guide.show([tile("1m")])
    assert table.guide.lines[0].startswith("Ready")
