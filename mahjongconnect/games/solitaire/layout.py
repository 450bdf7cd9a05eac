"""The shape of a Solitaire board, and which of its places block which."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

from mahjongconnect.games.pairs.board import places_in

Spot: TypeAlias = tuple[int, int, int]  # x and y in half-tile steps, and the layer

GARDEN_LAYOUTS = ("courtyard", "bridge", "tower")
SURPRISE = "surprise"  # the id of every layout that is made from a seed


def drawing_order(spot: Spot) -> tuple[int, int, int]:
    return spot[2], spot[1], spot[0]


@dataclass(frozen=True)
class Shape:
    """Spots in drawing order. A place is an index into them."""

    spots: tuple[Spot, ...]

    @cached_property
    def full(self) -> int:
        return (1 << len(self.spots)) - 1

    @cached_property
    def digest(self) -> str:
        """The same for the same shape, whatever file it came from."""
        text = ";".join(f"{x},{y},{z}" for x, y, z in self.spots)
        return hashlib.sha256(text.encode()).hexdigest()[:12]

    @property
    def layers(self) -> int:
        return self.spots[-1][2] - self.spots[0][2] + 1

    @cached_property
    def above(self) -> tuple[int, ...]:
        """For each place, the mask of the places that overlap it on any higher layer."""
        return self._overlapping_earlier(reversed(range(len(self.spots))))

    @cached_property
    def below(self) -> tuple[int, ...]:
        return self._overlapping_earlier(range(len(self.spots)))

    def _overlapping_earlier(self, places: Iterable[int]) -> tuple[int, ...]:
        covering: dict[tuple[int, int], int] = {}
        masks = [0] * len(self.spots)
        for place in places:
            x, y, _ = self.spots[place]
            mask = 0
            for step in ((x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)):
                over = covering.get(step, 0)
                mask |= over
                covering[step] = over | 1 << place
            masks[place] = mask
        return tuple(masks)

    @cached_property
    def left(self) -> tuple[int, ...]:
        return self._beside(-2)

    @cached_property
    def right(self) -> tuple[int, ...]:
        return self._beside(2)

    def _beside(self, dx: int) -> tuple[int, ...]:
        bit = {spot: 1 << place for place, spot in enumerate(self.spots)}.get
        return tuple(
            bit((x + dx, y - 1, z), 0) | bit((x + dx, y, z), 0) | bit((x + dx, y + 1, z), 0)
            for x, y, z in self.spots
        )

    def is_free(self, mask: int, place: int) -> bool:
        return not (mask & self.above[place] or (mask & self.left[place] and mask & self.right[place]))

    def free(self, mask: int) -> list[int]:
        return [place for place in places_in(mask) if self.is_free(mask, place)]


@dataclass(frozen=True)
class Layout:
    id: str  # a built-in layout's own name, or the digest of any other's shape
    name: str
    shape: Shape
    author: str = ""
    description: str = ""

    @property
    def garden(self) -> bool:
        """True for the layouts that are played with the nine garden faces."""
        return self.id in GARDEN_LAYOUTS
