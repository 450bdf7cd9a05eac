"""The layouts that come with the game. An index lists them, so only those in use are read.

The first forty have their names as ids. Later ones add their tile count, as in "whale-144", because a player may have
imported a Whale before there was one built in, and that name must go on meaning theirs.
"""

import json
from collections.abc import Mapping
from functools import cache

from mahjongconnect.assets import resource
from mahjongconnect.games.solitaire.checks import at_origin
from mahjongconnect.games.solitaire.formats import kmahjongg
from mahjongconnect.games.solitaire.layout import Layout
from mahjongconnect.storage.layouts.listing import Listing

FIRST_OFFERED = ("courtyard", "bridge", "tower", "turtle")
CLASSIC_TILES = 144


@cache
def listings() -> Mapping[str, Listing]:
    """By id: the garden layouts and the Turtle, the others of 144 tiles from easy to hard, then the rest by size."""
    rows = json.loads((resource("layouts") / "index.json").read_bytes())
    rows.sort(key=lambda row: (row["tiles"] != CLASSIC_TILES, row["tiles"], -row["clear_share"]))
    found = {row["id"]: Listing(**row, built_in=True) for row in rows}
    return {layout_id: found[layout_id] for layout_id in (*FIRST_OFFERED, *found)}


@cache
def load(layout_id: str) -> Layout:
    [draft] = kmahjongg.read((resource("layouts") / f"{layout_id}.layout").read_text("utf-8"))
    return Layout(layout_id, draft.name, at_origin(draft.spots))


def built_in_layouts() -> list[Layout]:
    return [load(layout_id) for layout_id in listings()]


def with_shape(digest: str) -> Layout | None:
    return next((load(one.id) for one in listings().values() if one.digest == digest), None)


def named(name: str) -> Layout | None:
    """By its English name in lower case, with spaces or hyphens."""
    slug = name.replace(" ", "-")
    return next(
        (load(one.id) for one in listings().values() if one.name.lower().replace(" ", "-") == slug), None
    )
