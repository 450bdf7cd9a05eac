"""Fitting a puzzle's places into the room there is."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize

from mahjongconnect.ui.board.art import ASPECT, WALL, Look, TileArt
from mahjongconnect.ui.puzzle.plans import RING, Plan

LAYER_DEPTH = 3000
_MAX_TILE_SHARE = 0.17  # of the height, so that a handful of tiles do not look absurd


def board_size(plan: Plan, room: QSize) -> QSize:
    """How much of this room the board would fill, with its border."""
    bounds = _bounds(plan).adjusted(-plan.border, -plan.border, plan.border, plan.border)
    return (bounds.size() * _tile_width(plan, QRectF(0, 0, room.width(), room.height()))).toSize()


@lru_cache(maxsize=4)
def _bounds(plan: Plan) -> QRectF:
    """Of all the places, in tile widths."""
    across = [x / 2 - z * WALL for x, _, z in plan.spots]
    down = [y / 2 * ASPECT - z * WALL for _, y, z in plan.spots]
    return QRectF(QPointF(min(across), min(down)), QPointF(max(across) + 1 + WALL, max(down) + ASPECT + WALL))


def _tile_width(plan: Plan, room: QRectF) -> float:
    bounds, border = _bounds(plan), 2 * plan.border
    return min(
        room.width() / (bounds.width() + border),
        room.height() / (bounds.height() + border),
        room.height() * _MAX_TILE_SHARE,
    )


class Fit:
    def __init__(
        self, plan: Plan, room: QRectF, look: Look, ratio: float, earlier: TileArt | None = None
    ) -> None:
        self._spots = plan.spots
        art = TileArt(look, _tile_width(plan, room), ratio)
        same = earlier and (earlier.look, earlier.width, earlier.ratio) == (look, art.width, ratio)
        self.art = earlier if earlier and same else art
        origin = room.center() - _bounds(plan).center() * art.width
        left, top = art.snap(origin.x()), art.snap(origin.y())
        self._homes = [
            (
                left + art.snap(x * art.width / 2) - z * art.wall,
                top + art.snap(y * art.height / 2) - z * art.wall,
            )
            for x, y, z in self._spots
        ]

    def home(self, place: int) -> QPointF:
        return QPointF(*self._homes[place])

    def centre(self, place: int) -> QPointF:
        return self.home(place) + QPointF(self.art.width, self.art.height) / 2

    def places_at(self, point: QPointF) -> list[int]:
        """Those in which a tile would have its face or its side under a point."""
        x, y, art = point.x(), point.y(), self.art
        left, top = x - art.width - art.wall, y - art.height - art.wall
        return [
            place for place, home in enumerate(self._homes) if left <= home[0] <= x and top <= home[1] <= y
        ]

    def depth(self, place: int) -> float:
        """Walls show to the right and below, so each layer is laid from its top left."""
        x, y, z = self._spots[place]
        return LAYER_DEPTH * z + x + y

    def cell_centre(self, row: int, column: int) -> QPointF:
        """The middle of a Connect cell. The ring is drawn in close, to leave the tiles more room."""
        art, first = self.art, self.home(0)
        last_x, last_y, _ = self._spots[-1]

        def along(index: int, count: int, length: float) -> float:
            if index < 0:
                return -RING * art.width
            return (index + 0.5) * length if index < count else count * length + art.wall + RING * art.width

        return first + QPointF(
            along(column, last_x // 2 + 1, art.width), along(row, last_y // 2 + 1, art.height)
        )
