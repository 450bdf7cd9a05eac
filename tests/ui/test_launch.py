"""What a launch must not pay for."""

from mahjongconnect.games.pairs.difficulty import clear_share
from mahjongconnect.ui.puzzle import page
from mahjongconnect.ui.shell.window import MainWindow


def test_the_worker_is_asked_nothing_until_the_board_is_up(qtbot, services, monkeypatch):
    monkeypatch.setattr(page, "_MEASURE_DELAY_MS", 0)
    asked = []
    services.analyst.ask = lambda topic, then, function, *arguments: asked.append(function)
    qtbot.addWidget(window := MainWindow(services))
    window.begin()
    qtbot.wait(50)
    assert asked == []
    window.show()
    qtbot.waitUntil(lambda: asked == [clear_share])
