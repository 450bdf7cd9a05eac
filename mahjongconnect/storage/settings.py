"""Preferences, as one JSON file."""

import json
from collections.abc import Container, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any, Generic, TypeVar

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.text import parse_json
from mahjongconnect.storage.files import MAX_FILE_BYTES, patiently, read_start, set_aside, write_atomically
from mahjongconnect.storage.trouble import Report, Trouble

VERSION = 1
TILE_SETS = ("traditional", "large-print", "pictures", "porcelain")
FELTS = ("jade", "midnight", "slate", "plum", "walnut")
SCENES = ("peaks", "grove", "pond", "lanterns", "lacquer")
OWN_PICTURE = "own-picture"
LANGUAGE_NAMES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "it": "Italiano",
    "pt_BR": "Português (Brasil)",
    "ru": "Русский",
    "ja": "日本語",
    "zh_CN": "简体中文",
    "zh_TW": "繁體中文",
}
LANGUAGES = ("system", *LANGUAGE_NAMES)
SPEEDS = ("slow", "normal", "fast")

T = TypeVar("T")


@dataclass(frozen=True)
class Settings:
    tile_set: str = TILE_SETS[0]
    felt: str = FELTS[0]  # or a scene, or the player's own picture
    corner_indices: bool = True
    dim_blocked: bool = True
    animation_speed: str = "normal"
    reduced_motion: bool = False
    sound: bool = True
    volume: int = 60
    language: str = "system"
    warn_when_dead: bool = False

    # Remembered for the player, not chosen by them.
    last_game: str = ""
    tips_seen: list[str] = field(default_factory=list)
    geometry: str = ""

    others: Mapping[str, Any] = field(default_factory=dict)  # as stored; each is read through its Setting

    def value(self, name: str) -> Any:
        return getattr(self, name) if name in _NAMES else self.others.get(name)

    def changed(self, values: Mapping[str, Any]) -> "Settings":
        others = {name: value for name, value in values.items() if name not in _NAMES}
        named = {name: value for name, value in values.items() if name in _NAMES}
        return replace(self, others={**self.others, **others}, **named)


@dataclass(frozen=True)
class Setting(Generic[T]):
    """One that a game declares for itself. `Preferences.change` takes it by name, like any other."""

    name: str
    default: T
    allowed: Container[T] | None = None

    def of(self, settings: Settings) -> T:
        value: T = settings.value(self.name)
        return value if self.fits(value) else self.default

    def fits(self, value: Any) -> bool:
        return type(value) is type(self.default) and (self.allowed is None or value in self.allowed)


_NAMES = frozenset(each.name for each in fields(Settings)) - {"others"}
_ALLOWED: Mapping[str, Any] = {
    "tile_set": TILE_SETS,
    "felt": (*FELTS, *SCENES, OWN_PICTURE),
    "animation_speed": SPEEDS,
    "volume": range(101),
    "language": LANGUAGES,
}


class SettingsFile:
    def __init__(self, path: Path, report: Report) -> None:
        self._path = path
        self._report = report
        self._unsaved: dict[str, Any] = {}

    def load(self) -> Settings:
        """A value that is missing or makes no sense takes its default; the others stand."""
        defaults = Settings()

        def stands(name: str, value: Any) -> bool:
            if name not in _NAMES:
                return name != "version"
            return Setting(name, defaults.value(name), _ALLOWED.get(name)).fits(value)

        return defaults.changed(
            {name: value for name, value in (self._read() or {}).items() if stands(name, value)}
        )

    def update(self, changes: Mapping[str, Any]) -> None:
        """Write these keys over what is there, along with any that could not be written before."""
        self._unsaved.update(changes)
        stored = self._read() if self._unsaved else None
        if stored is None:
            return
        version = stored.get("version")
        if isinstance(version, int) and version > VERSION:
            self._report(Trouble.NEWER, self._path)
            return
        try:
            write_atomically(
                self._path, json.dumps({**stored, **self._unsaved, "version": VERSION}, indent=2).encode()
            )
        except OSError:
            self._report(Trouble.CANNOT_SAVE, self._path)
        else:
            self._unsaved.clear()

    def _read(self) -> dict[str, Any] | None:
        """None if there is a file that must be left alone. Only content that does not parse is damage."""
        try:
            data = patiently(lambda: read_start(self._path, MAX_FILE_BYTES))
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except OSError:
            self._report(Trouble.CANNOT_READ, self._path)
            return None
        with suppress(InputError):
            if isinstance(stored := parse_json(data), dict):
                return stored
        try:
            self._report(Trouble.DAMAGED, set_aside(self._path))
        except OSError:
            self._report(Trouble.CANNOT_SAVE, self._path)
            return None
        return {}
