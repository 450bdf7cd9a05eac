import pytest

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.seeds import clean_seed
from mahjongconnect.core.text import decode, parse_json


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_reads_the_same_however_it_was_saved(encoding):
    assert decode("café\r\nthé\r".encode(encoding)) == "café\nthé\n"


@pytest.mark.parametrize("text", ["", "{", "[" * 100_000, "9" * 5000])
def test_bad_json_is_bad_input(text):
    with pytest.raises(InputError, match="JSON"):
        parse_json(text)


def test_seeds_are_trimmed_and_composed():
    assert clean_seed("  cafe\u0301 ") == "caf\u00e9"
    assert clean_seed("e\u0301" * 64) == "\u00e9" * 64


@pytest.mark.parametrize(("seed", "cause"), [(" ", "empty"), ("x" * 65, "65"), ("\ud800", "valid")])
def test_bad_seeds_name_the_cause(seed, cause):
    with pytest.raises(InputError, match=cause):
        clean_seed(seed)
