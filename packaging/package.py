"""Freeze the game into build/ and leave this system's installers in dist/."""

import argparse
import os
import subprocess
import sys

from installers import linux, macos, windows
from installers.product import DIST, FROZEN, ROOT, WORK, run

SYSTEMS = {"linux": linux, "win32": windows, "darwin": macos}


def freeze() -> None:
    os.environ["PYINSTALLER_ZLIB_COMPRESSION_LEVEL"] = (
        "0"  # a quicker launch, and the installers compress better
    )
    spec = ROOT / "packaging" / "mahjongconnect.spec"
    options = ("--noconfirm", "--clean", "--log-level=WARN", "--distpath", FROZEN.parent, "--workpath", WORK)
    run(sys.executable, "-m", "PyInstaller", *options, spec)


def main() -> None:
    parser = argparse.ArgumentParser(prog="bootstrap.py package", description=__doc__)
    parser.add_argument("--freeze-only", action="store_true", help="stop once build/frozen/ is made")
    arguments = parser.parse_args()
    if sys.platform not in SYSTEMS:
        sys.exit("Installers are made on Linux, Windows and macOS only.")
    freeze()
    if not arguments.freeze_only:
        DIST.mkdir(exist_ok=True)
        for file in SYSTEMS[sys.platform].build():
            print(f"{file.relative_to(ROOT)}  {file.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:  # its own message would show a signing password
        sys.exit(f"{error.cmd[0]} failed with status {error.returncode}.")
