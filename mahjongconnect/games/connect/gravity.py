"""A Connect board that follows each tile as it falls, and tests one pair quickly."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from mahjongconnect.games.connect.routes import Grid
from mahjongconnect.games.pairs.board import Board, Line, Pair, pair_of, places_in


@dataclass(slots=True)
class Field:
    """Tiles go by the places where they began. Rows and columns count from the ring, which is 0."""

    grid: Grid
    gravity: bool
    left: int
    rows: list[int]  # the occupied columns of each row, as bits; one more bit closes the far end
    columns: list[int]
    row_of: list[int]
    column_of: list[int]
    settled: bool = False

    @classmethod
    def of(cls, grid: Grid, gravity: bool, mask: int) -> "Field":
        places = range(grid.width * grid.height)
        row_of = [place // grid.width + 1 for place in places]
        column_of = [place % grid.width + 1 for place in places]
        rows = [1 << grid.width + 2] * (grid.height + 2)
        columns = [1 << grid.height + 2] * (grid.width + 2)
        for tile in places_in(mask):
            rows[row_of[tile]] |= 1 << column_of[tile]
            columns[column_of[tile]] |= 1 << row_of[tile]
        return cls(grid, gravity, mask, rows, columns, row_of, column_of)

    def loose(self, tiles: Sequence[int]) -> list[int]:
        left = self.left
        return [tile for tile in tiles if left >> tile & 1]

    def joins(self, a: int, b: int) -> bool:
        row_a, row_b, column_a, column_b = (
            self.row_of[a],
            self.row_of[b],
            self.column_of[a],
            self.column_of[b],
        )
        return _crosses(self.rows, row_a, row_b, self.columns, column_a, column_b) or _crosses(
            self.columns, column_a, column_b, self.rows, row_a, row_b
        )

    def places(self, a: int, b: int) -> Pair:
        width = self.grid.width
        return pair_of((self.row_of[a] - 1) * width + a % width, (self.row_of[b] - 1) * width + b % width)

    def after(self, a: int, b: int) -> "Field":
        left, rows, columns = self.left ^ 1 << a ^ 1 << b, self.rows.copy(), self.columns.copy()
        field = Field(self.grid, self.gravity, left, rows, columns, self.row_of, self.column_of, True)
        field._flip(a)
        field._flip(b)
        if self.gravity:
            field.row_of = self.row_of.copy()
            width = self.grid.width
            for column in (a % width, b % width) if self.settled else range(width):
                field._settle(column)
        return field

    def _flip(self, tile: int) -> None:
        row, column = self.row_of[tile], self.column_of[tile]
        self.rows[row] ^= 1 << column
        self.columns[column] ^= 1 << row

    def _settle(self, column: int) -> None:
        row, width = self.grid.height, self.grid.width
        for tile in range((row - 1) * width + column, -1, -width):
            if self.left >> tile & 1:
                if self.row_of[tile] != row:
                    self._flip(tile)
                    self.row_of[tile] = row
                    self._flip(tile)
                row -= 1


def pairs_meant(grid: Grid, board: Board, guide: Line) -> Line:
    """The tiles of this board that a winning line of an earlier one probably took, in its order.

    The line tells where each tile stood then. It has since fallen by at most what its column has lost.
    """
    width, count = grid.width, len(board.faces)
    lost = Counter(place % width for pair in guide for place in pair)
    lost.subtract(place % width for place in places_in(board.mask))
    origins = [list(range(column, count, width)) for column in range(width)]
    meant: list[Pair] = []
    for pair in guide:
        if not all(0 <= place < count for place in pair):
            break
        suspects = []
        for row, column in map(grid.cell, sorted(pair)):
            origin = origins[column].pop(row)
            origins[column].insert(0, origin)
            suspects.append(range(origin, count, width)[: max(0, lost[column]) + 1])
        meant += [(a, b) for a, b in product(*suspects) if a != b and board.holds(a) and board.matches(a, b)]
    return tuple(meant[: len(board)])


def _crosses(lanes: list[int], lane_a: int, lane_b: int, rails: list[int], rail_a: int, rail_b: int) -> bool:
    """True if both tiles can slide along their rails to one lane that is clear between the rails."""
    if rail_a == rail_b:
        return False  # such tiles join in a straight line, or with lanes and rails the other way round
    if lane_a > lane_b:
        lane_a, lane_b, rail_a, rail_b = lane_b, lane_a, rail_b, rail_a
    on_a, on_b = rails[rail_a], rails[rail_b]
    first = max((on_a & (1 << lane_a) - 1).bit_length(), (on_b & (1 << lane_b) - 1).bit_length())
    walls = on_a & -2 << lane_a | on_b & -2 << lane_b
    if walls & (2 << first) - 1:
        return False
    between = (1 << rail_a) - (2 << rail_b) if rail_a > rail_b else (1 << rail_b) - (2 << rail_a)
    for lane in range(first, (walls & -walls).bit_length() - 1):  # noqa: SIM110 - any() is slower
        if not lanes[lane] & between:
            return True
    return False
