"""Tile sets, and deals and rescues that can always be cleared."""

from collections.abc import Sequence
from itertools import chain, cycle, islice

from mahjongconnect.core.rng import Rng
from mahjongconnect.core.tiles import FLOWERS, GARDEN, SEASONS, Face
from mahjongconnect.games.pairs.board import Board, Deal, Line, paint_pairs
from mahjongconnect.games.solitaire.checks import cannot_be_emptied
from mahjongconnect.games.solitaire.layout import Shape
from mahjongconnect.games.solitaire.orders import gentle_order, random_order

CLASSIC_GROUPS = (*((face,) * 4 for face in range(FLOWERS.start)), tuple(FLOWERS), tuple(SEASONS))
GARDEN_GROUPS = tuple((face, face) for face in GARDEN)


def tile_set(count: int, garden: bool, rng: Rng) -> list[Face]:
    """Whole groups in a random order, over again if need be; the last group may be cut to a pair."""
    groups = rng.shuffled(GARDEN_GROUPS if garden else CLASSIC_GROUPS)
    return list(islice(chain.from_iterable(cycle(groups)), count))


def gentle_deal(shape: Shape, tiles: Sequence[Face], rng: Rng) -> Deal:
    return _painted(shape, gentle_order(shape, rng), tiles, rng)


def normal_deal(shape: Shape, tiles: Sequence[Face], rng: Rng) -> Deal:
    return _painted(shape, random_order(shape, shape.full, rng), tiles, rng)


def rescue(shape: Shape, board: Board, rng: Rng) -> Deal:
    """The same tiles, in the same places if those can be cleared and otherwise restacked."""
    order = random_order(shape, board.mask, rng)
    if order is None and (whole := random_order(shape, shape.full, rng)):
        # What is left late in a game can be cleared, and has lost no tile from under another.
        order = whole[len(whole) - len(board) // 2 :]
    return _painted(shape, order, board.tiles(), rng)


def _painted(shape: Shape, order: Line | None, tiles: Sequence[Face], rng: Rng) -> Deal:
    if order is None:
        raise cannot_be_emptied()
    return Deal(paint_pairs(len(shape.spots), order, tiles, rng), order)
