"""The games. This is the only place that lists them, and each part of one loads on first use."""

from dataclasses import dataclass
from importlib import import_module
from typing import Any


@dataclass(frozen=True)
class GameEntry:
    """`module` is where the game meets a layer: engine has its OPENER, ui its SCREENS and cli its CONSOLE."""

    name: str
    module: str = "mahjongconnect.{layer}.{name}.entry"

    def part(self, layer: str, attribute: str) -> Any:
        return getattr(import_module(self.module.format(layer=layer, name=self.name)), attribute)


# In the order of the toolbar. A first start opens on the first.
GAMES = {entry.name: entry for entry in (GameEntry("connect"), GameEntry("solitaire"), GameEntry("table"))}
