"""What keeps a hasty or puzzled player from losing a win, a sheet or the thread."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from mahjongconnect.games.table.game import new_game
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.hand.wall import arranged_wall
from mahjongconnect.games.table.host import game_view
from mahjongconnect.games.table.notation import parse_tiles
from mahjongconnect.games.table.rules import preset
from mahjongconnect.games.table.rules.house.ruleset import Settlement
from mahjongconnect.games.table.seats import alone_against
from mahjongconnect.ui.board.art import Mark
from mahjongconnect.ui.table import stage
from mahjongconnect.ui.table.scene.spots import Zone
from mahjongconnect.ui.table.words.narration import aftermath
from tests.support import click_button, press
from tests.ui.table.support import click_hand, dealt, offered, own_moves, tile

READY, COMPLETE = "234m456p78s99p777z", "234m456p789s99p777z"


@pytest.mark.parametrize(
    ("game", "action"),
    [
        (offered(READY, "9s"), Action.WIN),
        (dealt(COMPLETE), Action.WIN),
        (offered(READY, "1m"), Action.PASS),
    ],
)
def test_enter_twice_wins_or_else_passes(window, sit, game, action):
    page = sit(dealt("159m159p159s12345z"))
    press(window, "Right")  # the cursor is on the hand from an earlier turn
    sit(game)
    press(window, "Return")
    press(window, "Return")
    assert own_moves(page)[0].action is action


@pytest.mark.parametrize(("key", "action"), [("C", Action.CHOW), ("N", Action.PASS)])
def test_a_claim_past_a_win_is_warned_of_once(window, sit, key, action):
    page = sit(offered(READY, "9s"))
    press(window, key)
    assert not own_moves(page) and page.table.note.startswith("You can win now!")
    press(window, key)
    assert own_moves(page)[0].action is action


def test_a_discard_from_a_complete_hand_is_warned_of_once(sit):
    page = sit(dealt(COMPLETE))
    for made in ([], [Move(0, Action.DISCARD, tile("2m"))]):
        click_hand(page, tile("2m"))
        click_hand(page, tile("2m"))
        assert own_moves(page) == made


def test_stray_enters_do_not_skip_the_sheet(qtbot, window, sit):
    page = sit(offered(READY, "9s"))
    page.stage._wary.setInterval(60_000)
    press(window, "W")
    qtbot.waitUntil(lambda: page.sheet is not None)
    window.resize(window.width() + 20, window.height())
    for _ in range(3):
        press(window, "Return")
    assert page.controller.game.seed == "offered"
    page.stage._wary.start(stage._WARY_MS)
    qtbot.waitUntil(page.sheet.buttons[0].hasFocus)
    tips = {each.text(): each.toolTip() for each in page.sheet.findChildren(QLabel)}
    assert tips["Concealed hand"] == "Nothing was claimed before the winning tile."
    press(window, "Return")
    assert page.controller.game.seed != "offered"


def test_the_last_sheet_comes_back_after_a_restart_and_counts_once(window, sit, make_window):
    sit(dealt(COMPLETE))
    press(window, "W")
    again = make_window()
    page = again.show_game("table")
    assert "You win the hand!" in page.sheet.spoken
    click_button(page, "New game")
    assert [each.played for each in again.services.statistics.summaries("table")] == [1]


def test_three_kongs_have_one_caption_and_show_their_tiles(sit):
    bar = sit(dealt("1111m2222p3333s12z")).table.claims
    assert [(each.worded, len(each.tiles)) for each in bar.buttons] == [(True, 4), (False, 4), (False, 4)]


def test_the_guide_keeps_its_headline_beside_claims(window, sit):
    page = sit(offered(READY, "1m"))
    press(window, "G")
    assert page.table.claims.buttons and page.table.guide.lines[0] == "Ready: one tile from a win"


def test_a_right_click_lights_the_twins_in_view(sit):
    table = sit(offered("11m59m159p159s123z", "1m")).table
    for zones in ([Zone.DISCARD], []):
        [point] = [item.area.center() for key, item in table.tiles.items() if key.zone is Zone.DISCARD]
        QTest.mouseClick(table.viewport(), Qt.MouseButton.RightButton, pos=point.toPoint())
        lit = [key for key, item in table.tiles.items() if Mark.TWIN in item.marks]
        assert [key.zone for key in lit if key.zone is not Zone.HAND] == zones
        assert {key.face for key in lit} == {tile("1m")}


def test_the_status_line_counts_hints(qtbot, window, sit):
    page = sit(dealt("159m159p159s12345z"))
    press(window, "H")
    qtbot.waitUntil(lambda: window.standing.text().endswith("1 hint"))
    assert page.controller.advice


@pytest.mark.parametrize(
    ("dealer", "settlement", "text"),
    [
        (0, Settlement.TALLY, "You deal next."),
        (
            0,
            Settlement.ALL_PAY,
            "The dealer is paid double, so each loser owes 40: 120 in all. You deal next.",
        ),
        (
            3,
            Settlement.DISCARDER_PAYS,
            "Each loser owes 20, but the dealer owes double, 40: 80 in all. "
            "Whoever gave the winning tile pays it all. You deal next.",
        ),
    ],
)
def test_the_sheet_says_who_pays_and_who_deals(sit, dealer, settlement, text):
    rules = preset("four-rounds", settlement=settlement, limit=20)
    hands = [parse_tiles("9s"), parse_tiles(READY)] if dealer else [parse_tiles(COMPLETE)]
    game, _ = new_game(rules, alone_against(["beginner"] * 3), "pay", arranged_wall(rules, hands), dealer)
    if dealer:
        for move in (Move(3, Action.DISCARD, tile("9s")), Move(1, Action.PASS), Move(2, Action.PASS)):
            game, _ = game.play(move)
    game, _ = game.play(Move(0, Action.WIN))
    assert aftermath(game_view(game, 0)) == text
    assert text in [each.text() for each in sit(game).sheet.findChildren(QLabel)]


def test_melds_lie_apart_from_the_hand_and_smaller(sit):
    game, _ = dealt("1111m258p159s1234z").play(Move(0, Action.KONG, tile("1m")))
    table = sit(game).table
    meld = next(item.area for key, item in table.tiles.items() if key.zone is Zone.MELD)
    last = table.hand[-1].area
    assert meld.width() < 0.7 * last.width() and meld.left() - last.right() > 0.8 * last.width()
