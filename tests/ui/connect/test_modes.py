import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from mahjongconnect.core.rng import Rng
from mahjongconnect.engine.connect.progress import arcade_top_ten, journey_progress
from mahjongconnect.games.connect.arcade import first_board
from mahjongconnect.games.connect.journey import journey_level
from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.games.pairs.board import Push, places_in
from mahjongconnect.ui.board.art import Mark
from mahjongconnect.ui.connect.achievements import achievements
from mahjongconnect.ui.connect.overview import ConnectOverview
from mahjongconnect.ui.kit.commands import Command
from tests.support import back_to, click_button, click_pairs, dialog, figures, press


def play(window):
    return window.page.controller.play


def card(window):
    return window.page.stage.panel.card


def choose(window, text):
    click_button(window.page.stage.panel, text)


def clear(window):
    click_pairs(window, play(window).step.line)


def stars(window):
    return journey_progress(window.services.statistics).stars


def headlines(window):
    [kind] = window.services.statistics.summaries("connect")
    return {caption: value for value, caption in ConnectOverview().headlines(window.services, kind)}


def leave_seconds(window, seconds):
    controller = window.page.controller
    controller.clock.reset(controller.run.deadline / 1000 - seconds)
    controller.clock.start()


@pytest.fixture
def running(make_window):
    window = make_window(first_board("brisk", 1))
    assert card(window).title == "Ready?" and window.page.stage.board.face_down
    choose(window, "Start")
    return window


def test_levels_are_reached_from_new_game_and_never_cost_the_game_in_progress(qtbot, make_window):
    window = make_window(own := ConnectSetup("medium", 7))
    click_pairs(window, play(window).deal.line[:2])
    press(window, "Ctrl+N")
    QTest.mouseClick(dialog().doors["journey"], Qt.MouseButton.LeftButton)
    click_button(dialog(), "Play")
    back_to(qtbot, window)
    assert figures(window)["In reach"] == "3 stars"
    clear(window)
    assert card(window).title == "Level 1 cleared!" and stars(window) == {1: 3}
    choose(window, "Next level")
    press(window, "H")
    qtbot.waitUntil(lambda: figures(window)["In reach"] == "1 star")
    clear(window)
    assert stars(window) == {1: 3, 2: 1} and headlines(window)["Stars"] == "4 / 360"
    assert {each.name: each.progress for each in achievements(window.services)}["journey-chapter"] == 2
    choose(window, "Back to my game")
    assert (play(window).setup, play(window).cursor) == (own, 2)
    assert window.page.next_setup().variant == "medium"


def test_a_level_counts_towards_the_achievements_of_its_kind_of_board(make_window):
    window = make_window(journey_level(30))
    window.services.preferences.change(reduced_motion=True)
    clear(window)
    earned = {each.name: each.progress for each in achievements(window.services)}
    assert (earned["connect-stones"], earned["connect-unaided"], earned["connect-push"]) == (1, 1, 0)


def test_the_map_works_by_keys_keeps_the_best_stars_and_starts_no_locked_level(qtbot, make_window):
    window = make_window(journey_level(1))
    clear(window)
    choose(window, "Try again")
    window.page.controller.note_coaching()
    clear(window)
    press(window, "J")
    back_to(qtbot, shown := dialog())
    names = [each.text() for each in shown.trail.buttons[:4]]
    assert names == ["Level 1, 3 stars", "Level 2, 0 stars", "Level 3, 0 stars", "Level 4, Locked"]
    for key, ordinal in (("Up", 9), ("Left", 10), ("PgDown", 25), ("Return", 25), ("PgUp", 10), ("Down", 1)):
        press(shown, key)
        assert dialog() is shown and shown.level.ordinal == ordinal and shown.focusWidget().ordinal == ordinal
    for key in ("Right", "Right", "Return"):
        press(shown, key)
    assert play(window).setup == journey_level(3)


def test_stars_outlive_a_reset_of_the_statistics_until_the_journey_is_started_over(make_window):
    window = make_window(journey_level(1))
    clear(window)
    window.services.store.forget_results("connect")
    assert stars(window) == {1: 3}
    choose(window, "Map")
    click_button(dialog(), "Start Over")
    click_button(dialog(), "Start Over")
    assert stars(window) == {}


def test_each_lesson_marks_a_pair_that_shows_its_flow_and_keeps_the_board_winnable(make_window):
    window = make_window(journey_level(1))
    for level in map(journey_level, range(1, 121, 15)):
        window.page.start(level)
        marked = [place for place, tile in window.page.stage.board.tiles.items() if Mark.HINT in tile.marks]
        before, after = play(window).board, level.rules.remove(play(window).board, tuple(sorted(marked)))
        moved = [place for place in places_in(before.mask) if before.faces[place] != after.faces[place]]
        assert (len(moved) > 2) == (level.flow != "none") and level.rules.solve(after).winnable


def test_the_lesson_on_pushing_shows_a_push_and_that_is_no_help(make_window):
    window = make_window(journey_level(76))
    board, shown = window.page.stage.board, []
    while play(window).outcome is None:
        pairs = list(play(window).rules.pairs(play(window).board))
        if all(isinstance(pair, Push) for pair in pairs):
            shown.append({place for place, tile in board.tiles.items() if Mark.HINT in tile.marks})
        pair = next((pair for pair in pairs if not isinstance(pair, Push)), pairs[0])
        window.page.controller.attempt([pair], pair[0])
        if play(window).step.stuck:
            press(window, "S")
    assert shown and all(len(places) == 2 for places in shown) and stars(window) == {76: 3}


def test_home_offers_both_modes_and_the_next_level(qtbot, make_window):
    window = make_window(journey_level(1))
    clear(window)
    window.run(Command.HOME)
    names = {each.text() for each in window.findChildren(QAbstractButton) if each.isVisible()}
    assert {"Journey", "Arcade"} <= names
    click_button(window, "Journey · Level 2")
    click_pairs(window, play(window).deal.line[:1])
    window.run(Command.HOME)
    click_button(window, "Arcade")
    click_button(dialog(), "Calm")
    click_button(dialog(), "Start")
    assert play(window).setup.pace == "calm" and window.page.isVisible()
    back_to(qtbot, window)
    window.run(Command.HOME)
    click_button(window, "Journey · Level 2")
    assert (play(window).setup, play(window).cursor) == (journey_level(2), 1)


def test_a_run_ends_with_its_bar_after_tense_seconds_and_enters_the_top_ten(qtbot, running, monkeypatch):
    window, heard = running, []
    monkeypatch.setattr(window.sounds, "play", heard.append)
    clear(window)
    choose(window, "Next board")
    assert [figures(window)[name] for name in ("Board", "Lives")] == ["2", "4"]
    assert play(window).hints_left == 4
    leave_seconds(window, 1.3)
    click_pairs(window, [play(window).deal.line[0][:1]])
    qtbot.waitUntil(lambda: card(window) is not None, timeout=10_000)
    assert card(window).title == "Time is up" and heard[-2:] == ["last-seconds", "run-over"]
    [best] = arcade_top_ten(window.services.statistics, "brisk")
    assert best.result.score == play(window).score > 0 and card(window).rankings[0].own == 0
    assert headlines(window)["Most boards"] == "1"
    choose(window, "Review")
    dialog().setTextValue(dialog().comboBoxItems()[0])
    dialog().accept()
    assert "Board 1" in dialog().windowTitle()
    dialog().bar.go_to(3)
    click_button(dialog(), "Try Again")
    assert play(window).practice and "Lives" not in figures(window)


def test_a_run_has_three_hints_and_no_undo_or_coach(running):
    window = running
    for _ in range(5):
        press(window, "Shift+H")
    for keys in ("Ctrl+Z", "S", "C", "B", "R", "N", "Ctrl+R"):
        press(window, keys)
    assert (play(window).cursor, play(window).counters.coached, dialog()) == (3, 0, None)


def test_a_stuck_board_shuffles_itself_for_a_life(qtbot, running):
    window, controller = running, running.page.controller
    rng = Rng("test")
    for pair in next(
        line for _ in range(999) if len(line := play(window).rules.random_game(play(window).board, rng)) < 30
    ):
        controller.attempt([pair], pair[0])
    assert not controller.clock.running
    qtbot.waitUntil(lambda: figures(window)["Lives"] == "2")
    assert controller.clock.running and card(window) is None and not play(window).step.stuck


def test_whatever_stops_the_bar_hides_the_faces_and_a_run_resumes_after_a_restart(running, make_window):
    window = running
    clear(window)
    choose(window, "Next board")
    click_pairs(window, play(window).deal.line[:2])
    press(window, "F1")
    assert window.page.stage.board.face_down
    dialog().reject()
    before, seconds = play(window), window.page.controller.clock.seconds
    window.close()
    window.services.close()
    window = make_window()
    assert card(window).title == "Paused" and window.page.stage.board.face_down
    assert (play(window).score, play(window).board, play(window).lives) == (before.score, before.board, 4)
    assert window.page.controller.clock.seconds == pytest.approx(seconds, abs=0.01)


def test_enter_resumes_a_run_after_a_restart_and_after_home(qtbot, running, make_window):
    def resume():
        qtbot.waitUntil(lambda: window.focusWidget() is window.page.stage.panel.buttons[0])
        QTest.keyClick(window.focusWidget(), Qt.Key.Key_Return)
        assert not window.page.controller.paused

    click_pairs(running, play(running).deal.line[:1])
    running.close()
    running.services.close()
    window = make_window()
    resume()
    window.run(Command.HOME)
    window.run("connect")
    resume()


def test_a_new_run_ends_the_waiting_one_after_asking_and_spares_the_ordinary_game(qtbot, running):
    window = running
    clear(window)
    window.page.visit(own := ConnectSetup("small", 3))
    click_pairs(window, play(window).deal.line[:1])
    window.run("arcade")
    click_button(dialog(), "Start")
    click_button(dialog(), "End the Run")
    assert len(arcade_top_ten(window.services.statistics, "brisk")) == 1
    choose(window, "Back to my game")
    assert (play(window).setup, play(window).cursor) == (own, 1)
