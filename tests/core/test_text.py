import pytest

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.seeds import clean_seed
from mahjongconnect.core.text import decode, parse_json


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_reads_the_same_however_it_was_saved(encoding):
    assert decode("café\r\nthé\r".encode(encoding)) == "café\nthé\n"


def test_what_is_not_text_is_refused():
    with pytest.raises(InputError, match="not text"):
        decode(b"\x89PNG\x81\x00\x8d")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_games_own_json_is_read_from_bytes(encoding):
    assert parse_json('{"seed": "thé"}'.encode(encoding)) == {"seed": "thé"}


@pytest.mark.parametrize("text", ["", "{", b'"\xe9"', "[" * 100_000, "9" * 5000])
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
