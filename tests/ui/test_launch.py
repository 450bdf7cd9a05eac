"""What a launch must not pay for."""

import re
import subprocess
import sys
from pathlib import Path

from mahjongconnect.games.pairs.difficulty import clear_share
from mahjongconnect.ui.puzzle import page
from mahjongconnect.ui.shell.window import MainWindow

ROOT = Path(__file__).parents[2]
# Prints the modules and the widget classes that are loaded when the first board is up.
LAUNCH = """
import sys, tempfile, pathlib
from PySide6 import QtWidgets
from mahjongconnect.engine.services import Services
from mahjongconnect.storage.places import Places
from mahjongconnect.ui.shell.app import Application, open_window

application = Application()
with tempfile.TemporaryDirectory() as folder:
    window = open_window(services := Services(Places.under(pathlib.Path(folder))))
    while not window.page.stage.board.painted:
        application.processEvents()
    print(*sys.modules, *(each.__name__ for each in QtWidgets.QWidget.__subclasses__()))
    print(*(each.__name__ for each in QtWidgets.QAbstractScrollArea.__subclasses__()))
    services.close()
"""
# PySide loads QCalendarWidget, with every other widget class, to find the type of a QWidget that Qt made.
UNNEEDED = re.compile(
    r"^(charset_normalizer|mahjong|subprocess|QCalendarWidget)$|QtMultimedia|QtNetwork"
    r"|games\.(table|solitaire)|ui\.(table|solitaire)\.page|engine\.worker"
)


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


def test_a_first_start_loads_only_what_its_board_needs():
    done = subprocess.run(
        [sys.executable, "-c", LAUNCH], capture_output=True, text=True, timeout=120, cwd=ROOT
    )
    loaded = done.stdout.split()
    assert "mahjongconnect.ui.connect.page" in loaded and "QGraphicsView" in loaded, done.stderr
    assert list(filter(UNNEEDED.search, loaded)) == []
