"""Slow, plain rules for both puzzles, and exhaustive search. Nothing here uses the game's own code.

A position is a dictionary from an address to a face: (row, column) in Connect, (x, y, z) in Solitaire.
A move is two addresses, and for a push "row" or "column" as well.
"""

from dataclasses import dataclass
from functools import cache
from itertools import combinations, permutations, product

DIRECTIONS = UP, DOWN, LEFT, RIGHT = ((-1, 0), (1, 0), (0, -1), (0, 1))
SWEEPS = {
    "none": [],
    "outward": ["split-vertical", "split-horizontal"],
    "inward": ["gather-vertical", "gather-horizontal"],
}


def beside(cell, step):
    return cell[0] + step[0], cell[1] + step[1]


def same_kind(first, second):
    flowers, seasons = {34, 35, 36, 37}, {38, 39, 40, 41}
    return first == second or {first, second} <= flowers or {first, second} <= seasons


@cache
def segment(start, end):
    """The cells of a straight line, ends included."""
    (top, left), (bottom, right) = sorted((start, end))
    assert top == bottom or left == right
    return {(row, column) for row in range(top, bottom + 1) for column in range(left, right + 1)}


class Puzzle:
    def legal(self, tiles, a, b):
        present = a != b and a in tiles and b in tiles
        return present and same_kind(tiles[a], tiles[b]) and self.unblocked(tiles, a, b)

    def moves(self, tiles):
        return [(a, b) for a, b in combinations(sorted(tiles), 2) if self.legal(tiles, a, b)]

    def after(self, tiles, a, b):
        return {address: face for address, face in tiles.items() if address not in (a, b)}

    def cleared_by(self, tiles, line):
        for a, b, *along in line:
            if not self.legal(tiles, tuple(a), tuple(b), *along):
                return False
            tiles = self.after(tiles, tuple(a), tuple(b), *along)
        return not tiles

    def winnable(self, tiles):
        @cache
        def search(items):
            now = dict(items)
            return not now or any(search(frozenset(self.after(now, *m).items())) for m in self.moves(now))

        return search(frozenset(tiles.items()))


@dataclass(frozen=True)
class Connect(Puzzle):
    width: int
    height: int
    flow: str = "none"
    stones: frozenset = frozenset()
    push: bool = False

    def walks(self, tiles, start, most_bends):
        """Bends and length, the least of each in that order, for every tile that a walk can end on."""
        ends, best = {}, {}
        pending = [(start, direction, 0, 0) for direction in DIRECTIONS]
        for (row, column), direction, bends, length in pending:
            cell, cost = (row + direction[0], column + direction[1]), (bends, length + 1)
            inside = -1 <= cell[0] <= self.height and -1 <= cell[1] <= self.width
            if not inside or bends > most_bends or best.get((cell, direction), (most_bends + 1,)) <= cost:
                continue
            best[cell, direction] = cost
            if cell in tiles or cell in self.stones:
                ends[cell] = min(cost, ends.get(cell, cost))
            else:
                pending += [(cell, turn, bends + (turn != direction), length + 1) for turn in DIRECTIONS]
        return ends

    def unblocked(self, tiles, a, b):
        if self.push:
            bends = [(corner, corner) for corner in ((a[0], b[1]), (b[0], a[1]))]
        else:
            bends = [((row, a[1]), (row, b[1])) for row in range(-1, self.height + 1)]
            bends += [((a[0], column), (b[0], column)) for column in range(-1, self.width + 1)]
        others = set(tiles) - {a, b} | self.stones
        return any(
            all(others.isdisjoint(segment(*ends)) for ends in ((a, first), (second, b), (first, second)))
            for first, second in bends
        )

    def is_empty(self, tiles, cell):
        inside = 0 <= cell[0] < self.height and 0 <= cell[1] < self.width
        return inside and cell not in tiles and cell not in self.stones

    def pushed(self, tiles, a, b, along):
        """The tiles once `a` has pushed, a cell at a time, and where it ends; None if that is no push."""
        if not self.push or a[0] == b[0] or a[1] == b[1]:
            return None
        goal = (a[0], b[1]) if along == "row" else (b[0], a[1])
        step = tuple((end > start) - (end < start) for start, end in zip(a, goal, strict=True))
        run = [a]
        while beside(run[-1], step) in tiles:
            run.append(beside(run[-1], step))
        tiles = dict(tiles)
        while run[0] != goal:
            if len(run) == 1 or not self.is_empty(tiles, beside(run[-1], step)):
                return None
            for cell in reversed(run):
                tiles[beside(cell, step)] = tiles.pop(cell)
            run = [beside(cell, step) for cell in run]
        return (
            (tiles, goal)
            if all(self.is_empty(tiles, cell) for cell in segment(goal, b) - {goal, b})
            else None
        )

    def legal(self, tiles, a, b, along=None):
        if along is None:
            return super().legal(tiles, a, b)
        return (
            a in tiles
            and b in tiles
            and same_kind(tiles[a], tiles[b])
            and bool(self.pushed(tiles, a, b, along))
        )

    def moves(self, tiles):
        pushes = product(permutations(sorted(tiles), 2), ("row", "column")) if self.push else ()
        return super().moves(tiles) + [
            (*pair, along) for pair, along in pushes if self.legal(tiles, *pair, along)
        ]

    def heading(self, flow, cell):
        """The way that a flow of one sweep takes a cell's tile, and the half that the tile must keep to."""
        top, left = cell[0] < self.height // 2, cell[1] < self.width // 2
        return {
            "up": (UP, None),
            "down": (DOWN, None),
            "left": (LEFT, None),
            "right": (RIGHT, None),
            "split-vertical": (UP if top else DOWN, top),
            "split-horizontal": (LEFT if left else RIGHT, left),
            "gather-vertical": (DOWN if top else UP, top),
            "gather-horizontal": (RIGHT if left else LEFT, left),
            "shear-horizontal": (LEFT if top else RIGHT, top),
            "shear-vertical": (DOWN if left else UP, left),
        }[flow]

    def after(self, tiles, a, b, along=None):
        if along:
            tiles, a = self.pushed(tiles, a, b, along)
        tiles = super().after(tiles, a, b)
        for flow in SWEEPS.get(self.flow, [self.flow]):
            moved = True
            while moved:
                moved = False
                for cell in list(tiles):
                    heading = self.heading(flow, cell)
                    ahead = beside(cell, heading[0])
                    if self.is_empty(tiles, ahead) and self.heading(flow, ahead) == heading:
                        tiles[ahead], moved = tiles.pop(cell), True
        return tiles


class Solitaire(Puzzle):
    def free(self, tiles, tile):
        x, y, z = tile
        if any(abs(ox - x) <= 1 and abs(oy - y) <= 1 and oz > z for ox, oy, oz in tiles):
            return False
        return any(all((x + side, y + dy, z) not in tiles for dy in (-1, 0, 1)) for side in (-2, 2))

    def unblocked(self, tiles, a, b):
        return self.free(tiles, a) and self.free(tiles, b)
