import io
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mahjongconnect.core.errors import InputError
from mahjongconnect.storage.layouts.files import read_boards
from tests.games.solitaire.shapes import SAMPLE_FILES, SAMPLES, STEP

PAIR = "kmahjongg-layout-v1.1\nw4\nh2\nd1\n1212\n4343\n"
CLUTTER = {
    "readme.txt": "My layouts\nMade on\n2004 10 12\n1. Unzip\n2. Play",
    "preview.png": b"\x89PNG\x81\x00\x8d",
    "package.json": '{"name": "layouts"}',
    "__MACOSX/._step.lay": b"\x00\x05\x16\x07",
    "empty/": "",
}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(stream := io.BytesIO(), "w", method) as pack:
        for name, content in files.items():
            pack.writestr(name, content)
    return stream.getvalue()


@pytest.fixture
def read(tmp_path):
    def boards(data):
        (path := tmp_path / "pack.download").write_bytes(data)
        return list(read_boards(path))

    return boards


def test_every_format_is_read_and_the_rest_passed_over(read):
    boards = read(zipped({f"set/{name}": (SAMPLES / name).read_bytes() for name in SAMPLE_FILES} | CLUTTER))
    assert [set(board.shape.spots) for board in boards] == [STEP] * 5


def test_names_come_from_the_desktop_file_or_the_member(read):
    files = {"a\\one.layout": PAIR, "a\\one.DESKTOP": "[KMahjonggLayout]\nName=Twins", "../b/one.txt": PAIR}
    assert [board.name for board in read(zipped(files))] == ["one", "Twins"]


def test_a_bad_member_is_named_and_stops_no_other(read):
    files = {"a.lay": "nonsense", "b": "0 0 0\n0 2 0\n0 4.5 0", "c.zip": zipped({}), "d.layout": PAIR}
    nonsense, halves, inner, sound = read(zipped(files))
    assert str(nonsense).startswith("a.lay: No tiles") and str(halves).startswith("b: Line 3")
    assert "pack inside a pack" in str(inner) and sound.name == "d"


def with_password(data):
    flags = data.index(b"PK\x01\x02") + 8
    return data[:flags] + b"\x01" + data[flags + 1 :]


@pytest.mark.parametrize(
    ("pack", "cause"),
    [
        (lambda: zipped(CLUTTER), "no layouts"),
        (lambda: zipped({}), "no layouts"),
        (lambda: zipped({"a.layout": PAIR})[:-9], "damaged"),
        (lambda: zipped({"a": " " * 6_000_000, "b": " " * 4_000_001}), "10 MB"),
        (lambda: zipped({f"{n}.mah": "[" + "{}," * 1000 + "{}]" for n in range(2)}), "2000 boards"),
        (lambda: zipped(dict.fromkeys(map(str, range(10_001)), ""), zipfile.ZIP_STORED), "10000 files"),
        (lambda: zipped({"a.layout": PAIR}, zipfile.ZIP_BZIP2), "unusual"),
        (lambda: with_password(zipped({"a.layout": PAIR})), "password"),
    ],
)
def test_refusals_name_the_cause(read, pack, cause):
    [refusal] = read(pack())
    assert isinstance(refusal, InputError) and cause in str(refusal)


@given(st.lists(st.tuples(st.integers(4, 400), st.integers(0, 255)), max_size=3))
def test_a_harmed_pack_is_read_or_refused(read, edits):
    data = bytearray(zipped({"a.layout": PAIR, "b.layout": PAIR}))
    for place, value in edits:
        data[place % len(data)] = value
    boards = read(bytes(data))
    assert boards and all(isinstance(one, InputError) or len(one.shape.spots) == 2 for one in boards)
