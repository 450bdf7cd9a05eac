import json
from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import Record
from mahjongconnect.games.solitaire.setup import SolitaireSetup
from mahjongconnect.storage.layouts.library import LayoutLibrary
from tests.games.solitaire.shapes import STEP, layout_of, line_clears

JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5), st.lists, max_leaves=5
)


@pytest.fixture
def find(places):
    return LayoutLibrary(places.layouts).find


def record_of(setup):
    return Record.from_json(Record("solitaire", setup.options(), setup.seed, {}).to_json())


def test_variants(find):
    assert SolitaireSetup(find("tower"), "a", "hard", "numbers").variant == "tower-hard-numbers"
    assert SolitaireSetup(find("turtle"), "a", "normal", "numbers") == SolitaireSetup(find("turtle"), "a")
    assert SolitaireSetup(find("turtle"), "a", "gentle").variant == "turtle-gentle"


def test_style_and_the_spelling_of_a_seed_leave_the_deal_alone(find):
    setup = SolitaireSetup(find("bridge"), "café")
    assert setup.deal() == SolitaireSetup(find("bridge"), " cafe\u0301 ", style="numbers").deal()
    assert setup.deal() != replace(setup, seed="Café").deal()


@pytest.mark.parametrize("seed", ["garden-1", "A:b %41 é/雀", "x" * 64])
def test_a_code_gives_the_setup_back(find, seed):
    setup = SolitaireSetup(find("courtyard"), seed, "gentle", "numbers")
    assert setup.code.isascii() and " " not in setup.code
    assert SolitaireSetup.from_code(f" {setup.code}\n".replace("courtyard", "COURTYARD"), find) == setup


@pytest.mark.parametrize(
    ("tail", "cause"),
    [
        ("turtle", "looks like"),
        ("nowhere:symbols:normal:a", "no layout"),
        ("turtle:runes:normal:a", "face style"),
        ("turtle:symbols:easy:a", "no level"),
        ("turtle:symbols:normal:", "empty"),
        ("turtle:symbols:normal:%ff", "not valid text"),
    ],
)
def test_bad_codes(find, tail, cause):
    with pytest.raises(InputError, match=cause):
        SolitaireSetup.from_code(f"solitaire:{tail}", find)


def test_the_daily_rota(find):
    week = [SolitaireSetup.daily(date(2027, 1, day), find) for day in range(4, 11)]
    assert week[0].code == "solitaire:lantern:symbols:normal:daily-2027-01-04"
    assert [setup.layout.id for setup in week[1:]] == [
        "koi",
        "pagoda",
        "butterfly",
        "moon-gate",
        "phoenix",
        "turtle",
    ]


def test_a_record_needs_no_library():
    setup = SolitaireSetup(layout_of(STEP), "a", "gentle")
    assert SolitaireSetup.from_record(record_of(setup)) == setup


@settings(max_examples=300)
@given(st.data())
def test_mutated_options_are_read_or_refused(data):
    record = record_of(SolitaireSetup(layout_of(STEP), "a"))
    options = json.loads(json.dumps(record.options))
    spots = options["layout"]["spots"]
    holder = data.draw(st.sampled_from([options, options["layout"], spots, *spots[:3]]))
    key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
    holder[key] = data.draw(JUNK)
    try:
        setup = SolitaireSetup.from_record(replace(record, options=options))
    except InputError as error:
        assert str(error)
    else:
        assert line_clears(setup.layout.shape, setup.deal())
