import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mahjongconnect.core.errors import InputError
from mahjongconnect.games.solitaire.formats import kmahjongg
from mahjongconnect.games.solitaire.formats.detect import read_drafts
from mahjongconnect.games.solitaire.layout import Layout
from mahjongconnect.storage.layouts.built_in import built_in_layouts
from mahjongconnect.storage.layouts.files import read_boards, read_layout_file
from tests.games.solitaire.shapes import SAMPLE_FILES, SAMPLES, STEP

SAVED_AS = {
    "plain": lambda text: text.encode(),
    "windows": lambda text: text.replace("\n", "\r\n").encode("cp1252") + b"\x1a",
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "marked": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "padded": lambda text: ("\n \n" + text.replace("\n", " \t\n") + "\n\n").encode(),
    "unfinished": lambda text: text.rstrip().encode(),
}


def boards(text):
    return [draft.layout() for draft in read_drafts(text)]


def spots(text):
    [layout] = boards(text)
    return set(layout.shape.spots)


def lines(tiles):
    return "".join(f"{y} {x} {z}\n" for x, y, z in tiles)


def gnome(body):
    return f"<mahjongg><map name='a'>{body}</map></mahjongg>"


def mah(xs):
    return json.dumps([{"name": "a", "map": [[0, [[0, xs]]]]}])


@pytest.mark.parametrize("name", SAMPLE_FILES)
@pytest.mark.parametrize("way", SAVED_AS)
def test_every_format_however_it_was_saved(tmp_path, name, way):
    path = tmp_path / "Café Step.TXT"
    path.write_bytes(SAVED_AS[way]((SAMPLES / name).read_text("utf-8")))
    [layout] = read_layout_file(path)
    assert (set(layout.shape.spots), layout.name) == (STEP, "Café Step")
    assert layout.author == ("" if name in ("step", "step.map") else "Mahjong Connect")


def test_export_reads_back():
    for layout in built_in_layouts():
        [again] = boards(kmahjongg.write(layout))
        assert (again.shape, again.name) == (layout.shape, layout.name)


def test_a_short_old_grid_with_mistyped_quarters_and_its_desktop_file(tmp_path):
    path = tmp_path / "two.layout"
    path.write_text("mahjongg-layout-v1.0\n# 1 comment\n" + "..1214".ljust(32, ".") + "\n")
    assert read_layout_file(path)[0].name == "two"
    side = "[KMahjonggLayout]\nName[de]=Zwei\nName=Twins\nAuthorEmail=x\nAuthor=Me\nDescription=100% small\n"
    path.with_suffix(".desktop").write_text(side)
    [layout] = read_layout_file(path)
    assert (layout.name, layout.author, layout.description) == ("Twins", "Me", "100% small")
    assert layout.shape.spots == ((0, 0, 0), (2, 0, 0))


def test_kyodai_may_use_its_last_row_and_column():
    assert spots("Kyodai 3.0\n\n1" + "0" * 678 + " 1\n" + "0" * 2720) == {(0, 0, 0), (33, 19, 0)}


def test_gnome_details():
    text = """<?xml version="1.0"?><!-- a -- b --><MAHJONGG><Map NAME="One"><odd><Layer Z="2">
        <Row left="0.5" right="2"/><tile z="0"/></layer></odd><tile x="4"/></map></mahjongg>
        <mahjongg><tile/><map _name="Two"><column bottom="1"/></map></mahjongg>"""
    one, two = boards(text)
    assert set(one.shape.spots) == {(1, 0, 2), (3, 0, 2), (0, 0, 0), (8, 0, 0)}
    assert (one.name, two.name, two.shape.spots) == ("One", "Two", ((0, 0, 0), (0, 2, 0)))


def test_a_mah_pair_is_two_tiles_and_a_nested_pair_is_a_run():
    assert spots(mah([4, 12])) == {(0, 0, 0), (8, 0, 0)}
    assert len(spots(mah([[4, 12]]))) == 12


@pytest.mark.parametrize(
    "board", [{"mapping": [[1, 0, 0, 3], [1, 6, 2]]}, {"mapping": [], "map": [[1, [[0, [[0, 3]]], [2, 6]]]]}]
)
@pytest.mark.parametrize("wrapped", [lambda one: one, lambda one: [one], lambda one: {"boards": [one]}])
def test_older_and_lone_mah_boards(board, wrapped):
    assert spots(json.dumps(wrapped(board), indent=1)) == {(0, 0, 0), (2, 0, 0), (4, 0, 0), (6, 2, 0)}


@pytest.mark.parametrize(
    "line",
    [
        "1,4,0",
        "1, 4, 0,",
        "1;4;0;;",
        ",1,4,0",
        '"1","4","0"',
        "(1, 4, 0)",
        "1\t4.0\t0",
        "1 4 0 # 2nd",
        "1\xa04 0 last",
    ],
)
def test_xmahjongg_lines_as_people_type_them(line):
    assert spots(f"row column level\n#0,8,0\n0 0 0\n{line}\n") == {(0, 0, 0), (4, 1, 0)}


@pytest.mark.parametrize(
    "line",
    [
        "0 4.5 0",
        "0 4 0.5",
        "0 4",
        "0 4 0 0 6 0",
        "0,4,5,0",
        "0 four 0",
        "−2 4 0",
        ".5 4 0",
        "#N/A,4,0",
        ",4,0",
    ],
)
def test_an_xmahjongg_line_that_is_no_tile_is_named(line):
    with pytest.raises(InputError, match="Line 4 is no tile"):
        boards(f"\n0 0 0\n0 2 0\n{line}\n")


@pytest.mark.parametrize(
    ("title", "name", "author"),
    [
        ("Step by Step", "Step by Step", ""),
        ("Side By Side 2 :: Pairs", "Side By Side 2", ""),
        ("Castle by the Sea", "Castle by the Sea", ""),
        ("Two by Four", "Two by Four", ""),
        ("Step by Step by The Author", "Step by Step", "The Author"),
        ("Rose by Rose Lee", "Rose", "Rose Lee"),
        ("Steps By The Owl", "Steps", "The Owl"),
        ("Step by Step5", "Step", "Step5"),
    ],
)
def test_a_kyodai_title_may_or_may_not_name_an_author(title, name, author):
    [layout] = boards(f"Kyodai 6.0\n{title}\n" + "101".ljust(3400, "0"))
    assert (layout.name, layout.author) == (name, author)


def test_the_limits_themselves_are_allowed():
    assert len(spots(gnome("<block right='49' bottom='19'/>"))) == 1000
    assert len(spots(lines([(0, 0, 0), (126, 126, 15)]))) == 2


REFUSED = [
    ("", "no tiles"),
    ("Dear diary", "not a KMahjongg"),
    (gnome(""), "no tiles"),
    ("<mahjongg/>", "no boards"),
    (lines([(0, 0, 0)]), "odd"),
    (lines([(0, 0, 0), (1, 1, 0)]), "overlap"),
    (lines([(0, 0, 0), (1, 1, 3)]), "cannot be emptied"),
    (lines([(0, 0, 0), (127, 0, 0)]), "wide or deep"),
    (lines([(0, 0, 0), (4, 0, 16)]), "16 layers"),
    ("0 0 " + "9" * 5000, "valid position"),
    (gnome("<block right='49' bottom='19'/><row y='30' right='1'/>"), "1000 tiles"),
    (gnome("<block right='1e8' bottom='1e8'/>"), "1000 tiles"),
    (gnome("<tile x='nan'/>"), "valid position"),
    (gnome("<tile x='0.3'/>"), "valid position"),
    ("\n\n" + gnome("<tile>"), r"valid XML \(at line 3"),
    (gnome("<row right='1'/><row y='2' left='3' right='0'/>"), "<row> ends before it starts"),
    (mah(["0", 2]), '"0" is not a valid position'),
    ("// mine\n" + mah([0, 2]), "not valid JSON"),
    (mah([0, 2, [4, 0]]), "length 0"),
    ('[{"mapping": [[0, 0]]}]', "mapping"),
    ('[{"mapping": [[0, 0, 0, 1e12]]}]', "1000 tiles"),
    ('<!DOCTYPE m [<!ENTITY a "b">]>' + gnome("&a;"), "valid XML"),
    (gnome("<a/>" * 600_000), "XML tags"),
    (gnome("") * 2001, "2000 boards"),
    (mah([[0, 10**30]]), "1000 tiles"),
    (mah([True, 2]), "valid position"),
    (mah([[0, 2, 4]]), "layers, rows and runs"),
    ("[" + "{}," * 2000 + "{}]", "2000 boards"),
    ("[" * 100_000, "nested"),
    ('{"mah": "1.0"}', "list of boards"),
    ("Kyodai 6.0\nShort\n" + "0" * 3399, "3,400"),
    ("Kyodai 9.0\n", "not supported"),
    ("kmahjongg-layout-v2.0", "not supported"),
    ("kmahjongg-layout-v1.1\nw4\n1212", "width, height and depth"),
    ("kmahjongg-layout-v1.1\nw4\nh2\nd1\n1212\n434", "3 steps long"),
    ("kmahjongg-layout-v1.1\nw4\nh999999999\nd9\n1212\n4343", "has 2 rows"),
]


@pytest.mark.parametrize(("text", "cause"), REFUSED, ids=range(len(REFUSED)))
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        boards(text)


def test_a_file_past_ten_megabytes(tmp_path):
    (path := tmp_path / "big").write_bytes(b" " * 10_000_001)
    with pytest.raises(InputError, match="10 MB"):
        read_layout_file(path)


PIECES = st.binary(max_size=4) | st.sampled_from(
    [b"1", b"-", b"\n", b"9" * 30, b"[", b'"', b"<", b".5", b"\\ud800"]
)


@settings(max_examples=600)
@given(
    st.sampled_from(SAMPLE_FILES),
    st.lists(st.tuples(st.integers(0, 400), st.integers(0, 6), PIECES), max_size=3),
)
def test_mutated_files_are_read_or_refused(tmp_path, name, edits):
    data = (SAMPLES / name).read_bytes()
    for start, length, piece in edits:
        start %= len(data) + 1
        data = data[:start] + piece + data[start + length :]
    (path := tmp_path / name).write_bytes(data)
    results = list(read_boards(path))
    assert results
    for board in results:
        assert (board.name if isinstance(board, Layout) else str(board)).encode()


def test_a_name_becomes_one_printable_line():
    [layout] = boards(json.dumps([{"name": " a\n\x07b\u200cc\ud800 ", "map": [[0, [[0, [0, 2]]]]]}]))
    assert layout.name == "a b\u200cc"
