"""One tile in a scene."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtWidgets import QGraphicsPixmapItem

from mahjongconnect.core.tiles import Face
from mahjongconnect.ui.board.art import Mark, TileArt
from mahjongconnect.ui.board.motion import Motion, ease_out

_LIFT = 0.07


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

    def glide(self, motion: Motion, origin: QPointF, ms: float, delay: float = 0, fall: bool = False) -> None:
        """Travel home from somewhere else."""
        away = origin - self.home

        def step(progress: float) -> None:
            self._slide = away * (1 - (progress**2 if fall else ease_out(progress)))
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
        self.setPos(snap(position.x() + self._shake - lift), snap(position.y() - lift))
