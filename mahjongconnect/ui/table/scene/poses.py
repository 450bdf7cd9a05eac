"""Tile pictures as they lie on the table: turned, standing, red or shaded. The light stays at the upper left."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap, QTransform

from mahjongconnect.core.tiles import Face, shown_face
from mahjongconnect.ui.board.art import ASPECT, BACK, Look, Mark, TileArt

_TRANSPOSED = QTransform(0, 1, 1, 0, 0, 0)  # which keeps the walls at the right and below
_Mode = QPainter.CompositionMode


class Stance(NamedTuple):
    turn: int = 0  # 0, 90 or -90 degrees clockwise
    standing: bool = False  # on its end, with its back to the middle of the table
    red: bool = False
    shaded: bool = False

    def size(self, width: float) -> QSizeF:
        upright = QSizeF(width, round(width * ASPECT))
        return upright.transposed() if self.turn else upright


class PosedArt(TileArt):
    """`width` and `height` are as it lies; `upright` has the tile's own."""

    def __init__(self, look: Look, width: float, ratio: float, style: Stance) -> None:
        super().__init__(look, width, ratio)
        self.style = style
        self.upright = TileArt(look, width, ratio)
        if style.turn:
            self.width, self.height = self.height, self.width
        self._posed: dict[object, QPixmap] = {}

    def plain(self, face: Face) -> QPixmap:
        if (key := ("plain", face)) not in self._posed:
            self._posed[key] = self._pose(self.upright.plain(self._shown(face)), face, 0)
        return self._posed[key]

    def tile(self, face: Face, dim: bool = False) -> QPixmap:
        if face not in self._posed:
            self._posed[face] = self._pose(self.upright.tile(self._shown(face)), face, self.margin)
        return self._posed[face]

    def marks(self, marks: frozenset[Mark]) -> QPixmap:
        return self._laid(self.upright.marks(marks))

    def _shown(self, face: Face) -> Face:
        return shown_face(face, self.style.red and face != BACK)

    def _laid(self, picture: QPixmap) -> QPixmap:
        laid = picture.transformed(_TRANSPOSED) if self.style.turn else QPixmap(picture)
        laid.setDevicePixelRatio(self.ratio)
        return laid

    def _pose(self, picture: QPixmap, face: Face, margin: float) -> QPixmap:
        if self.style == Stance(red=self.style.red):
            return picture
        posed, own = self._laid(picture), self.upright
        area, outline = QRectF(-own.width / 2, -own.height / 2, own.width, own.height), QPainterPath()
        outline.addRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), 0.1 * own.width, 0.1 * own.width)
        with QPainter(posed) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(margin + self.width / 2, margin + self.height / 2)
            painter.rotate(self.style.turn)
            painter.setClipPath(outline)
            if self.style.standing:
                self._paint_standing(painter, area)
            else:
                painter.drawPixmap(area.topLeft(), own.plain(self._shown(face)))
            if self.style.shaded:
                painter.setCompositionMode(_Mode.CompositionMode_Multiply)
                painter.fillRect(area, QColor("#b4bcc0"))
        return posed

    def _paint_standing(self, painter: QPainter, area: QRectF) -> None:
        """Its back, and beyond that the ivory of its upper end."""
        if self.style.turn:
            painter.scale(1, -1)
        own, width = self.upright, area.width()
        end = QRectF(area.left(), area.top(), width, 0.3 * width)
        edge = QRectF(area.left(), end.bottom(), width, 0.13 * width)
        painter.fillRect(end, QColor("#fbf4e0"))
        painter.fillRect(area.adjusted(0, end.height(), 0, 0), back_colour(own).lighter(125))
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        back = QRectF(0, 0, own.width * own.ratio, own.height * own.ratio)
        painter.drawPixmap(QRectF(edge.bottomLeft(), area.bottomRight()), own.plain(BACK), back)
        painter.setClipping(False)
        painter.setPen(QPen(QColor(50, 30, 8, 190), 1))
        painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), 0.1 * width, 0.1 * width)


def back_colour(art: TileArt) -> QColor:
    back = art.plain(BACK).toImage()
    return back.pixelColor(back.width() // 7, back.height() // 2)
