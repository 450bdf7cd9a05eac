"""What every installer says about the game, and where the build keeps things."""

import os
import re
import shutil
import subprocess
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PACKAGING = ROOT / "packaging"
ICONS = ROOT / "resources" / "icons"
LICENSES = ROOT / "resources" / "licenses"
WORK = ROOT / "build" / "work"
FROZEN = ROOT / "build" / "frozen" / "mahjongconnect"
DIST = ROOT / "dist"

NAME = "Mahjong Connect"
COMMAND = "mahjongconnect"
APP_ID = "org.mahjongconnect.MahjongConnect"
AUTHORS = "The Mahjong Connect authors"
VERSION: str = re.findall(r'__version__ = "(.+)"', (ROOT / COMMAND / "__init__.py").read_text("utf-8"))[0]
SUMMARY: str = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["description"]
COPYRIGHT = next(line for line in (ROOT / "LICENSE").read_text().splitlines() if line.startswith("Copyright"))
EXTENSION = "mjgame"
MIME_TYPE = "application/x-mahjongconnect-game"


def run(*command: str | Path, cwd: Path | None = None) -> None:
    subprocess.run(command, check=True, cwd=cwd)


def output(*command: str | Path, cwd: Path | None = None) -> str:
    return subprocess.run(command, check=True, cwd=cwd, stdout=subprocess.PIPE, text=True).stdout.strip()


def fresh_folder(name: str) -> Path:
    folder = WORK / name
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def homepage() -> str:
    """The repository that is building the release. AppStream insists on an address even without one."""
    if repository := os.environ.get("GITHUB_REPOSITORY"):
        return f"{os.environ['GITHUB_SERVER_URL']}/{repository}"
    return "https://no-home-page.invalid/"
