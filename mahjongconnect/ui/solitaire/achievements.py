"""Solitaire's achievements."""

import re

from mahjongconnect.core.tiles import BAMBOO, CIRCLES, DRAGONS, FLOWERS, SEASONS, WINDS
from mahjongconnect.engine.services import Services
from mahjongconnect.games.solitaire.setup import read_variant
from mahjongconnect.storage.layouts.built_in import listings
from mahjongconnect.ui.kit.achievement import Achievement
from mahjongconnect.ui.kit.text import tr

_TURTLE_TILES = 144
_DIGEST = re.compile("[0-9a-f]{12}")  # the id of a layout of the player's own


def achievements(services: Services) -> list[Achievement]:
    wins = [
        (*read_variant(row.variant)[:2], row) for row in services.statistics.summaries("solitaire") if row.won
    ]
    cleared = {layout for layout, _, _ in wins}
    built_in = len(cleared & listings().keys())
    turtles = [row for layout, _, row in wins if layout == "turtle" and row.unaided_wins]
    hard = any(level == "hard" and row.unaided_wins for _, level, row in wins)
    return [
        Achievement(
            "solitaire-first",
            tr("First Stone", "achievement"),
            tr("Clear a Solitaire layout."),
            CIRCLES[0],
            bool(wins),
        ),
        Achievement(
            "solitaire-turtle",
            tr("Turtle Tamer", "achievement"),
            tr("Clear the Turtle unaided."),
            DRAGONS[1],
            bool(turtles),
        ),
        Achievement(
            "solitaire-perfect",
            tr("Not a Click Wasted", "achievement"),
            tr("Clear the Turtle unaided in 144 selections."),
            DRAGONS[0],
            any(row.fewest_selections == _TURTLE_TILES for row in turtles),
        ),
        Achievement(
            "solitaire-hard",
            tr("Far Sighted", "achievement"),
            tr("Clear a Hard Solitaire deal unaided."),
            WINDS[3],
            hard,
        ),
        Achievement(
            "solitaire-ten",
            tr("Sightseer", "achievement"),
            tr("Clear ten of the built-in layouts."),
            FLOWERS[1],
            built_in,
            10,
        ),
        Achievement(
            "solitaire-sixty",
            tr("Grand Tour", "achievement"),
            tr("Clear sixty of the built-in layouts."),
            SEASONS[2],
            built_in,
            60,
        ),
        Achievement(
            "solitaire-own",
            tr("Architect", "achievement"),
            tr("Clear a layout that you drew, kept or imported."),
            BAMBOO[7],
            any(map(_DIGEST.fullmatch, cleared)),
        ),
    ]
