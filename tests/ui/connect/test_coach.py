from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.games.pairs import review
from mahjongconnect.games.pairs.rules import DEAD, UNKNOWN, Verdict
from tests.support import click_pairs, click_tile, dialog, press


def test_the_coach_is_thinking_until_it_answers(qtbot, make_window, monkeypatch):
    window = make_window(ConnectSetup("small", 1))
    analyst, toast = window.services.analyst, window.page.stage.toast
    monkeypatch.setattr(analyst.timer, "start", lambda _: None)
    click_pairs(window, window.page.controller.play.deal.line[:2])
    press(window, "B")
    qtbot.waitUntil(toast.isVisible)
    click_tile(window, next(iter(window.page.stage.board.tiles)))
    window.resize(700, 500)
    press(window, "Ctrl+C")
    assert "Copied" in toast.text()
    toast._timer.start(0)
    qtbot.waitUntil(lambda: "thinking" in toast.text())
    assert toast.isVisible() and not toast._timer.isActive()
    analyst.answer_all()
    assert "can be cleared" in toast.text()


def lost_somewhere(rules, boards, moves, lines, goal):
    return (Verdict(True, lines[0]), Verdict(True, lines[1]), UNKNOWN, UNKNOWN, DEAD, DEAD)


def test_review_says_between_which_moves_a_board_was_lost(qtbot, make_window, monkeypatch):
    window = make_window(ConnectSetup("small", 1, flow="down"))
    click_pairs(window, window.page.controller.play.deal.line[:5])
    monkeypatch.setattr(review, "review", lost_somewhere)
    press(window, "R")
    shown = dialog()
    qtbot.waitUntil(lambda: bool(shown.verdicts))
    assert (shown.position, shown.headline.text()) == (1, "The board was lost between move 2 and move 4")
    assert shown.jump.isEnabled()
