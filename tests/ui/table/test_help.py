import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from mahjongconnect.games.table.rules import REGISTRY, preset
from mahjongconnect.games.table.saving import to_record
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.board.picture import TilePicture
from mahjongconnect.ui.table.help import TableHelp
from mahjongconnect.ui.table.pattern_list import PatternCard
from tests.ui.table.support import dealt


def texts(shown):
    return {each.text() for each in shown.page.findChildren(QLabel) if not each.isHidden()}


def turned_to(qtbot, name):
    qtbot.addWidget(shown := TableHelp(Settings(), None))
    shown.rules.setCurrentIndex(list(REGISTRY).index(name))
    return shown


def test_it_opens_on_the_rules_in_use(qtbot):
    own = {"Pick up", "Shared row", "Reserve", "Forced kongs", "Seat and round winds"}
    quick = texts(turned_to(qtbot, "quick"))
    assert own.isdisjoint(quick) and {"Robbing a kong", "Drawn hand"} <= quick
    qtbot.addWidget(shown := TableHelp(Settings(), to_record(dealt("159m159p159s12345z", "traditional"))))
    assert own <= texts(shown)
    shown.scoring.click()
    assert "Thirteen orphans (Wriggling Snake)" in texts(shown)


@pytest.mark.parametrize("name", REGISTRY)
def test_every_pattern_in_force_has_its_picture_within_the_page(qtbot, name):
    shown = turned_to(qtbot, name)
    shown.scoring.click()
    cards = shown.page.findChildren(PatternCard)
    assert sorted(card.pattern.key for card in cards) == sorted(
        line.pattern.key for line in preset(name).in_force
    )
    assert max(card.findChild(TilePicture).minimumWidth() for card in cards) <= 630


def test_a_pattern_is_found_by_its_words(qtbot):
    shown = turned_to(qtbot, "chinese-official")
    shown.scoring.click()
    QTest.keyClicks(shown.page.wanted, "STRAIGHT knit")
    assert [each.pattern.key for each in shown.page.findChildren(PatternCard) if not each.isHidden()] == [
        "knitted-straight"
    ]
    assert "12 fan" in texts(shown) and "88 fan" not in texts(shown)
    QTest.keyClicks(shown.page.wanted, "x")
    assert "No pattern has these words." in texts(shown)


def test_riichi_explains_its_own_ways(qtbot):
    own = {"Yaku", "Furiten", "Swap calls", "Liability"}
    assert own <= texts(turned_to(qtbot, "riichi"))
    assert own.isdisjoint(texts(turned_to(qtbot, "hong-kong")))
