"""A Connect board that follows each tile as it moves, and tests one pair quickly."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from mahjongconnect.games.connect.flows import Channels, Slides
from mahjongconnect.games.connect.routes import Grid
from mahjongconnect.games.pairs.board import EMPTY, Pair, Push, pair_of, places_in
from mahjongconnect.games.pairs.solver.budget import Budget
from mahjongconnect.games.pairs.solver.orders import KernelTables

# The ways to take tiles a and b. kernel.c numbers them alike.
PLAIN, A_BY_ROW, A_BY_COLUMN, B_BY_ROW, B_BY_COLUMN = range(5)
_ONLY_PLAIN = (PLAIN,)


@dataclass(frozen=True, slots=True)
class Ground:
    """What stays the same all through a game."""

    grid: Grid
    channels: Channels
    push: bool
    stones: int
    shortcuts: bool


@dataclass(slots=True)
class Field:
    """Tiles go by the places where they began. Rows and columns count from the ring, which is 0."""

    ground: Ground
    left: int  # the tiles that remain
    mask: int  # the places that they lie on
    rows: list[int]  # the columns of each row's tiles and stones, as bits; one more bit closes the far end
    columns: list[int]
    row_of: list[int]
    column_of: list[int]
    tile_at: list[int]
    at_rest: bool = False  # a board may start with tiles afloat

    @classmethod
    def of(cls, ground: Ground, mask: int) -> "Field":
        grid = ground.grid
        places = range(grid.place_count)
        row_of = [place // grid.width + 1 for place in places]
        column_of = [place % grid.width + 1 for place in places]
        rows = [1 << grid.width + 2] * (grid.height + 2)
        columns = [1 << grid.height + 2] * (grid.width + 2)
        for place in places_in(mask | ground.stones):
            rows[row_of[place]] |= 1 << column_of[place]
            columns[column_of[place]] |= 1 << row_of[place]
        tile_at = [place if mask >> place & 1 else EMPTY for place in places]
        return cls(ground, mask, mask, rows, columns, row_of, column_of, tile_at)

    def place(self, tile: int) -> int:
        return (self.row_of[tile] - 1) * self.ground.grid.width + self.column_of[tile] - 1

    @property
    def orderly(self) -> bool:
        return not self.ground.push and len(self.ground.channels.sweeps) < 2

    def tables(self) -> KernelTables:
        ground, stones = self.ground, list(places_in(self.ground.stones))
        return KernelTables(
            ground.grid.width,
            ground.grid.height,
            ground.push,
            ground.shortcuts,
            stones,
            ground.channels.sweeps,
        )

    def safe_pair(self, groups: list[list[int]], budget: Budget) -> Pair | None:
        """The last two of a face, with no tile behind them: they can only ever be in the way."""
        if self.ground.shortcuts and self.at_rest and self.orderly:
            budget.spend(2 * len(groups))
            for a, b in (tiles for group in groups if len(tiles := self.loose(group)) == 2):
                if self._moves_nothing(a, b) and self._moves_nothing(b, a) and self.ways(a, b):
                    return a, b
        return None

    def _moves_nothing(self, tile: int, twin: int) -> bool:
        behind = self.ground.channels.behind.get(self.place(tile))
        return behind is None or self.tile_at[behind] in (EMPTY, twin)

    def loose(self, tiles: Sequence[int]) -> list[int]:
        left = self.left
        return [tile for tile in tiles if left >> tile & 1]

    def ways(self, a: int, b: int) -> Sequence[int]:
        """The ways in which two tiles can come off, a plain route first."""
        rows, columns = self.rows, self.columns
        row_a, row_b, column_a, column_b = (
            self.row_of[a],
            self.row_of[b],
            self.column_of[a],
            self.column_of[b],
        )
        if not self.ground.push:
            joined = _crosses(rows, row_a, row_b, columns, column_a, column_b) or _crosses(
                columns, column_a, column_b, rows, row_a, row_b
            )
            return _ONLY_PLAIN if joined else ()
        if row_a == row_b:
            return () if rows[row_a] & _between(column_a, column_b) else _ONLY_PLAIN
        if column_a == column_b:
            return () if columns[column_a] & _between(row_a, row_b) else _ONLY_PLAIN
        down, across = _between(row_a, row_b), _between(column_a, column_b)
        runs = (
            0 if columns[column_b] & down else len(self.run(a, b, True)),
            0 if rows[row_b] & across else len(self.run(a, b, False)),
            0 if columns[column_a] & down else len(self.run(b, a, True)),
            0 if rows[row_a] & across else len(self.run(b, a, False)),
        )
        # A tile that slides alone is just a route with one bend.
        return [PLAIN] * (1 in runs) + [way for way, run in enumerate(runs, 1) if run > 1]

    def run(self, pusher: int, twin: int, by_row: bool) -> range:
        """The places of the tiles that move when one goes into line with its twin; none if it cannot."""
        grid, row, column = self.ground.grid, self.row_of[pusher], self.column_of[pusher]
        if by_row:
            line, at, goal, length, stride = self.rows[row], column, self.column_of[twin], grid.width, 1
        else:
            line, at, goal, length, stride = (
                self.columns[column],
                row,
                self.row_of[twin],
                grid.height,
                grid.width,
            )
        step = 1 if goal > at else -1
        front = at
        while line >> front + step & 1:
            front += step
        end = front + goal - at
        if not 1 <= end <= length or line & _between(front, end + step):
            return range(0)
        start = self.place(pusher)
        run = range(start, start + (front + step - at) * stride, step * stride)
        stones = self.ground.stones
        return range(0) if stones and any(stones >> place & 1 for place in run) else run

    def move(self, a: int, b: int, way: int) -> Pair:
        """The move as a line holds it: by the places where the tiles lie now."""
        if way == PLAIN:
            return pair_of(self.place(a), self.place(b))
        pusher, twin, by_row = _pushing(a, b, way)
        return Push(self.place(pusher), self.place(twin), "row" if by_row else "column")

    def pushed(self, pusher: int, twin: int, by_row: bool) -> Slides:
        if by_row:
            shift = self.column_of[twin] - self.column_of[pusher]
        else:
            shift = (self.row_of[twin] - self.row_of[pusher]) * self.ground.grid.width
        return tuple((place, place + shift) for place in reversed(self.run(pusher, twin, by_row)))

    def after(self, a: int, b: int, way: int) -> "Field":
        field = Field(
            self.ground,
            self.left ^ 1 << a ^ 1 << b,
            self.mask,
            self.rows.copy(),
            self.columns.copy(),
            self.row_of.copy(),
            self.column_of.copy(),
            self.tile_at.copy(),
            at_rest=True,
        )
        if way != PLAIN:
            field._slide(self.pushed(*_pushing(a, b, way)))
        for tile in (a, b):
            place = field.place(tile)
            field.rows[field.row_of[tile]] ^= 1 << field.column_of[tile]
            field.columns[field.column_of[tile]] ^= 1 << field.row_of[tile]
            field.mask ^= 1 << place
            field.tile_at[place] = EMPTY
        for slides in self.ground.channels.slides(field.mask):
            field._slide(slides)
        return field

    def key_after(self, a: int, b: int, way: int) -> Hashable:
        if self.orderly:
            return self.left ^ 1 << a ^ 1 << b
        return tuple(self.after(a, b, way).tile_at)

    def _slide(self, slides: Slides) -> None:
        rows, columns, row_of, column_of = self.rows, self.columns, self.row_of, self.column_of
        tile_at, width = self.tile_at, self.ground.grid.width
        for start, end in slides:
            tile_at[end] = tile = tile_at[start]
            tile_at[start] = EMPTY
            rows[row_of[tile]] ^= 1 << column_of[tile]
            columns[column_of[tile]] ^= 1 << row_of[tile]
            row_of[tile] = row = end // width + 1
            column_of[tile] = column = end % width + 1
            rows[row] ^= 1 << column
            columns[column] ^= 1 << row
            self.mask ^= 1 << start | 1 << end


def _pushing(a: int, b: int, way: int) -> tuple[int, int, bool]:
    """The tile that pushes, its twin, and whether it goes along its row."""
    return (a, b, way == A_BY_ROW) if way < B_BY_ROW else (b, a, way == B_BY_ROW)


def _between(first: int, second: int) -> int:
    return (1 << first) - (2 << second) if first > second else (1 << second) - (2 << first)


def _crosses(lines: list[int], line_a: int, line_b: int, rails: list[int], rail_a: int, rail_b: int) -> bool:
    """True if both tiles can slide along their rails to one line that is clear between the rails."""
    if rail_a == rail_b:
        return False  # such tiles join straight, or with lines and rails the other way round
    if line_a > line_b:
        line_a, line_b, rail_a, rail_b = line_b, line_a, rail_b, rail_a
    on_a, on_b = rails[rail_a], rails[rail_b]
    first = max((on_a & (1 << line_a) - 1).bit_length(), (on_b & (1 << line_b) - 1).bit_length())
    walls = on_a & -2 << line_a | on_b & -2 << line_b
    if walls & (2 << first) - 1:
        return False
    between = _between(rail_a, rail_b)
    for line in range(first, (walls & -walls).bit_length() - 1):  # noqa: SIM110 - any() is slower
        if not lines[line] & between:
            return True
    return False
