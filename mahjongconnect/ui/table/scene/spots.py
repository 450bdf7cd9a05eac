"""What the layouts give: the place of a tile, of a tray of tiles, and of a discard that was taken."""

from collections import Counter
from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.hand.ruleset import RuleSet
from mahjongconnect.games.table.tiles import Group, GroupShape
from mahjongconnect.ui.board.art import BACK
from mahjongconnect.ui.table.scene.lanes import Side
from mahjongconnect.ui.table.scene.poses import Stance


class Zone(Enum):
    HAND = auto()
    MELD = auto()
    BONUS = auto()
    DISCARD = auto()


class Held(NamedTuple):
    """A tile as a player tells it from another."""

    face: Face
    red: bool = False


class Key(NamedTuple):
    """Stays the same for as long as a tile stays in its zone."""

    zone: Zone
    seat: int
    face: Face
    serial: int  # of a discard, its place in the view's `thrown`
    red: bool = False

    @property
    def held(self) -> Held:
        return Held(self.face, self.red)


class TileSpot(NamedTuple):
    key: Key
    corner: QPointF
    width: int  # the tile's own, however it is turned
    style: Stance

    @classmethod
    def at(cls, key: Key, box: QRectF, width: int, style: Stance) -> "TileSpot":
        return cls(key, QPointF(round(box.left()), round(box.top())), width, style._replace(red=key.red))

    @property
    def area(self) -> QRectF:
        return QRectF(self.corner, self.style.size(self.width))


class Tray(NamedTuple):
    """Under a meld, or under a seat's bonus tiles."""

    seat: int
    meld: int | None
    area: QRectF
    label: QRectF  # within the area
    side: Side


def meld_faces(meld: Group, rules: RuleSet) -> tuple[Face, ...]:
    if meld.shape is GroupShape.KONG and meld.concealed:
        return tuple(meld.tile if up else BACK for up in rules.concealed_kong_shows.face_up)
    return meld.tiles


def with_reds(faces: Iterable[Face], reds: Iterable[Face]) -> list[Held]:
    """The first copy of each of these kinds is the red one."""
    left, held = set(reds), []
    for face in faces:
        held.append(Held(face, face in left))
        left.discard(face)
    return held


def numbered(zone: Zone, seat: int, tiles: Iterable[Held]) -> list[Key]:
    seen: Counter[Held] = Counter()
    keys = []
    for tile in tiles:
        keys.append(Key(zone, seat, tile.face, seen[tile], tile.red))
        seen[tile] += 1
    return keys
