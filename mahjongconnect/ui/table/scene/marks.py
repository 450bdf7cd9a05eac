"""What a guide or a lesson may lay on the table: badges on tiles, captions under groups, and a pointer."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from mahjongconnect.core.tiles import Face
from mahjongconnect.ui.table.scene.paint import INK, ON_GOLD, fill, text_width, write


class Badge(NamedTuple):
    text: str  # a few letters or figures
    colour: str  # behind them
    spoken: str = ""  # added to the tile's name


class Bunch(NamedTuple):
    faces: Sequence[Face]
    caption: str = ""


class Landmark(Enum):
    """What can be pointed at. The last five belong to a seat."""

    WALL = auto()
    CENTRE = auto()
    INDICATORS = auto()
    DRAWN = auto()
    HAND = auto()
    MELDS = auto()
    BONUS = auto()
    DISCARDS = auto()
    PLATE = auto()


def paint_badge(painter: QPainter, room: QRectF, badge: Badge) -> None:
    """A pill in the middle of this room."""
    pixels = 0.76 * room.height()
    pill = QRectF(0, 0, min(text_width(badge.text, pixels, True) + pixels, room.width()), room.height())
    pill.moveCenter(room.center())
    fill(painter, pill.adjusted(-1, -1, 1, 1), QColor(0, 0, 0, 170), pill.height() / 2 + 1)
    fill(painter, pill, badge.colour, pill.height() / 2)
    ink = ON_GOLD if QColor(badge.colour).lightnessF() > 0.5 else INK
    write(painter, pill, badge.text, pixels, ink, bold=True)


def paint_ring(painter: QPainter, area: QRectF, colour: str, radius: float) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for ink, width in ((QColor(0, 20, 30, 200), 5.0), (QColor(colour), 3.0)):
        painter.setPen(QPen(ink, width))
        painter.drawRoundedRect(area.adjusted(-2, -2, 2, 2), radius, radius)


def paint_glow(painter: QPainter, area: QRectF, colour: str, radius: float, reach: float) -> None:
    """Light that spreads outwards from the edge of an area."""
    ink, steps = QColor(colour), max(int(reach), 2)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for out in range(steps):
        ink.setAlphaF((1 - out / steps) ** 2)
        painter.setPen(QPen(ink, 1.3))
        painter.drawRoundedRect(area.adjusted(-out, -out, out, out), radius + out, radius + out)
