import os

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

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
