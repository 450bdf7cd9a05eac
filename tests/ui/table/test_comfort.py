from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QHelpEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolTip

from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.notation import parse_tiles
from mahjongconnect.ui.table.scene.spots import Zone
from tests.support import press
from tests.ui.table.support import click_hand, dealt, offered, own_moves, tile

LOOSE = "159m159p159s12345z"


def switch_on(page, text):
    page.table.comfort.click()
    menu = page.table.comfort.options
    [action] = [each for each in menu.actions() if each.text().replace("&", "").startswith(text)]
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())


def faces(page):
    return [spot.key.face for spot in page.table.hand]


def claims(page):
    return [button.claim.action for button in page.table.claims.buttons]


def hover(table, spot):
    point = spot.area.center().toPoint()
    QApplication.sendEvent(table.viewport(), QHelpEvent(QEvent.Type.ToolTip, point, table.mapToGlobal(point)))
    return QToolTip.text()


def test_one_click_discards(sit):
    page = sit(dealt(LOOSE))
    switch_on(page, "Discard with one click")
    click_hand(page, tile("5p"))
    assert own_moves(page) == [Move(0, Action.DISCARD, tile("5p"))]


def test_without_chows_a_pung_is_still_offered_and_a_chow_alone_is_passed(qtbot, sit):
    page = sit(offered("3455m159p159s123z", "5m"))
    assert claims(page) == [Action.CHOW, Action.PUNG, Action.PASS]
    switch_on(page, "Do not offer me chows")
    assert claims(page) == [Action.PUNG, Action.PASS]
    page = sit(offered("349m159p159s1234z", "5m"))
    qtbot.waitUntil(lambda: bool(own_moves(page)))
    assert own_moves(page)[0].action is Action.PASS


def test_passing_everything_lasts_one_hand_and_never_passes_a_win(qtbot, window, sit):
    page = sit(offered("159m159p159s1123z", "1z"))
    press(window, "A")
    qtbot.waitUntil(lambda: bool(own_moves(page)))
    assert own_moves(page)[0].action is Action.PASS and page.table.comfort.text() == "Passing all"
    page = sit(offered("234m456p78s99p777z", "9s"))
    assert page.table.comfort.text() == "Options"
    press(window, "A")
    assert Action.WIN in claims(page) and not own_moves(page)


def test_tiles_are_arranged_by_dragging_or_by_keys_and_sorted_again(window, sit):
    page = sit(dealt(LOOSE))
    before, felt = faces(page), page.table.viewport()
    start, end = (page.table.hand[at].area.center().toPoint() for at in (0, 3))
    QTest.mousePress(felt, Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseMove(felt, end)
    QTest.mouseRelease(felt, Qt.MouseButton.LeftButton, pos=end + QPoint(5, 0))
    assert faces(page)[:4] == list(parse_tiles("59m1p1m")) and page.table.raised is None
    for key in ("Right", "Right", "Shift+Right"):
        press(window, key)
    assert faces(page)[:4] == list(parse_tiles("95m1p1m"))
    press(window, "Z")
    assert faces(page) == before and not own_moves(page)


def test_pointing_names_a_tile_and_where_it_came_from_but_no_hidden_one(window, sit):
    page = sit(offered("159m159p159s1123z", "1z"))
    table = page.table

    def first(zone, seat):
        return next(spot for spot in table.laid.tiles if spot.key[:2] == (zone, seat))

    assert "1 of Characters" in hover(table, table.hand[0])
    assert "East wind · discarded by Owl" in hover(table, first(Zone.DISCARD, 3))
    assert table.explain(first(Zone.HAND, 1).area.center())[0] == ""
    press(window, "U")
    assert "Pung: East wind (from Owl)" in hover(table, first(Zone.MELD, 0))
    QToolTip.hideText()


def test_picking_up_or_drawing_leaves_the_guide_in_view(window, sit):
    table = sit(offered("159m159p159s1234z", "7z", rules="traditional")).table
    press(window, "G")
    assert [button.text() for button in table.claims.buttons] == ["Pick up", "Draw"]
    assert table.guide.lines and not table.plan.guide.intersects(table.claims.geometry().toRectF())
