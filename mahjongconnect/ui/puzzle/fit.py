"""Fitting a puzzle's places into the room there is."""

from PySide6.QtCore import QPointF, QRectF

from mahjongconnect.ui.board.art import ASPECT, WALL, Look, TileArt
from mahjongconnect.ui.puzzle.plans import RING, Plan

LAYER_DEPTH = 3000
_MAX_TILE_SHARE = 0.17  # of the height, so that a handful of tiles do not look absurd


class Fit:
    def __init__(
        self, plan: Plan, room: QRectF, look: Look, ratio: float, earlier: TileArt | None = None
    ) -> None:
        self._spots = spots = plan.spots
        across, down = (
            [x / 2 - z * WALL for x, _, z in spots],
            [y / 2 * ASPECT - z * WALL for _, y, z in spots],
        )
        wide, high = max(across) - min(across) + 1 + WALL, max(down) - min(down) + ASPECT + WALL
        border = 2 * plan.border
        width = min(
            room.width() / (wide + border), room.height() / (high + border), room.height() * _MAX_TILE_SHARE
        )
        art = TileArt(look, width, ratio)
        same = earlier and (earlier.look, earlier.width, earlier.ratio) == (look, art.width, ratio)
        self.art = earlier if earlier and same else art
        corner = QPointF(min(across) + wide / 2, min(down) + high / 2)
        self._origin = room.center() - corner * art.width

    def home(self, place: int) -> QPointF:
        (x, y, z), art = self._spots[place], self.art
        left, top = art.snap(self._origin.x()), art.snap(self._origin.y())
        return QPointF(
            left + art.snap(x * art.width / 2) - z * art.wall,
            top + art.snap(y * art.height / 2) - z * art.wall,
        )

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
