"""Things that show for a moment: the route between two tiles, rising points, and the petals of a win."""

import math
from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QPixmap, QPixmapCache
from PySide6.QtWidgets import QGraphicsItemGroup, QGraphicsPathItem, QGraphicsPixmapItem

from mahjongconnect.core.rng import Rng
from mahjongconnect.ui.board.motion import ease_out
from mahjongconnect.ui.board.view import TileView

ON_TOP = 1e6
DRAW_MS, FADE_MS = 150, 260
# Widest first: colour, and width as a share of a tile's.
_STROKES = (("#22ffc83c", 0.36), ("#48ffc83c", 0.23), ("#b8ff9d1c", 0.125), ("#fff6cf", 0.065))
_DOTS, _DOT_GAP = (("#7a3c00", 0.17), ("#ffd21e", 0.12)), 0.26
_PETAL_COLOURS = ("#ffd766", "#ffb3c1", "#fff4dc", "#ff8f8f", "#8fe3c0")


def route_path(corners: Sequence[QPointF], tile_width: float) -> QPainterPath:
    path = QPainterPath(corners[0])
    for (before, corner), after in zip(pairwise(corners), corners[2:], strict=False):
        arriving, leaving = QLineF(corner, before), QLineF(corner, after)
        radius = min(0.28 * tile_width, arriving.length() / 2, leaving.length() / 2)
        path.lineTo(arriving.pointAt(radius / arriving.length()))
        path.quadTo(corner, leaving.pointAt(radius / leaving.length()))
    path.lineTo(corners[-1])
    return path


def route_pens(tile_width: float) -> list[QPen]:
    return [QPen(QColor(colour), share * tile_width, c=Qt.PenCapStyle.RoundCap) for colour, share in _STROKES]


def show_route(view: TileView, corners: Sequence[QPointF], tile_width: float, delay: float = 0) -> None:
    path, pens, group = route_path(corners, tile_width), route_pens(tile_width), QGraphicsItemGroup()
    strokes = [QGraphicsPathItem(path) for _ in pens]
    for stroke, pen in zip(strokes, pens, strict=True):
        stroke.setPen(pen)
        group.addToGroup(stroke)
    group.setZValue(ON_TOP)
    view.stage.addItem(group)
    length = path.length()

    def draw(progress: float) -> None:
        group.setVisible(progress > 0 or not delay)
        for stroke, pen in zip(strokes, pens, strict=True):
            dashed = QPen(pen)
            dashed.setDashPattern([0.01 + length * progress / pen.widthF(), 2 * length / pen.widthF()])
            stroke.setPen(dashed if progress < 1 else pen)

    def fade(progress: float) -> None:
        group.setOpacity(1 - progress**2 if view.motion.enabled else 1)

    view.motion.play((id(group), "draw"), DRAW_MS, draw, delay)
    view.motion.play(
        (id(group), "fade"), FADE_MS, fade, delay + DRAW_MS, lambda: view.discard(group), still=True
    )


def trace_route(
    view: TileView, corners: Sequence[QPointF], tile_width: float, pusher: QPointF | None
) -> QGraphicsItemGroup:
    """A route that is only suggested: dotted, and there until it is discarded. An arrow shows a push."""
    path, group = route_path(corners, tile_width), QGraphicsItemGroup()
    for colour, share in _DOTS:
        stroke, pen = (
            QGraphicsPathItem(path),
            QPen(QColor(colour), share * tile_width, c=Qt.PenCapStyle.RoundCap),
        )
        if pusher is not None:
            arrow = QGraphicsPathItem(_arrow(pusher, corners[0], tile_width))
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            arrow.setPen(pen)
            group.addToGroup(arrow)
        pen.setDashPattern([0.01, _DOT_GAP / share])
        stroke.setPen(pen)
        group.addToGroup(stroke)
    group.setZValue(ON_TOP)
    view.stage.addItem(group)
    return group


def _arrow(tail: QPointF, tip: QPointF, tile_width: float) -> QPainterPath:
    back = (tail - tip) * (0.24 * tile_width / QLineF(tail, tip).length())
    aside, path = QPointF(-back.y(), back.x()), QPainterPath(tail)
    path.lineTo(tip)
    path.addPolygon([tip + back + aside, tip, tip + back - aside])
    return path


def raise_points(view: TileView, text: str, heat: float, start: QPointF, tile_width: float) -> None:
    """They grow, and turn from white to orange, as `heat` goes from 0 to 1."""
    size = max(0.46 * tile_width, 16) * (1 + 0.4 * heat)
    colour = QColor.fromHsvF(0.135 - 0.04 * heat, 0.1 + 0.75 * heat**0.6, 1)
    key, picture = f"points {text} {size} {heat} {view.devicePixelRatioF()}", QPixmap()
    if not QPixmapCache.find(key, picture):
        QPixmapCache.insert(key, picture := _lettering(text, size, colour, view.devicePixelRatioF()))
    points = QGraphicsPixmapItem(picture)
    points.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
    points.setZValue(ON_TOP + 1)
    view.stage.addItem(points)
    area, rise = points.boundingRect(), 1.6 * size
    left = min(max(start.x() - area.width() / 2, 0), view.width() - area.width())
    top = max(start.y() - area.height() / 2, rise)

    def step(progress: float) -> None:
        moving = view.motion.enabled
        points.setPos(round(left), round(top - rise * ease_out(progress) * moving))
        points.setOpacity(min(1, 3 * (1 - progress)) if moving else 1)

    view.motion.play(id(points), 800, step, done=lambda: view.discard(points), still=True)


def _lettering(text: str, size: float, colour: QColor, ratio: float) -> QPixmap:
    """Outlined, so that it reads on tiles and on felt alike."""
    font, letters, edge = QFont(), QPainterPath(), size / 7
    font.setBold(True)
    font.setPixelSize(round(size))
    letters.addText(0, 0, font, text)
    area = letters.boundingRect().adjusted(-edge - 1, -edge - 1, edge + 1, edge + 1)
    pixmap = QPixmap((area.size() * ratio).toSize())
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(-area.topLeft())
        painter.strokePath(letters, QPen(QColor("#3a1c00"), 2 * edge, j=Qt.PenJoinStyle.RoundJoin))
        painter.fillPath(letters, colour)
    return pixmap


def scatter_petals(view: TileView) -> None:
    if not view.motion.enabled:
        return
    rng = Rng("petals")
    shape = QPainterPath(QPointF(0, -9))
    shape.cubicTo(9, -5, 6, 6, 0, 9)
    shape.cubicTo(-6, 6, -9, -5, 0, -9)
    for _ in range(70):
        petal = QGraphicsPathItem(shape)
        petal.setPen(Qt.PenStyle.NoPen)
        petal.setBrush(QColor(rng.choice(_PETAL_COLOURS)))
        petal.setScale((0.7 + rng.below(80) / 100) * view.height() / 700)
        petal.setZValue(ON_TOP)
        view.stage.addItem(petal)
        _throw(view, petal, rng)


def _throw(view: TileView, petal: QGraphicsPathItem, rng: Rng) -> None:
    angle, reach, spin = math.radians(rng.below(360)), 0.2 + rng.below(45) / 100, rng.below(900) - 450
    width, height = view.width(), view.height()

    def step(progress: float) -> None:
        out = reach * (1 - (1 - progress) ** 4)
        drop = 0.4 * progress**2
        petal.setPos(
            width * (0.5 + 0.8 * out * math.cos(angle)), height * (0.45 + out * math.sin(angle) + drop)
        )
        petal.setRotation(spin * progress)
        petal.setOpacity(min(1, 12 * progress, 3 * (1 - progress)))

    view.motion.play(
        id(petal), 1500 + rng.below(600), step, 200 + rng.below(200), lambda: view.discard(petal)
    )
