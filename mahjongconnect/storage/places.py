"""Where the player's data lives."""

from dataclasses import dataclass
from pathlib import Path

import platformdirs

APP_NAME = "mahjongconnect"


@dataclass(frozen=True)
class Places:
    config: Path
    data: Path
    logs: Path

    @classmethod
    def of_user(cls) -> "Places":
        folders = platformdirs.PlatformDirs(APP_NAME, appauthor=False)
        return cls(folders.user_config_path, folders.user_data_path, folders.user_log_path)

    @classmethod
    def under(cls, root: Path) -> "Places":
        return cls(root / "config", root / "data", root / "logs")

    @property
    def settings(self) -> Path:
        return self.config / "settings.json"

    @property
    def games(self) -> Path:
        return self.data / "games.sqlite3"

    @property
    def layouts(self) -> Path:
        return self.data / "layouts.sqlite3"

    @property
    def evenings(self) -> Path:
        return self.data / "evenings.sqlite3"

    @property
    def rooms(self) -> Path:
        return self.data / "rooms.sqlite3"

    @property
    def own_picture(self) -> Path:
        return self.data / "own-picture.jpg"

    @property
    def error_log(self) -> Path:
        return self.logs / "errors.log"
