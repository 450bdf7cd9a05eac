"""The layouts that a player can choose from: built in, imported or drawn."""

import json
import sqlite3
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.text import parse_json
from mahjongconnect.games.solitaire.checks import tidy
from mahjongconnect.games.solitaire.formats.draft import MAX_DESCRIPTION_LENGTH
from mahjongconnect.games.solitaire.layout import Layout
from mahjongconnect.games.solitaire.setup import LEVELS, STYLES, variant_name
from mahjongconnect.games.solitaire.stored import shape_from_json
from mahjongconnect.storage.layouts import built_in
from mahjongconnect.storage.layouts.listing import Listing
from mahjongconnect.storage.layouts.store import LayoutStore

INSERT = "INSERT OR REPLACE INTO layouts VALUES (?, ?, ?, ?, ?, ?, ?)"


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
        own = sorted(self.own_entries(), key=lambda entry: (entry.name.casefold(), entry.id))
        return [*built_in.listings().values(), *own]

    def own_entries(self) -> list[Listing]:
        rows = self._store.rows(
            "SELECT id, name, author, description, CAST(tiles AS INTEGER), CAST(layers AS INTEGER)"
            " FROM layouts WHERE typeof(id) = 'text'"
        )
        entries = []
        for digest, *texts, tiles, layers in rows:
            name, author, description = _texts(*texts)
            entries.append(Listing(digest, name, tiles or 0, layers or 0, digest, author, description))
        return entries

    def variant_labels(self) -> dict[str, str]:
        """The present names of the player's layouts, by the variants under which statistics count them."""
        own = self.own_entries()
        return {variant_name(entry.id, level, STYLES[0]): entry.name for entry in own for level in LEVELS}

    def find(self, name_or_id: str) -> Layout:
        if layout := self.find_own_or_id(name_or_id) or built_in.named(_folded(name_or_id)):
            return layout
        missing = InputError('There is no layout "{name}".', name=tidy(name_or_id))
        if notices := self.take_notices():
            raise InputError("{first} {second}", first=missing, second=notices[-1])
        raise missing

    def find_own_or_id(self, name_or_id: str) -> Layout | None:
        """What this text means whichever layouts a later release adds."""
        wanted = _folded(name_or_id)
        if wanted in built_in.listings():
            return built_in.load(wanted)
        if (layout := built_in.named(wanted)) and layout.id == wanted.replace(" ", "-"):
            return layout
        if layout := self._stored(wanted):
            return layout
        for entry in self.own_entries():
            if _folded(entry.name) == wanted and (layout := self._stored(entry.id)):
                return layout
        if layout := built_in.with_shape(wanted):  # the deal code of a file that has a built-in shape
            return replace(layout, id=wanted)
        return None

    def with_shape(self, digest: str) -> Layout | None:
        """The layout of this shape, if the library has a sound one: the player's own before a built-in one."""
        try:
            return self._stored(digest) or built_in.with_shape(digest)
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
                if texts := database.execute(query, (row[0], row[-1])).fetchone():
                    name, author, description = _texts(*texts)
                    results.append((Layout(row[0], name, layout.shape, author, description), False))
                elif twin := built_in.with_shape(row[0]):
                    results.append((twin, False))
                else:
                    database.execute(INSERT, row)
                    results.append((replace(layout, id=row[0]), True))

        if offered:
            self._store.change(store)
        return results

    def save(self, layout: Layout, instead_of: str | None = None) -> None:
        """Store a layout. It inherits the favourite mark of the one that it replaces."""

        def store(database: sqlite3.Connection) -> None:
            database.execute("DELETE FROM layouts WHERE id = ?", (instead_of,))
            database.execute(INSERT, _row(layout))
            database.execute("UPDATE OR REPLACE favourites SET id = ? WHERE id = ?", (layout.id, instead_of))

        self._store.change(store)

    def rename(self, layout_id: str, name: str) -> None:
        if not (name := tidy(name)):
            raise InputError("A layout needs a name.")
        statement = "UPDATE layouts SET name = ? WHERE id = ?"
        self._store.change(lambda database: database.execute(statement, (name, layout_id)))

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
