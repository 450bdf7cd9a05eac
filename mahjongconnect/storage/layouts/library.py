"""The layouts that a player can choose from: built in, imported or drawn."""

import json
import sqlite3
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from mahjongconnect.assets import resource
from mahjongconnect.core.errors import InputError
from mahjongconnect.core.text import parse_json
from mahjongconnect.games.solitaire.checks import tidy
from mahjongconnect.games.solitaire.formats.draft import MAX_DESCRIPTION_LENGTH
from mahjongconnect.games.solitaire.layout import Layout
from mahjongconnect.games.solitaire.stored import shape_from_json
from mahjongconnect.storage.layouts.files import read_boards
from mahjongconnect.storage.layouts.store import LayoutStore

FIRST_OFFERED = ("courtyard", "bridge", "tower", "turtle")
INSERT = "INSERT OR REPLACE INTO layouts VALUES (?, ?, ?, ?, ?, ?, ?)"


@dataclass(frozen=True)
class Listing:
    """What a list of layouts shows, known without loading the shape."""

    id: str
    name: str
    author: str
    description: str
    tiles: int
    layers: int
    built_in: bool


def read_layout_file(path: Path) -> list[Layout]:
    """The file's playable boards; raises with the first refusal if it has none."""
    layouts, refusals = [], []
    for board in read_boards(path):
        if isinstance(board, Layout):
            layouts.append(board)
        else:
            refusals.append(board)
    if not layouts:
        raise refusals[0]
    return layouts


@cache
def _built_in_files() -> dict[str, Path]:
    return {path.stem: path for path in resource("layouts").glob("*.layout")}


@cache
def _built_in(layout_id: str) -> Layout:
    return replace(read_layout_file(_built_in_files()[layout_id])[0], id=layout_id)


@cache
def built_in_layouts() -> tuple[Layout, ...]:
    """The garden layouts and the Turtle, then the rest from quick to long."""
    others = (_built_in(layout_id) for layout_id in _built_in_files() if layout_id not in FIRST_OFFERED)
    return (*map(_built_in, FIRST_OFFERED), *sorted(others, key=lambda one: (len(one.shape.spots), one.id)))


def _built_in_with(digest: str) -> Layout | None:
    return next((layout for layout in built_in_layouts() if layout.shape.digest == digest), None)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", tidy(name)).casefold()


class LayoutLibrary:
    """Reading never fails for the store's sake: see `take_notices`. Changes raise InputError."""

    def __init__(self, path: Path, read_only: bool = False) -> None:
        self._store = LayoutStore(path, read_only)

    def take_notices(self) -> list[InputError]:
        """What has gone wrong with the store since the last call, for the player to be told."""
        notices, self._store.notices = self._store.notices, []
        return notices

    def entries(self) -> list[Listing]:
        built_in = [
            Listing(one.id, one.name, "", "", len(one.shape.spots), one.shape.layers, built_in=True)
            for one in built_in_layouts()
        ]
        return built_in + sorted(self._stored_entries(), key=lambda entry: (entry.name.casefold(), entry.id))

    def _stored_entries(self) -> list[Listing]:
        rows = self._store.rows(
            "SELECT id, name, author, description, CAST(tiles AS INTEGER), CAST(layers AS INTEGER)"
            " FROM layouts WHERE typeof(id) = 'text'"
        )
        return [
            Listing(layout_id, *_texts(*texts), tiles or 0, layers or 0, built_in=False)
            for layout_id, *texts, tiles, layers in rows
        ]

    def find(self, name_or_id: str) -> Layout:
        wanted = _folded(name_or_id)
        if (slug := wanted.replace(" ", "-")) in _built_in_files():
            return _built_in(slug)
        if layout := self._stored(wanted):
            return layout
        for entry in self._stored_entries():
            if _folded(entry.name) == wanted and (layout := self._stored(entry.id)):
                return layout
        if layout := _built_in_with(wanted):  # the deal code of a file that has a built-in shape
            return replace(layout, id=wanted)
        missing = InputError('There is no layout "{name}".', name=tidy(name_or_id))
        if notices := self.take_notices():
            raise InputError("{first} {second}", first=missing, second=notices[-1])
        raise missing

    def with_shape(self, digest: str) -> Layout | None:
        """The layout of this shape, if the library has a sound one."""
        try:
            return _built_in_with(digest) or self._stored(digest)
        except InputError:
            return None

    def _stored(self, layout_id: str) -> Layout | None:
        rows = self._store.rows(
            "SELECT name, author, description, spots FROM layouts WHERE id = ?", layout_id
        )
        if not rows:
            return None
        *texts, spots = rows[0]
        name, author, description = _texts(*texts)
        try:
            shape = shape_from_json(parse_json(str(spots)))
        except InputError:
            shape = None
        if shape is None or shape.digest != layout_id:
            raise InputError('The layout "{name}" is damaged. Remove it, or import it again.', name=name)
        return Layout(layout_id, name, shape, author, description)

    def add(self, layouts: Iterable[Layout]) -> list[tuple[Layout, bool]]:
        """Store the shapes that are new. Gives each layout as the library has it, and whether it was new."""
        offered = list(layouts)
        results: list[tuple[Layout, bool]] = []

        def store(database: sqlite3.Connection) -> None:
            results.clear()
            for layout in offered:
                row = _row(layout)
                query = "SELECT name, author, description FROM layouts WHERE id = ? AND spots = ?"
                if built_in := _built_in_with(row[0]):
                    results.append((built_in, False))
                elif texts := database.execute(query, (row[0], row[-1])).fetchone():
                    name, author, description = _texts(*texts)
                    results.append((Layout(row[0], name, layout.shape, author, description), False))
                else:
                    database.execute(INSERT, row)
                    results.append((replace(layout, id=row[0]), True))

        if offered:
            self._store.change(store)
        return results

    def save(self, layout: Layout, instead_of: str | None = None) -> None:
        """Store or rename a layout. It inherits the favourite mark of the one that it replaces."""

        def store(database: sqlite3.Connection) -> None:
            database.execute("DELETE FROM layouts WHERE id = ?", (instead_of,))
            database.execute(INSERT, _row(layout))
            database.execute("UPDATE OR REPLACE favourites SET id = ? WHERE id = ?", (layout.id, instead_of))

        self._store.change(store)

    def remove(self, layout_ids: Iterable[str]) -> None:
        rows = [(layout_id,) for layout_id in layout_ids]

        def delete(database: sqlite3.Connection) -> None:
            database.executemany("DELETE FROM layouts WHERE id = ?", rows)
            database.executemany("DELETE FROM favourites WHERE id = ?", rows)

        self._store.change(delete)

    def favourites(self) -> set[str]:
        return {str(layout_id) for [layout_id] in self._store.rows("SELECT id FROM favourites")}

    def set_favourite(self, layout_id: str, favourite: bool) -> None:
        statement = (
            "INSERT OR IGNORE INTO favourites VALUES (?)"
            if favourite
            else "DELETE FROM favourites WHERE id = ?"
        )
        self._store.change(lambda database: database.execute(statement, (layout_id,)))


def _texts(*columns: object) -> tuple[str, str, str]:
    name, author, description = (str(column or "") for column in columns)
    return tidy(name), tidy(author), tidy(description, MAX_DESCRIPTION_LENGTH)


def _row(layout: Layout) -> tuple[str, str, str, str, int, int, str]:
    shape = layout.shape
    spots = json.dumps(shape.spots, separators=(",", ":"))
    return shape.digest, layout.name, layout.author, layout.description, len(shape.spots), shape.layers, spots
