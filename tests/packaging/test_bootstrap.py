import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
posix_only = pytest.mark.skipif(os.name != "posix", reason="installs Debian packages")


class Machine:
    """Stands in for the programs that set-up runs: notes each, and fails those that hold a refused word."""

    def __init__(self, python):
        self.python = python
        self.ran = []
        self.refused = set()

    def __call__(self, *command):
        words = [str(word) for word in command]
        self.ran.append(words)
        if "venv" in words:
            self.python.parent.mkdir(parents=True, exist_ok=True)
            self.python.touch()
        return not self.refused.intersection(words)

    def installs(self):
        return [words for words in self.ran if "install" in words]


@pytest.fixture
def bootstrap(script, tmp_path, monkeypatch):
    module = script("bootstrap")
    constraints = tmp_path / "constraints.txt"
    constraints.write_text("a==1")
    monkeypatch.setattr(module, "CONSTRAINTS", constraints)
    monkeypatch.setattr(module, "VENV", tmp_path / "env")
    monkeypatch.setattr(module, "PYTHON", tmp_path / "env" / "bin" / "python")
    monkeypatch.setattr(module, "set_up", Machine(module.PYTHON))
    return module


def test_the_second_run_sets_up_nothing(bootstrap):
    bootstrap.install_project("test")
    assert len(bootstrap.set_up.installs()) == 1
    bootstrap.set_up.ran.clear()
    bootstrap.install_project("test")
    assert bootstrap.set_up.ran == []


def test_new_pins_and_other_extras_are_installed_into_the_same_environment(bootstrap):
    bootstrap.install_project("")
    bootstrap.install_project("test")
    bootstrap.CONSTRAINTS.write_text("a==2")
    bootstrap.install_project("")
    assert len(bootstrap.set_up.installs()) == 3
    assert sum("venv" in words for words in bootstrap.set_up.ran) == 1


def test_an_environment_whose_python_is_gone_is_made_again(bootstrap):
    bootstrap.install_project("")
    bootstrap.PYTHON.unlink()
    bootstrap.install_project("")
    assert sum("venv" in words for words in bootstrap.set_up.ran) == 2


def test_a_failed_installation_is_tried_again_next_time(bootstrap):
    bootstrap.set_up.refused = {"install"}
    for _ in range(2):
        with pytest.raises(SystemExit, match="dependencies"):
            bootstrap.install_project("")


def test_players_may_do_without_the_pins_but_releases_may_not(bootstrap):
    bootstrap.set_up.refused = {"--constraint"}
    bootstrap.install_project("")
    assert "--constraint" not in bootstrap.set_up.installs()[-1]
    with pytest.raises(SystemExit, match="pinned"):
        bootstrap.install_project("package")


@posix_only
@pytest.mark.parametrize(
    ("user", "refused", "installed"), [(0, [], True), (7, [], True), (7, ["sudo"], False)]
)
def test_system_packages_are_installed_or_the_command_is_printed(
    bootstrap, monkeypatch, capsys, user, refused, installed
):
    monkeypatch.setattr(os, "geteuid", lambda: user)
    monkeypatch.setattr(bootstrap.shutil, "which", lambda name: name)
    bootstrap.set_up.refused = set(refused)
    bootstrap.install_system_packages(["libegl1"])
    output, said = capsys.readouterr()
    assert output == ""
    assert said.startswith("Installing missing system packages: libegl1")
    assert bool(bootstrap.set_up.installs()) == installed
    assert ("sudo apt-get install --yes --no-install-recommends libegl1" in said) != installed
    assert all((words[0] == "sudo") == (user != 0) for words in bootstrap.set_up.ran)


@pytest.mark.parametrize(
    ("arguments", "status"), [([], 2), (["dance"], 2), (["lint", "x"], 2), (["--help"], 0)]
)
def test_usage_needs_only_the_standard_library(arguments, status):
    command = [sys.executable, "-I", "-S", ROOT / "packaging" / "bootstrap.py", *arguments]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == status
    assert "bootstrap.py run [ARGS]" in result.stdout + result.stderr


def test_every_dependency_is_pinned():
    def names(requirements):
        return {re.match(r"[\w.-]*", line)[0].lower().replace("_", "-") for line in requirements}

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = project["dependencies"] + [
        r for extra in project["optional-dependencies"].values() for r in extra
    ]
    pins = [
        line for line in (ROOT / "packaging" / "constraints.txt").read_text().splitlines() if "==" in line
    ]
    assert names(wanted) <= names(pins)
