"""Slow, plain rules for both puzzles, and exhaustive search. Nothing here uses the game's own code.

A position is a dictionary from an address to a face: (row, column) in Connect, (x, y, z) in Solitaire.
"""

from dataclasses import dataclass
from functools import cache
from itertools import combinations

DIRECTIONS = ((-1, 0), (1, 0), (0, -1), (0, 1))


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
        for a, b in line:
            if not self.legal(tiles, tuple(a), tuple(b)):
                return False
            tiles = self.after(tiles, tuple(a), tuple(b))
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
    gravity: bool = False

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
            if cell in tiles:
                ends[cell] = min(cost, ends.get(cell, cost))
            else:
                pending += [(cell, turn, bends + (turn != direction), length + 1) for turn in DIRECTIONS]
        return ends

    def unblocked(self, tiles, a, b):
        bends = [((row, a[1]), (row, b[1])) for row in range(-1, self.height + 1)]
        bends += [((a[0], column), (b[0], column)) for column in range(-1, self.width + 1)]
        others = set(tiles) - {a, b}
        return any(
            all(others.isdisjoint(segment(*ends)) for ends in ((a, first), (second, b), (first, second)))
            for first, second in bends
        )

    def after(self, tiles, a, b):
        tiles = super().after(tiles, a, b)
        while self.gravity and (
            floating := [(r, c) for r, c in tiles if r + 1 < self.height and (r + 1, c) not in tiles]
        ):
            for row, column in floating:
                tiles[row + 1, column] = tiles.pop((row, column))
        return tiles


class Solitaire(Puzzle):
    def free(self, tiles, tile):
        x, y, z = tile
        if any(abs(ox - x) <= 1 and abs(oy - y) <= 1 and oz > z for ox, oy, oz in tiles):
            return False
        return any(all((x + side, y + dy, z) not in tiles for dy in (-1, 0, 1)) for side in (-2, 2))

    def unblocked(self, tiles, a, b):
        return self.free(tiles, a) and self.free(tiles, b)
