"""What moves in the player's hand by itself or under the pointer: the drawn tile's glow, and a dragged tile."""

import math
import time
from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF, QTimer
from PySide6.QtWidgets import QApplication

from mahjongconnect.ui.board.art import WALL
from mahjongconnect.ui.table.scene.canvas import FLYING, ON_TOP
from mahjongconnect.ui.table.scene.marks import paint_glow
from mahjongconnect.ui.table.scene.paint import GOLD, fill
from mahjongconnect.ui.table.scene.spots import Key, TileSpot
from mahjongconnect.ui.table.scene.table import TableScene

_PULSE_SECONDS, _PULSE_FRAME_MS = 1.6, 66


class DrawnGlow(QObject):
    """It pulses for as long as the player thinks, so it has a slow timer of its own."""

    def __init__(self, table: TableScene) -> None:
        super().__init__(table)
        self._table = table
        self._timer = QTimer(self, interval=_PULSE_FRAME_MS)
        self._timer.timeout.connect(self._pulse)

    def show(self, spot: TileSpot | None) -> None:
        self._timer.stop()
        if spot is None:
            self._table.unfit("drawn")
            return
        area = spot.area.adjusted(0, 0, WALL * spot.width, WALL * spot.width)
        glow = partial(paint_glow, area=area, colour="#ffe27a", radius=0.12 * spot.width, reach=11)
        self._table.fit("drawn", area, area, glow).setOpacity(1)
        if self._table.motion.enabled:
            self._timer.start()

    def _pulse(self) -> None:
        if "drawn" in self._table.fittings and self._table.isVisible():
            wave = math.sin(math.tau * time.monotonic() / _PULSE_SECONDS)
            self._table.fittings["drawn"][1].setOpacity(0.65 + 0.35 * wave)
        else:
            self._timer.stop()


class Drag:
    """From a press on a tile of the hand until its release."""

    def __init__(self, table: TableScene, key: Key, start: QPointF) -> None:
        self._table, self.key, self._start = table, key, start
        self.under_way = False

    def follow(self, point: QPointF) -> None:
        table = self._table
        self.under_way |= abs(point.x() - self._start.x()) > 1.5 * QApplication.startDragDistance()
        if not (self.under_way and self.key in table.tiles):
            return
        item, others = table.tiles[self.key], self._others()
        item.hold(QPointF(point.x() - self._start.x(), -0.3 * item.art.width))
        item.setZValue(FLYING)
        at = self._target(point)
        x = others[at].area.left() if at < len(others) else others[-1].area.right() if others else point.x()
        bar = QRectF(x - 2, item.area.top() - 6, 4, item.area.height() + 18)
        table.fit("insertion", bar, bar, partial(fill, area=bar, colour=GOLD, radius=2), ON_TOP)

    def drop(self, point: QPointF) -> None:
        table = self._table
        table.unfit("insertion")
        if item := table.tiles.get(self.key):
            dropped = item.pos()
            item.hold(QPointF())
            item.setZValue(item.home.x() + item.home.y() + item.art.width)
            item.glide(table.motion, dropped, 160)
            move_tile(table, [spot.key for spot in table.hand].index(self.key), self._target(point))

    def _others(self) -> list[TileSpot]:
        return [spot for spot in self._table.hand if spot.key != self.key]

    def _target(self, point: QPointF) -> int:
        return sum(spot.area.center().x() < point.x() for spot in self._others())


def move_tile(table: TableScene, index: int, to: int) -> None:
    if to != index:
        table.order.move([spot.key.held for spot in table.hand], index, to, table.runs.drawn is not None)
        table.rearrange(())
