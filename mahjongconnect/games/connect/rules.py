"""Connect's moves: routes, pushes, and the flow that follows each pair."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from typing import Any

from mahjongconnect.core.rng import Rng
from mahjongconnect.core.tiles import Face
from mahjongconnect.games.connect.field import PLAIN, Field, Ground
from mahjongconnect.games.connect.flows import FLOWS, GRAVITY, Current, Slides, channels, currents
from mahjongconnect.games.connect.lifting import deal_over, shuffle_over
from mahjongconnect.games.connect.playout import random_game
from mahjongconnect.games.connect.refusals import why_no_push, why_no_route
from mahjongconnect.games.connect.routes import Grid, Route
from mahjongconnect.games.pairs.board import EMPTY, Board, Deal, Line, Pair, Push, places_in
from mahjongconnect.games.pairs.rules import Obstacle, Refusal, Verdict

MAX_ROUTES = 150_000  # the most that the search of pairings may hold in memory


@dataclass(frozen=True)
class Movements:
    """All that a move does to the board, in this order."""

    pushed: Slides  # the pushing tile among them
    taken: tuple[int, int]  # where the twins lie when they leave
    flowed: tuple[Slides, ...]  # one for each sweep of the flow


@dataclass(frozen=True)
class ConnectRules:
    grid: Grid
    flow: str = "none"
    stones: int = 0  # a mask of places
    push: bool = False
    shortcuts: bool = True  # in the search; off for Hard deals, which depend on what it decides in time

    @property
    def tiles_move(self) -> bool:
        return self.push or bool(FLOWS[self.flow])

    @property
    def currents(self) -> tuple[tuple[Current, ...], ...]:
        return currents(self.grid, self.flow)

    @property
    def ground(self) -> Ground:
        return Ground(
            self.grid, channels(self.grid, self.flow, self.stones), self.push, self.stones, self.shortcuts
        )

    def tile_obstacle(self, board: Board, place: int) -> Obstacle | None:
        return None

    def pair_obstacle(self, board: Board, pair: Pair) -> Obstacle | None:
        a, b = pair
        if board.mask & self.stones:  # only a forged record has a tile on a stone
            return Obstacle(Refusal.STONE_IN_THE_WAY)
        if isinstance(pair, Push):
            return None if pair in self.ways(board, a, b) else why_no_push(self.ground, board.mask, pair)
        if self._reach(board, a) >> b & 1:
            return None
        if self.push and self.ways(board, a, b):
            return Obstacle(Refusal.NEEDS_A_PUSH)
        return why_no_route(self.ground, board.mask, a, b)

    def ways(self, board: Board, a: int, b: int) -> list[Pair]:
        """Every legal move that takes these two twins: the plain pair first, then the pushes, a's first."""
        field = Field.of(self.ground, board.mask)
        return [field.move(a, b, way) for way in field.ways(a, b)]

    def pairs(self, board: Board) -> Iterator[Pair]:
        groups = board.groups()
        for group in groups:
            for index, a in enumerate(group[:-1], 1):
                reach = self._reach(board, a)
                yield from ((a, b) for b in group[index:] if reach >> b & 1)
        if self.push:
            field = Field.of(self.ground, board.mask)
            for a, b in (pair for group in groups for pair in combinations(group, 2)):
                yield from (field.move(a, b, way) for way in field.ways(a, b) if way != PLAIN)

    def route(self, board: Board, pair: Pair) -> Route:
        """The route to draw for a legal move. For a push it runs straight from where the pusher stops."""
        if isinstance(pair, Push):
            return tuple(map(self.grid.cell, self.movements(board, pair).taken))
        return self.grid.route(board.mask | self.stones, *pair) or ()

    def bends(self, board: Board, pair: Pair) -> int:
        """A push counts as one, since the tile turns a corner to reach its twin."""
        return 1 if isinstance(pair, Push) else len(self.route(board, pair)) - 2

    def movements(self, board: Board, pair: Pair) -> Movements:
        """What a legal move does."""
        pushed: Slides = ()
        mask, taken = board.mask, (pair[0], pair[1])
        if isinstance(pair, Push):
            pushed = Field.of(self.ground, mask).pushed(pair.pusher, pair.twin, pair.along == "row")
            taken = (pushed[-1][1], pair.twin)
        for start, end in (*pushed, taken):
            mask ^= 1 << start | 1 << end
        return Movements(pushed, taken, tuple(self.ground.channels.slides(mask)))

    def remove(self, board: Board, pair: Pair) -> Board:
        movements = self.movements(board, pair)
        board = board.slid(movements.pushed).without(movements.taken)
        for slides in movements.flowed:
            board = board.slid(slides)
        return board

    def reshuffle(self, board: Board, rng: Rng) -> Deal:
        return shuffle_over(self.ground, board.mask, board.tiles(), rng)

    def build(self, mask: int, tiles: Sequence[Face], rng: Rng) -> Deal:
        """These tiles on the places of `mask`, such that they can be cleared."""
        return deal_over(self.ground, mask, tiles, rng)

    def solve(self, board: Board, guide: Deal | None = None, steps: int | None = None) -> Verdict:
        # Late, since only the worker solves and the window should start quickly.
        from mahjongconnect.games.connect.blockers import route_masks
        from mahjongconnect.games.connect.leads import leads
        from mahjongconnect.games.pairs.solver.decide import decide
        from mahjongconnect.games.pairs.solver.links import pair_count

        grid = self.grid
        by_pairings = not self.tiles_move and pair_count(board) * (grid.width + grid.height + 4) <= MAX_ROUTES
        blockers = partial(route_masks, grid, self.stones) if by_pairings else None
        meant = leads(self.ground, board, guide) if guide else ()
        return decide(board, Field.of(self.ground, board.mask), blockers, meant, steps)

    def random_game(self, board: Board, rng: Rng) -> Line:
        return random_game(Field.of(self.ground, board.mask), board, rng)

    def position(self, board: Board) -> dict[str, Any]:
        cells, width = [None if face == EMPTY else face for face in board.faces], self.grid.width
        options = {
            "gravity": self.flow == GRAVITY,
            "flow": self.flow not in ("none", GRAVITY) and self.flow,
            "stones": [self.grid.cell(place) for place in places_in(self.stones)],
            "push": self.push,
        }
        rows = [cells[start : start + width] for start in range(0, len(cells), width)]
        return {"game": "connect", "rows": rows} | {key: value for key, value in options.items() if value}

    def address(self, place: int) -> tuple[int, ...]:
        return self.grid.cell(place)

    def _reach(self, board: Board, place: int) -> int:
        return self.grid.reach(board.mask | self.stones, place, 1 if self.push else 2)
