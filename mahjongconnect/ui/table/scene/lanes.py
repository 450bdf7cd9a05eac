"""Parts of the table measured as their owner sees them, whichever side that is."""

from enum import Enum
from typing import NamedTuple

from PySide6.QtCore import QRectF


class Side(Enum):
    NEAR = "near"
    RIGHT = "right"
    FAR = "far"
    LEFT = "left"

    @property
    def flank(self) -> bool:
        return self in (Side.LEFT, Side.RIGHT)

    @property
    def turn(self) -> int:
        """Of the tiles there, in degrees clockwise. The far ones stay upright: a 6 upside down is a 9."""
        return {Side.RIGHT: -90, Side.LEFT: 90}.get(self, 0)


class Lane(NamedTuple):
    area: QRectF
    side: Side

    @property
    def length(self) -> float:
        return self.area.height() if self.side.flank else self.area.width()

    @property
    def depth(self) -> float:
        return self.area.width() if self.side.flank else self.area.height()

    def box(self, along: float, out: float, length: float, depth: float) -> QRectF:
        """`along` runs from the owner's left to right, and `out` from the middle of the table to the owner."""
        area = self.area
        match self.side:
            case Side.NEAR:
                return QRectF(area.left() + along, area.top() + out, length, depth)
            case Side.RIGHT:
                return QRectF(area.left() + out, area.bottom() - along - length, depth, length)
            case Side.FAR:
                return QRectF(area.right() - along - length, area.bottom() - out - depth, length, depth)
            case Side.LEFT:
                return QRectF(area.right() - out - depth, area.top() + along, depth, length)
