"""The real program on a screen and a bus of its own, used through AT-SPI from another process."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

from mahjongconnect.games.connect.setup import ConnectSetup

SYSTEM_PYTHON = "/usr/bin/python3"
LAUNCHER = Path("/usr/libexec/at-spi-bus-launcher")

pytestmark = pytest.mark.skipif(
    not (LAUNCHER.exists() and shutil.which("Xvfb") and shutil.which("dbus-daemon"))
    or subprocess.run([SYSTEM_PYTHON, "-c", "import pyatspi"], capture_output=True).returncode != 0,
    reason="needs Xvfb, dbus, at-spi2-core and python3-pyatspi",
)


class Reader:
    def __init__(self, process):
        self.process = process

    def ask(self, **request):
        print(json.dumps(request), file=self.process.stdin, flush=True)
        reply = json.loads(self.process.stdout.readline())
        self.heard = reply["heard"]
        self.buttons = [name for role, name in reply["controls"] if role in ("push button", "button")]

    def until(self, condition, patience=60):
        give_up = time.monotonic() + patience
        while self.ask() or not (found := condition()):
            assert time.monotonic() < give_up, f"heard {self.heard}; buttons {self.buttons}"
        return found

    def find(self, words):
        return self.until(lambda: next((name for name in self.buttons if words in name), None))

    def press(self, words):
        self.ask(press=self.find(words))

    def hears(self, words):
        return self.until(lambda: any(words in text for text in self.heard))


@pytest.fixture
def read(tmp_path, places):
    """Starts the game with these arguments, and gives a screen reader attached to it."""
    places.config.mkdir(parents=True)
    places.settings.write_text(json.dumps({"sound": False, "language": "en", "table_pace": 5}))
    environment = {name: value for name, value in os.environ.items() if "BUS_ADDRESS" not in name}
    environment |= {
        "QT_QPA_PLATFORM": "xcb",
        "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
        "XDG_RUNTIME_DIR": str(tmp_path),
    }
    with ExitStack() as stack:

        def start(*arguments):
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
            process = stack.enter_context(
                subprocess.Popen(arguments, env=environment, start_new_session=True, **pipes)
            )
            stack.callback(os.killpg, process.pid, signal.SIGTERM)
            return process

        def attach(*arguments):
            environment["DISPLAY"] = (
                ":"
                + start("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x900x24")
                .stdout.readline()
                .strip()
            )
            bus = start("dbus-daemon", "--session", "--print-address")
            environment["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
            reader = Reader(start(SYSTEM_PYTHON, Path(__file__).with_name("atspi_client.py")))
            reader.ask()  # this starts the accessibility bus
            start(sys.executable, "-m", "mahjongconnect", *arguments)
            return reader

        yield attach


def test_connect(read):
    reader, setup = read("play", "connect", "--number", "1"), ConnectSetup("small", 1)
    reader.until(lambda: sum(", row " in name for name in reader.buttons) == 60)
    for place in setup.deal().line[0]:
        reader.press(f"row {place // 10 + 1}, column {place % 10 + 1},")
    assert reader.hears("taken. 58 tiles left.")
    reader.press("row 3, column 5, enclosed")
    reader.press("row 4, column 6, enclosed")
    assert reader.hears("Those faces are different.")


def test_solitaire(read):
    reader = read("play", "solitaire")
    reader.press(", blocked")
    assert reader.hears("Blocked on both sides")
    reader.press(", free")
    assert reader.hears("selected.")
    reader.press("Pause")
    assert reader.hears("Paused")
    reader.until(lambda: not any("layer" in name for name in reader.buttons))


def test_table(read):
    reader = read("play", "table", "--seed", "garden-1")
    assert reader.hears("Owl discards East wind.") and reader.hears("Your turn.")
    assert "13 concealed tiles. Discards: East wind" in reader.find("Owl")
    reader.press("White dragon, tile 13 of 14")
    assert reader.hears("White dragon raised.")
    reader.press("White dragon, tile 13 of 14")
    assert reader.hears("You discard White dragon.")

    def play_on():
        offered = ("Pass", "just drawn")
        if name := next((name for words in offered for name in reader.buttons if words in name), None):
            reader.ask(press=name)
        return any("wins the hand" in text or "Drawn hand" in text for text in reader.heard)

    reader.until(play_on, patience=240)
    assert reader.hears("claims it.")
