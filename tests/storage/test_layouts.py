import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from mahjongconnect.core.errors import InputError
from mahjongconnect.storage.layouts.built_in import built_in_layouts
from mahjongconnect.storage.layouts.files import read_layout_file
from mahjongconnect.storage.layouts.library import LayoutLibrary
from tests.games.solitaire.shapes import SAMPLES, STEP, layout_of, numbered_layout

MINE = layout_of(STEP, "Café'); DROP TABLE layouts")


@pytest.fixture
def library(places):
    return LayoutLibrary(places.layouts)


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(statement)


def stored(library):
    return [entry.name for entry in library.entries() if not entry.built_in]


def test_reading_creates_nothing(library, places):
    assert library.find(" MOON gate ").id == "moon-gate"
    assert (stored(library), library.favourites(), library.take_notices()) == ([], set(), [])
    with pytest.raises(InputError, match="no layout"):
        library.find("../turtle\ud800")
    assert not places.data.exists()


def test_built_in_names_lead_to_their_ids(library):
    assert all(library.find(layout.name) == layout for layout in built_in_layouts())


def test_duplicates_are_skipped_and_built_in_names_win(library, places):
    turtle, impostor = library.find("turtle"), replace(numbered_layout(1), name="Turtle")
    results = library.add([MINE, replace(MINE, name="Again"), layout_of(turtle.shape.spots), impostor])
    assert results == [(MINE, True), (MINE, False), (turtle, False), (impostor, True)]
    other = LayoutLibrary(places.layouts)
    assert other.find(MINE.name.upper()) == other.find(MINE.id) == MINE
    assert other.find("Turtle") == turtle
    assert other.find(turtle.shape.digest).shape == turtle.shape


def test_a_layout_built_in_later_takes_neither_the_name_nor_the_shape_of_the_players(library, places):
    whale, castle = library.find("Whale"), library.find("castle")
    namesake, twin = replace(MINE, name="Whale"), layout_of(castle.shape.spots, "Keep")
    library.save(namesake)
    library.save(twin)
    assert (library.find("whale"), library.find("whale-144")) == (namesake, whale)
    assert library.find(twin.id) == library.find("keep") == library.with_shape(twin.id) == twin
    assert library.add([twin]) == [(twin, False)] and library.find("castle") == castle


def test_renaming_keeps_the_id_and_the_favourite(library):
    library.add([MINE])
    library.set_favourite(MINE.id, True)
    library.rename(MINE.id, " Two\nsteps ")
    with pytest.raises(InputError, match="needs a name"):
        library.rename(MINE.id, " \x07")
    assert (library.find("two steps"), library.favourites()) == (replace(MINE, name="Two steps"), {MINE.id})


def test_a_favourite_follows_an_edit_and_goes_with_a_removal(library):
    library.add([MINE])
    library.set_favourite(MINE.id, True)
    library.save(edited := numbered_layout(2), instead_of=MINE.id)
    assert (stored(library), library.favourites()) == ([edited.name], {edited.id})
    library.remove([edited.id])
    assert (stored(library), library.favourites()) == ([], set())


def test_the_first_stored_format_still_opens(tmp_path):
    library = LayoutLibrary(shutil.copy(SAMPLES.with_name("layouts-v1.sqlite3"), tmp_path / "copy"))
    assert (set(library.find("café step").shape.spots), library.favourites()) == (STEP, {"turtle"})


@pytest.mark.parametrize("harm", [lambda data: b"nonsense" * 99, lambda data: data[:5000]])
def test_a_damaged_file_is_set_aside(library, places, harm):
    library.add([MINE])
    places.layouts.write_bytes(damaged := harm(places.layouts.read_bytes()))
    assert stored(library) == []
    [notice] = library.take_notices()
    assert notice.values["path"].read_bytes() == damaged
    assert library.add([MINE]) == [(MINE, True)]


def test_a_newer_file_is_left_alone(library, places):
    library.add([MINE])
    run_sql(places.layouts, "PRAGMA user_version = 2")
    before = places.layouts.read_bytes()
    assert (stored(library), library.favourites()) == ([], set())
    assert ["newer" in str(notice) for notice in library.take_notices()] == [True]
    with pytest.raises(InputError, match="newer"):
        library.set_favourite("turtle", True)
    assert places.layouts.read_bytes() == before


@pytest.mark.parametrize("pragma", ["max_page_count = 1", "query_only = 1"])
def test_a_full_or_read_only_disk_loses_nothing(library, monkeypatch, pragma):
    library.add([MINE])
    connect = sqlite3.connect

    def hampered(*arguments, **options):
        database = connect(*arguments, **options)
        database.execute(f"PRAGMA {pragma}")
        return database

    monkeypatch.setattr(sqlite3, "connect", hampered)
    with pytest.raises(InputError, match="could not be saved"):
        library.add(map(numbered_layout, range(10)))
    assert stored(library) == [MINE.name]


@pytest.mark.parametrize("spots", ["NULL", "x'ff00'", "'[[0,0,0]]'", "'[[0,0,0],[2,0,0]]'"])
def test_a_bad_row_harms_only_itself_and_is_mended_by_importing_again(library, places, spots):
    library.add([MINE])
    run_sql(places.layouts, f"UPDATE layouts SET spots = {spots}, tiles = 'many', author = x'ff'")
    library.add([numbered_layout(1)])
    assert len(stored(library)) == 2
    with pytest.raises(InputError, match="damaged"):
        library.find(MINE.id)
    assert library.add([MINE]) == [(MINE, True)]
    assert library.find(MINE.id) == MINE


def test_a_name_with_separate_accents_reads_as_it_is_typed(tmp_path):
    """As macOS names its files."""
    (path := tmp_path / "Cafe\u0301").write_text("0 0 0\n0 2 0\n")
    assert [layout.name for layout in read_layout_file(path)] == ["Caf\u00e9"]
