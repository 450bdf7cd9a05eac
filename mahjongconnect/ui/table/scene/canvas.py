"""A view that keeps tile pictures, and painted parts that are painted again only when they change."""

from collections.abc import Callable, Hashable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem

from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.board.art import Look
from mahjongconnect.ui.board.view import TileView
from mahjongconnect.ui.table.scene.poses import PosedArt, Stance

FLOOR, OVER_TILES, FLYING, ON_TOP = -1, 20_000, 30_000, 50_000

_BLEED = 12
_FLAT = Stance()


class TableCanvas(TileView):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._arts: dict[tuple[int, Stance], PosedArt] = {}
        self.fittings: dict[Hashable, tuple[object, QGraphicsPixmapItem]] = {}

    def art(self, width: int, style: Stance = _FLAT) -> PosedArt:
        if (width, style) not in self._arts:
            self._arts[width, style] = PosedArt(
                Look.of(self.settings), width, self.devicePixelRatioF(), style
            )
        return self._arts[width, style]

    def forget_art(self) -> None:
        self._arts = {}

    def fit(
        self,
        name: Hashable,
        state: object,
        area: QRectF,
        paint: Callable[[QPainter], object],
        depth: int = FLOOR,
    ) -> QGraphicsPixmapItem:
        """A painted part of the table, which is painted again only when its state changes."""
        if name not in self.fittings or self.fittings[name][0] != state:
            self.unfit(name)
            self.fittings[name] = state, self.picture(area, paint, depth)
        return self.fittings[name][1]

    def unfit(self, name: Hashable) -> None:
        if name in self.fittings:
            self.discard(self.fittings.pop(name)[1])

    def keep_only(self, kind: str, names: list[Hashable]) -> None:
        """Of the parts whose names are tuples that begin with this word."""
        for name in [name for name in self.fittings if isinstance(name, tuple) and name[0] == kind]:
            if name not in names:
                self.unfit(name)

    def picture(self, area: QRectF, paint: Callable[[QPainter], object], depth: int) -> QGraphicsPixmapItem:
        bounds, ratio = (
            area.toAlignedRect().adjusted(-_BLEED, -_BLEED, _BLEED, _BLEED),
            self.devicePixelRatioF(),
        )
        pixmap = QPixmap(bounds.size() * ratio)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(-bounds.topLeft())
            paint(painter)
        item = QGraphicsPixmapItem(pixmap)
        item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        item.setTransformOriginPoint(item.boundingRect().center())
        item.setPos(bounds.topLeft())
        item.setZValue(depth)
        self.stage.addItem(item)
        return item
