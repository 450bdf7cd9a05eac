"""Set up all that a command needs on this machine, then run it.

    python packaging/bootstrap.py run [ARGS]     play; ARGS go to mahjongconnect
    python packaging/bootstrap.py test [ARGS]    run the tests on every core; ARGS go to pytest
    python packaging/bootstrap.py lint           check style, types and layers
    python packaging/bootstrap.py package        leave this system's installers in dist/

Python packages go into .venv/ in this checkout. Delete that folder to start afresh.
"""

from __future__ import annotations  # so that an old Python gets as far as being told so

import ctypes
import hashlib
import importlib.util
import os
import runpy
import shlex
import shutil
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent.parent
CONSTRAINTS = ROOT / "packaging" / "constraints.txt"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# For each command: its extra in pyproject.toml, and the arguments of each Python that it runs.
COMMANDS = {
    "run": ("", [["-P", "-m", "mahjongconnect"]]),
    "test": ("test", [["-m", "pytest", "--numprocesses=auto", "--maxprocesses=8", "--dist=worksteal"]]),
    "lint": (
        "lint",
        [
            ["-m", "ruff", "check"],
            ["-m", "ruff", "format", "--check"],
            ["-m", "mypy"],
            ["-c", "from importlinter.cli import lint_imports_command as check; check()"],
        ],
    ),
    "package": ("package", [["packaging/package.py"]]),
}

# What Qt's wheels expect of a Linux system, and the Debian package of each.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libpulse.so.0": "libpulse0",
    "libva-drm.so.2": "libva-drm2",
    "libwayland-cursor.so.0": "libwayland-cursor0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
PACKAGING_TOOLS = {"dpkg-shlibdeps": "dpkg-dev", "patchelf": "patchelf", "cc": "gcc"}


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)  # standard output belongs to the command


def set_up(*command: str | Path) -> bool:
    """Run a step, keeping it away from the input and output that are meant for the game."""
    return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def missing_packages(command: str) -> list[str]:
    missing = [package for library, package in QT_LIBRARIES.items() if not loads(library)]
    if not any(Path("/usr/share/fonts").rglob("*.[ot]t[fc]")):
        missing.append("fonts-dejavu-core")
    python = f"python{sysconfig.get_python_version()}"
    if not importlib.util.find_spec("ensurepip"):
        missing.append(f"{python}-venv")
    if command == "package":
        missing += [package for tool, package in PACKAGING_TOOLS.items() if not shutil.which(tool)]
        if not Path("/usr/include/stdlib.h").exists():
            missing.append("libc6-dev")
        if sys.base_prefix == "/usr" and not loads(f"lib{python}.so.1.0"):
            missing.append(f"lib{python}")
    return missing


def install_system_packages(packages: list[str]) -> None:
    """A failure is not the end: the game runs without some of these, and Qt names the others."""
    if not shutil.which("apt-get"):
        say(f"Qt may need your system's equivalents of these Debian packages: {' '.join(packages)}")
        return
    install = ["apt-get", "install", "--yes", "--no-install-recommends", *packages]
    say(f"Installing missing system packages: {' '.join(packages)}")
    sudo = [] if os.geteuid() == 0 else ["sudo"] if sys.stderr.isatty() else ["sudo", "-n"]
    if not sudo or (shutil.which("sudo") and set_up(*sudo, "true")):
        set_up(*sudo, "apt-get", "update")  # one unreachable source fails this, yet the rest may do
        if set_up(*sudo, "env", "DEBIAN_FRONTEND=noninteractive", *install):
            return
    say(f"They could not be installed. Ask an administrator to run:\n    sudo {shlex.join(install)}")


def fingerprint() -> str:
    """Changes whenever what is installed may be out of date."""
    files = (ROOT / "pyproject.toml", CONSTRAINTS)
    return hashlib.sha256(os.fsencode(ROOT) + b"".join(file.read_bytes() for file in files)).hexdigest()


def install_project(extra: str) -> None:
    stamp = VENV / f"ready-{extra or 'run'}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == fingerprint():
        return
    say(f"Setting up {VENV}. This is done once and may take a few minutes.")
    has_pip = "import importlib.util, sys; sys.exit(not importlib.util.find_spec('pip'))"
    usable = PYTHON.exists() and set_up(PYTHON, "-c", has_pip)
    if not usable and not set_up(sys.executable, "-m", "venv", "--clear", VENV):
        sys.exit(f"Could not make a virtual environment in {VENV}.")
    target = f"{ROOT}[{extra}]" if extra else str(ROOT)
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", target)
    if not set_up(*pip, "--constraint", CONSTRAINTS):
        if extra in ("lint", "package"):
            sys.exit("Could not install the pinned versions; pip says why above.")
        say("The pinned versions could not be installed. Trying the newest that suit this system.")
        if not set_up(*pip):
            sys.exit("Could not install the game's dependencies; pip says why above.")
    stamp.write_text(fingerprint())


def main(arguments: list[str]) -> int:
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    if not arguments or arguments[0] not in COMMANDS or (arguments[0] == "lint" and arguments[1:]):
        say(__doc__)
        return 2
    if sys.version_info < OLDEST_PYTHON:
        say(f"Mahjong Connect needs Python 3.11 or later; this is {sysconfig.get_python_version()}.")
        return 2
    command, *rest = arguments
    extra, steps = COMMANDS[command]
    if sys.platform == "linux" and command != "lint" and (missing := missing_packages(command)):
        install_system_packages(missing)
    install_project(extra)
    if command != "lint":
        # This does nothing unless the source has changed, or a compiler has turned up.
        runpy.run_path(str(ROOT / "packaging" / "kernel.py"))["build"]()
    folder = None if command == "run" else ROOT  # a player's file names are relative to where they are
    if os.name == "posix" and len(steps) == 1:
        os.chdir(folder or ".")
        os.execv(PYTHON, [str(PYTHON), *steps[0], *rest])  # signals then reach the command itself
    signal.signal(signal.SIGINT, lambda *_: None)  # the child gets Ctrl+C too, and decides
    statuses = [subprocess.call([str(PYTHON), *step, *rest], cwd=folder) for step in steps]
    return next((status for status in statuses if status), 0)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
