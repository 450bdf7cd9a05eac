"""Where everything lies on a table of a given size. Lengths go by `unit`, the width of a discarded tile.

From the middle outwards come the centre, each seat's river of discards, the wall, the racks and the rim.
"""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from mahjongconnect.games.table.hand.ruleset import RuleSet
from mahjongconnect.ui.board.art import ASPECT, WALL
from mahjongconnect.ui.table.scene.lanes import Lane, Side

TILE_HEIGHT = ASPECT + WALL
LIFT = 0.17  # of a raised tile, in its own widths
ROW = 6  # discards
RACK_TILE = 0.88  # a tile in another seat's meld

_RIM, _RACK, _BESIDE, _FAR_PLATE = 0.52, RACK_TILE * ASPECT, 3.3, 1.45
_WALL_ACROSS, _WALL_BESIDE = 0.8, 1.3  # with the felt on both sides of it
_HAND_TILES = 14.9  # with the gap before the drawn one
_NEAR, _RIGHT, _FAR, _LEFT = Side


class Seating(NamedTuple):
    sides: tuple[Side, ...]
    rows: int  # of each river
    centre: QSizeF  # at the least


_SEATINGS = {
    2: Seating((_NEAR, _FAR), 3, QSizeF(12, 2.8)),
    3: Seating((_NEAR, _RIGHT, _LEFT), 3, QSizeF(8.6, 6)),
    4: Seating((_NEAR, _RIGHT, _FAR, _LEFT), 3, QSizeF(9.2, 2.8)),
    5: Seating((_NEAR, _RIGHT, _FAR, _FAR, _LEFT), 3, QSizeF(13.6, 2.8)),
    6: Seating((_NEAR, _RIGHT, _FAR, _FAR, _FAR, _LEFT), 2, QSizeF(10, 4.4)),
}


class Place(NamedTuple):
    """One seat's part of the table."""

    plate: QRectF  # emblem and name
    rack: Lane  # concealed tiles, and melds at its right-hand end
    river: Lane
    spill: int  # how many more discards the last row has room for
    widening: int  # and how many more every row has, when that is not enough
    voice: QPointF  # where its calls are shown

    @property
    def side(self) -> Side:
        return self.rack.side


class TablePlan:
    """Without `controls`, as in a review, no room is kept for claims and notes. A `lesson` gets more."""

    def __init__(self, size: QSizeF, rules: RuleSet, controls: bool, lesson: bool = False) -> None:
        width, height = max(size.width(), 300), max(size.height(), 200)
        self.lesson = lesson
        self._sides, self._rows, least = _SEATINGS[rules.players]
        far, flanks = self._sides.count(_FAR), _LEFT in self._sides
        river, hand = self._rows * ASPECT + 2 * WALL, 1.95 if controls else 1.6
        above = _RIM + (_RACK + 0.1 if far else 0.2) + _FAR_PLATE * (far > 1) + _WALL_ACROSS
        below = _WALL_ACROSS + (0.5 if controls else 0.3) + hand * ASPECT
        beside = _BESIDE + _RIM + _RACK * flanks + _WALL_BESIDE
        tall = above + river * (2 if far else 1) + least.height() + below
        wide = 2 * beside + max(least.width() + 2 * (river if flanks else 1.5), far * (ROW + 0.9))
        rail = max(0.066 * height, 38) * (1.9 if lesson else 1) if controls else 0.03 * height
        self.unit = unit = max(int(min(width / wide, (height - rail) / tall)), 6)
        self.text = round(min(max(0.4 * unit + 2, 11), 24))  # in pixels
        self.note_text = max(round(1.3 * self.text), 16) if lesson else self.text + 1

        # What is left over goes to the middle, and then to the felt round it.
        spare_x, spare_y = width / unit - wide, (height - rail) / unit - tall
        more_x, more_y = min(0.3 * spare_x, 2.6), min(spare_y, max(6.2 - least.height(), 0))
        self._flank_rows = self._rows + (spare_x - more_x > 2 * ASPECT + 1)
        spare_x -= more_x + 2 * ASPECT * (self._flank_rows - self._rows)
        air_x, air_y = min(0.2 * spare_x, 1.5), min((spare_y - more_y) / 2, 1.5)
        outside = (_BESIDE + spare_x / 2 - air_x) * unit
        top = (spare_y - more_y - 2 * air_y) * unit / 2

        self.rail = QRectF(0, height - rail, width, rail)
        self.table = QRectF(outside, top, width - 2 * outside, height - top)
        self.rim = _RIM * unit
        self.hand_tile = min((hand + air_y / 4) * unit, (self.table.width() + 0.2 * unit) / _HAND_TILES)
        span = min(self.table.width(), 15.6 * self.hand_tile)
        high = self.hand_tile * ASPECT
        self.hand = QRectF((width - span) / 2, self.rail.top() - high - 0.25 * unit, span, high)
        inset = (beside - _BESIDE + air_x) * unit
        self.court = QRectF(
            QPointF(self.table.left() + inset, top + (above + air_y) * unit),
            QPointF(self.table.right() - inset, self.rail.top() - (below + air_y) * unit),
        )
        self.centre = QRectF(0, 0, (least.width() + more_x) * unit, (least.height() + more_y) * unit)
        self.centre.moveCenter(self.court.center())
        self.centre.moveBottom(self.court.bottom() - river * unit)
        self.wall = self.court.adjusted(  # the line along its middle
            -0.68 * unit, -0.3 * unit, 0.68 * unit, 0.5 * unit
        )

        claims = max(1.25 * unit, 32)
        self.strip = QRectF(self.wall.left(), self.hand.top() - claims - 1, self.wall.width(), claims)
        self.note = self.rail.adjusted(max(outside - 2 * unit, 0) + 4, 0.2 * unit, 0, -1)
        self.note.setRight(width - self.note.left())
        self.guide, self.note_by_guide = QRectF(self.note), QRectF(self.note)
        if lesson:  # its card leaves no width to share
            self.guide.setHeight(self.note.height() / 2)
            self.note_by_guide.setTop(self.guide.bottom())
        else:
            self.guide.setWidth(0.55 * self.note.width())
            self.note_by_guide.setLeft(self.guide.right())
        self._column = min(outside - 0.1 * unit, 4.2 * unit)
        self.places = [self._place(seat) for seat in range(rules.players)]
        mine = self.places[0].plate
        self.own_bonus = QRectF(mine.left(), mine.top() - 3 * unit, mine.width(), 2.8 * unit)
        self.corner = mine.translated(width - mine.right() - mine.left(), 0)  # opposite the player's plate

    def _place(self, seat: int) -> Place:
        side = self._sides[seat]
        return self._near() if side is _NEAR else self._flank(side) if side.flank else self._far(seat)

    def _river_across(self, middle: float, side: Side) -> Lane:
        unit = self.unit
        length = (2 * ROW + 0.4 if len(self._sides) == 2 else ROW) * unit
        area = QRectF(middle - length / 2, 0, length, self._rows * ASPECT * unit)
        if side is _NEAR:
            area.moveTop(self.centre.bottom() + WALL * unit)
        else:
            area.moveBottom(self.centre.top() - 1.6 * WALL * unit)
        return Lane(area, side)

    def _near(self) -> Place:
        unit, river = self.unit, self._river_across(self.centre.center().x(), _NEAR)
        high = max(2.1 * unit, 36) + 2.6 * self.text
        plate = QRectF(self.table.left() - self._column - 1, self.rail.top() - high - 2, self._column, high)
        voice = QPointF(self.centre.center().x(), self.court.bottom() - 0.4 * unit)
        return Place(plate, Lane(self.hand, _NEAR), river, self._spill(river), self._widening, voice)

    def _far(self, seat: int) -> Place:
        unit, count, index = self.unit, self._sides.count(_FAR), seat - self._sides.index(_FAR)
        offset, middle = (count - 1) / 2 - index, self.centre.center().x()
        apart = (self.court.width() if count > 2 else self.centre.width() + 0.6 * unit) / count
        river = self._river_across(middle + offset * min(apart, 9 * unit), _FAR)
        inner = self.table.width() - 2 * self.rim - 0.4 * unit
        rack = QRectF(0, self.table.top() + self.rim, 0, _RACK * unit)
        if count == 1:
            reach = inner / 2 - (_RACK + 0.3) * unit
            plate = QRectF(middle + min(reach - 4.5 * unit, 6.6 * unit), self.table.top() + 2, 0, 1.75 * unit)
            plate.setRight(min(middle + reach, plate.left() + 6 * unit))
            rack.setLeft(middle - min(reach, 10.5 * unit))
            rack.setRight(plate.left() - 0.4 * unit)
        else:
            rack.setWidth(inner / count - 0.7 * unit)
            rack.translate(middle + offset * inner / count - rack.width() / 2, _FAR_PLATE * unit)
            plate = QRectF(
                rack.center().x() - 2.6 * unit, self.table.top() + 1, 5.2 * unit, _FAR_PLATE * unit
            )
        voice = QPointF(middle + offset * inner / count, self.court.top() + 0.5 * unit)
        spill, widening = (self._spill(river), self._widening) if count == 1 else (0, 0)
        return Place(plate, Lane(rack, _FAR), river, spill, widening, voice)

    def _flank(self, side: Side) -> Place:
        unit, table, centre, far = self.unit, self.table, self.centre, self._sides.count(_FAR)
        top = table.top() + self.rim + (0.3 + (_FAR_PLATE + _RACK + 0.2) * (far > 1)) * unit
        rack = QRectF(table.left() + self.rim, top, _RACK * unit, self.hand.top() - 0.9 * unit - top)
        river = QRectF(0, centre.center().y() - ROW * unit / 2, self._flank_rows * ASPECT * unit, ROW * unit)
        river.moveRight(centre.left() - 1.6 * WALL * unit)
        if far > 2:  # clear of the rivers across the table
            river.moveTop(max(river.top(), centre.top() + WALL * unit))
        high = max(2.6 * unit, 40) + 3.9 * self.text
        plate = QRectF(table.left() - self._column - 1, centre.center().y() - 0.6 * high, self._column, high)
        voice = QPointF(self.wall.left() + unit, centre.center().y())
        if side is _RIGHT:
            for area in (rack, river, plate):
                area.moveLeft(2 * centre.center().x() - area.right())
            rack.translate(-WALL * unit, 0)
            river.translate(-0.6 * WALL * unit, 0)
            voice.setX(2 * centre.center().x() - voice.x())
        return Place(plate, Lane(rack, side), Lane(river, side), 2 if far == 1 else 0, 0, voice)

    @property
    def _widening(self) -> int:
        return 0 if len(self._sides) == 2 else int(self.centre.width() / self.unit - 0.4) - ROW

    def _spill(self, river: Lane) -> int:
        """As far as the rivers at the sides, whose own last rows may run on."""
        reach = self.court.width() if len(self._sides) < 4 else self.centre.width() + 4 * ASPECT * self.unit
        return 0 if len(self._sides) == 6 else int((reach - river.length) / 2 / self.unit - 0.7)
