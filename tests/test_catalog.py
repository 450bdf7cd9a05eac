"""What every game owes the window, and that a new one needs no more than a line in the catalog."""

import json
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from mahjongconnect.catalog import GAMES, GameEntry
from mahjongconnect.cli.commands import parse
from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import NewerVersionError, Record
from mahjongconnect.engine.keeper import Keeper
from mahjongconnect.engine.opening import checked, find_code, opener_of
from mahjongconnect.ui.kit.commands import Command
from mahjongconnect.ui.kit.entry import screens_of
from tests.durability import is_over, play_one_move
from tests.support import click_button, dialog, press

every_game = pytest.mark.parametrize("game", [*GAMES, "count"])


@pytest.fixture(autouse=True)
def fourth_game(monkeypatch):
    monkeypatch.setitem(GAMES, "count", GameEntry("count", "tests.fourth_game"))


@pytest.fixture
def begin(make_window):
    """Opens the window as `play GAME` does."""

    def opened(game):
        window = make_window()
        window.services.preferences.change(table_pace=5, reduced_motion=True)
        module, arguments = parse(["play", game])
        window.begin(module.opening(arguments, window.services))
        return window

    return opened


def move(window):
    play_one_move(window)
    QApplication.processEvents()


def play_until_at_stake(window):
    scribe = opener_of(window.game).scribe()
    while not scribe.at_stake(scribe.read(window.page.record())):
        move(window)
    window.page.hold("test", True)
    return window.page.record()


def test_a_fourth_game_appears_saves_resumes_and_counts(make_window, command):
    window = make_window()
    toolbar = window.commands.toolbar
    QTest.mouseClick(toolbar.widgetForAction(window.commands.of["count"]), Qt.MouseButton.LeftButton)
    assert window.windowTitle().startswith("Count to Three")
    click_button(window.page, "Count")
    later = make_window()
    assert (later.game, later.standing.text()) == ("count", "1")
    for _ in range(2):
        click_button(later.page, "Count")
    press(later, "Ctrl+I")
    assert dialog().shown.headlines[0] == ("1", "Played")
    click_button(dialog(), "Tables")
    figures = dialog().tables.figures.rows
    assert [figures.text(0, column) for column in range(3)] == ["three", "1", "1"]
    dialog().close()
    assert json.loads(command("stats", "--json")[1]).items() >= {"game": "count", "won": 1}.items()


@every_game
def test_a_game_is_saved_at_every_move_and_counted_once(begin, game):
    window, scribe = begin(game), opener_of(game).scribe()
    services, earlier = window.services, window.page.record()
    while not is_over(window.page):
        if (record := window.page.record()).log != earlier.log:
            assert record.continues(earlier)
            resumed = Keeper(scribe, services.autosave)
            assert resumed.resume() and resumed.current.state == scribe.read(record)
            assert replace(resumed.record(resumed.current), seconds=record.seconds) == record
            earlier = record
        move(window)
    window.save()
    [finished] = services.statistics.entries(game, None, 5)
    assert scribe.is_over(scribe.read(Record.from_json(services.store.record(finished.serial))))
    assert services.store.playing(game) == []
    columns, [summary] = screens_of(game).columns(), services.statistics.summaries(game)
    assert all(cell(summary) for cell in columns.of_summaries().values())
    assert all(cell(finished) for cell in columns.of_games().values())


@every_game
def test_a_log_that_breaks_the_rules_is_refused(begin, game):
    record = play_until_at_stake(begin(game))
    with pytest.raises(InputError):
        checked(replace(record, log=(*record.log, "no such move")))


@every_game
def test_an_earlier_save_is_practice_and_keeps_the_game(begin, game):
    window = begin(game)
    earlier, own = window.page.record(), play_until_at_stake(window)
    window.page.open(earlier)
    scribe = opener_of(game).scribe()
    assert scribe.is_practice(scribe.read(window.page.record()))
    window.run(Command.LEAVE_PRACTICE)
    assert (window.page.record().id, window.page.record().log) == (own.id, own.log)
    assert window.services.statistics.summaries(game) == []


@every_game
def test_a_deal_code_costs_neither_the_game_nor_the_defaults(begin, game):
    if not (code := opener_of(game).example_code):
        pytest.skip("it has no deal codes")
    window = begin(game)
    own, settings = play_until_at_stake(window), window.services.preferences.settings
    window.begin(find_code(code, window.services))
    assert dialog() is None and code.endswith(window.page.record().seed)
    window.run(Command.OTHER_GAME)
    assert (window.page.record().id, window.page.record().log) == (own.id, own.log)
    assert window.services.preferences.settings == settings


@every_game
def test_a_game_has_a_key_and_a_page_of_help(make_window, game):
    window = make_window()
    press(window, f"Ctrl+{list(GAMES).index(game) + 1}")
    press(window, "F1")
    tabs = dialog().tabs
    assert window.game == game and tabs.tabText(tabs.currentIndex()) == screens_of(game).title()
    dialog().close()


def test_a_game_that_this_version_lacks_is_newer_and_not_damaged():
    with pytest.raises(NewerVersionError, match="chess"):
        checked(Record.from_json(Record("chess", {}, "1", {}).to_json()))
