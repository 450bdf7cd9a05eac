import csv
import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from mahjongconnect.engine.table.house_rules import house_rules
from mahjongconnect.engine.table.pad import PadController
from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.ui.table.commands import TableCommand
from mahjongconnect.ui.table.pad.report import as_document
from tests.killed_pad import kill_the_scorer
from tests.support import click_button, dialog

NAMES = ("Red", "<b>Green</b>", "=White & co", "Plum")
LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def window(make_window):
    made = make_window(ConnectSetup("small", 1))
    yield made
    while box := QApplication.activeModalWidget():
        box.reject()


def begin(window, rules, names=NAMES):
    window.run(TableCommand.PAD)
    seating = dialog()
    seating.rules.setCurrentText(rules)
    for field, name in zip(seating.names, names, strict=False):
        QTest.keyClicks(field, name)
    QTest.mouseClick(seating.start, LEFT)
    return dialog()


def type_line(pad, line):
    QTest.keyClicks(pad.entry.typed, line)
    QTest.keyClick(pad.entry.typed, Qt.Key.Key_Return)


def click(*buttons):
    for each in buttons:
        assert each.isVisible()
        QTest.mouseClick(each, LEFT)


def scores(pad):
    return pad.pad.evening.ledger.now.scores


def test_a_common_hand_takes_three_clicks_and_is_there_after_a_restart(window, make_services):
    pad = begin(window, "Hong Kong")
    QApplication.processEvents()
    entry = pad.entry
    assert not entry.note.isEnabled()
    click(entry.form.winners.buttons[1], entry.form.giver.buttons[2])
    assert entry.message.text() == "<b>Green</b>\xa0+16 · =White & co\xa0-16"
    click(entry.note)
    assert scores(pad) == (0, 16, -16, 0)
    assert pad.stand.text() == "East round · <b>Green</b> deals"
    assert all(
        each.textFormat() == Qt.TextFormat.PlainText
        for each in pad.findChildren(QLabel)
        if "<b>" in each.text()
    )
    later = PadController(make_services())
    assert later.evening == pad.pad.evening
    later.close()


def test_sixteen_hands_end_the_evening_and_any_can_be_corrected(window):
    pad = begin(window, "Chinese Official")
    for _ in range(16):
        type_line(pad, "Plum from Red 8")
    assert (scores(pad), pad.entry, pad.stand.text()) == ((-256, -128, -128, 512), None, "Final scores")
    pad.hands.selectRow(2)
    pad.hands.setFocus()
    pad.activateWindow()
    QApplication.processEvents()
    QTest.keyClick(pad.hands, Qt.Key.Key_Return)
    assert (pad.entry.title.text(), pad.entry.form.winners.seats) == ("Correct hand 3", (3,))
    type_line(pad, "Red 10")
    assert scores(pad) == (-186, -138, -138, 462)
    click(pad.undo)
    assert scores(pad) == (-256, -128, -128, 512)


def test_an_impossible_hand_is_refused_and_what_was_typed_stays(window):
    pad = begin(window, "Hong Kong")
    type_line(pad, "Red 3")
    type_line(pad, "Plum Red 11111m 456m 789m 222z")
    assert "only four" in pad.entry.message.text()
    assert (len(pad.pad.evening.hands), pad.entry.typed.text()) == (1, "Plum Red 11111m 456m 789m 222z")


def test_a_riichi_draw_and_a_double_win_by_clicks(window):
    pad = begin(window, "Riichi")
    QApplication.processEvents()
    form = pad.entry.form
    click(form.winners.buttons[None], form.ready.buttons[0], form.declared.buttons[1], pad.entry.note)
    assert pad.stand.text() == "East round · Red deals · 1 counter · 1 stick on the table"
    QApplication.processEvents()
    form = pad.entry.form
    click(form.winners.buttons[0], form.winners.buttons[1])
    assert form.winners.seats == (1,)
    click(form.giver.buttons[0], form.winners.buttons[3], pad.entry.note)
    assert scores(pad) == (26500 - 2300, 25500 + 2300, 23500, 23500 + 1000)


def test_tiles_by_clicks_are_scored_with_the_winds_of_the_pad(window):
    pad = begin(window, "Hong Kong")
    QApplication.processEvents()
    form = pad.entry.form
    click(form.winners.buttons[1], form.giver.buttons[0], form.values[1].tiles)
    tiles = dialog()
    QTest.keyClicks(tiles.entry.typed, "123m 456m 789m 22m [222z]")
    click(tiles.use)
    click(pad.entry.note)
    assert pad.pad.evening.ledger.results[0].winners[0].score.total == 5


def test_house_rules_are_named_kept_and_offered_in_the_game(window):
    window.run(TableCommand.PAD)
    seating = dialog()
    seating.rules.setCurrentText("Hong Kong")
    click(seating.house_rules)
    editor = dialog()
    assert not editor.keep.isEnabled()
    QTest.keyClicks(editor.title, "Chicken & chips")
    editor.options.controls["minimum"].setCurrentIndex(0)
    click(editor.keep, seating.start)
    pad = dialog()
    type_line(pad, "Player 2 from Player 1 0")
    assert (scores(pad), pad.heading.text().split(" · ")[0]) == ((-2, 2, 0, 0), "Chicken & chips")
    assert house_rules(window.services.preferences.settings) == {"Chicken & chips": pad.pad.evening.rules}


@pytest.mark.qt_log_ignore("non-native printers", extend=True)  # on a Windows with no printer
def test_names_stay_text_in_csv_and_on_paper(window, tmp_path, monkeypatch):
    pad = begin(window, "Hong Kong")
    type_line(pad, "=White & co from <b>Green</b> 4")
    type_line(pad, "draw")
    pad.export_to(tmp_path / "evening.csv")
    with (tmp_path / "evening.csv").open(encoding="utf-8-sig", newline="") as stream:
        header, first, second = csv.reader(stream)
    assert header[6:9] == ["value", "change: Red", "change: <b>Green</b>"]
    assert first == [
        "1",
        "E",
        "Red",
        "discard",
        "'=White & co",
        "<b>Green</b>",
        "4",
        *["0", "-32", "32", "0"] * 2,
    ]
    assert second[2:4] == ["<b>Green</b>", "wall"]
    assert "from <b>Green</b>" in as_document(pad.pad.evening, pad.pad.started).toPlainText()

    def print_to_file(box):
        box.printer().setOutputFileName(str(tmp_path / "evening.pdf"))
        return 1

    monkeypatch.setattr(QPrintDialog, "exec", print_to_file)
    next(each for each in pad.actions() if each.text() == "&Print…").trigger()
    assert (tmp_path / "evening.pdf").read_bytes().startswith(b"%PDF")


def test_earlier_evenings_open_and_an_unreadable_one_is_left_alone(window, places):
    places.data.mkdir(parents=True, exist_ok=True)
    shutil.copy(Path(__file__).parents[2] / "samples" / "evenings-v1.sqlite3", places.evenings)
    window.run(TableCommand.PAD)
    pad = dialog()
    assert (pad.pad.evening.rules.preset, scores(pad)) == ("riichi", (30900, 26600, 28200, 14300))
    pad.pad.store.database.change("INSERT INTO evenings VALUES ('torn', 100000, 0, '{')")
    next(each for each in pad.actions() if each.text() == "&Earlier Evenings…").trigger()
    evenings = dialog()
    evenings.list.setCurrentRow(evenings.list.count() - 1)
    assert "damaged" in evenings.list.currentItem().text()
    assert not evenings.resume.isEnabled()
    evenings.list.setCurrentRow(1)
    click_button(evenings, "Open")
    assert (pad.pad.evening.ledger.over, len(pad.pad.evening.hands)) == (True, 16)


def test_tab_reaches_the_whole_form_in_order(window):
    pad = begin(window, "Hong Kong")
    type_line(pad, "Red 3")
    QApplication.processEvents()
    form = pad.entry.form
    click(form.winners.buttons[0], form.giver.buttons[1])
    reached, at = [], pad.hands
    while (at := at.nextInFocusChain()) is not pad.hands:
        if (
            at.isVisible()
            and at.isEnabled()
            and at.focusPolicy() & Qt.FocusPolicy.TabFocus
            and not at.focusProxy()
        ):
            reached.append(at)
    wanted = [
        form.winners.buttons[0],
        form.giver.buttons[None],
        form.values[0].boxes[0],
        pad.entry.typed,
        pad.entry.note,
        pad.menu,
    ]
    assert [each for each in reached if each in wanted] == wanted
    assert all(each.accessibleName() or each.text() for each in reached if pad.entry.isAncestorOf(each))


def test_kills_lose_no_hand(tmp_path):
    assert kill_the_scorer(tmp_path, 2) >= 2
