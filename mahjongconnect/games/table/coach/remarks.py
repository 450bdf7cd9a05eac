"""What only a rule set can tell its players: its own warnings, and why a tile is safe under it."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import NamedTuple

from mahjongconnect.core.phrases import Phrase
from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.hand.view import View

# A preset, and the module of this folder that has its `warnings` and `safety`. They must take a few milliseconds.
REMARKS = {"riichi": "riichi"}


class Safety(NamedTuple):
    certain: bool  # none of the players who threaten can win on it; otherwise it is only safer than most
    why: Phrase


def warnings(view: View, discard: Face | None = None, declaring: bool = False) -> Sequence[Phrase]:
    """About the hand as it is, or as this discard would leave it, with or without a declaration."""
    module = REMARKS.get(view.rules.preset)
    return import_module(f"{__package__}.{module}").warnings(view, discard, declaring) if module else ()


def safety(view: View) -> Mapping[Face, Safety]:
    """For those kinds in the hand of which there is something to say."""
    module = REMARKS.get(view.rules.preset)
    return import_module(f"{__package__}.{module}").safety(view) if module else {}
