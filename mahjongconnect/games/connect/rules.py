"""Connect's moves, with and without gravity, and its boards built backwards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from mahjongconnect.core.rng import Rng
from mahjongconnect.core.tiles import Face
from mahjongconnect.games.connect.gravity import Field, pairs_meant
from mahjongconnect.games.connect.playout import random_game
from mahjongconnect.games.connect.routes import Grid
from mahjongconnect.games.pairs.board import EMPTY, Board, Deal, Line, Pair, paint_pairs, pair_of, places_in
from mahjongconnect.games.pairs.rules import Obstacle, Refusal, Verdict
from mahjongconnect.games.pairs.solver.budget import STEPS

MAX_ROUTES = 150_000  # the most that the search of pairings may hold in memory


@dataclass(frozen=True)
class ConnectRules:
    grid: Grid
    gravity: bool = False

    def tile_obstacle(self, board: Board, place: int) -> Obstacle | None:
        return None

    def pair_obstacle(self, board: Board, pair: Pair) -> Obstacle | None:
        a, b = pair
        if self.grid.reach(board.mask, a) >> b & 1:
            return None
        fewest = min(
            (self.grid.crossed(route) & board.mask for route in self.grid.routes(a, b)), key=int.bit_count
        )
        reason = Refusal.TOO_MANY_BENDS if self.grid.linked(board.mask, a, b) else Refusal.WALLED_IN
        return Obstacle(reason, tuple(places_in(fewest)))

    def pairs(self, board: Board) -> Iterator[Pair]:
        for group in board.groups():
            for index, a in enumerate(group[:-1], 1):
                reach = self.grid.reach(board.mask, a)
                yield from ((a, b) for b in group[index:] if reach >> b & 1)

    def remove(self, board: Board, pair: Pair) -> Board:
        if not self.gravity:
            return board.without(pair)
        return Board.of(self.settled(board.without(pair).faces))

    def bends(self, board: Board, pair: Pair) -> int:
        return len(self.grid.route(board.mask, *pair) or ()) - 2

    def settled(self, cells: Sequence[int]) -> list[int]:
        """The cells once all that is in them has fallen straight down."""
        width, result = self.grid.width, list(cells)
        for column in range(width):
            stack = [value for value in cells[column::width] if value != EMPTY]
            result[column::width] = [EMPTY] * (self.grid.height - len(stack)) + stack
        return result

    def reshuffle(self, board: Board, rng: Rng) -> Deal:
        return self.build(board.mask, board.tiles(), rng)

    def build(self, mask: int, tiles: Sequence[Face], rng: Rng) -> Deal:
        """Lift blanks from the cells of `mask` in joinable pairs, then give the pairs their faces."""
        count = self.grid.width * self.grid.height
        origins = [place if mask >> place & 1 else EMPTY for place in range(count)]
        line, lifted = [], []
        while mask:
            a, b = pair = self._liftable(mask, origins, rng)
            line.append(pair)
            lifted.append((origins[a], origins[b]))
            origins[a] = origins[b] = EMPTY
            mask &= ~(1 << a | 1 << b)
            if self.gravity:
                origins = self.settled(origins)
                mask = Board.of(origins).mask
        return Deal(paint_pairs(count, lifted, tiles, rng), tuple(line))

    def _liftable(self, mask: int, origins: Sequence[int], rng: Rng) -> Pair:
        """A joinable pair of blanks that did not start side by side, or failing that one that did.

        There always is one: the top tiles of two columns, or any two of a lone column, join by the ring.
        """
        touching = []
        candidates = self.grid.exposed(mask)
        while candidates:
            a = candidates.pop(rng.below(len(candidates)))
            partners = list(places_in(self.grid.reach(mask, a)))
            while partners:
                b = partners.pop(rng.below(len(partners)))
                if not self.grid.touch(origins[a], origins[b]):
                    return pair_of(a, b)
                touching.append(pair_of(a, b))
        return touching[0]

    def solve(self, board: Board, guide: Line = (), steps: int = STEPS) -> Verdict:
        # Late, since only the worker solves and the window should start quickly.
        from mahjongconnect.games.connect.blockers import route_masks
        from mahjongconnect.games.pairs.solver.decide import decide
        from mahjongconnect.games.pairs.solver.links import pair_count

        grid = self.grid
        if self.gravity:
            guide = pairs_meant(grid, board, guide)
        by_pairings = not self.gravity and pair_count(board) * (grid.width + grid.height + 4) <= MAX_ROUTES
        blockers = partial(route_masks, grid) if by_pairings else None
        return decide(board, Field.of(grid, self.gravity, board.mask), blockers, guide, steps)

    def random_game(self, board: Board, rng: Rng) -> Line:
        return random_game(Field.of(self.grid, self.gravity, board.mask), board, rng)

    def position(self, board: Board) -> dict[str, Any]:
        cells, width = [None if face == EMPTY else face for face in board.faces], self.grid.width
        rows = [cells[start : start + width] for start in range(0, len(cells), width)]
        return {"game": "connect", "rows": rows} | ({"gravity": True} if self.gravity else {})

    def address(self, place: int) -> tuple[int, ...]:
        return self.grid.cell(place)
