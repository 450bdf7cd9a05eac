"""Achievements, and the front of Statistics."""

import shutil
from datetime import date
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from mahjongconnect.core.record import Record
from mahjongconnect.engine.autosave import new_id
from mahjongconnect.engine.dailies import dailies_on
from mahjongconnect.games.connect.flows import FLOWS
from mahjongconnect.games.connect.parameters import Parameters
from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.games.connect.shapes import SHAPES
from mahjongconnect.storage.games import Result
from mahjongconnect.storage.layouts.built_in import listings
from mahjongconnect.ui.kit.chart import running_average
from mahjongconnect.ui.kit.overview import Trend
from mahjongconnect.ui.shell import window as window_module
from mahjongconnect.ui.shell.statistics.awards import AchievementNews, all_achievements, grant_reached
from tests.support import click_button, click_pairs, dialog, press


def win(game, variant, **figures):
    return Result(
        **{"won": True, "seconds": 999.0, "unaided": True, "seed": "1", **figures}, game=game, variant=variant
    )


def board(size="huge", figures=None, **options):
    return win("connect", Parameters(size, **options).variant, **figures or {})


def levels(ordinals, stars=1):
    return [win("connect", "journey", seed=str(ordinal), stars=stars) for ordinal in ordinals]


def store(services, games):
    for game in games:
        services.store.finish(Record(game.game, {}, game.seed, {}, id=new_id()), game, 1.8e9)


def dailies(first, days, challenges=False, **figures):
    """Each day's first daily, or its challenge, in January 2026."""
    every = [each for day in range(first, first + days) for each in dailies_on(date(2026, 1, day))]
    chosen = [
        each for each in every if ("challenge" in each.code if challenges else each.variant == "medium")
    ]
    return [win(each.game, each.variant, seed=each.seed, **figures) for each in chosen]


HELPED = {"unaided": False}
LAYOUTS = [win("solitaire", name) for name in listings()]
# For each: games that fall just short, and the one that then earns it.
STORIES = {
    "daily-week": ([*dailies(1, 1, **HELPED), *dailies(2, 6), *dailies(9, 1)], *dailies(8, 1, True)),
    "daily-challenges": ([*dailies(1, 6, True), *dailies(8, 6, True), *dailies(7, 1)], *dailies(7, 1, True)),
    "daily-trophy": (dailies(1, 30, **HELPED), *dailies(31, 1)),
    "connect-first": ([board(figures={"won": False}), board("4x2")], board("small")),
    "connect-unaided": ([board()] * 24 + [board(figures=HELPED)], board()),
    "connect-quick": (
        [board("small", {"seconds": 90}), board("small", {"seconds": 9}, shape="heart")],
        board("small", {"seconds": 89}),
    ),
    "connect-large": ([board("large", {"seconds": 9, **HELPED})], board("large", {"seconds": 359})),
    "connect-hard": ([board(figures=HELPED, level="hard"), board()], board(level="hard")),
    "connect-giant": ([board("giant", HELPED), board()], board("giant")),
    "connect-flows": ([board(flow=flow) for flow in FLOWS if flow != "up"], board(flow="up")),
    "connect-shapes": (
        [board(), *(board(shape=shape) for shape in list(SHAPES)[:9])],
        board(shape=list(SHAPES)[9]),
    ),
    "connect-stones": ([board(stones=6)], board(stones=8)),
    "connect-push": ([board(figures=HELPED, push=True)], board(push=True)),
    "journey-chapter": (levels(range(2, 17)), *levels([1])),
    "journey-stars": (levels(range(1, 67), 3) + levels([1, 67]), *levels([67], 2)),
    "journey-end": (levels(range(2, 121)), *levels([1])),
    "arcade-flows": (
        [win("connect", "arcade-calm", boards=12)] * 2,
        win("connect", "arcade-calm", boards=13),
    ),
    "arcade-frantic": (
        [win("connect", "arcade-brisk", boards=9)],
        win("connect", "arcade-frantic", boards=3),
    ),
    "solitaire-first": ([win("solitaire", "turtle", won=False)], win("solitaire", "courtyard", **HELPED)),
    "solitaire-turtle": ([win("solitaire", "turtle", **HELPED)], win("solitaire", "turtle-gentle")),
    "solitaire-perfect": (
        [win("solitaire", "turtle", selections=145)],
        win("solitaire", "turtle", selections=144),
    ),
    "solitaire-hard": ([win("solitaire", "koi-hard", **HELPED)], win("solitaire", "koi-hard")),
    "solitaire-ten": (
        [*LAYOUTS[:9], win("solitaire", "turtle-hard"), win("solitaire", "0123456789ab")],
        LAYOUTS[9],
    ),
    "solitaire-sixty": (LAYOUTS[:59], LAYOUTS[59]),
    "solitaire-own": (LAYOUTS[:3], win("solitaire", "0123456789ab-hard")),
    "table-first": ([win("table", "quick")], win("table", "quick", hands_won=1)),
    "table-hundred": ([win("table", "quick-custom", best_hand=100)], win("table", "quick-3", best_hand=100)),
    "table-limit": ([win("table", "quick", best_hand=499)], win("table", "traditional", best_hand=500)),
    "table-long": (
        [win("table", "quick"), win("table", "traditional", **HELPED)],
        win("table", "four-rounds"),
    ),
    "table-sizes": (
        [win("table", "quick-2", hands_won=1), win("table", "quick-6")],
        win("table", "quick-6", hands_won=1),
    ),
    "table-rules": (
        [win("table", name, hands_won=1) for name in ("quick", "quick-3", "traditional")],
        win("table", "four-rounds", hands_won=1),
    ),
}


@pytest.mark.parametrize("name", STORIES)
def test_an_achievement_comes_with_its_deed_and_only_once(services, name):
    short, deed = STORIES[name]
    for games, granted in ((short, False), ([deed], True), ([deed], False)):
        store(services, games)
        assert (name in [each.name for each in grant_reached(services)]) == granted


def test_achievements_are_distinct_and_none_comes_free(services):
    every = [each for group in all_achievements(services).values() for each in group]
    assert len({each.name for each in every}) == len({each.face for each in every}) == len(every)
    assert grant_reached(services) == []


def test_release_1_history_earns_them_and_a_reset_keeps_them(places, make_window):
    shutil.copytree(Path(__file__).parents[2] / "samples/release-1/everyday/data", places.data)
    press(make_window(), "Ctrl+I")
    statistics = dialog()
    click_button(statistics, "Reset")
    click_button(dialog(), "Reset")
    statistics.tabs.setCurrentIndex(statistics.tabs.count() - 1)
    said = {name: card.accessibleName() for name, card in statistics.shown.cards.items()}
    assert "Earned" in said["connect-first"] and "Earned" in said["solitaire-own"]
    assert "2 of 10" in said["solitaire-ten"] and "Not earned" in said["connect-giant"]
    statistics.close()


def test_a_win_announces_its_achievement_which_leads_to_them_all(qtbot, make_window, monkeypatch):
    monkeypatch.setattr(window_module, "_AWARD_AFTER_MS", 0)
    window = make_window(ConnectSetup("small", 1))
    click_pairs(window, window.page.controller.play.step.line)
    qtbot.waitUntil(lambda: window.findChild(AchievementNews) is not None)
    assert "First Line" in window.findChild(AchievementNews).text()
    QTest.mouseClick(window.findChild(AchievementNews), Qt.MouseButton.LeftButton)
    assert "Earned" in dialog().shown.cards["connect-first"].accessibleName()
    dialog().close()


def test_the_front_shows_one_kind_of_board_at_a_time(make_window):
    window = make_window()
    smalls = [board("small", {"seconds": seconds, "score": 10 * seconds}) for seconds in (70, 50, 60)]
    store(window.services, [*smalls, board("large", {"won": False})])
    press(window, "Ctrl+I")
    statistics = dialog()
    assert statistics.kind.currentText() == "Large" and ("0%", "Win rate") in statistics.shown.headlines
    QTest.keyClick(statistics.kind, Qt.Key.Key_Up)
    front = dialog().shown
    assert ("0:50", "Best time") in front.headlines
    assert [each.values for each in front.rankings] == [("700", "600", "500"), ("0:50", "1:00", "1:10")]
    for title, values in (("Score", [700, 500, 600]), ("Hints", [0, 0, 0]), ("Time", [70, 50, 60])):
        click_button(front, title)
        assert [value for value, _ in front.chart.trend.points] == values and not front.grab().isNull()
    statistics.close()


def test_the_usual_keys_go_round_the_tabs(qtbot, make_window):
    press(make_window(), "Ctrl+I")
    statistics, seen = dialog(), []
    qtbot.waitUntil(statistics.isActiveWindow)
    for keys in ("Ctrl+Tab", "Ctrl+Shift+Backtab", "Ctrl+Shift+Backtab", "Ctrl+Tab"):
        press(statistics, keys)
        seen.append(statistics.game)
    assert seen == ["solitaire", "connect", "", "connect"]
    statistics.close()


def test_a_lost_puzzle_does_not_bend_the_running_average():
    points = ((10, True), (99, False), *[(20, True)] * 10)
    average = running_average(Trend("", points))
    assert (average[:2], average[-1]) == ([(0, 10), (2, 15)], (11, 20))
