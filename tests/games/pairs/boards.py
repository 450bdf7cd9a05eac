"""Small boards of both puzzles, each beside its reference."""

import hashlib
from dataclasses import dataclass

from hypothesis import strategies as st

from mahjongconnect.core.rng import Rng
from mahjongconnect.games.connect.flows import FLOWS
from mahjongconnect.games.connect.routes import Grid
from mahjongconnect.games.connect.rules import ConnectRules
from mahjongconnect.games.pairs.board import EMPTY, Board, places_in, spelled
from mahjongconnect.games.solitaire.layout import Shape, drawing_order
from mahjongconnect.games.solitaire.rules import SolitaireRules
from tests import reference

KINDS = ("connect", "gravity", "moving", "solitaire")
FLOW = {"connect": "none", "gravity": "down"}
FACES = (range(34, 38), range(38, 42), *([face] for face in range(34)))
seeds = st.integers(0, 2**32)


@dataclass(frozen=True)
class Case:
    rules: object
    board: Board

    @property
    def plain(self):
        if isinstance(self.rules, SolitaireRules):
            return reference.Solitaire()
        rules, grid = self.rules, self.rules.grid
        stones = frozenset(map(grid.cell, places_in(rules.stones)))
        return reference.Connect(grid.width, grid.height, rules.flow, stones, rules.push)

    @property
    def tiles(self):
        return {self.rules.address(place): self.board.faces[place] for place in places_in(self.board.mask)}

    def addresses(self, line):
        return [tuple(spelled(pair, self.rules.address)) for pair in line]

    def cleared_by(self, line):
        return all(a < b for a, b in line) and self.plain.cleared_by(self.tiles, self.addresses(line))

    def winnable(self):
        return self.plain.winnable(self.tiles)

    def after(self, pair):
        return Case(self.rules, self.rules.remove(self.board, pair))

    def check(self, verdict):
        """A line proves a win, and only exhaustive search proves that there is none."""
        if verdict.winnable:
            assert self.cleared_by(verdict.line)
        else:
            assert verdict.winnable is False
            assert not self.winnable()


def box(width, depth, layers):
    spots = ((2 * x, 2 * y, z) for z in range(layers) for y in range(depth) for x in range(width))
    return SolitaireRules(Shape(tuple(spots)))


def shuffled_board(places, tiles, copies, rng):
    faces = []
    for kind in FACES * 30:
        faces += [rng.choice(kind) for _ in range(min(rng.choice(copies), tiles - len(faces)))]
    return Board.of(rng.shuffled(faces + [EMPTY] * (places - tiles)))


def near_a_loss(rules, copies, rng):
    """Small Connect boards can nearly always be won, so go a few moves back from a loss on a larger one."""
    for _ in range(40):
        board = shuffled_board(48, 48, copies, rng)
        moves = rules.random_game(board, rng)
        if len(moves) < 24:
            break
    for pair in moves[: -1 - rng.below(5)]:
        board = rules.remove(board, pair)
    return Case(rules, board)


def any_rules(grid, rng):
    stones = sum(1 << place for place in rng.shuffled(range(grid.place_count))[: rng.choice((0, 0, 1, 2, 4))])
    return ConnectRules(grid, rng.choice([*FLOWS, "none", "none"]), stones, rng.below(3) == 0)


def among_stones(rules, board):
    """Spreads the places of a board over those that have no stone."""
    faces = iter(board.faces)
    return Board.of(
        EMPTY if rules.stones >> place & 1 else next(faces) for place in range(rules.grid.place_count)
    )


def small_case(kind, seed, copies=(2, 4, 4)):
    """Under gravity, tiles may start out floating."""
    rng = Rng("small", kind, seed)
    if kind == "moving":
        rules = any_rules(Grid(*rng.choice([(4, 4), (5, 3), (3, 5), (4, 3), (7, 2)])), rng)
        count = rules.grid.place_count - rules.stones.bit_count()
        board = shuffled_board(count, (count - rng.choice((0, 2, 4))) // 2 * 2, copies, rng)
        return Case(rules, among_stones(rules, board))
    if kind == "solitaire":
        spots, count = [], 6 + rng.below(15)
        while len(spots) < count:
            x, y, z = rng.below(6) * 2 + (rng.below(5) == 0), rng.below(5), 0
            while any(abs(x - ox) < 2 and abs(y - oy) < 2 and z == oz for ox, oy, oz in spots):
                z += 1
            spots.append((x, y, z))
        rules = SolitaireRules(Shape(tuple(sorted(spots, key=drawing_order))))
    elif rng.below(3):
        return near_a_loss(ConnectRules(Grid(8, 6), FLOW[kind]), copies, rng)
    else:
        grid = Grid(*rng.choice([(4, 4), (4, 4), (5, 3), (3, 5), (6, 3), (4, 3), (2, 2), (1, 8), (8, 1)]))
        rules, count = ConnectRules(grid, FLOW[kind]), grid.width * grid.height
    return Case(rules, shuffled_board(count, (count - rng.choice((0, 0, 2))) // 2 * 2, copies, rng))


def fingerprint(board):
    return hashlib.sha256(bytes(face % 256 for face in board.faces)).hexdigest()[:12]
