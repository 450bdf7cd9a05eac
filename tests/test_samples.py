"""What each release stored must open, whole, in every later one. Add samples here; never change one."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication

from mahjongconnect.catalog import GAMES
from mahjongconnect.core.record import Record
from mahjongconnect.engine.connect.progress import journey_progress
from mahjongconnect.engine.dailies import MedalBook
from mahjongconnect.engine.opening import checked, read_saved_game
from mahjongconnect.storage.achievements import earned_dates
from mahjongconnect.storage.database import Database
from mahjongconnect.storage.games import MIGRATIONS
from mahjongconnect.storage.learning import progress_by_topic
from tests.durability import is_over, play_one_move

SAMPLES = Path(__file__).with_name("samples")


@pytest.mark.parametrize("game", GAMES)
def test_a_version_1_saved_game_opens_and_saves_back_the_same(make_window, game):
    window, path = make_window(), SAMPLES / f"{game}-v1.mjgame"
    window.files.open([path])
    again = Record.from_json(window.page.record().to_json())
    assert again == read_saved_game(path) and again.log


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*-v2.mjgame")), ids=lambda path: path.stem)
def test_a_version_2_saved_game_opens_and_saves_back_the_same(make_window, path):
    window = make_window()
    window.files.open([path])
    assert window.page.record().log == read_saved_game(path).log


def test_version_1_settings_and_games_open(places, make_window):
    for sample, place in (("settings-v1.json", places.settings), ("games-v1.sqlite3", places.games)):
        place.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(SAMPLES / sample, place)
    window = make_window()
    services = window.services
    settings = services.preferences.settings
    assert (settings.felt, settings.volume, window.game) == ("plum", 35, "table")
    for game in GAMES:
        assert window.page_of(game).record().id == read_saved_game(SAMPLES / f"{game}-v1.mjgame").id
        [entry] = services.statistics.entries(game, None, 10)
        assert checked(Record.from_json(services.store.record(entry.serial))).seed == entry.result.seed
    assert services.statistics.summaries("connect")[0].hints == 30
    assert not [banner for banner in window.banners.shown if not banner.on_close]


@pytest.fixture(
    params=sorted(SAMPLES.glob("release-*/*")), ids=lambda path: f"{path.parent.name}-{path.name}"
)
def folder(request, places):
    """A whole data folder as a release left it, with what that release made of it."""
    for name in ("config", "data"):
        shutil.copytree(request.param / name, getattr(places, name))
    return request.param


def on_show(page):
    record, controller = page.record(), page.controller
    if record.game == "table":
        return {"seed": record.seed, "hand": len(record.deal["walls"]), "log": list(record.log)}
    play = controller.play
    return {
        "seed": record.seed,
        "faces": list(play.board.faces),
        "hints": play.counters.hints,
        "practice": play.practice,
    }


def assert_same_statistics(folder, command):
    released = map(json.loads, (folder / "stats.jsonl").read_text().splitlines())
    rows = [json.loads(line) for line in command("stats", "--json")[1].splitlines()]
    for row in released:
        assert sum(ours.items() >= row.items() for ours in rows) == 1, row
    assert len(rows) == len((folder / "stats.jsonl").read_text().splitlines())


@pytest.mark.parametrize("game", GAMES)
def test_every_game_in_progress_in_a_released_folder_plays_to_its_end(folder, make_window, game):
    window = make_window()
    window.services.preferences.change(table_pace=5)
    page, finished = window.page_of(game), len(window.services.statistics.entries(game, None, 99))
    expected = json.loads((folder / "in-progress.json").read_text())[game]
    for each in expected:
        assert on_show(page).items() <= each.items()
        page.come_back() if each is not expected[-1] else window.show_game(game)
    if game != "table" or not page.controller.game.rules.wind_rounds:  # whole rounds would take too long
        while not is_over(page):
            play_one_move(window)
            QApplication.processEvents()
        assert len(window.services.statistics.entries(game, None, 99)) == finished + 1
    assert not [banner for banner in window.banners.shown if not banner.on_close]


def test_a_released_folder_keeps_its_statistics_records_and_settings(folder, places, command, make_services):
    assert_same_statistics(folder, command)
    with closing(sqlite3.connect(places.games)) as database:
        version = database.execute("PRAGMA user_version").fetchone()[0]
    assert version == int(folder.parent.name.removeprefix("release-")), (
        "stats runs beside that release's window"
    )
    services = make_services()
    for finished in services.statistics.all_entries():
        assert checked(Record.from_json(services.store.record(finished.serial))).seed == finished.result.seed
    assert_same_statistics(folder, command)
    stored = json.loads((folder / "config" / "settings.json").read_text())
    assert all(
        services.preferences.settings.value(name) == stored[name] for name in stored.keys() - {"version"}
    )
    if places.layouts.exists():
        [favourite] = services.layouts.favourites()
        assert services.layouts.find(favourite).shape.spots


def test_release_2_keeps_its_stars_medals_achievements_and_lessons(places, make_services):
    shutil.copytree(SAMPLES / "release-2" / "everyday" / "data", places.data)
    services = make_services()
    assert journey_progress(services.statistics).next_level == 3
    assert len(MedalBook(services.statistics, day := date(2026, 12, 29)).awards(day)) == 3
    assert earned_dates(services.store.database)
    assert [each.successes for each in progress_by_topic(services.store.database).values()] == [1]


def test_a_migration_that_fails_halfway_changes_nothing(places):
    places.data.mkdir(parents=True)
    shutil.copy(SAMPLES / "games-v1.sqlite3", places.games)
    broken = (MIGRATIONS[0], (*MIGRATIONS[1], "INSERT INTO records VALUES (1, NULL)"))
    with closing(Database(places.games, broken, lambda *_: None)) as database:
        assert not database.change("DELETE FROM playing")
    with closing(sqlite3.connect(places.games)) as database:
        assert database.execute("SELECT COUNT(revision) FROM playing").fetchone() == (3,)


DIE_WHILE_MIGRATING = """
import os, pathlib, sqlite3, sys
from mahjongconnect.storage.games import GameStore

connect, statements = sqlite3.connect, iter(range(int(sys.argv[2])))

def doomed(*arguments, **options):
    connection = connect(*arguments, **options)
    connection.execute("PRAGMA cache_size = 1")  # so that half-made pages reach the disk
    connection.set_trace_callback(lambda _: next(statements, None) is None and os._exit(9))
    return connection

sqlite3.connect = doomed
GameStore(pathlib.Path(sys.argv[1]), print).playing("connect")
"""


def test_a_migration_that_is_killed_halfway_loses_nothing(tmp_path):
    def migrated(name, killed_after=None):
        path = Path(shutil.copy(SAMPLES / "games-v1.sqlite3", tmp_path / name))
        if killed_after is not None:
            dying = [sys.executable, "-c", DIE_WHILE_MIGRATING, path, str(killed_after)]
            assert subprocess.run(dying).returncode == 9
        with closing(Database(path, MIGRATIONS, pytest.fail)) as database:
            tables = database.rows("SELECT name FROM sqlite_master WHERE type = 'table'")
            return {table: database.rows(f"SELECT * FROM {table}") for (table,) in tables}

    whole = migrated("whole")
    assert len(whole["playing"]) == len(whole["results"]) == 3
    for count in range(3, len(MIGRATIONS[1]) + 6, 2):
        assert migrated(f"killed-{count}", count) == whole
