from dataclasses import replace

import pytest
from PySide6.QtGui import QAccessible

from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.ui.puzzle.figures import Figure, Gauge, Pip, Pips
from tests.support import back_to, click_button, click_pairs, dialog, figures, press

SETUP = ConnectSetup("small", 1)


@pytest.fixture
def window(make_window):
    return make_window(SETUP)


def win(window):
    click_pairs(window, window.page.controller.play.step.line)
    return window.page.stage.panel.card


def test_the_felt_shows_the_score_and_a_combo_that_runs_out(qtbot, window):
    controller = window.page.controller
    assert figures(window) == {"Time": "0:00", "Tiles left": "60", "Score": "0", "Combo": "×1"}
    click_pairs(window, controller.play.deal.line[:2])
    two = figures(window)
    assert (two["Tiles left"], two["Score"], two["Combo"]) == ("56", str(controller.play.score), "×1.5")
    label = window.page.stage.scoreboard.labels[3]
    assert QAccessible.queryAccessibleInterface(label).text(QAccessible.Text.Name) == "Combo: ×1.5"
    controller.clock.reset(controller.play.combo.ends / 1000 - 0.1)
    controller.clock.start()
    qtbot.waitUntil(lambda: figures(window)["Combo"] == "×1")
    click_pairs(window, controller.play.deal.line[2:3])
    press(window, "Ctrl+Z")
    assert figures(window)["Score"] == two["Score"]


@pytest.mark.parametrize("size", [(640, 480), (800, 600), (600, 900)])
@pytest.mark.parametrize("board", ["small", "large"])
def test_no_figure_lies_on_a_tile_or_off_the_felt(make_window, size, board):
    window = make_window(ConnectSetup(board, 1))
    window.resize(*size)
    press(window, "Esc")
    stage = window.page.stage
    for label in stage.scoreboard.labels:
        assert window.page.rect().contains(label.geometry()) and label.height() >= 38
        assert not any(tile.area.toRect().intersects(label.geometry()) for tile in stage.board.tiles.values())


def test_a_bar_lives_and_stars_are_drawn_as_full_as_they_are(window, monkeypatch):
    def coloured(full):
        shown = [
            Figure("Time", "", lit=True, gauge=Gauge(10 * full, 30), across=True),
            Figure("Lives", "", pips=Pips(Pip.HEART, full, 3)),
            Figure("Stars", "", pips=Pips(Pip.STAR, full, 3)),
        ]
        monkeypatch.setattr(window.page, "figures", lambda play: shown)
        window.page.controller.play_on()
        for label in window.page.stage.scoreboard.labels:
            image = label.grab().toImage()
            colours = (image.pixelColor(x, y) for x in range(image.width()) for y in range(image.height()))
            yield sum(colour.name() in ("#ffd166", "#ff6b5e") for colour in colours)

    for one, three in zip(list(coloured(1)), list(coloured(3)), strict=True):
        assert one and three / one == pytest.approx(3, abs=0.3)


def test_a_win_enters_the_top_tens_and_its_replay_does_not(window):
    card = win(window)
    assert [(r.heading, len(r.values), r.own) for r in card.rankings] == [("Score", 1, 0), ("Time", 1, 0)]
    assert (card.rankings[0].values[0], "Score") in card.figures and "Number 1 " in card.text
    click_button(window.page, "Replay")
    assert "Replay" in window.playing.text()
    card = win(window)
    assert [(len(r.values), r.own) for r in card.rankings] == [(1, None)] * 2 and "a replay" in card.text


def test_a_deal_is_a_replay_once_it_was_seen_or_helped_with_even_after_a_restart(make_window, window):
    controller = window.page.controller
    press(window, "Ctrl+R")
    assert not controller.play.replay, "nothing was done, and the board never left the screen"
    press(window, "C")
    press(window, "Ctrl+R")
    assert controller.play.replay and controller.play.unaided
    for number, replay in ((2, False), (3, False), (2, True)):
        controller.start(replace(SETUP, number=number))
        assert controller.play.replay == replay
    saved = window.page.record()
    controller.open(replace(saved, id="elsewhere", options={**saved.options, "replay": False}))
    assert controller.play.replay and make_window().page.controller.play.replay


def test_one_key_deals_the_next_board_of_the_same_kind(qtbot, make_window):
    window = make_window(setup := ConnectSetup("medium", 1, flow="left"))
    controller = window.page.controller
    press(window, "N")
    second = controller.play.setup
    assert second.variant == setup.variant and second.number != 1
    press(window, "H")
    press(window, "N")
    click_button(dialog(), "Cancel")
    assert controller.play.setup == second
    back_to(qtbot, window)
    press(window, "Ctrl+2")
    first = window.page.controller.play.setup
    press(window, "N")
    assert (
        replace(window.page.controller.play.setup, seed=first.seed)
        == first
        != window.page.controller.play.setup
    )


def test_the_last_free_pair_costs_no_shuffle(window):
    click_pairs(window, window.page.controller.play.deal.line[:-1])
    press(window, "S")
    assert window.page.controller.play.shuffles_left == 3 and "last pair" in window.page.stage.toast.text()


def test_a_figure_may_go_while_it_swells(window):
    stage = window.page.stage
    stage.board.motion.finish()
    for value in ("×2", "×3"):
        stage.scoreboard.present([Figure("Combo", value, lit=True)])
    assert stage.board.motion.active
    stage.scoreboard.present([])
    assert not stage.board.motion.active
