"""At 800 by 600, words are not cut short and nothing scrolls that has room."""

import pytest

from mahjongconnect.ui.table.dialogs.score_lines import ScoreLines
from mahjongconnect.ui.table.scene import guide
from mahjongconnect.ui.table.scene.paint import SMALLEST, text_width
from tests.support import press
from tests.ui.table.support import dealt


@pytest.fixture(autouse=True)
def small(qtbot, window):
    window.page.outgrow_tip("table")
    window.resize(800, 600)
    qtbot.waitUntil(lambda: window.page.width() == 800)


@pytest.mark.parametrize("language", ["en", "de", "ru"])
@pytest.mark.parametrize(
    ("rules", "hand"), [("riichi", "234678m345p45s88s7z"), ("chinese-official", "123678m345p78s11z7z")]
)
def test_the_guide_says_its_lines_in_full(window, sit, monkeypatch, language, rules, hand):
    window.services.preferences.change(table_guide=True, language=language)
    table, written = sit(dealt(hand, rules)).table, []
    monkeypatch.setattr(
        guide, "write", lambda _, area, text, *rest, bold=False: written.append((area, text, bold))
    )
    for face in set(table.view.hand):
        table.guide.show([face])
        table.grab()
    assert written
    assert [text for area, text, bold in written if text_width(text, SMALLEST, bold) > area.width() + 2] == []


@pytest.mark.parametrize("rules", ["four-rounds", "classical", "riichi"])
def test_a_score_sheet_shows_all_its_lines(qtbot, window, sit, rules):
    page = sit(dealt("999m345p345s66s777z", rules))
    press(window, "W")
    qtbot.waitUntil(lambda: page.sheet is not None and page.sheet.isVisible())
    page.grab()
    [lines] = [each for each in page.sheet.findChildren(ScoreLines) if each.isVisible()]
    assert lines.scroller.verticalScrollBar().maximum() == 0
