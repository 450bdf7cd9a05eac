"""Layout, level, face style and seed: all that decides a Solitaire deal."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date
from functools import cached_property, partial
from typing import Any

from mahjongconnect.core.codes import seed_from_code, seed_in_code
from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import Record, bad_field, field
from mahjongconnect.core.rng import Rng
from mahjongconnect.core.seeds import clean_seed
from mahjongconnect.games.pairs.board import Deal
from mahjongconnect.games.pairs.hard import hardest
from mahjongconnect.games.pairs.rules import Terms
from mahjongconnect.games.solitaire.checks import tidy
from mahjongconnect.games.solitaire.deal import gentle_deal, normal_deal, tile_set
from mahjongconnect.games.solitaire.layout import GARDEN_LAYOUTS, SURPRISE, Layout
from mahjongconnect.games.solitaire.rules import SolitaireRules
from mahjongconnect.games.solitaire.stored import shape_from_json
from mahjongconnect.games.solitaire.surprise import ANY_SURPRISE, surprise_layout

LEVELS = ("gentle", "normal", "hard")
STYLES = ("symbols", "numbers")
TERMS = Terms(hints=12, shuffles=3, lost_when_stuck=False, counts_selections=True, shuffle_spoils_best=True)
# From Monday. Changing this would change the daily deals that players have already shared.
DAILY_LAYOUTS = ("lantern", "koi", "pagoda", "butterfly", "moon-gate", "phoenix", "turtle")
LAYOUT_ID = re.compile(r"[a-z0-9-]{1,40}")


def variant_name(layout_id: str, level: str, style: str) -> str:
    numbers = style == "numbers" and layout_id in GARDEN_LAYOUTS
    return layout_id + f"-{level}" * (level != "normal") + "-numbers" * numbers


def read_variant(variant: str) -> tuple[str, str, str]:
    """The layout's id, the level and the style that `variant_name` was given."""
    found = re.fullmatch(r"(.*?)(?:-(gentle|hard))?(?:-(numbers))?", variant, re.DOTALL)
    assert found is not None, "every part is optional"
    return found[1], found[2] or "normal", found[3] or "symbols"


@dataclass(frozen=True)
class SolitaireSetup:
    layout: Layout
    seed: str
    level: str = "normal"
    style: str = "symbols"

    game = "solitaire"

    def __post_init__(self) -> None:
        if self.level not in LEVELS:
            raise InputError('There is no level "{level}".', level=self.level[:40])
        if self.style not in STYLES:
            raise InputError('There is no face style "{style}".', style=self.style[:40])
        object.__setattr__(self, "seed", clean_seed(self.seed))
        if self.layout.id == SURPRISE:  # so that a new seed brings a new shape
            object.__setattr__(self, "layout", surprise_layout(self.seed))
        if not self.layout.garden:
            object.__setattr__(self, "style", "symbols")

    @classmethod
    def daily(cls, day: date, find_layout: Callable[[str], Layout]) -> "SolitaireSetup":
        return cls(find_layout(DAILY_LAYOUTS[day.weekday()]), f"daily-{day.isoformat()}")

    @classmethod
    def from_record(cls, record: Record) -> "SolitaireSetup":
        stored = field(record.options, "layout", dict)
        layout_id, name = field(stored, "id", str), tidy(field(stored, "name", str))
        if not LAYOUT_ID.fullmatch(layout_id):
            raise bad_field("id")
        if (shape := shape_from_json(stored.get("spots"))) is None:
            raise bad_field("spots")
        level, style = field(record.options, "level", str), field(record.options, "style", str)
        return cls(Layout(layout_id, name, shape), record.seed, level, style)

    @classmethod
    def from_code(cls, code: str, find_layout: Callable[[str], Layout]) -> "SolitaireSetup":
        *words, seed = code.strip().split(":", 4)
        match [word.lower() for word in words]:
            case ["solitaire", layout_id, style, level]:
                seed = seed_from_code(seed)
                return cls(
                    ANY_SURPRISE if layout_id == SURPRISE else find_layout(layout_id), seed, level, style
                )
        raise InputError(
            "A deal code looks like {example}.", example="solitaire:turtle:symbols:normal:garden-1"
        )

    @cached_property
    def rules(self) -> SolitaireRules:
        return SolitaireRules(self.layout.shape)

    @property
    def terms(self) -> Terms:
        return TERMS

    @property
    def place_count(self) -> int:
        return len(self.layout.shape.spots)

    @property
    def start_mask(self) -> int:
        return (1 << self.place_count) - 1

    @property
    def variant(self) -> str:
        return variant_name(self.layout.id, self.level, self.style)

    @property
    def code(self) -> str:
        return f"solitaire:{self.layout.id}:{self.style}:{self.level}:{seed_in_code(self.seed)}"

    def options(self) -> Mapping[str, Any]:
        layout = self.layout
        stored = {"id": layout.id, "name": layout.name, "spots": [list(spot) for spot in layout.shape.spots]}
        return {"layout": stored, "level": self.level, "style": self.style}

    def deal(self) -> Deal:
        shape, garden = self.layout.shape, self.layout.garden
        rng = Rng("solitaire", "deal", shape.digest, "garden" if garden else "classic", self.level, self.seed)
        tiles = tile_set(self.place_count, garden, rng)
        if self.level == "gentle":
            return gentle_deal(shape, tiles, rng)
        if self.level == "hard":
            return hardest(self.rules, partial(normal_deal, shape, tiles), rng)
        return normal_deal(shape, tiles, rng)
