"""What the winning line of an earlier position suggests for this one."""

from itertools import product

from mahjongconnect.games.connect.field import A_BY_COLUMN, A_BY_ROW, PLAIN, Field, Ground
from mahjongconnect.games.pairs.board import Board, Deal, Line, Push, pair_of


def leads(ground: Ground, board: Board, guide: Deal) -> Line:
    """The tiles of this board that the guide's line probably took, in its order."""
    if not (ground.push or ground.channels.sweeps):
        return guide.line
    now = _followed(ground, guide.board, board)
    field, meant = Field.of(ground, guide.board.mask), []
    for move in guide.line:
        a, b, way = *move, PLAIN
        if isinstance(move, Push):
            a, b, way = move.pusher, move.twin, A_BY_ROW if move.along == "row" else A_BY_COLUMN
        a, b = field.tile_at[a], field.tile_at[b]
        if a in now and b in now:
            meant.append(pair_of(now[a], now[b]))
        field = field.after(a, b, way)
    return tuple(meant)


def _followed(ground: Ground, before: Board, after: Board) -> dict[int, int]:
    """Where each tile has probably gone: to the nearest place that now shows its face."""
    grid = ground.grid
    now: dict[int, int] = {}
    later = {after.faces[group[0]]: group for group in after.groups()}
    for group in before.groups():
        places = set(later.get(before.faces[group[0]], ()))
        now |= {place: place for place in group if place in places}
        moves = product([place for place in group if place not in now], sorted(places.difference(group)))
        for start, end in sorted(moves, key=lambda move: grid.distance(*move)):
            if start not in now and end in places:
                now[start] = end
                places.remove(end)
    return now
