"""Where everything lies on a table of a given size. Lengths go by `unit`, the width of a discarded tile."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSizeF

from mahjongconnect.games.table.hand.ruleset import RuleSet
from mahjongconnect.ui.board.art import ASPECT, WALL

TILE_HEIGHT = ASPECT + WALL
LIFT = 0.24  # of a raised tile, in its own widths

_PAD, _GAP, _RACK = 0.34, 0.45, 1.62
_WIDEST = 45


@dataclass(frozen=True)
class Mat:
    """One seat's part of the table."""

    area: QRectF
    plate: QRectF
    rack: QRectF  # concealed tiles, melds and bonus tiles
    river: QRectF  # discards
    rack_rows: int = 1  # with two, melds and bonus tiles have a row of their own

    def call_area(self, size: QSizeF) -> QRectF:
        """Next to the plate, whose name must stay readable."""
        area = QRectF(self.plate.topLeft(), size)
        area.moveCenter(self.plate.center())
        if self.rack.left() < self.plate.right():
            area.moveTop(self.plate.bottom() + 2)
        else:
            area.moveLeft(self.plate.right() + 6)
        return area


class TablePlan:
    """Without `controls`, as in a review, no room is kept for claims and notes. A `lesson` gets more."""

    def __init__(self, size: QSizeF, rules: RuleSet, controls: bool, lesson: bool = False) -> None:
        width, height = max(size.width(), 300), max(size.height(), 200)
        self._rules = rules
        self.lesson = lesson
        self.unit = unit = min(width / 37.4, height / (27 if lesson else 25 if controls else 20.5))
        self.text = round(min(max(0.46 * unit + 3.5, 11), 24))  # in pixels
        self._plate = max(1.5 * unit, 2.25 * self.text)
        self.hand_tile = min(width / 16.4, (2.5 if controls else 2.1) * unit)

        few = rules.players <= 3 and not rules.shared_discards  # so there is room for larger discards
        self._river_tile = unit * (1 if not few else 1.15 if rules.players == 2 else 1.3)
        self.discard_tile = min(1.4 * unit, self.hand_tile / 1.6) if few else unit  # until they must shrink

        span = min(width - 2 * _GAP * unit, _WIDEST * unit)
        left = (width - span) / 2
        self._long_river = span - max(8.4 * unit, 13.5 * self.text) - 4 * _PAD * unit if few else 18.4 * unit
        self.note_text = round(1.4 * self.text) if lesson else self.text + 1
        note = (5.2 if lesson else 2.9) * self.text if controls else _GAP * unit
        self.note = QRectF(left, height - note, span, note - 2)
        self.guide = self.note.adjusted(0, 0, -0.45 * self.note.width(), 0)
        high = self.hand_tile * TILE_HEIGHT
        self.hand = QRectF(_GAP * unit, self.note.top() - high - 3, width - 2 * _GAP * unit, high)
        strip = max(2.1 * unit, 36) if controls else 0
        self.strip = QRectF(left, self.hand.top() - LIFT * self.hand_tile - strip - 1, span, strip)
        room = QRectF(left, _GAP * unit, span, self.strip.top() - 1.6 * _GAP * unit)
        self.mats, self.wall = self._seat(room)

    def _seat(self, room: QRectF) -> tuple[list[Mat], QRectF]:
        unit, players, shared = self.unit, self._rules.players, self._rules.shared_discards
        gap, middle = _GAP * unit, room.center().x()
        long_rows = 0 if shared else 2 if players == 2 else 1
        mine = self._long(middle, long_rows, rack=False)
        mine = _moved(mine, room.bottom() - mine.area.height())
        if players in (2, 4):
            far = [self._long(middle, long_rows, rack=True)]
        else:
            count = players - 3
            width = min(
                (room.width() - (count - 1) * gap) / max(count, 1), (14 if count > 2 else 15.5) * unit
            )
            lefts = [middle + (count / 2 - index) * (width + gap) - width - gap / 2 for index in range(count)]
            far = [self._card(left, width, 0 if shared else 1) for left in lefts]
        far = [_moved(mat, room.top()) for mat in far]
        top = far[0].area.bottom() + gap if far else room.top()
        band = QRectF(room.left(), top, room.width(), mine.area.top() - gap - top)

        sides, clear = [], band.width()
        if players > 2:
            width = min(
                (band.width() - 2 * gap) * (0.28 if shared else 0.31 if players == 4 else 1 / 3), 14 * unit
            )
            rows = 0 if shared else {3: 4, 4: 2, 5: 1, 6: 1}[players]
            while rows > 2 and self._card(0, width, rows, 2).area.height() > band.height():
                rows -= 1
            cards = [
                self._card(left, width, rows, 2 if players <= 4 else 1)
                for left in (band.right() - width, band.left())
            ]
            sides = [_moved(card, band.center().y() - card.area.height() / 2) for card in cards]
            clear -= 2 * (width + gap)
        wide = min(clear - gap, band.height() * (2.2 if shared or players == 2 else 1.55))
        wall = QRectF(0, 0, wide, min(band.height(), wide))
        wall.moveCenter(band.center())
        return [mine, *sides[:1], *far, *sides[1:]], wall

    def _card(self, left: float, width: float, rows: int, rack_rows: int = 1) -> Mat:
        """The plate, with the rack and the discards below it."""
        pad = _PAD * self.unit
        plate = QRectF(left + pad, 0.6 * pad, width - 2 * pad, self._plate)
        rack = QRectF(plate.left(), plate.bottom() + 0.4 * pad, plate.width(), _RACK * self.unit)
        rack.setHeight(rack.height() + (rack_rows - 1) * 1.25 * self.unit)
        river = QRectF(plate.left(), rack.bottom() + 0.4 * pad * bool(rows), plate.width(), self._rows(rows))
        return Mat(
            QRectF(left, 0, width, river.bottom() + pad * (1 if rows else 0.5)), plate, rack, river, rack_rows
        )

    def _long(self, middle: float, rows: int, rack: bool) -> Mat:
        """The plate, with the rack and the discards beside it."""
        unit, pad = self.unit, _PAD * self.unit
        bonus = 0 if rack or not self._rules.bonus_tiles else 4 * unit  # the player's own lie here
        tiles = self._long_river if rows else 15.4 * unit * rack
        plate = QRectF(0, 0, max(8.4 * unit, 13.5 * self.text), self._plate)
        width = plate.width() + tiles + bonus + (4 if tiles or bonus else 2) * pad
        inside = _RACK * unit * rack + self._rows(rows) + 0.3 * pad * bool(rack and rows)
        area = QRectF(middle - width / 2, 0, width, max(inside, self._plate) + 1.6 * pad)
        plate.moveTo(area.left() + pad, (area.height() - plate.height()) / 2)
        left, top = plate.right() + 2 * pad, (area.height() - inside) / 2
        river = QRectF(left, top + inside - self._rows(rows), tiles, self._rows(rows))
        if rack:
            return Mat(area, plate, QRectF(left, top, tiles, _RACK * unit), river)
        return Mat(
            area, plate, QRectF(left + tiles, area.center().y() - 0.7 * unit, bonus, 1.5 * unit), river
        )

    def _rows(self, rows: int) -> float:
        return (rows * ASPECT + WALL) * self._river_tile + 1 if rows else 0

    @property
    def wall_depth(self) -> float:
        return min(0.66 * self.unit, self.wall.height() / 11)

    @property
    def court(self) -> QRectF:
        """The space that the wall encloses."""
        inset = self.wall_depth + 0.42 * self.unit
        return self.wall.adjusted(inset, inset + 0.5 * self.wall_depth, -inset, -inset)


def _moved(mat: Mat, down: float) -> Mat:
    area, plate, rack, river = (
        part.translated(0, down) for part in (mat.area, mat.plate, mat.rack, mat.river)
    )
    return Mat(area, plate, rack, river, mat.rack_rows)
