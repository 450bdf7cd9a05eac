"""The ways in which the tiles held in one suit could grow into sets and a pair.

A goal is numbered as in `distance`: 2k is k sets, and 2k + 1 is k sets and the pair.
"""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple, TypeAlias

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.bots.expert.reading import is_two_sided
from mahjongconnect.games.table.bots.expert.traits import (
    POINTS,
    STRAIGHT,
    Winds,
    join,
    straight_bit,
    traits_of,
)
from mahjongconnect.games.table.distance import suit_costs, useful_tiles
from mahjongconnect.games.table.tiles import HONOURS, KINDS, Group, GroupShape, count_kinds, starts_chow

_SHAPES = (GroupShape.PAIR, GroupShape.CHOW, GroupShape.PUNG)
_RIVALRY = 0.35  # two alike come in only one order, and the first leaves one fewer


class Piece(NamedTuple):
    """A group with the tiles that it still lacks."""

    group: Group  # concealed if it lacks nothing
    missing: tuple[Face, ...]
    wide: bool = False  # as the last tile, the one that it lacks would not be the only one to win


class Part(NamedTuple):
    traits: int
    pieces: tuple[int, ...]  # each an index into PIECES
    spare: tuple[Face, ...]  # the kinds of which a tile is left over
    rivalry: float  # less than 1 where two pieces lack the same kind


def _may_widen(piece: Piece) -> bool:
    """Whether it waits for one kind alone, unless its neighbours help, as in 4567 or 24567."""
    (shape, low, _), missing, _ = piece
    if len(missing) != 1 or low in HONOURS:
        return False
    return shape is GroupShape.PAIR or (shape is GroupShape.CHOW and not is_two_sided(low, *missing))


def _all_pieces() -> list[Piece]:
    """Every group that has at least one of its tiles."""
    pieces = []
    for shape in _SHAPES:
        for tile in range(KINDS):
            if shape is not GroupShape.CHOW or starts_chow(tile):
                tiles = Group(shape, tile).tiles
                lacks = {missing for size in range(len(tiles)) for missing in combinations(tiles, size)}
                pieces += [Piece(Group(shape, tile, not missing), missing) for missing in sorted(lacks)]
    return pieces + [piece._replace(wide=True) for piece in pieces if _may_widen(piece)]


PIECES = _all_pieces()
_INDEX = {
    (group.shape, group.tile, missing): index
    for index, (group, missing, wide) in enumerate(PIECES)
    if not wide
}
_WIDENED = {
    _INDEX[group.shape, group.tile, missing]: index
    for index, (group, missing, wide) in enumerate(PIECES)
    if wide
}
_STRAIGHT_BITS = [straight_bit(piece.group) for piece in PIECES]
_KINDS_LACKED = [len(set(piece.missing)) for piece in PIECES]
_TILES = [piece.group.tiles for piece in PIECES]

# Pieces, the tiles they lack and the counts left over.
_Filling: TypeAlias = tuple[tuple[int, ...], tuple[Face, ...], bytes]


@lru_cache(1 << 13)
def parts(counts: bytes, start: Face, goal: int, budget: int, melded: int, winds: Winds) -> tuple[Part, ...]:
    """Those that lack at most `budget` tiles. `melded` has the straight bits of the suit's melds."""
    found: dict[tuple[bytes, tuple[Face, ...]], Part] = {}
    piece_traits = _piece_traits(winds)
    for pieces, missing, left in _fillings(counts, start, goal, budget, 0):
        key = (left, tuple(sorted(missing)))
        if key not in found:
            traits, straight = 0, melded
            for piece in pieces:
                traits = join(traits, piece_traits[piece])
                straight |= _STRAIGHT_BITS[piece]
            if not traits & POINTS:
                pieces = tuple([_widened(piece, pieces) if piece in _WIDENED else piece for piece in pieces])
            shared = sum([_KINDS_LACKED[piece] for piece in pieces]) - len(set(missing))
            found[key] = Part(
                traits | STRAIGHT * (straight == 7), pieces, _kinds(left, start), _RIVALRY**shared
            )
    return tuple(found.values())


def _widened(piece: int, pieces: tuple[int, ...]) -> int:
    tiles = sorted([tile for other in pieces for tile in _TILES[other]])
    tiles.remove(*PIECES[piece].missing)
    return _WIDENED[piece] if len(tiles) > 2 and _waits_wide(bytes(tiles)) else piece


@lru_cache(1 << 13)
def _waits_wide(tiles: bytes) -> bool:
    pair = () if len(tiles) % 3 == 1 else (HONOURS.start,) * 2
    return len(useful_tiles(count_kinds((*tiles, *pair)))) > 1


@lru_cache(32)
def _piece_traits(winds: Winds) -> list[int]:
    return [traits_of(piece.group, winds) for piece in PIECES]


@lru_cache(1 << 13)
def _kinds(counts: bytes, start: Face) -> tuple[Face, ...]:
    return tuple(tile for tile, count in enumerate(counts, start) if count)


@lru_cache(1 << 14)
def _fillings(counts: bytes, start: Face, goal: int, budget: int, first: int) -> tuple[_Filling, ...]:
    """The pair is chosen first and then the sets, in a fixed order, so that each choice comes up once."""
    if not goal:
        return (((), (), counts),)
    paired = goal % 2
    rest = goal - 2 + paired
    found = []
    for order, piece, missing, left, costs in _steps(counts, start, bool(paired)):
        if order >= first and len(missing) + costs[rest] <= budget:
            for pieces, more, spare in _fillings(left, start, rest, budget - len(missing), order):
                found.append(((piece, *pieces), missing + more, spare))
    return tuple(found)


@lru_cache(1 << 14)
def _steps(counts: bytes, start: Face, pair: bool) -> list[tuple[int, int, tuple[Face, ...], bytes, bytes]]:
    """Each group that would use a held tile: its order, piece, missing tiles, what it leaves, and its costs."""
    steps = []
    for order, (shape, low, tiles) in enumerate(_groups(start, pair)):
        left, missing = bytearray(counts), []
        for tile in tiles:
            if left[tile - start]:
                left[tile - start] -= 1
            else:
                missing.append(tile)
        if len(missing) < len(tiles):
            lacks, rest = tuple(missing), bytes(left)
            steps.append((0 if pair else order, _INDEX[shape, low, lacks], lacks, rest, suit_costs(rest)))
    return steps


@lru_cache
def _groups(start: Face, pair: bool) -> list[tuple[GroupShape, Face, tuple[Face, ...]]]:
    return [
        (group.shape, group.tile, group.tiles)
        for group, missing, _ in PIECES
        if not missing and group.tile // 9 == start // 9 and (group.shape is GroupShape.PAIR) == pair
    ]
