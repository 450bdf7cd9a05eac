"""Still pictures of tiles on a table, for dialogs and help."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from mahjongconnect.core.tiles import Face
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.board.art import ASPECT, WALL, Look, Mark, TileArt
from mahjongconnect.ui.board.effects import route_path, route_pens
from mahjongconnect.ui.board.felt import paint_felt


@dataclass(frozen=True)
class Placed:
    face: Face
    x: float  # in tiles
    y: float = 0
    z: int = 0
    mark: Mark | None = None
    blocked: bool = False


def in_a_row(*groups: Iterable[Face]) -> list[Placed]:
    """Groups of tiles side by side, with a gap between one group and the next."""
    tiles: list[Placed] = []
    for index, group in enumerate(groups):
        for face in group:
            tiles.append(Placed(face, len(tiles) + 0.45 * index))
    return tiles


class TilePicture(QWidget):
    """`route` is a line through the middles of these (x, y) cells."""

    def __init__(
        self,
        settings: Settings,
        tiles: Sequence[Placed],
        description: str,
        route: Sequence[tuple[float, float]] = (),
        tile_width: int = 36,
    ) -> None:
        super().__init__()
        self._settings = settings
        self._tiles = sorted(tiles, key=lambda tile: (tile.z, tile.x + tile.y))
        self._route = route
        self._tile_width = tile_width
        self._art: TileArt | None = None
        cells = [(tile.x, tile.y) for tile in tiles] + list(route)
        xs, ys = [x for x, _ in cells], [y for _, y in cells]
        self._middle = ((min(xs) + max(xs) + 1) / 2, (min(ys) + max(ys) + 1) / 2)
        wide, high = max(xs) - min(xs) + 1 + WALL, (max(ys) - min(ys) + 1) * ASPECT + WALL
        self.setMinimumSize(round((wide + 0.6) * tile_width), round((high + 0.6) * tile_width))
        self.setAccessibleName(description)

    def configure(self, settings: Settings) -> None:
        self._settings, self._art = settings, None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._art is None or self._art.ratio != self.devicePixelRatioF():
            self._art = TileArt(Look.of(self._settings), self._tile_width, self.devicePixelRatioF())
        art, area, outline = self._art, QRectF(self.rect()), QPainterPath()
        left = art.snap((area.width() - art.wall) / 2 - self._middle[0] * art.width)
        top = art.snap((area.height() - art.wall) / 2 - self._middle[1] * art.height)

        def point(x: float, y: float, z: int = 0) -> QPointF:
            return QPointF(
                left + art.snap(x * art.width) - z * art.wall, top + art.snap(y * art.height) - z * art.wall
            )

        outline.addRoundedRect(area, 8, 8)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipPath(outline)
            paint_felt(painter, area, self._settings.felt)
            for tile in self._tiles:
                corner, dim = point(tile.x, tile.y, tile.z), tile.blocked and self._settings.dim_blocked
                painter.drawPixmap(corner - QPointF(art.margin, art.margin), art.tile(tile.face, dim))
                if tile.mark:
                    painter.drawPixmap(corner, art.marks(frozenset({tile.mark})))
            if self._route:
                path = route_path([point(x + 0.5, y + 0.5) for x, y in self._route], art.width)
                for pen in route_pens(art.width):
                    painter.strokePath(path, pen)
