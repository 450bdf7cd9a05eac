import hashlib
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mahjongconnect.games.solitaire.checks import playable_shape
from mahjongconnect.games.solitaire.setup import LEVELS, SolitaireSetup
from mahjongconnect.games.solitaire.surprise import ANY_SURPRISE, surprise_layout
from tests.games.solitaire.shapes import is_free, line_clears


@settings(max_examples=25)
@given(st.text(min_size=1, max_size=8))
def test_a_surprise_is_symmetric_well_founded_and_playable(seed):
    shape = surprise_layout(seed).shape
    spots, right = set(shape.spots), max(x for x, _, _ in shape.spots)
    assert playable_shape(spots) == shape and len(spots) == 144
    assert {(right - x, y, z) for x, y, z in spots} == spots
    assert all((x, y, z - 1) in spots for x, y, z in spots if z)
    assert right <= 30 and max(y for _, y, _ in spots) <= 16 and shape.layers >= 3
    assert 24 <= sum(is_free(spots, spot) for spot in spots) <= 46


def test_surprises_differ_and_never_change():
    digests = [surprise_layout(f"garden-{number}").shape.digest for number in range(20)]
    assert len(set(digests)) == 20
    assert hashlib.sha256("".join(digests).encode()).hexdigest()[:12] == "487525b6ff41"


@pytest.mark.parametrize("level", LEVELS)
def test_the_code_alone_gives_the_layout_and_the_deal(level):
    setup = SolitaireSetup(ANY_SURPRISE, " cafe\u0301", level)
    again = SolitaireSetup.from_code(setup.code.upper().replace("CAF", "caf"), {}.__getitem__)
    assert again == setup and setup.layout == surprise_layout("café")
    assert line_clears(setup.layout.shape, again.deal())


def test_a_new_seed_brings_a_new_shape_in_the_same_variant():
    first = SolitaireSetup(ANY_SURPRISE, "a")
    second = replace(first, seed="b")
    assert first.layout.shape != second.layout.shape and first.variant == second.variant == "surprise"
