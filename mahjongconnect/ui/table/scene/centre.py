"""The centre of the table: round, winds, scores, tiles left, indicators, counters and deposits."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.hand.view import View
from mahjongconnect.ui.board.art import WALL, TileArt
from mahjongconnect.ui.kit.text import trn
from mahjongconnect.ui.kit.words import number
from mahjongconnect.ui.table.scene.lanes import Side
from mahjongconnect.ui.table.scene.paint import (
    FAINT,
    GOLD,
    INK,
    LEFT,
    ON_GOLD,
    RIGHT,
    fill,
    paint_die,
    paint_emblem,
    text_width,
    write,
)
from mahjongconnect.ui.table.scene.plan import TILE_HEIGHT, TablePlan
from mahjongconnect.ui.table.scene.plates import Plate, paint_stick, paint_wind
from mahjongconnect.ui.table.words.names import hand_number, round_title


class Figures(NamedTuple):
    """All that the centre shows, so that it is painted again only when some of this changes."""

    plates: Sequence[Plate]
    scores: tuple[int, ...]
    round: str
    hand: str
    left: int
    dice: tuple[int, ...]
    indicators: tuple[Face, ...]
    sticks: tuple[int, int] | None  # deposits and counters, where the rules have them

    @classmethod
    def of(cls, view: View, plates: Sequence[Plate]) -> "Figures":
        return cls(
            plates,
            tuple(seat.score for seat in view.seats),
            round_title(view),
            hand_number(view),
            view.wall.drawable,
            view.dice,
            view.indicators,
            (view.deposits, view.counters) if view.rules.deposit or view.counters else None,
        )


def middle_of(plan: TablePlan) -> QRectF:
    """Within the scores."""
    across, down = 3.7 * plan.text, _line(plan) + 0.2 * plan.unit
    return plan.centre.adjusted(across + 0.3 * plan.unit, down, -across - 0.3 * plan.unit, -down)


def indicator_area(plan: TablePlan) -> QRectF:
    middle = middle_of(plan)
    return middle.adjusted(0.5 * middle.width(), 0, 0, 0)


def paint_centre(painter: QPainter, plan: TablePlan, figures: Figures, art: Callable[[int], TileArt]) -> None:
    area, unit, text = plan.centre, plan.unit, plan.text
    shade = QLinearGradient(area.topLeft(), area.bottomLeft())
    shade.setStops([(0, QColor("#22303a")), (1, QColor("#0c1317"))])
    fill(painter, area.translated(0, 2), QColor(0, 0, 0, 90), 0.3 * unit)
    painter.setBrush(shade)
    painter.setPen(QPen(QColor("#b8934e"), 1.3))
    painter.drawRoundedRect(area, 0.3 * unit, 0.3 * unit)
    chips = [_paint_seat(painter, plan, figures, seat) for seat in range(len(figures.plates))]

    left = QRectF(area.left() + 0.3 * unit, chips[0].top(), 0, chips[0].height())
    left.setRight(chips[0].left() - 4)
    right = left.translated(area.right() - 0.3 * unit - left.right(), 0)
    write(painter, left, figures.round, 0.9 * text, GOLD, LEFT, bold=True)
    write(painter, right, figures.hand, 0.9 * text, GOLD, RIGHT, bold=True)
    for corner, sticks in zip((left, right), figures.sticks or (), strict=False):
        row = QRectF(0, area.top() + 0.12 * unit, 4.2 * text, corner.height())
        row.moveLeft(corner.left() if corner is left else corner.right() - row.width())
        paint_stick(
            painter,
            QRectF(row.left(), row.center().y() - 0.2 * text, 2.2 * text, 0.42 * text),
            counter=corner is right,
        )
        write(
            painter,
            row.adjusted(2.5 * text, 0, 0, 0),
            f"×{sticks}",
            0.9 * text,
            INK if sticks else FAINT,
            LEFT,
        )

    count, beside = middle_of(plan), indicator_area(plan)
    if figures.indicators or figures.dice:
        count.setRight(beside.left() - 2)
    if figures.indicators:
        _paint_indicators(painter, beside, figures.indicators, unit, art)
    elif figures.dice:
        paint_dice(painter, beside, figures.dice, 0.75 * unit)
    large = min(count.height() - 0.75 * text, 1.5 * unit)
    figure = QRectF(count.left(), count.center().y() - (large + 0.9 * text) / 2, count.width(), large)
    write(painter, figure, str(figures.left), large, INK, bold=True)
    words = trn("tile left", "tiles left", figures.left)
    write(
        painter,
        QRectF(figure.left(), figure.bottom(), figure.width(), 0.9 * text),
        words,
        max(0.8 * text, 10),
        FAINT,
    )


def paint_dice(painter: QPainter, area: QRectF, dice: Sequence[int], largest: float) -> None:
    side = min(0.8 * area.height(), largest, area.width() / (1.25 * len(dice)))
    left = area.center().x() - (1.25 * len(dice) - 0.25) * side / 2
    for index, value in enumerate(dice):
        paint_die(
            painter, QRectF(left + 1.25 * side * index, area.center().y() - side / 2, side, side), value
        )


def _line(plan: TablePlan) -> float:
    return 1.25 * plan.text


def _paint_seat(painter: QPainter, plan: TablePlan, figures: Figures, seat: int) -> QRectF:
    """Its wind or emblem and its score, at its own edge: gold while it is in turn."""
    area, text, line, edge = plan.centre, plan.text, _line(plan), 0.12 * plan.unit
    place, plate, score = plan.places[seat], figures.plates[seat], number(figures.scores[seat])
    if place.side.flank:
        chip = QRectF(area.left() + edge, area.center().y() - line, 3.7 * text, 2 * line)
        if place.side is Side.RIGHT:
            chip.moveRight(area.right() - edge)
        badge = QRectF(chip.center().x() - line / 2, chip.top(), line, line)
        words = chip.adjusted(2, line, -2, 0)
        stick = QRectF(0, 0, 0.42 * text, 0.7 * min(area.height(), 4 * plan.unit))
        stick.moveCenter(QPointF(area.left() if place.side is Side.LEFT else area.right(), area.center().y()))
    else:
        chip = QRectF(0, 0, line + max(text_width(score, text, True), text) + 0.8 * text, line)
        middle = area.center().x() + 0.75 * (place.river.area.center().x() - area.center().x())
        reach = (area.width() - chip.width()) / 2 - 2 * edge
        middle = min(max(middle, area.center().x() - reach), area.center().x() + reach)
        near = place.side is Side.NEAR
        chip.moveCenter(
            QPointF(middle, area.bottom() - edge - line / 2 if near else area.top() + edge + line / 2)
        )
        badge, words = QRectF(chip.left(), chip.top(), line, line), chip.adjusted(line, 0, -2, 0)
        stick = QRectF(0, 0, 2.6 * plan.unit, 0.42 * text)
        stick.moveCenter(QPointF(middle, area.bottom() + 1 if near else area.top() - 1))
    if plate.turn:
        fill(painter, chip, GOLD, line / 2)
    badge.adjust(1, 1, -1, -1)
    if plate.wind is None:
        paint_emblem(painter, badge, plate.emblem)
    else:
        paint_wind(painter, badge, plate)
    write(painter, words, score, text, ON_GOLD if plate.turn else INK, bold=True)
    if plate.declared:
        paint_stick(painter, stick)
    return chip


def _paint_indicators(
    painter: QPainter, area: QRectF, faces: Sequence[Face], unit: float, art: Callable[[int], TileArt]
) -> None:
    tiles = art(max(int(min((area.height() + 4) / TILE_HEIGHT, area.width() / (len(faces) + WALL), unit)), 3))
    left = tiles.snap(area.center().x() - (len(faces) + WALL) * tiles.width / 2)
    top = tiles.snap(area.center().y() - (tiles.height + tiles.wall) / 2)
    for index, face in enumerate(faces):
        painter.drawPixmap(QPointF(left + index * tiles.width, top), tiles.plain(face))
