"""Preferences, as one JSON file."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import GAMES
from mahjongconnect.core.text import parse_json
from mahjongconnect.storage.files import read_file, set_aside, write_atomically
from mahjongconnect.storage.trouble import Report, Trouble

VERSION = 1
TILE_SETS = ("traditional", "large-print", "pictures")
FELTS = ("jade", "midnight", "slate", "plum", "walnut")
LANGUAGES = ("system", "en", "de", "es", "fr", "zh_CN")
SPEEDS = ("slow", "normal", "fast")


@dataclass(frozen=True)
class Settings:
    tile_set: str = TILE_SETS[0]
    felt: str = FELTS[0]
    corner_indices: bool = True
    dim_blocked: bool = True
    animation_speed: str = "normal"
    reduced_motion: bool = False
    sound: bool = True
    volume: int = 60
    language: str = "system"
    warn_when_dead: bool = False
    solitaire_clock: bool = False
    table_pace: int = 3
    table_guide: bool = False

    # Remembered for the player, not chosen by them.
    last_game: str = GAMES[0]
    last_connect: str = ""  # deal codes
    last_solitaire: str = ""
    last_table: dict[str, Any] = field(default_factory=dict)
    tips_seen: list[str] = field(default_factory=list)
    geometry: str = ""


_ALLOWED: Mapping[str, Any] = {
    "tile_set": TILE_SETS,
    "felt": FELTS,
    "animation_speed": SPEEDS,
    "volume": range(101),
    "language": LANGUAGES,
    "table_pace": range(1, 6),
    "last_game": GAMES,
}


class SettingsFile:
    def __init__(self, path: Path, report: Report) -> None:
        self._path = path
        self._report = report

    def load(self) -> Settings:
        """A value that is missing or makes no sense takes its default; the others stand."""
        stored, defaults = self._read() or {}, Settings()
        sound = {
            name: stored[name]
            for name in (each.name for each in fields(Settings))
            if type(stored.get(name)) is type(getattr(defaults, name))
            and (name not in _ALLOWED or stored[name] in _ALLOWED[name])
        }
        return Settings(**sound)

    def update(self, changes: Mapping[str, Any]) -> None:
        """Write only these keys over what is there now, which another window may have changed."""
        stored = self._read()
        if stored is None:
            return
        version = stored.get("version")
        if isinstance(version, int) and version > VERSION:
            self._report(Trouble.NEWER, self._path)
            return
        try:
            write_atomically(
                self._path, json.dumps({**stored, **changes, "version": VERSION}, indent=2).encode()
            )
        except OSError:
            self._report(Trouble.CANNOT_SAVE, self._path)

    def _read(self) -> dict[str, Any] | None:
        """None if there is a file that can be neither read nor moved out of the way."""
        try:
            if not self._path.exists():
                return {}
            try:
                stored = parse_json(read_file(self._path))
            except InputError:
                stored = None
            if isinstance(stored, dict):
                return stored
            self._report(Trouble.DAMAGED, set_aside(self._path))
        except OSError:
            self._report(Trouble.CANNOT_SAVE, self._path)
            return None
        return {}
