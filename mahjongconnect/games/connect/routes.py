"""Routes of at most two bends, or one. A place is row * width + column."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, pairwise, product, takewhile
from typing import TypeAlias

from mahjongconnect.games.pairs.board import places_in

Cell: TypeAlias = tuple[int, int]  # row and column; -1, height and width lie on the empty ring
Route: TypeAlias = tuple[Cell, ...]  # its two ends, with its bends between them


@dataclass(frozen=True)
class Grid:
    width: int
    height: int

    @property
    def place_count(self) -> int:
        return self.width * self.height

    def cell(self, place: int) -> Cell:
        return divmod(place, self.width)

    def distance(self, a: int, b: int) -> int:
        return abs(a // self.width - b // self.width) + abs(a % self.width - b % self.width)

    def touch(self, a: int, b: int) -> bool:
        return self.distance(a, b) == 1

    def around(self, place: int) -> int:
        """The mask of a place and of the eight round it."""
        row, column = self.cell(place)
        return self._mask_of(product(range(row - 1, row + 2), range(column - 1, column + 2)))

    def ray(self, start: Cell, toward: Cell) -> list[int]:
        """The places from one cell, through another of its row or column, to the edge."""
        far = self.width + self.height
        end = (start[0] + far * (toward[0] - start[0]), start[1] + far * (toward[1] - start[1]))
        cells = takewhile(self._inside, chain([start], _cells((start, end))))
        return [row * self.width + column for row, column in cells]

    def routes(self, a: int, b: int, bends: int = 2) -> list[Route]:
        """Every route between two places, tiles or no tiles: the fewest bends first, then the shortest."""
        start, end = self.cell(a), self.cell(b)
        found = [
            _straighten(start, (row, start[1]), (row, end[1]), end) for row in range(-1, self.height + 1)
        ]
        found += [
            _straighten(start, (start[0], col), (end[0], col), end) for col in range(-1, self.width + 1)
        ]
        sound = (
            route for route in dict.fromkeys(found) if len(route) <= bends + 2 and not _doubles_back(route)
        )
        return sorted(sound, key=lambda route: (len(route), _length(route)))

    def crossed(self, route: Route) -> int:
        """The mask of the places that a route passes over, its ends left out."""
        return self._mask_of(list(_cells(route))[:-1])

    def route(self, mask: int, a: int, b: int) -> Route | None:
        """The route to draw between two tiles. Here and below, `mask` holds the stones too."""
        return next((route for route in self.routes(a, b) if not self.crossed(route) & mask), None)

    def reach(self, mask: int, place: int, bends: int = 2) -> int:
        """The mask of the tiles that a route from `place` can end on."""
        stride, start, empty = self._stride, self._padded_bit(place), self._open_cells(mask)
        across, down = _flood(start, empty, 1), _flood(start, empty, stride)
        for _ in range(bends):
            across, down = _flood(down, empty, 1), _flood(across, empty, stride)
        return self._unpad(across << 1 | across >> 1 | down << stride | down >> stride) & mask & ~(1 << place)

    def linked(self, mask: int, a: int, b: int) -> bool:
        """True if some path joins two tiles, however often it bends."""
        stride, empty = self._stride, self._open_cells(mask) | self._padded_bit(b)
        seen, grown = 0, self._padded_bit(a)
        while grown != seen:
            seen, grown = grown, _flood(_flood(grown, empty, 1), empty, stride)
        return bool(seen & self._padded_bit(b))

    def exposed(self, mask: int) -> list[int]:
        """The tiles with an empty cell beside them."""
        stride, empty = self._stride, self._open_cells(mask)
        return list(
            places_in(self._unpad(empty << 1 | empty >> 1 | empty << stride | empty >> stride) & mask)
        )

    def _inside(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.height and 0 <= cell[1] < self.width

    def _mask_of(self, cells: Iterable[Cell]) -> int:
        return sum(1 << row * self.width + column for row, column in filter(self._inside, cells))

    # Floods run on a padded grid: the board, its ring, and a closed column so that rows do not wrap.

    @cached_property
    def _stride(self) -> int:
        return self.width + 3

    @cached_property
    def _padded_cells(self) -> int:
        return sum((1 << self.width + 2) - 1 << row * self._stride for row in range(self.height + 2))

    @cached_property
    def _row_shifts(self) -> list[tuple[int, int]]:
        """For each row, its places and how far padding moves them."""
        full_row = (1 << self.width) - 1
        return [(full_row << row * self.width, self._stride + 1 + 3 * row) for row in range(self.height)]

    def _padded_bit(self, place: int) -> int:
        return 1 << place + self._row_shifts[place // self.width][1]

    def _open_cells(self, mask: int) -> int:
        return self._padded_cells ^ sum([(mask & row) << shift for row, shift in self._row_shifts])

    def _unpad(self, padded: int) -> int:
        return sum([padded >> shift & row for row, shift in self._row_shifts])


def _flood(cells: int, empty: int, step: int) -> int:
    """Spread both ways along one axis through empty cells."""
    while (grown := cells | (cells << step | cells >> step) & empty) != cells:
        cells = grown
    return cells


def _straighten(*corners: Cell) -> Route:
    return tuple(dict.fromkeys(corners))


def _doubles_back(route: Route) -> bool:
    """True for a route with bends that stays on one line: the straight route covers that case."""
    return len(route) > 2 and any(len({cell[axis] for cell in route}) == 1 for axis in (0, 1))


def _length(route: Route) -> int:
    return sum(abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in pairwise(route))


def _cells(route: Route) -> Iterator[Cell]:
    """Every cell of a route after the first."""
    for (row, column), (end_row, end_column) in pairwise(route):
        while (row, column) != (end_row, end_column):
            row += (end_row > row) - (end_row < row)
            column += (end_column > column) - (end_column < column)
            yield row, column
