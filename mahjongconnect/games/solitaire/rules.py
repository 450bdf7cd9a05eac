"""Solitaire's moves."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from mahjongconnect.core.rng import Rng
from mahjongconnect.core.tiles import match_group
from mahjongconnect.games.pairs.board import Board, Deal, Line, Pair, Push, places_in
from mahjongconnect.games.pairs.rules import Obstacle, Refusal, Verdict
from mahjongconnect.games.pairs.solver.links import pair_count
from mahjongconnect.games.solitaire.blockers import Stack, stack_blockers
from mahjongconnect.games.solitaire.deal import rescue
from mahjongconnect.games.solitaire.layout import Shape
from mahjongconnect.games.solitaire.playout import random_game

MAX_PAIRS = 16_000  # the most that the search of pairings may hold in memory


@dataclass(frozen=True)
class SolitaireRules:
    shape: Shape

    tiles_move = False

    def tile_obstacle(self, board: Board, place: int) -> Obstacle | None:
        shape, mask = self.shape, board.mask
        if shape.is_free(mask, place):
            return None
        if covering := mask & shape.above[place]:
            return Obstacle(Refusal.COVERED, tuple(places_in(covering)))
        return Obstacle(Refusal.BOTH_SIDES, tuple(places_in(mask & (shape.left[place] | shape.right[place]))))

    def pair_obstacle(self, board: Board, pair: Pair) -> Obstacle | None:
        if isinstance(pair, Push):
            return Obstacle(Refusal.NOTHING_TO_PUSH)
        return self.tile_obstacle(board, pair[0]) or self.tile_obstacle(board, pair[1])

    def pairs(self, board: Board) -> Iterator[Pair]:
        for group in board.groups():
            yield from combinations([place for place in group if self.shape.is_free(board.mask, place)], 2)

    def remove(self, board: Board, pair: Pair) -> Board:
        return board.without(pair)

    def ways(self, board: Board, a: int, b: int) -> list[Pair]:
        pair = (min(a, b), max(a, b))
        return [] if self.pair_obstacle(board, pair) else [pair]

    def bends(self, board: Board, pair: Pair) -> int:
        return 0

    def reshuffle(self, board: Board, rng: Rng) -> Deal:
        return rescue(self.shape, board, rng)

    def solve(self, board: Board, guide: Deal | None = None, steps: int | None = None) -> Verdict:
        from mahjongconnect.games.pairs.solver.decide import decide  # late: the window does not solve

        blockers = stack_blockers(self.shape, board.mask) if pair_count(board) <= MAX_PAIRS else None
        return decide(board, Stack(self.shape, board.mask), blockers, guide.line if guide else (), steps)

    def random_game(self, board: Board, rng: Rng) -> Line:
        return random_game(self.shape, board, rng)

    def position(self, board: Board) -> dict[str, Any]:
        tiles = [
            [*self.shape.spots[place], match_group(board.faces[place])] for place in places_in(board.mask)
        ]
        return {"game": "solitaire", "tiles": tiles}

    def address(self, place: int) -> tuple[int, ...]:
        return self.shape.spots[place]
