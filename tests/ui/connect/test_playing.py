import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.games.pairs.play import Outcome
from mahjongconnect.games.pairs.rules import Refusal, obstacle
from mahjongconnect.ui.board.art import BACK, Mark
from tests.support import back_to, click_button, click_pairs, click_tile, dialog, doomed_play, press

SETUP = ConnectSetup("small", 1)


@pytest.fixture
def window(make_window):
    return make_window(SETUP)


def play(window):
    return window.page.controller.play


def marked(window, mark):
    return {place for place, tile in window.page.stage.board.tiles.items() if mark in tile.marks}


def card(window):
    return window.page.stage.panel.card


def test_a_first_start_opens_on_a_small_board_that_fits_the_screen(make_window):
    window = make_window()
    assert "Mahjong Connect" in window.windowTitle()
    assert len(window.page.stage.board.tiles) == 60
    assert window.height() <= window.screen().availableSize().height()
    assert window.minimumSizeHint().width() <= 800


def test_the_mouse_alone_wins_a_game_and_starts_the_next(window):
    click_pairs(window, play(window).deal.line)
    assert card(window).title == "Board cleared!" and "A new best time!" in card(window).text
    press(window, "Ctrl+Z")
    assert play(window).outcome is Outcome.WON
    click_button(window.page, "New game")
    assert len(play(window).board) == 60 and card(window) is None
    assert not window.banners.shown, "the tip is for the first board only"


def test_the_keyboard_alone_wins_a_game(qtbot, window):
    board = window.page.stage.board
    press(window, "Right")
    for pair in play(window).deal.line:
        for place in pair:
            for _ in range(60):
                if board.cursor_place != place:
                    press(window, "Tab" if board.cursor_place < place else "Shift+Tab")
            press(window, "Space" if place % 2 else "Return")
    assert play(window).outcome is Outcome.WON
    panel = window.page.stage.panel
    assert not panel.buttons[0].hasFocus(), "one Enter too many must not skip the summary"
    qtbot.waitUntil(panel.buttons[0].hasFocus)
    press(window, "Return")
    assert len(play(window).board) == 60


def test_arrows_move_the_cursor_and_escape_clears(window):
    for key in ("Down", "Down", "Right", "Right", "Left", "Space"):
        press(window, key)
    assert marked(window, Mark.CURSOR) == marked(window, Mark.SELECTED) == {11}
    press(window, "Esc")
    assert not marked(window, Mark.SELECTED)


def test_hints_are_counted_and_the_win_panel_says_why_the_time_does_not(window):
    press(window, "H")
    assert len(marked(window, Mark.HINT)) == 2 and window.standing.text() == "1 hint"
    for _ in range(30):
        press(window, "Shift+H")
    assert ("30", "Hints") in card(window).figures and "used a hint" in card(window).text


def test_refusals_give_their_reason(window):
    board, toast = play(window).board, window.page.stage.toast
    click_tile(window, 0)
    click_tile(window, next(place for place in range(60) if not board.matches(0, place)))
    assert "different" in toast.text()
    press(window, "Esc")
    twins = [(a, b) for group in board.groups() for a in group for b in group if a < b]
    for reason, words in ((Refusal.WALLED_IN, "in the way"), (Refusal.TOO_MANY_BENDS, "bends")):
        pair, found = next(
            (p, o) for p in twins if (o := obstacle(SETUP.rules, board, p)) and o.reason is reason
        )
        click_pairs(window, [pair])
        assert words in toast.text() and marked(window, Mark.BLOCKER) == set(found.blockers)
        press(window, "Esc")
    assert play(window).board == board


def test_right_click_lights_up_the_twins(window):
    click_tile(window, 23, Qt.MouseButton.RightButton)
    assert marked(window, Mark.TWIN) == set(
        next(group for group in play(window).board.groups() if 23 in group)
    )


def test_a_shadow_and_a_leaving_tile_cannot_be_clicked(window):
    board = window.page.stage.board
    corner = board.tiles[59]
    assert board.place_at(corner.area.bottomRight() + QPointF(corner.art.wall + 3, -5)) is None
    pair = play(window).deal.line[0]
    middle = board.tiles[pair[0]].area.center()
    click_pairs(window, [pair])
    assert board.motion.active and board.place_at(middle) is None


def test_animations_end_and_leave_nothing_behind(qtbot, window):
    board = window.page.stage.board
    click_pairs(window, play(window).deal.line[:3])
    qtbot.waitUntil(lambda: not board.motion.active)
    assert (
        len([item for item in board.stage.items(Qt.SortOrder.AscendingOrder) if item.topLevelItem() is item])
        == 54
    )
    assert all(tile.pos() == tile.home and tile.opacity() == 1 for tile in board.tiles.values())


def test_reduced_motion_moves_nothing(window):
    window.services.preferences.change(reduced_motion=True)
    press(window, "S")
    assert play(window).counters.shuffles == 1 and not window.page.stage.board.motion.active


def test_pause_hides_the_faces_from_eye_and_screen_reader(window):
    board = window.page.stage.board
    click_tile(window, 0)
    press(window, "P")
    board.describe_now()
    assert {tile.face for tile in board.tiles.values()} == {BACK} and not board.access.buttons
    press(window, "H")
    click_button(window.page, "Resume")
    assert play(window).counters.hints == 0 and window.page.controller.clock.running


def test_the_clock_stops_behind_a_dialog_while_minimised_and_in_another_game(qtbot, window):
    clock = window.page.controller.clock
    assert not clock.running
    click_tile(window, 0)
    press(window, "Ctrl+N")
    assert not clock.running
    click_button(dialog(), "Cancel")
    assert clock.running
    window.showMinimized()
    assert not clock.running
    window.showNormal()
    back_to(qtbot, window)
    click_button(window.commands.toolbar, "Solitaire")
    assert not clock.running
    click_button(window.commands.toolbar, "Connect")
    assert clock.running


def test_a_game_number_can_be_typed_back_in_and_abandoning_asks_first(qtbot, window):
    press(window, "S")
    for answer, number in (("Cancel", 1), ("Abandon", 999_999_999)):
        back_to(qtbot, window)
        press(window, "Ctrl+N")
        new = dialog()
        click_button(new, "More options")
        new.options.number.selectAll()
        QTest.keyClicks(new.options.number, "hs")
        assert not new.start.isEnabled() and "999,999,999" in new.note.text()
        new.options.number.selectAll()
        QTest.keyClicks(new.options.number, "999,999,999")
        click_button(new, "Large")
        QTest.keyClick(new.options.number, Qt.Key.Key_Return)
        click_button(dialog(), answer)
        assert play(window).setup.number == number
    [summary] = window.services.statistics.summaries("connect")
    assert (summary.lost, summary.hints, summary.shuffles, len(play(window).board)) == (1, 0, 1, 144)


def test_a_lost_game_is_reviewed_and_won_from_the_losing_move_as_practice(qtbot, make_window):
    setup = ConnectSetup("medium", 1, level="hard")
    window = make_window(setup, real_worker=True)
    qtbot.waitUntil(lambda: play(window) is not None, timeout=60_000)
    for key in ("S", "Ctrl+Z") * 3:
        press(window, key)
    lost, losing = doomed_play(setup)
    click_pairs(window, lost.log)
    assert card(window).title == "Game lost"
    click_button(window.page, "See where")
    review = dialog()
    qtbot.waitUntil(lambda: bool(review.verdicts), timeout=60_000)
    assert review.position == losing and f"Move {losing + 1} " in review.headline.text()
    crossed, gold = (
        {p for p, tile in review.board.tiles.items() if mark in tile.marks}
        for mark in (Mark.BLOCKER, Mark.HINT)
    )
    assert crossed == set(lost.log[losing])
    assert setup.rules.solve(setup.rules.remove(review.board.board, tuple(sorted(gold)))).winnable
    click_button(review, "Watch")
    click_button(review, "End")
    assert not review.board.tiles
    click_button(review, "Back to My Moves")
    click_button(review, "Try Again")
    click_pairs(window, setup.rules.solve(play(window).board).line)
    assert "practice" in card(window).text
    assert [(row.played, row.won) for row in window.services.statistics.summaries("connect")] == [(1, 0)]


def test_the_stuck_panel_offers_the_ways_out_and_hides_no_tile(qtbot, make_window):
    setup = ConnectSetup("medium", 1, level="hard")
    window = make_window(setup)
    qtbot.waitUntil(lambda: play(window) is not None, timeout=60_000)
    lost, losing = doomed_play(setup)
    click_pairs(window, lost.log)
    stage = window.page.stage
    assert [choice.text for choice in card(window).choices] == [
        "Shuffle (3)",
        "Back to the last winnable position",
        "Undo",
    ]
    stage.board.motion.finish()
    assert not any(
        tile.area.toRect().intersects(stage.panel.geometry()) for tile in stage.board.tiles.values()
    )
    click_button(window.page, "Back to the last")
    qtbot.waitUntil(lambda: play(window).cursor == losing)
    press(window, "C")
    qtbot.waitUntil(lambda: "can still be cleared" in stage.toast.text())


def test_a_warning_holds_the_board_until_it_is_answered_and_stays_in_the_status_line(qtbot, make_window):
    setup = ConnectSetup("medium", 1, level="hard")
    window = make_window(setup)
    window.services.preferences.change(warn_when_dead=True)
    qtbot.waitUntil(lambda: play(window) is not None, timeout=60_000)
    lost, losing = doomed_play(setup)
    click_pairs(window, lost.log[: losing + 1])
    qtbot.waitUntil(lambda: card(window) is not None)
    for cursor in (losing + 1, losing + 2):
        click_pairs(window, [lost.log[losing + 1]])
        assert play(window).cursor == cursor
        press(window, "Esc")
    assert card(window) is None and "Cannot be cleared" in window.playing.text()
