import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from mahjongconnect.engine.table.house_rules import keep_house_rules
from mahjongconnect.games.table.cases import read_hand
from mahjongconnect.games.table.notation import parse_tiles
from mahjongconnect.games.table.rules import REGISTRY, preset
from mahjongconnect.games.table.tiles import GroupShape
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.table.commands import TableCommand
from mahjongconnect.ui.table.dialogs.hand_entry.details import Known
from mahjongconnect.ui.table.dialogs.hand_entry.dialog import HandDialog
from tests.support import click_button, dialog


@pytest.fixture
def calculator(window):
    window.commands.of[TableCommand.CALCULATOR].trigger()
    return dialog()


@pytest.fixture
def ask(qtbot):
    parent = QWidget()
    qtbot.addWidget(parent)

    def opened(rules, **known):
        box = HandDialog("A hand", Settings(), preset(rules), Known(**known), parent)
        box.show()
        return box

    return opened


def under(calculator, rules):
    calculator.rules.setCurrentIndex(list(REGISTRY).index(rules))
    return calculator.entry


def enter(entry, notation, shape=None):
    if shape:
        entry.choices.shapes[shape].click()
    for face in parse_tiles(notation):
        QTest.mouseClick(entry.choices.tiles[face], Qt.MouseButton.LeftButton)


def paste(entry, line):
    entry.typed.selectAll()
    entry.typed.insert(line)


def test_it_scores_a_clicked_hand_and_says_what_is_wrong(calculator):
    entry = calculator.entry
    entry.choices.shapes[GroupShape.PUNG].click()
    entry.choices.claimed.click()
    enter(entry, "7z")
    assert not entry.choices.tiles[33].isEnabled()
    enter(entry, "234m45699p78s", GroupShape.SINGLE)
    assert entry.message.text().startswith("Add 1 more tile.")
    enter(entry, "1z")
    assert (
        entry.message.text()
        == "East wind does not finish this hand, which is waiting for 6 of Bamboo, 9 of Bamboo."
    )
    QTest.mouseClick(entry.tray.tiles[-1], Qt.MouseButton.LeftButton)
    QTest.keyClick(entry.choices.tiles[26], Qt.Key.Key_Return)
    assert entry.lines.total.text() == "48"
    entry.details.way.setCurrentIndex(1)
    assert entry.lines.total.text() == "52"
    entry.details.way.setCurrentIndex(2)
    assert entry.lines is None and "needs a kong" in entry.message.text()
    entry.details.way.setCurrentIndex(0)
    under(calculator, "four-rounds")
    enter(entry, "15f")
    assert entry.lines.total.text() == "128"
    click_button(calculator, "Clear")
    assert not entry.tray.tiles


def test_it_takes_a_typed_hand(calculator):
    entry = calculator.entry
    QTest.keyClicks(entry.typed, "123m-234s-99s [CCC] 78p")
    assert entry.message.text().startswith("Add 1 more tile.")
    QTest.keyClicks(entry.typed, " 9p")
    assert (entry.lines.total.text(), len(entry.tray.tiles)) == ("48", 14)
    QTest.keyClicks(entry.typed, " last-tile")
    assert (entry.lines.total.text(), entry.details.way.currentText()) == (
        "104",
        "On the last tile of the wall",
    )
    QTest.keyClicks(entry.typed, " 1m")
    assert entry.lines is None and "15 tiles" in entry.message.text()
    click_button(calculator, "Clear")
    assert (entry.typed.text(), entry.message.text()[:6]) == ("", "Add 14")


@pytest.mark.parametrize("name", list(REGISTRY)[3:])
def test_each_example_hand_with_a_flag_can_be_typed(ask, name):
    entry, flags = ask(name).entry, {each.flag for each in preset(name).situations}
    for line in (line for line in preset(name).in_force if flags & {*line.pattern.example.split()}):
        entry.clear()
        paste(entry, f"seat={'E' if 'dealt-hand' in line.pattern.example else 'S'} {line.pattern.example}")
        assert line.pattern in [each.pattern for each in entry.score.lines], entry.message.text()


def test_a_common_hand_takes_seven_clicks_and_one_under_the_minimum_is_refused(ask):
    box = ask("hong-kong", won=True, self_drawn=False, seat_wind=1, round_wind=0)
    enter(box.entry, "14m2s", GroupShape.CHOW)
    enter(box.entry, "2p", GroupShape.PUNG)
    enter(box.entry, "9s")
    assert box.entry.message.text() == "The hand is 1 faan short: a win needs 3."
    assert not box.use.isEnabled() and not box.entry.details.seat.isVisible()
    enter(box.entry, "26f")
    assert box.entry.win == read_hand("123m456m234s222p99s bonus=26f seat=S round=E", preset("hong-kong"))
    assert box.entry.score.total == 3 and box.use.isEnabled()
    paste(box.entry, "123m456m234s222p99s self-drawn")
    assert box.entry.win is None and "cannot be self-drawn" in box.entry.message.text()


def test_a_losers_hand_is_thirteen_tiles(ask, calculator):
    box = ask("classical", won=False, seat_wind=0, round_wind=0)
    paste(box.entry, "[777z] 222m 55z 1479p3s")
    assert (box.entry.score.total, box.use.isEnabled()) == (20, True)
    paste(box.entry, "[777z] 222m 55z 1479p33s")
    assert "13 tiles" in box.entry.message.text() and not box.use.isEnabled()
    paste(entry := under(calculator, "classical"), "[777z] 222m 55z 1479p3s")
    assert entry.score.total == 20 and "did not win" in entry.message.text()


def test_riichi_has_indicators_red_fives_and_its_own_flags(calculator):
    entry = under(calculator, "riichi")
    enter(entry, "2m5p3s6m", GroupShape.CHOW)
    enter(entry, "8s")
    plain = entry.score.doubles
    entry.choices.dora.click()
    enter(entry, "7s")
    entry.choices.ura.click()
    enter(entry, "1m")
    next(box for each, box in entry.details.besides.items() if each.flag == "riichi").click()
    assert not entry.details.red[4].isEnabled()
    entry.details.red[13].click()
    assert entry.score.doubles == plain + 5
    clicked = entry.win
    entry.clear()
    paste(entry, "234m 067p 345s 678m 88s riichi dora=7s ura=1m")
    assert entry.win == clicked
    entry.clear()
    entry.show_hand(clicked)
    assert entry.win == clicked
    under(calculator, "quick")
    assert len(entry.tray.tiles) == 14 and not entry.win.red and not entry.win.situations


def test_house_rules_are_offered_by_name(window):
    keep_house_rules(window.services.preferences, "Thursdays", preset("hong-kong", limit=8))
    window.commands.of[TableCommand.CALCULATOR].trigger()
    QTest.keyClicks(dialog().rules, "Thu")
    paste(dialog().entry, "19m19p19s1234567z1m")
    assert dialog().entry.lines.total.text() == "8"


@pytest.mark.parametrize("line", ["🀇🀈🀉🀟🀠🀑🀒🀓🀘🀘🀄🀄🀄🀡", "123万-234条-99條 中中中 789筒"])
def test_it_reads_tiles_as_score_does(calculator, line):
    paste(calculator.entry, line)
    assert calculator.entry.lines.total.text() == "76"
