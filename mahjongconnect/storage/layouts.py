"""The layouts that a player can choose from."""

from pathlib import Path

from mahjongconnect.assets import resource
from mahjongconnect.core.errors import InputError
from mahjongconnect.core.text import decode
from mahjongconnect.games.solitaire.formats import kmahjongg
from mahjongconnect.games.solitaire.layout import Layout
from mahjongconnect.storage.files import read_file


def read_layout_file(path: Path) -> list[Layout]:
    return [draft.layout() for draft in kmahjongg.read(decode(read_file(path)))]


class LayoutLibrary:
    def __init__(self, path: Path) -> None:
        self.path = path

    def find(self, name_or_id: str) -> Layout:
        for path in resource("layouts").glob("*.layout"):
            if path.stem == name_or_id.strip().casefold():
                [layout] = read_layout_file(path)
                return Layout(path.stem, layout.name, layout.shape)
        raise InputError('There is no layout "{name}".', name=name_or_id[:80])
