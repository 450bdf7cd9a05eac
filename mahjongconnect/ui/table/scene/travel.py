"""How tiles get from where they lay to where they lie now."""

import math
from collections.abc import Mapping

from PySide6.QtCore import QPointF
from PySide6.QtGui import QTransform

from mahjongconnect.ui.board.art import BACK
from mahjongconnect.ui.board.motion import Motion, ease_out
from mahjongconnect.ui.board.tile import TileItem
from mahjongconnect.ui.table.scene.canvas import FLYING
from mahjongconnect.ui.table.scene.spots import Key, TileSpot, Zone

GLIDE_MS = 280


def source_of(key: Key, gone: Mapping[Key, TileSpot], thrown: Key | None) -> Key | None:
    """Of the tiles that have left their places, the one that this is. None if it comes from the wall."""

    def likeness(other: Key) -> int:
        if key.zone is Zone.DISCARD and other.zone is Zone.DISCARD:
            return 3 * (other.serial == key.serial)
        if other.held == key.held and (other.zone is Zone.DISCARD or other.seat == key.seat):
            return 2
        if other == thrown:  # picked up into a hand that is hidden
            return key.zone is Zone.HAND and key.face == BACK
        hidden = other.zone is Zone.HAND and other.seat == key.seat and BACK in (other.face, key.face)
        return hidden and key.zone is not Zone.BONUS

    best = max(gone, key=likeness, default=None)
    return best if best and likeness(best) else None


def fly(
    motion: Motion, item: TileItem, to: TileSpot, start: QPointF, width: float, turn: int, delay: float = 0
) -> None:
    """From a tile of that width and turn whose middle is at `start`, lifted a little on the way."""
    shrunk, spin = width / to.width, turn - to.style.turn
    far = (start - item.area.center()).manhattanLength() > 2 * to.width

    def step(progress: float) -> None:
        left = 1 - ease_out(progress)
        item.setScale(1 + (shrunk - 1) * left + 0.14 * far * math.sin(math.pi * left))
        item.setRotation(spin * left)
        item.setZValue(item.home.x() + item.home.y() + to.width + FLYING * (far and progress < 1))

    item.glide(motion, item.home + start - item.area.center(), GLIDE_MS, delay)
    motion.play((id(item), "flight"), GLIDE_MS, step, delay)


def turn_over(motion: Motion, item: TileItem, flank: bool, delay: float) -> None:
    """It opens from an edge, as a standing tile does when it is laid down."""
    middle = QPointF(item.art.width, item.art.height) / 2

    def step(progress: float) -> None:
        opened = 0.1 + 0.9 * ease_out(progress) if progress < 1 else 1
        shape = QTransform.fromTranslate(middle.x(), middle.y())
        shape.scale(*((opened, 1) if flank else (1, opened)))
        item.setTransform(shape.translate(-middle.x(), -middle.y()))

    motion.play((id(item), "turn"), GLIDE_MS, step, delay)
