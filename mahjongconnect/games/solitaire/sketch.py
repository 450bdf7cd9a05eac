"""A layout being drawn: tiles on a grid, with mirroring and undo."""

from collections.abc import Iterable

from mahjongconnect.games.solitaire.checks import MAX_STEPS
from mahjongconnect.games.solitaire.layout import Spot

SMALLEST_GRID = (32, 18)
GROWTH = 4


class Sketch:
    """Tiles' corners lie from (left, top) to (right, bottom). The mirrors stand in the middle of that."""

    def __init__(self, spots: Iterable[Spot] = ()) -> None:
        self.spots = frozenset(spots)
        self.mirror_across = False
        self.mirror_down = False
        self.left = self.top = 0
        self.right = max((x for x, _, _ in self.spots), default=0)
        self.bottom = max((y for _, y, _ in self.spots), default=0)
        self.grow(max(2, (SMALLEST_GRID[0] - self.width) // 2), max(1, (SMALLEST_GRID[1] - self.height) // 2))
        self._past: list[frozenset[Spot]] = []
        self._future: list[frozenset[Spot]] = []
        self._same_step = False

    @property
    def width(self) -> int:
        return self.right - self.left + 2

    @property
    def height(self) -> int:
        return self.bottom - self.top + 2

    @property
    def can_grow(self) -> bool:
        return min(self.width, self.height) + 2 <= MAX_STEPS

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def grow(self, across: int = GROWTH, down: int = GROWTH // 2) -> None:
        """Add this many steps to each side of the grid, as far as the limit allows."""
        across, down = min(across, (MAX_STEPS - self.width) // 2), min(down, (MAX_STEPS - self.height) // 2)
        self.left, self.right = self.left - across, self.right + across
        self.top, self.bottom = self.top - down, self.bottom + down

    def images(self, spot: Spot) -> list[Spot]:
        """The spot itself, then its reflections in the mirrors that are on."""
        x, y, z = spot
        xs = (x, self.left + self.right - x) if self.mirror_across else (x,)
        ys = (y, self.top + self.bottom - y) if self.mirror_down else (y,)
        return list(dict.fromkeys((across, down, z) for down in ys for across in xs))

    def in_the_way(self, spot: Spot) -> list[Spot]:
        return _overlapping(self.spots, spot)

    def begin_step(self) -> None:
        """What changes from here to the next call is undone as one."""
        self._same_step = False

    def place(self, spot: Spot) -> None:
        if not self.in_the_way(spot):
            self._add(self.images(spot))

    def remove(self, spot: Spot) -> None:
        if spot in self.spots:
            self._become(self.spots.difference(self.images(spot)))

    def mirror_all(self) -> None:
        """Give every tile its reflections, where they fit."""
        self.begin_step()
        self._add(image for spot in sorted(self.spots) for image in self.images(spot))

    def clear_layer(self, layer: int) -> None:
        self.begin_step()
        self._become(frozenset(spot for spot in self.spots if spot[2] != layer))

    def undo(self) -> None:
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self._travel(self._future, self._past)

    def _travel(self, source: list[frozenset[Spot]], target: list[frozenset[Spot]]) -> None:
        self.begin_step()
        if source:
            target.append(self.spots)
            self.spots = source.pop()

    def _add(self, wanted: Iterable[Spot]) -> None:
        spots = set(self.spots)
        for x, y, z in wanted:
            on_grid = self.left <= x <= self.right and self.top <= y <= self.bottom
            if on_grid and not _overlapping(spots, (x, y, z)):
                spots.add((x, y, z))
        self._become(frozenset(spots))

    def _become(self, spots: frozenset[Spot]) -> None:
        if spots != self.spots:
            if not self._same_step:
                self._past.append(self.spots)
            self._future.clear()
            self.spots, self._same_step = spots, True


def _overlapping(spots: set[Spot] | frozenset[Spot], spot: Spot) -> list[Spot]:
    x, y, z = spot
    return [near for dx in (0, -1, 1) for dy in (0, -1, 1) if (near := (x + dx, y + dy, z)) in spots]
