"""One game of random legal pairs. Hard deals depend on exactly how it draws its numbers."""

from itertools import combinations

from mahjongconnect.core.rng import Rng
from mahjongconnect.games.connect.field import Field
from mahjongconnect.games.pairs.board import Board, Line


def random_game(field: Field, board: Board, rng: Rng) -> Line:
    """Draws among all matching pairs until one joins, which is far quicker than listing those that do."""
    pairs = [pair for group in board.groups() for pair in combinations(group, 2)]
    line = []
    untried = len(pairs)
    while untried:
        index = rng.below(untried)
        untried -= 1
        a, b = pair = pairs[index]
        pairs[index], pairs[untried] = pairs[untried], pair
        if not field.left >> a & field.left >> b & 1:
            pairs[untried] = pairs[-1]
            pairs.pop()
        elif ways := field.ways(a, b):
            line.append(field.move(a, b, ways[0]))
            field = field.after(a, b, ways[0])
            untried = len(pairs)
    return tuple(line)
