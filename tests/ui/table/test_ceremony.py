from itertools import groupby, pairwise

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from mahjongconnect.engine.table.setup import TableSetup
from mahjongconnect.games.table.rules import preset
from mahjongconnect.ui.board.art import BACK
from tests.support import press


def begin(window, rules="traditional", **preferences):
    window.services.preferences.change(**{"reduced_motion": False} | preferences)
    window.page.controller.start(TableSetup(preset(rules), ("beginner",) * 3, "ceremony"))
    return window.page


def test_wall_dealer_break_loose_tiles_and_deal_come_in_that_order(window):
    page = begin(window)
    table, ceremony, notes, held = page.table, page.stage.ceremony, [], [[0] * 4]
    while ceremony.running:
        notes.append(table.note)
        assert {item.face for item in table.tiles.values()} <= {BACK}
        if table.tiles:
            assert table.view.wall.loose == 2
            held.append([seat.concealed for seat in table.view.seats])
        assert not page.controller.game.hands[0].moves
        ceremony.advance()
    stages = (
        "built into a wall",
        "choose the dealer",
        "picks this side",
        "wall is broken",
        "loose tiles",
        "takes four",
    )
    seen = [next(stage for stage in stages if stage in note) for note in notes]
    assert tuple(stage for stage, _ in groupby(seen)) == stages
    taken = [sum(after) - sum(before) for before, after in pairwise(held)]
    assert taken == [4] * 12 + [1] * 5 and held[1][table.view.dealer] == 4
    assert table.view == page.controller.view and table.takes_input


@pytest.mark.parametrize("by", ["click", "key"])
def test_a_click_or_a_key_skips_it_and_does_nothing_else(qtbot, window, by):
    page = begin(window)
    assert page.stage.ceremony.running
    if by == "click":
        QTest.mouseClick(
            page.table.viewport(), Qt.MouseButton.LeftButton, pos=page.table.plan.hand.center().toPoint()
        )
    else:
        press(window, "Space")
    assert not page.stage.ceremony.running and page.table.raised is None
    assert BACK not in {spot.key.face for spot in page.table.hand}
    qtbot.waitUntil(lambda: bool(page.controller.choices))


@pytest.mark.parametrize(
    ("rules", "preferences"),
    [
        ("traditional", {"table_ceremony": False}),
        ("traditional", {"reduced_motion": True}),
        ("four-rounds", {}),
    ],
)
def test_it_is_left_out_by_preference_and_under_other_rules(window, rules, preferences):
    page = begin(window, rules, **preferences)
    assert not page.stage.ceremony.running and len(page.table.hand) >= 13
