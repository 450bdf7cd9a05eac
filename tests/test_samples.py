"""What each release stored must open, whole, in every later one. Add samples here; never change one."""

import shutil
from pathlib import Path

import pytest

from mahjongconnect.catalog import GAMES
from mahjongconnect.core.record import Record
from mahjongconnect.engine.opening import checked, read_saved_game

SAMPLES = Path(__file__).with_name("samples")


@pytest.mark.parametrize("game", GAMES)
def test_a_version_1_saved_game_opens_and_saves_back_the_same(make_window, game):
    window, path = make_window(), SAMPLES / f"{game}-v1.mjgame"
    window.files.open([path])
    again = Record.from_json(window.page.record().to_json())
    assert again == read_saved_game(path) and again.log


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
