"""The guide's strip above the hand."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from mahjongconnect.games.table.guide import Outlook
from mahjongconnect.ui.board.art import TileArt
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.words import dotted
from mahjongconnect.ui.table.scene.paint import FAINT, GOLD, INK, LEFT, fill, font, write
from mahjongconnect.ui.table.scene.plan import TILE_HEIGHT, TablePlan

_BACKWARD = "#ffa896"
_WIN_WORDS = 11  # the room beside a winning tile, in heights of the lettering


def paint_guide(
    painter: QPainter,
    plan: TablePlan,
    strip: QRectF,
    art: Callable[[int], TileArt],
    head: str,
    detail: str,
    outlook: Outlook | None,
    backward: bool,
) -> None:
    """Two lines, and beside them the tiles that would help."""
    strip, text, small = strip.adjusted(0, 1, 0, -1), plan.text, max(0.82 * plan.text, 10)
    pad = 0.8 * text
    words = max(
        QFontMetricsF(font(text, True)).horizontalAdvance(head),
        QFontMetricsF(font(small)).horizontalAdvance(detail),
    )
    draws, wins = (outlook.draws, outlook.wins) if outlook else ((), ())
    words = min(words + 2, 0.45 * strip.width() if draws else strip.width() - 2 * pad)
    room = (strip.width() - words - 3 * pad) / max(len(draws), 1)
    tile = (strip.height() - 6) / TILE_HEIGHT
    if wins:
        pitch = min(room, 1.3 * tile + _WIN_WORDS * small)
        tile = min(tile, 0.4 * pitch)
    else:
        pitch = min(room, 1.25 * tile + 1.6 * small)
        tile = min(tile, (pitch - 0.65 * small) / 1.2)
    high = strip.height() if detail else 2 * text
    area = QRectF(0, 0, words + 2 * pad + (pad / 2 + pitch * len(draws) if draws else 0), high)
    area.moveCenter(strip.center())
    fill(painter, area, QColor(4, 10, 12, 130), 0.26 * area.height())

    def two_lines(left: float, width: float, upper: str, lower: str, pixels: float) -> None:
        half = QRectF(left, area.center().y() - (1.25 if lower else 0.68) * text, width, 1.35 * text)
        write(painter, half, upper, pixels, _BACKWARD if backward else GOLD, LEFT, bold=True)
        write(painter, half.translated(0, 1.2 * text), lower, small, FAINT, LEFT)

    two_lines(area.left() + pad, words, head, detail, text)
    tiles = art(max(int(tile), 3))
    for index, draw in enumerate(draws):
        left = tiles.snap(area.left() + words + 2 * pad + index * pitch)
        painter.setOpacity(1 if draw.unseen else 0.45)
        painter.drawPixmap(
            QPointF(left, tiles.snap(area.center().y() - (tiles.height + tiles.wall) / 2)),
            tiles.plain(draw.tile),
        )
        left, width = left + tiles.width + tiles.wall + 2, pitch - tiles.width - tiles.wall - 4
        count = f"×{draw.unseen}" if width > 1.2 * small else str(draw.unseen)
        unseen = trn("{n} left", "{n} left", draw.unseen)
        if not wins:
            write(painter, QRectF(left, area.top(), width + 4, area.height()), count, small, INK, LEFT)
        elif width > 8 * small:
            win = wins[index]
            upper = dotted(unseen, trn("{n} point", "{n} points", win.claimed))
            two_lines(left + 2, width - 2, upper, tr("{total} if drawn").format(total=win.self_drawn), small)
        else:
            two_lines(left, width, str(wins[index].claimed), unseen if width > 3 * small else count, small)
