import pytest

from mahjongconnect.assets import resource
from mahjongconnect.games.solitaire.difficulty import grade, layout_clear_share
from mahjongconnect.games.solitaire.setup import SolitaireSetup, read_variant
from mahjongconnect.storage.layouts import built_in
from mahjongconnect.storage.layouts.files import read_layout_file
from mahjongconnect.storage.layouts.library import LayoutLibrary
from tests.games.solitaire.shapes import line_clears, overlap

LISTINGS = built_in.listings()


def test_there_are_enough_different_layouts():
    assert len({one.digest for one in LISTINGS.values()}) == len(LISTINGS) >= 120
    assert sum(one.tiles == 144 for one in LISTINGS.values()) >= 80


def test_the_index_describes_the_files():
    files = {path.stem: read_layout_file(path)[0] for path in resource("layouts").glob("*.layout")}
    assert {one.id: (one.name, one.digest, one.tiles, one.layers) for one in LISTINGS.values()} == {
        stem: (one.name, one.shape.digest, len(one.shape.spots), one.shape.layers)
        for stem, one in files.items()
    }
    assert all(built_in.load(stem).shape == one.shape for stem, one in files.items())


def test_the_index_holds_what_is_measured():
    assert layout_clear_share(built_in.load("courtyard"), 200) == LISTINGS["courtyard"].clear_share
    assert [grade(LISTINGS[name].clear_share) for name in ("pebble", "turtle", "great-pyramid")] == [1, 3, 5]


def test_listing_and_finding_read_no_other_layout(places):
    built_in.load.cache_clear()
    library = LayoutLibrary(places.layouts)
    assert len(library.entries()) == len(LISTINGS) and library.find("top hat").id == "top-hat-144"
    assert library.with_shape("0" * 12) is None
    assert built_in.load.cache_info().currsize == 1


@pytest.mark.parametrize("layout_id", LISTINGS)
def test_every_layout_is_dealt_and_cleared(layout_id):
    layout = built_in.load(layout_id)
    for level in ("gentle", "normal"):
        setup = SolitaireSetup(layout, "test", level)
        assert line_clears(layout.shape, setup.deal())
        assert read_variant(setup.variant) == (layout_id, level, "symbols")


@pytest.mark.parametrize("layout_id", sorted(LISTINGS, key=lambda name: LISTINGS[name].clear_share)[:8])
def test_the_hardest_layouts_have_hard_deals_too(layout_id):
    layout = built_in.load(layout_id)
    assert line_clears(layout.shape, SolitaireSetup(layout, "test", "hard").deal())


def test_the_later_layouts_fit_a_window_and_are_good_to_play():
    for layout in (built_in.load(name) for name in LISTINGS if name.endswith("-144")):
        shape = layout.shape
        xs, ys, _ = zip(*shape.spots, strict=True)
        assert max(xs) + 2 <= 2 * 18 and max(ys) + 2 <= 2 * 9, layout.name
        assert 3 <= shape.layers <= 5 and 18 <= len(shape.free(shape.full)) <= 56, layout.name
        for spot in shape.spots:
            assert not spot[2] or any(low[2] == spot[2] - 1 and overlap(low, spot) for low in shape.spots)
