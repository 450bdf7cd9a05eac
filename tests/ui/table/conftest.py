import pytest

from mahjongconnect.engine.table import pacer as table_pacer
from mahjongconnect.engine.table.setup import TableSetup
from mahjongconnect.games.table.rules import preset
from mahjongconnect.games.table.saving import to_record


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setitem(table_pacer.BEAT_MS, 3, 0)


@pytest.fixture
def window(make_window):
    window = make_window(TableSetup(preset("quick"), ("beginner",) * 3, "window"))
    window.services.preferences.change(reduced_motion=True)
    return window


@pytest.fixture
def sit(window):
    """Puts a game on the table and gives its page."""

    def sit(game):
        window.page.controller.open(to_record(game))
        return window.page

    return sit
