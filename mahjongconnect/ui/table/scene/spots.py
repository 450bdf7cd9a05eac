"""The place of every tile that a seat can see."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.hand.play import ROW_LENGTH
from mahjongconnect.games.table.hand.ruleset import RuleSet
from mahjongconnect.games.table.hand.view import ME, View
from mahjongconnect.games.table.tiles import Group, GroupShape
from mahjongconnect.ui.board.art import ASPECT, BACK, WALL
from mahjongconnect.ui.table.scene.plan import TILE_HEIGHT, TablePlan


class Zone(Enum):
    HAND = auto()
    MELD = auto()
    BONUS = auto()
    DISCARD = auto()


class Key(NamedTuple):
    """Stays the same for as long as a tile stays in its zone."""

    zone: Zone
    seat: int
    face: Face
    serial: int


class TileSpot(NamedTuple):
    key: Key
    corner: QPointF
    width: int

    @property
    def area(self) -> QRectF:
        return QRectF(self.corner.x(), self.corner.y(), self.width, self.width * ASPECT)


class _Run(NamedTuple):
    """Tiles that touch."""

    keys: Sequence[Key]
    size: float


def meld_faces(meld: Group, rules: RuleSet) -> tuple[Face, ...]:
    if meld.shape is GroupShape.KONG and meld.concealed:
        return tuple(meld.tile if up else BACK for up in rules.concealed_kong_shows.face_up)
    return meld.tiles


def hand_spots(view: View, plan: TablePlan) -> list[TileSpot]:
    """The player's own row. It keeps room for the drawn tile, so that nothing shifts under the pointer."""
    last = (BACK,) * (len(view.hand) % 3 == 1) if view.drawn is None else (view.drawn,)
    keys, standing = _keys(Zone.HAND, ME, (*view.standing, *last)), len(view.standing)
    runs = [_Run(keys[:standing], 1), _Run(keys[standing:], 1)]
    if view.me.melds:
        runs += [_Run((), 1), *_melds(view, ME, 0.68)]  # the empty run widens the gap
    row = _row(runs, plan.hand, plan.hand_tile, centred=True)
    return [spot for spot in row if (spot.key.zone, spot.key.face) != (Zone.HAND, BACK)]


def other_spots(view: View, plan: TablePlan) -> Iterator[TileSpot]:
    for seat, (info, mat) in enumerate(zip(view.seats, plan.mats, strict=True)):
        runs = [_Run(_keys(Zone.BONUS, seat, info.bonus), 0.85)] if info.bonus else []
        if seat != ME:
            concealed = _keys(Zone.HAND, seat, info.tiles or (BACK,) * info.concealed)
            runs = [_Run(concealed, 1 if info.tiles else 0.72), *_melds(view, seat, 1), *runs]
        if mat.rack_rows == 1:
            yield from _row(runs, mat.rack, plan.unit)
        else:
            upper = mat.rack.adjusted(0, 0, 0, -1.6 * plan.unit)
            yield from _row(runs[:1], upper, min(plan.unit, upper.height() / TILE_HEIGHT / runs[0].size))
            yield from _row(runs[1:], mat.rack.adjusted(0, upper.height(), 0, 0), plan.unit)
    discards = [
        Key(Zone.DISCARD, seat, tile, view.face_down + index)
        for index, (seat, tile, *_) in enumerate(view.discards)
    ]
    if view.rules.shared_discards:
        yield from _shared(discards, view.face_down, plan)
    else:
        for seat, mat in enumerate(plan.mats):
            yield from _grid([key for key in discards if key.seat == seat], mat.river, plan.discard_tile)


def shared_row(plan: TablePlan) -> QRectF:
    court = plan.court
    width = int(min(court.width() / (ROW_LENGTH + WALL), 1.3 * plan.unit))
    row = QRectF(0, 0, width * (ROW_LENGTH + WALL) + 0.5, width * TILE_HEIGHT + 0.5)
    row.moveCenter(court.center())
    return row


def _shared(discards: list[Key], face_down: int, plan: TablePlan) -> Iterator[TileSpot]:
    """The row in play, and below it the earlier ones, which a review shows face up."""
    row, court = shared_row(plan), plan.court
    in_row = (len(discards) - 1) % ROW_LENGTH + 1
    earlier = [Key(Zone.DISCARD, 0, BACK, index) for index in range(face_down)] + discards[:-in_row]
    yield from _grid(discards[-in_row:], row, row.width() / (ROW_LENGTH + WALL))
    below = QPointF(row.left(), row.bottom() + 0.25 * plan.unit)
    size = 0.5 if face_down else 1
    yield from _grid(earlier, QRectF(below, QPointF(row.right(), court.bottom())), size * row.width() / 12.2)


def _keys(zone: Zone, seat: int, faces: Sequence[Face]) -> list[Key]:
    seen: Counter[Face] = Counter()
    keys = []
    for face in faces:
        keys.append(Key(zone, seat, face, seen[face]))
        seen[face] += 1
    return keys


def _melds(view: View, seat: int, size: float) -> Iterator[_Run]:
    for index, meld in enumerate(view.seats[seat].melds):
        faces = meld_faces(meld, view.rules)
        yield _Run([Key(Zone.MELD, seat, face, 4 * index + part) for part, face in enumerate(faces)], size)


def _row(runs: Sequence[_Run], area: QRectF, unit: float, centred: bool = False) -> Iterator[TileSpot]:
    """Runs side by side on one base line, made smaller if they would not fit."""
    if not runs:
        return
    gap = 0.42
    needed = sum(len(run.keys) * run.size for run in runs) + gap * (len(runs) - 1) + WALL
    unit = min(unit, area.width() / needed)
    widths = [max(int(unit * run.size), 3) for run in runs]
    used = sum(len(run.keys) * width for run, width in zip(runs, widths, strict=True))
    x = area.left() + centred * (area.width() - used - unit * (gap * (len(runs) - 1) + WALL)) / 2
    base = area.top() + min(area.height(), (area.height() + unit * TILE_HEIGHT) / 2)
    for run, width in zip(runs, widths, strict=True):
        for key in run.keys:
            yield TileSpot(key, QPointF(round(x), round(base - width * TILE_HEIGHT)), width)
            x += width
        x += gap * unit


def _grid(keys: Sequence[Key], area: QRectF, unit: float) -> Iterator[TileSpot]:
    """In reading order, made smaller if they would not fit."""
    width = max(int(unit), 3)
    while True:
        columns = max(int(area.width() / width - WALL), 1)
        if width == 3 or (math.ceil(len(keys) / columns) * ASPECT + WALL) * width <= area.height():
            break
        width -= 1
    for index, key in enumerate(keys):
        row, column = divmod(index, columns)
        corner = QPointF(round(area.left()) + column * width, round(area.top()) + row * round(width * ASPECT))
        yield TileSpot(key, corner, width)
