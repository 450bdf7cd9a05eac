"""One chapter of the map: its levels as tiles, along a trail that climbs through the landscape."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QKeyEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPixmap,
    QRadialGradient,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractButton, QWidget

from mahjongconnect.games.connect.journey import CHAPTER_LENGTH, Progress, chapter_of, levels_of
from mahjongconnect.ui.connect.journey.landscape import paint_landscape
from mahjongconnect.ui.connect.journey.stars import paint_stars, stars_text
from mahjongconnect.ui.connect.names import level_title
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.theme import GOLD

_IN_A_ROW = 5
_ROUND = Qt.PenCapStyle.RoundCap


class LevelButton(QAbstractButton):
    """Face up once the level is open."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.ordinal, self.stars, self.is_open, self.chosen = 0, 0, False, False
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def present(self, ordinal: int, progress: Progress, chosen: bool) -> None:
        self.ordinal, self.chosen = ordinal, chosen
        self.stars, self.is_open = progress.stars.get(ordinal, 0), progress.is_open(ordinal)
        self.setText(f"{level_title(ordinal)}, {stars_text(self.stars) if self.is_open else tr('Locked')}")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if chosen else Qt.FocusPolicy.NoFocus)
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            super().keyPressEvent(event)
        else:
            event.ignore()  # the trail knows where an arrow leads

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.translate(QRectF(self.rect()).center())
            painter.scale(self.height() / 100, self.height() / 100)
            if self.chosen:
                glow = QRadialGradient(QPointF(), 50)
                glow.setColorAt(0.45, QColor(255, 214, 110, 235))
                glow.setColorAt(1, QColor(255, 214, 110, 0))
                painter.fillRect(QRectF(-50, -50, 100, 100), glow)
            scale = 1.1 if self.chosen or self.underMouse() else 1 if self.is_open else 0.82
            painter.scale(scale, scale)
            self._paint_tile(painter)
            if self.is_open:
                paint_stars(painter, QRectF(-31, 20, 62, 22), self.stars)

    def _paint_tile(self, painter: QPainter) -> None:
        face = QRectF(-24, -33, 45, 56)
        colours = ("#1f7a5c", "#fdf6e3") if self.is_open else ("#cfc8b2", "#1c5f4a")
        for shift, colour in ((8, "#46000000"), (4.5, colours[0]), (0, colours[1])):
            painter.setBrush(QColor(colour))
            painter.drawRoundedRect(face.translated(0.7 * shift, shift), 7, 7)
        if self.chosen:
            painter.setPen(QPen(QColor("#b36b00" if self.hasFocus() else GOLD), 3))
            painter.drawRoundedRect(face, 7, 7)
        font = QFont(self.font())
        font.setBold(True)
        font.setPixelSize(18 if not self.is_open or self.ordinal > 99 else 26)
        painter.setFont(font)
        painter.setPen(QColor("#dcece4" if not self.is_open else "#1b2a4e" if self.stars else "#c0271f"))
        painter.drawText(
            face.adjusted(0, 0, 0, 0 if self.is_open else -22),
            Qt.AlignmentFlag.AlignCenter,
            str(self.ordinal),
        )
        if not self.is_open:
            painter.setPen(QPen(QColor("#9cc7b5"), 2.2))
            painter.drawRoundedRect(QRectF(-5.5, -2, 8, 14), 4, 4)
            painter.fillRect(QRectF(-9, 5, 15, 11), QColor("#9cc7b5"))


class Trail(QWidget):
    picked = Signal(int)  # by a click
    stepped = Signal(int)  # to this level, by a key; it may be in another chapter, or in none

    def __init__(self) -> None:
        super().__init__()
        self.buttons = [LevelButton(self) for _ in range(CHAPTER_LENGTH)]
        self._chosen = 1
        self._walked = 0  # how many of the chapter's levels the lit trail reaches
        self._backdrop: tuple[object, QPixmap] = (None, QPixmap())
        self.setMinimumSize(480, 240)
        for each in self.buttons:
            each.clicked.connect(self._pick)

    def present(self, chosen: int, progress: Progress) -> None:
        self._chosen, levels = chosen, levels_of(chapter_of(chosen))
        had_focus = any(each.hasFocus() for each in self.buttons)
        self._walked = next(
            (index + 1 for index in reversed(range(len(levels))) if levels[index] - 1 in progress.stars), 0
        )
        for each, ordinal in zip(self.buttons, levels, strict=True):
            each.present(ordinal, progress, ordinal == chosen)
        self.setFocusProxy(self.buttons[levels.index(chosen)])
        if had_focus:
            self.setFocus()
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row, place = divmod((self._chosen - 1) % CHAPTER_LENGTH, _IN_A_ROW)
        onward = -1 if row % 2 else 1
        steps: dict[int, int] = {
            Qt.Key.Key_Right: onward,
            Qt.Key.Key_Left: -onward,
            Qt.Key.Key_Up: 2 * (_IN_A_ROW - place) - 1,
            Qt.Key.Key_Down: -2 * place - 1,
            Qt.Key.Key_PageDown: CHAPTER_LENGTH,
            Qt.Key.Key_PageUp: -CHAPTER_LENGTH,
        }
        if event.key() in steps:
            self.stepped.emit(self._chosen + steps[event.key()])
        else:
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = round(min(self.height() / 3.5, self.width() / 6.5))
        for index, each in enumerate(self.buttons):
            each.resize(side, side)
            each.move((self._spot(index) - QPointF(side, side) / 2).toPoint())

    def paintEvent(self, event: QPaintEvent) -> None:
        side, whole = self.buttons[0].height(), self._path(CHAPTER_LENGTH + 1)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._landscape())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.strokePath(whole, QPen(QColor(12, 16, 22, 90), 0.15 * side, c=_ROUND))
            dots = QPen(QColor(255, 246, 222, 220), 0.055 * side, c=_ROUND)
            dots.setDashPattern([0.01, 2.3])
            painter.strokePath(whole, dots)
            painter.strokePath(self._path(self._walked), QPen(QColor(GOLD), 0.075 * side, c=_ROUND))

    def _pick(self) -> None:
        sender = self.sender()
        assert isinstance(sender, LevelButton)
        self.picked.emit(sender.ordinal)

    def _spot(self, index: int) -> QPointF:
        """Before the first level and after the last, the trail leaves the picture."""
        if not 0 <= index < CHAPTER_LENGTH:
            return (
                QPointF(-20, 0.93 * self.height())
                if index < 0
                else QPointF(self.width() + 20, 0.2 * self.height())
            )
        row, place = divmod(index, _IN_A_ROW)
        column = _IN_A_ROW - 1 - place if row % 2 else place
        sway = 0.03 * math.sin(1.9 * index) * (0 < place < _IN_A_ROW - 1)
        across = 0.5 + (column - 2) * (0.178 - 0.01 * row)
        return QPointF(across * self.width(), (0.84 - 0.27 * row - 0.008 * place + sway) * self.height())

    def _path(self, count: int) -> QPainterPath:
        path = QPainterPath(self._spot(-1))
        for index in range(count):
            start, end = self._spot(index - 1), self._spot(index)
            if index in (_IN_A_ROW, 2 * _IN_A_ROW):  # a hairpin bend
                out = QPointF((0.14 if index == _IN_A_ROW else -0.14) * self.width(), 0)
                path.cubicTo(start + out, end + out, end)
            else:
                half = QPointF((end.x() - start.x()) / 2, 0)
                path.cubicTo(start + half, end - half, end)
        return path

    def _landscape(self) -> QPixmap:
        chapter, ratio = chapter_of(self._chosen), self.devicePixelRatioF()
        if self._backdrop[0] != (key := (chapter, self.size(), ratio)):
            picture = QPixmap(self.size() * ratio)
            picture.setDevicePixelRatio(ratio)
            with QPainter(picture) as painter:
                paint_landscape(chapter, painter, QRectF(self.rect()))
            self._backdrop = key, picture
        return self._backdrop[1]
