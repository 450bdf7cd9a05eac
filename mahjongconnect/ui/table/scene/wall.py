"""The wall, and the court inside it: the round, the count, the dice and the last discard."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from mahjongconnect.games.table.hand.view import View
from mahjongconnect.games.table.hand.wall import WallView
from mahjongconnect.ui.board.art import TileArt
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.table.scene.paint import FAINT, GOLD, INK, fill, paint_die, write
from mahjongconnect.ui.table.scene.plan import TILE_HEIGHT, TablePlan
from mahjongconnect.ui.table.scene.spots import shared_row
from mahjongconnect.ui.table.words.names import hand_title, seat_names


class WallStack(NamedTuple):
    middle: QPointF
    angle: float  # of the way that the wall runs, in degrees clockwise
    length: float


def stacks(wall: WallView, plan: TablePlan) -> list[WallStack]:
    """Clockwise from the right-hand end of the player's side."""
    depth = plan.wall_depth
    line = plan.wall.adjusted(depth / 2, depth, -depth / 2, -depth / 2)
    if wall.sides == 1:
        ring = QPainterPath()
        ring.addRoundedRect(line, line.height() / 2, line.height() / 2)
        length = ring.length()
        shares = [ring.percentAtLength(length * (i + 0.5) / wall.size) for i in range(wall.size)]
        return [
            WallStack(ring.pointAtPercent(s), -ring.angleAtPercent(s), length / wall.size) for s in shares
        ]
    corners = [line.bottomRight(), line.bottomLeft(), line.topLeft(), line.topRight()]
    found = []
    for side, start in enumerate(corners):
        way = corners[(side + 1) % 4] - start
        span = way.manhattanLength()
        step = (span - 0.08 * depth) / wall.stacks_per_side
        for index in range(wall.stacks_per_side):  # each side overhangs one corner, like a pinwheel
            along = -depth / 2 + (index + 0.5) * step
            found.append(WallStack(start + way * (along / span), 180 + 90 * side, step))
    return found


def draw_point(wall: WallView, plan: TablePlan, from_rear: bool) -> QPointF:
    index = wall.rear_stack if from_rear else (wall.break_at + wall.front_taken // 2) % wall.size
    return stacks(wall, plan)[index].middle


def paint_wall(painter: QPainter, plan: TablePlan, view: View, back: QColor) -> None:
    wall, depth = view.wall, plan.wall_depth
    placed, heights, rise = stacks(wall, plan), list(wall.heights), 0.22 * depth
    in_play = {(wall.break_at + (wall.front_taken + i) // 2) % wall.size for i in range(wall.drawable)}
    for loose in range(wall.loose):
        heights[(wall.rear_stack - 2 * loose) % wall.size] += 1

    def slab(stack: WallStack, up: float, colour: QColor, outline: QColor | None = None) -> None:
        painter.save()
        painter.translate(stack.middle - QPointF(0, up))
        painter.rotate(stack.angle)
        painter.setPen(QPen(outline, 0.8) if outline else QPen(Qt.PenStyle.NoPen))
        painter.setBrush(colour)
        body = QRectF(0.3 - stack.length / 2, -depth / 2, stack.length - 0.6, depth)
        painter.drawRoundedRect(body, 0.13 * depth, 0.13 * depth)
        painter.restore()

    inlay = plan.wall.adjusted(1.25 * depth, 1.75 * depth, -1.25 * depth, -1.25 * depth)
    radius = inlay.height() / 2 if wall.sides == 1 else 0.4 * depth
    painter.setPen(QPen(QColor(255, 226, 160, 60), 1))
    painter.setBrush(QColor(0, 0, 0, 44))
    painter.drawRoundedRect(inlay, radius, radius)
    for stack, height in zip(placed, heights, strict=True):
        slab(stack, -rise * bool(height), QColor(0, 0, 0, 70 if height else 40))
    for level in range(max(heights)):
        standing = [index for index, height in enumerate(heights) if height > level]
        for index in standing:
            slab(placed[index], level * rise, QColor("#efe6cf"), QColor(40, 30, 10, 110))
        for index in standing:
            colour = back.darker(100 if index in in_play or level > 1 else 165)
            colour = colour.darker(122) if level == 0 else colour.lighter(100 + 25 * (level - 1))
            slab(placed[index], (level + 0.75) * rise, colour, colour.darker(175))
    if view.dice:
        _mark_break(painter, placed[wall.break_at % wall.size], depth)


def _mark_break(painter: QPainter, first: WallStack, depth: float) -> None:
    painter.save()
    painter.translate(first.middle)
    painter.rotate(first.angle)
    fill(painter, QRectF(-first.length / 2, -0.8 * depth, 2.5, 1.6 * depth), GOLD, 1)
    painter.restore()


def paint_court(painter: QPainter, plan: TablePlan, view: View, art: TileArt) -> None:
    """`art` is for the last discard, at the width that `shown_width` gives."""
    court, text = plan.court, plan.text
    if view.result is None:
        _point_at(painter, plan, plan.mats[view.turn].area.center())
    if view.rules.shared_discards:
        row = shared_row(plan)
        fill(painter, row.adjusted(-3, -3, 3, 3), QColor(0, 0, 0, 50), 0.2 * plan.unit)
        above = QRectF(court.topLeft(), QPointF(court.right(), row.top() - 5))
        line = QRectF(above.left(), above.top(), above.width(), min(above.height() / 3, 1.6 * text))
        write(painter, line, hand_title(view), 0.92 * text, GOLD, bold=True)
        above.setTop(line.bottom())
        left = trn("{n} tile left", "{n} tiles left", view.wall.drawable)
        half = QRectF(above.left(), above.top(), above.width() * (0.5 if view.dice else 1), above.height())
        write(painter, half, left, 1.1 * text, bold=True)
        _paint_dice(painter, half.translated(half.width(), 0), view.dice, plan.unit)
        return
    area = _centre(plan)
    line = QRectF(area.left(), area.top(), area.width(), 1.4 * text)
    write(painter, line, hand_title(view), 0.92 * text, GOLD, bold=True)
    area.setTop(line.bottom())
    count = QRectF(area.left(), area.top(), area.width() / 2, area.height())
    figure = QRectF(count.left(), count.top(), count.width(), count.height() - 1.3 * text)
    caption = QRectF(figure.bottomLeft(), count.bottomRight())
    write(painter, caption, tr("in the wall"), 0.85 * text, FAINT)
    if view.dice:
        dice = figure.adjusted(0, 0, 0, -0.6 * figure.height())
        _paint_dice(painter, dice, view.dice, plan.unit)
        figure.setTop(dice.bottom())
    write(painter, figure, str(view.wall.drawable), min(0.9 * figure.height(), 2.7 * text), bold=True)

    corner = QPointF(count.right() + (count.width() - art.width - art.wall) / 2, count.top() + 2)
    corner = QPointF(art.snap(corner.x()), art.snap(corner.y()))
    shown = (view.turn, view.offered) if view.offered is not None else view.last_discard
    if shown:
        seat, tile = shown[:2]
        painter.drawPixmap(corner - QPointF(art.margin, art.margin), art.tile(tile))
        name = seat_names(view.rules.players)[seat]
        write(painter, caption.translated(count.width(), 0), name, 0.85 * text, INK)
    else:
        empty = QRectF(corner.x(), corner.y(), art.width + art.wall, art.height + art.wall)
        fill(painter, empty, QColor(0, 0, 0, 40), 0.12 * art.width)


def shown_width(plan: TablePlan) -> int:
    area = _centre(plan)
    return max(int(min((area.height() - 2.7 * plan.text - 3) / TILE_HEIGHT, 0.36 * area.width())), 3)


def _centre(plan: TablePlan) -> QRectF:
    court = plan.court
    area = QRectF(
        0, 0, min(court.width(), 8 * plan.unit), min(court.height(), 3 * plan.unit + 2.7 * plan.text)
    )
    area.moveCenter(court.center())
    return area


def _paint_dice(painter: QPainter, area: QRectF, dice: tuple[int, ...], unit: float) -> None:
    side = min(0.8 * area.height(), 0.85 * unit, area.width() / 5.4)
    left = area.center().x() - (1.25 * len(dice) - 0.25) * side / 2
    for index, value in enumerate(dice):
        paint_die(
            painter, QRectF(left + 1.25 * side * index, area.center().y() - side / 2, side, side), value
        )


def _point_at(painter: QPainter, plan: TablePlan, target: QPointF) -> None:
    """An arrowhead just inside the wall, towards the seat whose turn it is."""
    size = 0.26 * plan.unit
    court = plan.court.adjusted(size / 2, 0, -size / 2, -size)
    angle = math.atan2((target.y() - court.center().y()), (target.x() - court.center().x()))
    reach = QPointF(math.cos(angle) * court.width(), math.sin(angle) * court.height()) / 2
    painter.save()
    painter.translate(court.center() + reach)
    painter.rotate(math.degrees(angle))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(GOLD))
    painter.drawPolygon([QPointF(size, 0), QPointF(0, -1.2 * size), QPointF(0, 1.2 * size)])
    painter.restore()
