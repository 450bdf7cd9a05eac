import os
import sys
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if sys.platform == "win32":  # there the offscreen platform looks for no fonts by itself
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%SystemRoot%\Fonts"))

settings.register_profile(
    "quick",
    max_examples=50,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def places(tmp_path, monkeypatch):
    """Throwaway data folders, for this process and for any it starts."""
    from mahjongconnect.storage.places import Places

    for name in ("CONFIG", "DATA", "STATE", "CACHE"):
        monkeypatch.setenv(f"XDG_{name}_HOME", str(tmp_path / name.lower()))
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(tmp_path / "data"))
    folders = Places(*(tmp_path / name / "mahjongconnect" for name in ("config", "data", "state")))
    monkeypatch.setattr(Places, "of_user", lambda: folders)
    return folders


@pytest.fixture
def command(capsys):
    """Run the command line in this process; gives its status, output and errors."""
    from mahjongconnect.cli.main import run

    def call(*arguments):
        status = run([str(argument) for argument in arguments])
        return (status, *capsys.readouterr())

    return call


@pytest.fixture
def make_services(qapp, places):
    """Each call is another start of the program on the same data. The worker is stood in for unless asked for."""
    from PySide6.QtCore import QLocale, QTranslator

    from mahjongconnect.engine.services import Services
    from mahjongconnect.ui.kit.words import tile_words
    from tests.support import InlineAnalyst

    made = []

    def make(real_worker=False):
        made.append(services := Services(places))
        services.preferences.settings = replace(services.preferences.settings, sound=False, language="en")
        if not real_worker:
            services.analyst = InlineAnalyst()
        return services

    yield make
    for services in made:
        services.close()
        for translator in services.preferences.findChildren(QTranslator):
            qapp.removeTranslator(translator)
    QLocale.setDefault(QLocale("en"))
    vars(tile_words).update(vars(type(tile_words)()))


@pytest.fixture
def services(make_services):
    return make_services()


@pytest.fixture
def make_window(qtbot, make_services):
    """Opens the real main window, on a set-up if one is given."""
    from mahjongconnect.engine.opening import Opening
    from mahjongconnect.ui.shell.app import open_window

    made = []  # qtbot holds them weakly, and a collection must not take one in the middle of an event

    def make(setup=None, real_worker=False):
        made.append(window := open_window(make_services(real_worker), setup and Opening(setup.game, setup)))
        qtbot.addWidget(window)
        window.activateWindow()
        qtbot.waitUntil(window.isActiveWindow)
        return window

    return make


def pytest_terminal_summary(terminalreporter):
    """Say what was left untested, and why."""
    for reason in sorted({report.longrepr[2] for report in terminalreporter.stats.get("skipped", ())}):
        terminalreporter.write_line(reason, yellow=True)
