"""One tile in a scene."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtWidgets import QGraphicsPixmapItem

from mahjongconnect.core.tiles import Face
from mahjongconnect.ui.board.art import Mark, TileArt
from mahjongconnect.ui.board.motion import Motion, ease_out

_LIFT = 0.07
_HAND = "hand"
_LANDING, _REBOUND = 0.72, 0.06  # a share of a fall's time, and of a tile's width


class TileItem(QGraphicsPixmapItem):
    """It rests with the top left of its face at `home`. Animations move it about that point, never the point."""

    def __init__(self, art: TileArt, face: Face, home: QPointF, dim: bool = False) -> None:
        super().__init__(art.tile(face, dim))
        self.art = art
        self.face = face
        self.home = home
        self.dim = dim
        self.marks: frozenset[Mark] = frozenset()
        self._overlay: QGraphicsPixmapItem | None = None
        self.halo: QGraphicsPixmapItem | None = None
        self._slide = QPointF()
        self._shake = 0.0
        self._lags: dict[object, QPointF] = {}  # how far each slide that is under way has still to take it
        self._depth: float | None = None
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self.setOffset(-art.margin, -art.margin)
        self.setTransformOriginPoint(art.width / 2, art.height / 2)
        self.setPos(home)

    @property
    def area(self) -> QRectF:
        """Its face at rest."""
        return QRectF(self.home.x(), self.home.y(), self.art.width, self.art.height)

    def cast_halo(self, depth: float) -> QGraphicsPixmapItem:
        """An item of its own and no child, since it must lie under this tile's whole layer."""
        self.halo = halo = QGraphicsPixmapItem(self.art.halo())
        halo.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        halo.setPos(self.home - QPointF(self.art.halo_margin, self.art.halo_margin))
        halo.setZValue(depth)
        return halo

    def fade(self, opacity: float) -> None:
        self.setOpacity(opacity)
        if self.halo:
            self.halo.setOpacity(opacity)

    def show_face(self, face: Face, dim: bool = False) -> None:
        if (face, dim) != (self.face, self.dim):
            self.face, self.dim = face, dim
            self.setPixmap(self.art.tile(face, dim))

    def set_marks(self, marks: frozenset[Mark]) -> None:
        if marks == self.marks:
            return
        self.marks = marks
        if self._overlay is None:
            self._overlay = QGraphicsPixmapItem(self)
            self._overlay.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self._overlay.setPixmap(self.art.marks(marks))
        self._overlay.setVisible(bool(marks))
        self._settle()

    def lie_at(self, depth: float) -> None:
        """Its z at rest, which grows by two for each tile to the right or down. A slide keeps it in step."""
        self._depth = depth
        if self._lags:
            self._settle()
        else:
            self.setZValue(depth)

    def rehome(self, home: QPointF, depth: float) -> QPointF:
        """Give it another place, and say how far away that is. Nothing is repainted until it slides."""
        away = self.home + self._lags.pop(_HAND, QPointF()) - home
        self.home, self._depth = home, depth
        return away

    def lag(self, key: object, behind: QPointF | None) -> None:
        if behind is None:
            self._lags.pop(key, None)
        else:
            self._lags[key] = behind
        self._settle()

    def hold(self, offset: QPointF) -> None:
        """Keep it this far from home, as a hand would."""
        self.lag(_HAND, offset)

    def let_go(self, motion: Motion) -> None:
        if _HAND in self._lags:
            slide(motion, [(self, self._lags.pop(_HAND))], 160)

    def glide(self, motion: Motion, origin: QPointF, ms: float, delay: float = 0) -> None:
        """Travel home from somewhere else."""
        away = origin - self.home

        def step(progress: float) -> None:
            self._slide = away * (1 - ease_out(progress))
            self._settle()

        motion.play((id(self), "slide"), ms, step, delay)

    def appear(self, motion: Motion, ms: float, delay: float = 0) -> None:
        motion.play((id(self), "opacity"), ms, self.fade, delay)

    def shake(self, motion: Motion) -> None:
        def step(progress: float) -> None:
            self._shake = 0.1 * self.art.width * math.sin(progress * 6 * math.pi) * (1 - progress)
            self._settle()

        motion.play((id(self), "shake"), 320, step)

    def pulse(self, motion: Motion) -> None:
        """Draw the eye."""

        def step(progress: float) -> None:
            self.setScale(1 + 0.1 * math.sin(progress * 2 * math.pi) ** 2 if progress < 1 else 1)

        motion.play((id(self), "scale"), 620, step)

    def _settle(self) -> None:
        lift = self.art.width * _LIFT * (Mark.SELECTED in self.marks)
        position, snap = self.home + self._slide, self.art.snap
        lag = sum(self._lags.values(), QPointF())
        self.setPos(snap(position.x() + lag.x() + self._shake - lift), snap(position.y() + lag.y() - lift))
        if self._depth is not None:
            self.setZValue(self._depth + round(2 * (lag.x() / self.art.width + lag.y() / self.art.height), 1))


def slide(
    motion: Motion, tiles: Sequence[tuple[TileItem, QPointF]], ms: float, delay: float = 0, fall: bool = False
) -> None:
    """Bring each tile home from this far away. Slides add up, so a tile that is on its way never jumps.

    One that `fall`s gathers speed, and rebounds a little as it settles.
    """
    key = object()

    def step(progress: float) -> None:
        for tile, away in tiles:
            if progress >= 1:
                tile.lag(key, None)
            elif not fall:
                tile.lag(key, away * (1 - ease_out(progress)))
            elif progress < _LANDING:
                tile.lag(key, away * (1 - (progress / _LANDING) ** 2))
            else:
                bounce = math.sin(math.pi * (progress - _LANDING) / (1 - _LANDING))
                tile.lag(key, away * (bounce * _REBOUND * tile.art.width / away.manhattanLength()))

    if tiles:
        motion.play(key, ms, step, delay)
