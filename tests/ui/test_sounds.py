import array
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.ui.kit.sounds import NAMES
from tests.support import click_pairs, click_tile, press

# For each line of name, volume and on or off, plays the sound and says when it is over.
PLAYER = """
import sys
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from mahjongconnect.engine.services import Services
from mahjongconnect.storage.places import Places
from mahjongconnect.ui.kit.sounds import Sounds

application = QApplication([])
preferences = Services(Places.of_user()).preferences
sounds = Sounds(preferences, application)
for line in sys.stdin:
    name, volume, on = line.split()
    preferences.change(volume=int(volume), sound=on == "on")
    sounds.play(name)
    QTest.qWait(400)
    while any(effect.isPlaying() for effect in (sounds._effects or {}).values()):
        QTest.qWait(20)
    QTest.qWait(300)
    print(flush=True)
"""


def test_play_makes_the_right_sounds(make_window, monkeypatch):
    window, heard = make_window(ConnectSetup("small", 1)), []
    monkeypatch.setattr(window.sounds, "play", heard.append)
    click_tile(window, 24)
    click_tile(window, 35)
    press(window, "S")
    click_pairs(window, window.page.controller.play.step.line)
    assert heard[:3] == ["select", "refuse", "shuffle"] and heard[3::2] == ["select"] * 30
    assert heard[4::2] == ["match", "combo-1", "combo-2", "combo-3", *["combo-4"] * 25, "win"]


@pytest.mark.parametrize("prelude", ["", "import sys; sys.modules['PySide6.QtMultimedia'] = None"])
def test_with_no_device_or_no_library_it_plays_in_silence(tmp_path, prelude):
    environment = os.environ | {
        "PULSE_SERVER": f"unix:{tmp_path}/none",
        "PIPEWIRE_RUNTIME_DIR": str(tmp_path),
    }
    command = [sys.executable, "-c", prelude + PLAYER]
    done = subprocess.run(command, input="match 1 on\n" * 2, env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, "\n\n", "")


@pytest.fixture
def null_sink():
    """The environment of a sound server of our own, whose only output goes nowhere."""
    if not (shutil.which("pulseaudio") and shutil.which("parec")):
        pytest.skip("needs PulseAudio")
    with tempfile.TemporaryDirectory() as folder:  # a socket's path must be short
        socket = Path(folder, "socket")
        environment = os.environ | {
            "PULSE_SERVER": f"unix:{socket}",
            "XDG_RUNTIME_DIR": folder,
            "HOME": folder,
        }
        modules = [
            "-L",
            "module-null-sink sink_name=void",
            "-L",
            f"module-native-protocol-unix auth-anonymous=1 socket={socket}",
        ]
        with subprocess.Popen(
            ["pulseaudio", "-n", "--exit-idle-time=-1", *modules], env=environment
        ) as server:
            while not socket.exists() and server.poll() is None:
                time.sleep(0.05)
            yield environment
            server.terminate()


def test_every_sound_reaches_the_speakers_and_obeys_volume_and_mute(null_sink, tmp_path):
    tape = tmp_path / "tape.raw"
    record = ["parec", "-d", "void.monitor", "--format=s16le", "--channels=1", "--latency-msec=20"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with (
        tape.open("wb") as stream,
        subprocess.Popen(record, stdout=stream, env=null_sink) as recorder,
        subprocess.Popen([sys.executable, "-c", PLAYER], env=null_sink, **pipes) as player,
    ):

        def peak(request):
            start = tape.stat().st_size // 2
            print(request, file=player.stdin, flush=True)
            assert player.stdout.readline()
            data = tape.read_bytes()
            return max(map(abs, array.array("h", data[: len(data) // 2 * 2])[start:]), default=0)

        try:
            while not tape.stat().st_size and recorder.poll() is None:
                time.sleep(0.05)
            assert peak("match 100 off") == 0
            peaks = {name: peak(f"{name} 100 on") for name in NAMES}
            assert all(1000 < level < 32_000 for level in peaks.values()), peaks
            assert 0 < peak("match 40 on") < peaks["match"] / 2
        finally:
            recorder.terminate()
