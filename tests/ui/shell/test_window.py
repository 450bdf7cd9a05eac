import csv
import sqlite3
import sys
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest

from mahjongconnect.core.daily import streak
from mahjongconnect.engine.opening import read_saved_game
from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.ui.kit import file_dialogs
from mahjongconnect.ui.kit.commands import Command, key_sequences
from mahjongconnect.ui.kit.entry import specs
from mahjongconnect.ui.kit.tongue import language_for
from mahjongconnect.ui.shell.errors import report_error
from tests.support import back_to, click_button, click_pairs, dialog, name_file, notices, press

SETUP = ConnectSetup("small", 1)


@pytest.fixture
def window(make_window):
    return make_window(SETUP)


def win(window):
    click_pairs(window, window.page.controller.play.step.line)


def test_no_two_commands_share_a_key(qapp):
    keys = [key.toString() for spec in specs().values() for key in key_sequences(spec)]
    assert len(keys) == len(set(keys))


@pytest.mark.parametrize("documents_exist", [True, False])
def test_a_file_dialog_starts_among_the_players_own_files(window, tmp_path, monkeypatch, documents_exist):
    documents = tmp_path / "Documents"
    if documents_exist:
        documents.mkdir()
    monkeypatch.setattr(file_dialogs.QStandardPaths, "writableLocation", lambda _: str(documents))
    monkeypatch.setattr(file_dialogs.QDir, "homePath", lambda: str(tmp_path))
    dialog = file_dialogs.file_dialog(window, "Export", [], "games.csv")
    assert Path(dialog.selectedFiles()[0]) == (documents if documents_exist else tmp_path) / "games.csv"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_save_as_and_open(qtbot, window, tmp_path, encoding):
    press(window, "Shift+H")
    saved = window.page.controller.play
    press(window, "Ctrl+S")
    name_file(tmp_path / "mine")
    path = tmp_path / "mine.mjgame"
    path.write_text(path.read_text() + "\r\n", encoding)
    win(window)
    back_to(qtbot, window)
    press(window, "Ctrl+2")
    press(window, "Ctrl+O")
    name_file(path)
    assert window.page.controller.play == replace(saved, practice=True), "that game has been counted"


def test_a_failed_load_changes_nothing(window, tmp_path):
    press(window, "Shift+H")
    before = window.page.controller.play
    (path := tmp_path / "cut.mjgame").write_text(window.page.record().to_json()[:-20])
    window.files.open([path])
    assert window.page.controller.play is before and "Cannot open cut.mjgame" in notices(window)


def test_settings_and_geometry_persist(qtbot, window, make_window):
    window.commands.of[Command.PREFERENCES].trigger()
    preferences = dialog()
    before = window.page.stage.board.grab().toImage()
    click_button(preferences, "Large print")
    assert window.page.stage.board.grab().toImage() != before
    click_button(preferences, "Close")
    window.resize(700, 560)
    window.close()
    later = make_window()
    assert (later.services.preferences.settings.tile_set, later.width(), later.height()) == (
        "large-print",
        700,
        560,
    )


def test_a_tip_is_dismissed_for_good(window, make_window):
    click_button(window.banners, "Got it")
    assert not make_window().banners.shown


def test_damaged_data_is_set_aside_with_a_notice_and_play_goes_on(places, make_window):
    for path in (places.settings, places.games):
        path.parent.mkdir(parents=True)
        path.write_text("damaged" * 100)
    window = make_window()
    win(window)
    assert notices(window).count("set aside") == 2 and window.services.statistics.summaries("connect")


def test_a_saved_game_that_will_not_load_troubles_one_start_only(places, window, make_window):
    with closing(sqlite3.connect(places.games)) as database, database:
        database.execute("UPDATE playing SET record = replace(record, 'small', 'huge')")
    assert "set aside" in notices(make_window())
    assert not notices(make_window())
    assert "huge" in next(places.data.glob("game.json.damaged-*")).read_text()


def test_a_disk_that_takes_nothing_is_mentioned_once_and_the_win_is_stored_later(places, make_window):
    places.data.parent.write_text("a file where the folder should be")
    window = make_window()
    win(window)
    assert notices(window).count("Nothing can be saved") == 1
    places.data.parent.unlink()
    click_button(window.page, "New game")
    assert window.services.statistics.summaries("connect")[0].won == 1


def test_an_unexpected_error_is_logged_and_shown(places, window):
    try:
        raise ZeroDivisionError("oops")
    except ZeroDivisionError:
        report_error(window, *sys.exc_info())
    assert "oops" in places.error_log.read_text() and "Your game is saved" in notices(window)


def test_statistics_show_export_review_and_reset(qtbot, window, tmp_path):
    win(window)
    click_button(window.page, "Replay")
    press(window, "H")
    press(window, "Ctrl+R")
    click_button(dialog(), "Abandon")
    back_to(qtbot, window)
    press(window, "Ctrl+I")
    statistics = dialog()
    assert [won for _, won in statistics.shown.chart.trend.points] == [True], "an abandoned game is no trend"
    click_button(statistics, "Tables")
    assert [statistics.tables.figures.rows.text(0, column) for column in range(5)] == [
        "Small",
        "2",
        "1",
        "1",
        "50%",
    ]
    assert not statistics.grab().isNull()
    click_button(statistics, "Export")
    name_file(tmp_path / "games")
    rows = csv.DictReader((tmp_path / "games.csv").read_text("utf-8-sig").splitlines())
    assert [(row["won"], row["hints"]) for row in rows] == [("0", "1"), ("1", "0")]
    for answer, left in (("Cancel", 2), ("Reset", 0)):
        if left:
            statistics.tables.games.selectRow(1)
            click_button(statistics, "Review")
            qtbot.waitUntil(lambda: "winnable at every step" in dialog().detail.text())
            click_button(dialog(), "Close")
        click_button(statistics, "Reset")
        click_button(dialog(), answer)
        assert statistics.tables.isVisible() == bool(left)
        assert len(window.services.statistics.entries("connect", None, 9)) == left


def test_the_daily_deal_starts_a_streak(qtbot, window):
    press(window, "Ctrl+D")
    today = dialog().day
    click_button(dialog(), "Start")
    assert window.page.controller.play.setup.seed == today.strftime("%Y%m%d")
    win(window)
    assert "Daily deal" in window.playing.text() and "streak is 1 day" in window.page.stage.panel.card.text
    assert window.page.next_setup().size == "small"
    back_to(qtbot, window)
    press(window, "Ctrl+D")
    assert dialog().streak.text() == "Streak: 1 day · 1 day unaided"
    assert "Unaided" in dialog().choices[0].accessibleDescription()
    click_button(dialog(), "Cancel")


@pytest.mark.parametrize(("days_ago", "expected"), [([], 0), ([0, 1, 3], 2), ([1, 2], 2), ([2, 3], 0)])
def test_a_streak_survives_until_today_is_over(days_ago, expected):
    today = date(2027, 1, 1)
    assert streak({today - timedelta(days) for days in days_ago}.__contains__, today) == expected


@pytest.mark.parametrize(
    ("choice", "system", "expected"),
    [
        ("system", ["nl-NL", "de-AT", "en"], "de"),
        ("system", ["zh-Hans-CN"], "zh_CN"),
        ("system", ["zh-HK"], "zh_TW"),
        ("system", ["zh-Hant-TW"], "zh_TW"),
        ("system", ["zh-SG"], "zh_CN"),
        ("system", ["pt-PT"], "pt_BR"),
        ("system", ["ja-JP"], "ja"),
        ("system", ["C"], "en"),
        ("fr", ["de"], "fr"),
    ],
)
def test_the_language_follows_the_setting_or_the_system(choice, system, expected):
    assert language_for(choice, system) == expected


def test_about_shows_the_licences(window):
    window.commands.of[Command.ABOUT].trigger()
    assert len(dialog().licence.toPlainText()) > 200
    click_button(dialog(), "Close")


def test_games_that_could_not_be_stored_are_offered_for_save_as_at_quit(qtbot, places, make_window, tmp_path):
    places.data.parent.write_text("a file where the folder should be")
    window = make_window()
    for number in (1, 2):
        window.page.start(ConnectSetup("small", number))
        win(window)
    assert not window.close() and "2 finished games" in dialog().text()
    click_button(dialog(), "Cancel")
    assert window.isVisible() and not window.close()
    click_button(dialog(), "Save As")
    name_file(tmp_path / "first")
    assert read_saved_game(tmp_path / "first.mjgame").seed == "1" and "A finished game" in dialog().text()
    click_button(dialog(), "Quit Anyway")
    assert not window.isVisible()


def test_a_game_from_a_newer_version_is_mentioned_and_kept(places, window, make_window):
    with closing(sqlite3.connect(places.games)) as database, database:
        database.execute("""UPDATE playing SET record = replace(record, '"size"', '"wind":3,"size"')""")
    later = make_window()
    assert "newer version" in notices(later) and "set aside" not in notices(later)
    assert sum('"wind":3' in text for _, text in later.services.store.playing("connect")) == 1


def test_an_abandoned_game_is_listed_as_abandoned(qtbot, window):
    press(window, "Ctrl+3")
    qtbot.waitUntil(
        lambda: press(window, "Shift+H") or window.page.controller.keeper.at_stake, timeout=30_000
    )
    press(window, "Ctrl+R")
    click_button(dialog(), "Abandon")
    back_to(qtbot, window)
    press(window, "Ctrl+I")
    click_button(dialog(), "Tables")
    assert dialog().tables.games.rows.text(0, 2) == "Abandoned"
    dialog().close()
