"""How tiles move after each pair. A flow is data, and `Channels.slides` is the one place where tiles fall."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, groupby, pairwise
from typing import TypeAlias

from mahjongconnect.games.connect.routes import Grid

Sweep: TypeAlias = dict[str, str]  # the way that each part of the board moves
Lane: TypeAlias = tuple[int, ...]  # the places that tiles slide along, the one that they slide toward first
Slides: TypeAlias = tuple[
    tuple[int, int], ...
]  # from a place to a place; each is empty by the time of its turn

_SPLIT_VERTICAL, _SPLIT_HORIZONTAL = {"top": "up", "bottom": "down"}, {"left": "left", "right": "right"}
_GATHER_VERTICAL, _GATHER_HORIZONTAL = {"top": "down", "bottom": "up"}, {"left": "right", "right": "left"}
FLOWS: dict[str, tuple[Sweep, ...]] = {
    "none": (),
    "down": ({"all": "down"},),
    "up": ({"all": "up"},),
    "left": ({"all": "left"},),
    "right": ({"all": "right"},),
    "split-vertical": (_SPLIT_VERTICAL,),
    "split-horizontal": (_SPLIT_HORIZONTAL,),
    "gather-vertical": (_GATHER_VERTICAL,),
    "gather-horizontal": (_GATHER_HORIZONTAL,),
    "shear-horizontal": ({"top": "left", "bottom": "right"},),
    "shear-vertical": ({"left": "down", "right": "up"},),
    "outward": (_SPLIT_VERTICAL, _SPLIT_HORIZONTAL),
    "inward": (_GATHER_VERTICAL, _GATHER_HORIZONTAL),
}
GRAVITY = "down"


@dataclass(frozen=True)
class Current:
    """A part of the board, and the way that it moves: up, down, left or right."""

    rows: range
    columns: range
    way: str


def currents(grid: Grid, flow: str) -> tuple[tuple[Current, ...], ...]:
    """The currents of each sweep."""
    rows, columns = range(grid.height), range(grid.width)
    parts = {
        "all": (rows, columns),
        "top": (rows[: grid.height // 2], columns),
        "bottom": (rows[grid.height // 2 :], columns),
        "left": (rows, columns[: grid.width // 2]),
        "right": (rows, columns[grid.width // 2 :]),
    }
    return tuple(tuple(Current(*parts[part], way) for part, way in sweep.items()) for sweep in FLOWS[flow])


class Channels:
    """A flow laid over a board: the lanes of each sweep, which stones cut short."""

    def __init__(self, grid: Grid, flow: str, stones: int) -> None:
        self.sweeps = [
            [lane for current in sweep for lane in _lanes(grid, current, stones)]
            for sweep in currents(grid, flow)
        ]
        # The place from which a tile would slide into each, in a flow of one sweep.
        self.behind = {
            place: next_ for lanes in self.sweeps for lane in lanes for place, next_ in pairwise(lane)
        }
        self._tests = [[(lane, *_masks(lane)) for lane in lanes] for lanes in self.sweeps]

    def slides(self, mask: int) -> Iterator[Slides]:
        """What each sweep in turn does to tiles that lie on the places of `mask`."""
        for tests in self._tests:
            slides = []
            for lane, places, at_rest in tests:
                held = mask & places
                if held != (rest := at_rest[held.bit_count()]):
                    tiles = [place for place in lane if held >> place & 1]
                    slides += [slide for slide in zip(tiles, lane, strict=False) if slide[0] != slide[1]]
                    mask ^= held ^ rest
            yield tuple(slides)


@lru_cache(maxsize=16)
def channels(grid: Grid, flow: str, stones: int) -> Channels:
    return Channels(grid, flow, stones)


def _lanes(grid: Grid, current: Current, stones: int) -> Iterator[Lane]:
    lines = [[row * grid.width + column for column in current.columns] for row in current.rows]
    for line in zip(*lines, strict=True) if current.way in ("up", "down") else lines:
        ordered = reversed(line) if current.way in ("down", "right") else line
        for stony, places in groupby(ordered, key=lambda place: stones >> place & 1):
            if not stony and len(lane := tuple(places)) > 1:
                yield lane


def _masks(lane: Lane) -> tuple[int, list[int]]:
    """The lane's places, and those that each number of tiles comes to rest on."""
    at_rest = list(accumulate((1 << place for place in lane), initial=0))
    return at_rest[-1], at_rest
