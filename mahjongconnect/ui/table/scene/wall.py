"""The wall, which stands round the discards."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from mahjongconnect.games.table.hand.view import View
from mahjongconnect.games.table.hand.wall import WallView
from mahjongconnect.ui.table.scene.paint import GOLD, fill
from mahjongconnect.ui.table.scene.plan import TablePlan

_RISE = 0.13  # a tile's thickness, in units


class WallStack(NamedTuple):
    middle: QPointF
    angle: float  # of the way that the wall runs, in degrees clockwise
    length: float
    depth: float


class Pile(NamedTuple):
    """What stands at a stack's place."""

    height: int
    in_play: bool
    loose: bool  # a loose tile lies on it
    broken: bool  # the wall was broken just before it


def stacks(wall: WallView, plan: TablePlan) -> list[WallStack]:
    """Clockwise from the right-hand end of the player's side. The table is seen from a chair, so depths differ."""
    line, unit = plan.wall, plan.unit
    if wall.sides == 1:
        ring = QPainterPath()
        ring.addRoundedRect(line, 1.5 * unit, 1.5 * unit)
        length = ring.length()
        shares = [ring.percentAtLength(length * (i + 0.5) / wall.size) for i in range(wall.size)]
        return [
            WallStack(ring.pointAtPercent(s), -ring.angleAtPercent(s), length / wall.size, 0.42 * unit)
            for s in shares
        ]
    corners = [line.bottomRight(), line.bottomLeft(), line.topLeft(), line.topRight()]
    found, count = [], wall.stacks_per_side
    for side, start in enumerate(corners):
        way = corners[(side + 1) % 4] - start
        span = way.manhattanLength()
        step = min((span - (0.7 if side % 2 else 1.2) * unit) / count, 0.95 * unit)
        for index in range(count):
            middle = start + way * (0.5 + (index + 0.5 - count / 2) * step / span)
            found.append(WallStack(middle, 180 + 90 * side, step, (0.74 if side % 2 else 0.42) * unit))
    return found


def piles(view: View, built: int | None) -> list[Pile]:
    """While it is being built, so many stacks of each side stand."""
    wall = view.wall
    in_play = {(wall.break_at + (wall.front_taken + i) // 2) % wall.size for i in range(wall.drawable)}
    loose = {(wall.rear_stack - 2 * index) % wall.size for index in range(wall.loose)}
    return [
        Pile(
            height if built is None or index % (wall.size // 4) < built else 0,
            index in in_play,
            index in loose,
            bool(view.dice) and index == wall.break_at % wall.size,
        )
        for index, height in enumerate(wall.heights)
    ]


def draw_point(wall: WallView, placed: Sequence[WallStack], from_rear: bool) -> QPointF:
    index = wall.rear_stack if from_rear else (wall.break_at + max(wall.front_taken - 1, 0) // 2) % wall.size
    return placed[index].middle


def extent(placed: Sequence[WallStack]) -> QRectF:
    def around(stack: WallStack) -> QRectF:
        reach = 0.8 * max(stack.length, stack.depth)
        return QRectF(stack.middle - QPointF(reach, reach), stack.middle + QPointF(reach, reach))

    return reduce(QRectF.united, map(around, placed))


def paint_stacks(
    painter: QPainter, standing: Sequence[tuple[WallStack, Pile]], unit: float, back: QColor
) -> None:
    rise = _RISE * unit

    def slab(stack: WallStack, up: float, colour: QColor, outline: QColor | None = None) -> None:
        painter.save()
        painter.translate(stack.middle - QPointF(0.55 * up, up))
        painter.rotate(stack.angle)
        painter.setPen(QPen(outline, 0.8) if outline else QPen(Qt.PenStyle.NoPen))
        painter.setBrush(colour)
        body = QRectF(0.3 - stack.length / 2, -stack.depth / 2, stack.length - 0.6, stack.depth)
        painter.drawRoundedRect(body, 0.07 * unit, 0.07 * unit)
        painter.restore()

    for stack, pile in standing:
        slab(stack, -0.6 * rise * bool(pile.height), QColor(0, 0, 0, 80 if pile.height else 20))
    for level in range(3):
        here = [(stack, pile) for stack, pile in standing if pile.height + pile.loose > level]
        for stack, _ in here:
            slab(stack, level * rise, QColor("#e6dcc2"), QColor(40, 30, 10, 120))
        for stack, pile in here:
            colour = back.darker(112 if pile.in_play else 185) if level < pile.height else back.lighter(135)
            colour = colour.darker(125) if level == 0 else colour
            slab(stack, (level + 0.8) * rise, colour, colour.darker(175))
    for stack in (stack for stack, pile in standing if pile.broken):
        painter.save()
        painter.translate(stack.middle)
        painter.rotate(stack.angle)
        fill(painter, QRectF(-stack.length / 2, -0.8 * stack.depth, 2.5, 1.6 * stack.depth), GOLD, 1)
        painter.restore()
