"""Home, the calendar, challenges and medals, through real clicks and keys."""

from datetime import date, timedelta
from itertools import combinations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from mahjongconnect.core.daily import Medal, days_of
from mahjongconnect.engine import dailies
from mahjongconnect.engine.dailies import MedalBook, dailies_on
from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.games.pairs.challenge import Kind
from mahjongconnect.games.pairs.play import Outcome
from mahjongconnect.ui.home.card import DailyButton
from mahjongconnect.ui.home.daily_dialog import play_daily
from mahjongconnect.ui.home.midnight import Midnight
from mahjongconnect.ui.kit.commands import Command
from mahjongconnect.ui.puzzle.challenges import kind_title
from tests.support import back_to, click_button, click_pairs, dialog, figures, press
from tests.test_samples import SAMPLES
from tests.ui.shell.test_progress import store, win

TODAY = date(2026, 3, 2)  # a Monday, so the challenge is Connect's sprint
OWN = ConnectSetup("small", 1)


@pytest.fixture
def window(make_window, monkeypatch):
    """With a Connect game under way."""
    monkeypatch.setattr(dailies, "today", lambda: TODAY)
    window = make_window(OWN)
    window.services.preferences.change(reduced_motion=True)
    take(window, 1)
    return window


def playing(window):
    return window.page.controller.play


def take(window, count=None):
    play = playing(window)
    click_pairs(window, play.deal.line[play.cursor :][:count])


def challenge(day):
    return next(daily for daily in dailies_on(day) if "challenge" in daily.code)


def go_home(window):
    window.run(Command.HOME)
    QGuiApplication.processEvents()
    return {section.title: section.buttons for section in window.home.sheet.sections}


def click(button):
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)


def medal(window):
    return MedalBook(window.services.statistics).medal(TODAY)


def test_a_daily_and_a_code_cost_no_game_even_across_a_restart(qtbot, window, make_window):
    click(go_home(window)["Today"][1])
    take(window, 2)
    window.run(Command.ENTER_CODE)
    dialog().findChild(QLineEdit).setText(f"Try this: {ConnectSetup('large', 5).code}")
    QTest.keyClick(dialog(), Qt.Key.Key_Return)
    assert dialog() is None and playing(window).setup.size == "large"
    take(window, 3)
    window.close()
    window = make_window()
    for left, taken in ((58, 1), (108, 2), (138, 3)):
        click(next(each for each in go_home(window)["Continue"] if f"{left} tiles left" in each.card.text))
        assert playing(window).cursor == taken and not window.at_home
    assert window.services.statistics.summaries("connect") == []
    assert window.page_of("connect").next_setup().size == "small"


@pytest.mark.parametrize("kind", Kind)
def test_each_challenge_is_won_by_clicks_and_named_in_statistics(window, kind):
    play_daily(window, challenge(TODAY + timedelta(list(Kind).index(kind) - 7)))
    QGuiApplication.processEvents()
    assert figures(window)["Goal"] and kind_title(kind) in window.playing.text()
    take(window)
    card = window.page.stage.panel.card
    assert card.title == "Goal reached!" and "A gold medal" in card.text
    press(window, "Ctrl+I")
    assert dialog().kind.currentText() == f"Challenge: {kind_title(kind)}"
    dialog().close()


def test_gold_is_copied_and_leads_back_to_the_game(window):
    play_daily(window, challenge(TODAY))
    take(window)
    click_button(window.page, "Copy result")
    lines = QGuiApplication.clipboard().text().splitlines()
    assert "March 2, 2026" in lines[0] or "2 March 2026" in lines[0]
    assert [line for line in lines if "Sprint · Unaided" in line] and "Streak: 1 day" in lines[-1]
    click_button(window.page, "Back to my game")
    assert (playing(window).setup, playing(window).cursor) == (OWN, 1)
    medals = [each.medal for each in go_home(window)["Today"] if isinstance(each, DailyButton)]
    assert list(filter(None, medals)) == [Medal.GOLD]


def test_holding_the_hint_key_earns_silver_and_no_later_clear_gilds_it(window):
    play_daily(window, challenge(TODAY))
    for _ in range(20):
        press(window, "Shift+H")
    assert playing(window).outcome is Outcome.WON and medal(window) is Medal.SILVER
    window.run(Command.RESTART)
    take(window)
    assert medal(window) is Medal.SILVER and "help on this deal before" in window.page.stage.panel.card.text


def test_a_challenge_is_lost_when_its_time_is_up_and_can_be_tried_again(qtbot, window):
    play_daily(window, challenge(TODAY))
    take(window, 1)
    clock = window.page.controller.clock
    clock.reset(clock.limit - 0.01)
    clock.start()
    qtbot.waitUntil(lambda: playing(window).outcome is not None)
    assert window.page.stage.panel.card.text == "Time is up." and medal(window) is None
    click_button(window.page, "Try again")
    take(window)
    assert medal(window) is Medal.GOLD and "2 tries" in "".join(
        each.card.text for each in go_home(window)["Today"][1:]
    )


def test_the_calendar_shows_a_trophy_and_deals_a_past_day_by_keys(qtbot, window):
    february = [dailies_on(day)[0] for day in days_of(date(2026, 2, 1))]
    store(window.services, [win(d.game, d.variant, seed=d.seed, unaided=d.day.day != 9) for d in february])
    press(window, "Ctrl+D")
    box = dialog()
    qtbot.waitUntil(box.isActiveWindow)
    press(box, "Right")
    assert box.day == TODAY  # tomorrow's is not dealt
    press(box, "PgUp")
    assert [cup.trophy for cup in box.shelf[:3]] == [None, Medal.SILVER, None]
    for key in ("Tab", "Space", "Tab", "Down", "Return"):
        press(box, key)
    assert "Connect · Unaided · 16:39" in QGuiApplication.clipboard().text()
    back_to(qtbot, window)
    assert playing(window).setup.seed == "daily-2026-02-02"


def test_home_stops_the_clock_turns_at_midnight_and_works_by_keys(window, monkeypatch):
    assert window.page.controller.clock.running
    go_home(window)
    assert not window.page.controller.clock.running
    monkeypatch.setattr(dailies, "today", lambda: TODAY + timedelta(1))
    window.home.findChild(Midnight).timeout.emit()
    for key in ("Right", "Right", "Return"):
        press(window, key)
    assert playing(window).setup.seed == "20260303"
    go_home(window)
    press(window, "Esc")
    assert not window.at_home


@pytest.mark.parametrize("size", [(640, 480), (800, 600), (1440, 900)])
def test_nothing_on_home_overlaps_or_sticks_out(window, size):
    window.resize(*size)
    go_home(window)
    sheet = window.home.sheet
    areas = [
        widget.geometry()
        for section in sheet.sections
        for widget in (*section.labels, *section.actions, *section.buttons)
    ]
    assert all(sheet.rect().contains(area) for area in areas)
    assert not [pair for pair in combinations(areas, 2) if pair[0].intersects(pair[1])]
    assert sheet.width() <= window.width() and (size[0] < 800 or sheet.height() == window.home.height())


@pytest.mark.parametrize("game", ["connect", "solitaire"])
def test_a_saved_challenge_opens_and_can_be_finished(make_window, game):
    window = make_window()
    window.files.open([SAMPLES / f"{game}-challenge-v2.mjgame"])
    assert playing(window).cursor == 3
    take(window)
    assert window.page.stage.panel.card.title == "Goal reached!"


def test_a_challenge_code_is_named_or_refused_with_the_reason(window):
    window.run(Command.ENTER_CODE)
    box = dialog()
    for code, said in (
        ("Connect:Challenge:2026-03-02", "Sprint"),
        ("connect:challenge:2026-03-03", "for the other puzzle"),
        ("solitaire:challenge:2026-02-30", "goes by its date"),
    ):
        box.code.setText(code)
        assert said in box.code.accessibleDescription() and box.start.isEnabled() == (said == "Sprint")
    box.close()
