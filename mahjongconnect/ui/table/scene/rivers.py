"""Where the discards lie: in rows of six before each seat, or in one shared row."""

import math
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF

from mahjongconnect.games.table.hand.play import ROW_LENGTH
from mahjongconnect.games.table.hand.view import ME, View
from mahjongconnect.ui.board.art import ASPECT, BACK
from mahjongconnect.ui.table.scene.lanes import Lane, Side
from mahjongconnect.ui.table.scene.plan import ROW, Place, TablePlan
from mahjongconnect.ui.table.scene.poses import Stance
from mahjongconnect.ui.table.scene.spots import Key, TileSpot, Zone

_BETWEEN_SIXES = 0.4


def discard_spots(view: View, plan: TablePlan) -> list[TileSpot]:
    """With those that were taken, which keep their place except in a shared row."""
    keys = [Key(Zone.DISCARD, each.seat, each.tile, at, each.red) for at, each in enumerate(view.thrown)]
    if view.rules.shared_discards:
        return list(_shared([key for key in keys if view.thrown[key.serial].taken_by is None], view, plan))
    spots: list[TileSpot] = []
    for seat, place in enumerate(plan.places):
        own = [key for key in keys if key.seat == seat]
        lane, spill = _room_for(len(own), place, plan.unit)
        spots += _river(own, _styles(own, view, place.side), lane, spill, plan.unit)
    return spots


def shared_row(plan: TablePlan) -> QRectF:
    """Between the centre and the player."""
    width = int(min((plan.court.width() - plan.unit) / ROW_LENGTH, 1.4 * plan.unit))
    row = QRectF(0, 0, width * ROW_LENGTH, round(width * ASPECT))
    row.moveCenter(plan.places[ME].river.area.center())
    return row


def _room_for(count: int, place: Place, unit: int) -> tuple[Lane, int]:
    """A very long river gets longer rows before it gets smaller tiles."""
    lane = place.river
    rows, columns = round(lane.depth / (ASPECT * unit)), int(lane.length / unit + 0.01)
    if count <= rows * columns + place.spill or not place.widening:
        return lane, place.spill
    more = min(math.ceil(count / rows) - columns, place.widening) * unit / 2
    return lane._replace(area=lane.area.adjusted(-more, 0, more, 0)), 0


def _styles(keys: Sequence[Key], view: View, side: Side) -> list[Stance]:
    """The discard that declared a ready hand lies sideways, or the next one if that was taken."""
    styles, owed = [], False
    for discard in (view.thrown[key.serial] for key in keys):
        owed |= discard.declares
        sideways = owed and discard.taken_by is None
        owed &= not sideways
        turn = side.turn if not sideways else 0 if side.flank else -90
        styles.append(Stance(turn, shaded=discard.from_draw and bool(view.rules.deposit)))
    return styles


def _river(
    keys: Sequence[Key], styles: Sequence[Stance], lane: Lane, spill: int, unit: int
) -> Iterator[TileSpot]:
    """The last row runs on; and if that is not enough, the tiles are made smaller."""
    for width in range(unit, 2, -1):
        high = round(width * ASPECT)
        rows, columns = max(int((lane.depth + 2) / high), 1), int(lane.length / width + 0.01)
        if len(keys) <= rows * columns + spill * (width == unit):
            break
    along = 0.0
    for index, (key, style) in enumerate(zip(keys, styles, strict=True)):
        row = min(index // columns, rows - 1)
        column = index - row * columns
        if column == 0:
            along = 0
        elif column == ROW and columns == 2 * ROW and width == unit:
            along += round(_BETWEEN_SIXES * unit)
        length, depth = (width, high) if style.turn == lane.side.turn else (high, width)
        yield TileSpot.at(key, lane.box(along, row * high + (high - depth) // 2, length, depth), width, style)
        along += length


def _shared(keys: list[Key], view: View, plan: TablePlan) -> Iterator[TileSpot]:
    """The row in play, and beyond the centre the earlier ones, which a review shows face up."""
    row, down = shared_row(plan), view.face_down
    first = max(len(keys) - ((len(keys) - down - 1) % ROW_LENGTH + 1), 0) if len(keys) > down else down
    playing, earlier = keys[first:], [key._replace(face=BACK) for key in keys[:down]] + keys[down:first]
    yield from _river(
        playing, [Stance()] * len(playing), Lane(row, Side.NEAR), 0, int(row.width() / ROW_LENGTH)
    )
    court, gap, width = plan.court, 0.4 * plan.unit, int(plan.unit * (0.62 if down else 0.9))
    heap = QRectF(0, court.top() + gap, min(2 * ROW_LENGTH * width, court.width() - 2 * gap), 0)
    heap.moveLeft(court.center().x() - heap.width() / 2)
    heap.setBottom(plan.centre.top() - gap)
    if heap.height() < plan.unit:  # three seats have nobody across, and the centre lies there
        heap = QRectF(court.left() + gap, plan.centre.top(), 0, plan.centre.height())
        heap.setRight(plan.centre.left() - gap)
    yield from _river(earlier, [Stance()] * len(earlier), Lane(heap, Side.NEAR), 0, max(width, 3))
