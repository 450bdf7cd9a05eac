"""One large figure on the felt: a caption, and a value, a row of pips or a draining bar."""

import math
from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from mahjongconnect.engine.clock import Clock
from mahjongconnect.ui.kit.text import tr

_GOLD, _WHITE, _GREY, _RED = "#ffd166", "#fdf6e3", "#b9c6c1", "#ff6b5e"
_UNLIT = QColor(255, 255, 255, 46)


class Pip(Enum):
    STAR = auto()
    HEART = auto()


@dataclass(frozen=True)
class Pips:
    shape: Pip
    lit: int
    count: int


@dataclass(frozen=True)
class Gauge:
    """A bar that drains by itself. Both are in seconds of the game's clock."""

    empty_at: float
    length: float

    def share(self, seconds: float) -> float:
        return min(max((self.empty_at - seconds) / self.length, 0), 1)


@dataclass(frozen=True)
class Figure:
    caption: str
    value: str  # with pips or across the top, it is only read out
    lit: bool = False  # in gold
    urgent: bool = False  # in red
    gauge: Gauge | None = None
    pips: Pips | None = None
    across: bool = False  # its gauge alone, or else its words, along the top of the felt


class FigureLabel(QLabel):
    """A label, so that screen readers find it, which paints itself."""

    def __init__(self, clock: Clock, parent: QWidget) -> None:
        super().__init__(parent)
        self.figure = Figure("", "")
        self._clock = clock
        self._swell = 0.0
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def present(self, figure: Figure) -> None:
        if figure != self.figure:
            self.figure = figure
            self.setText(tr("{caption}: {value}").format(caption=figure.caption, value=figure.value))
            self.update()

    def swell(self, progress: float) -> None:
        self._swell = math.sin(math.pi * progress) if progress < 1 else 0
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        figure, area = self.figure, QRectF(self.rect())
        high = area.height()
        colour = QColor(_RED if figure.urgent else _GOLD if figure.lit else _WHITE)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            _fill(painter, area, high / 2 if figure.across else high / 5, QColor(4, 10, 12, 120))
            if figure.across and not figure.gauge:
                self._write(
                    painter, self.text(), area.adjusted(high / 2, 0, -high / 2, 0), 0.56 * high, QColor(_GOLD)
                )
                return
            if figure.across:
                self._paint_gauge(painter, area.adjusted(2, 2, -2, -2), colour)
                return
            inner = area.adjusted(high / 8, 0, -high / 8, 0)
            caption = QRectF(inner.x(), 0.06 * high, inner.width(), 0.3 * high)
            value = QRectF(inner.x(), 0.33 * high, inner.width(), 0.58 * high)
            self._write(painter, figure.caption, caption, max(10, 0.2 * high), QColor(_GREY), bold=False)
            if figure.pips:
                paint_pips(painter, value, figure.pips)
            else:
                self._write(painter, figure.value, value, 0.5 * high * (1 + 0.25 * self._swell), colour)
            self._paint_gauge(painter, QRectF(inner.x(), 0.89 * high, inner.width(), 0.07 * high), colour)

    def _write(
        self, painter: QPainter, text: str, area: QRectF, size: float, colour: QColor, bold: bool = True
    ) -> None:
        font = QFont(self.font())
        font.setBold(bold)
        font.setPixelSize(round(size))
        if (width := QFontMetricsF(font).horizontalAdvance(text)) > area.width():
            font.setPixelSize(max(1, int(size * area.width() / width)))
        painter.setFont(font)
        painter.setPen(colour)
        painter.drawText(area, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)

    def _paint_gauge(self, painter: QPainter, track: QRectF, colour: QColor) -> None:
        if gauge := self.figure.gauge:
            drained = track.width() * (1 - gauge.share(self._clock.seconds))
            _fill(painter, track, track.height() / 2, _UNLIT)
            _fill(painter, track.adjusted(0, 0, -drained, 0), track.height() / 2, colour)


def pip_path(shape: Pip) -> QPainterPath:
    """About the origin, reaching 1 from it."""
    path = QPainterPath()
    if shape is Pip.STAR:
        corners = [(0.46 if index % 2 else 1.05, index * math.pi / 5) for index in range(11)]
        path.addPolygon([QPointF(out * math.sin(turn), 0.1 - out * math.cos(turn)) for out, turn in corners])
    else:
        path.moveTo(0, 0.9)
        path.cubicTo(-1.9, -0.3, -0.6, -1.4, 0, -0.45)
        path.cubicTo(0.6, -1.4, 1.9, -0.3, 0, 0.9)
    return path


def paint_pips(painter: QPainter, area: QRectF, pips: Pips) -> None:
    pitch = min(area.height(), area.width() / max(pips.count, 1))
    lit = QColor(_GOLD if pips.shape is Pip.STAR else _RED)
    for index in range(pips.count):
        painter.save()
        painter.translate(area.center() + QPointF((index - (pips.count - 1) / 2) * pitch, 0))
        painter.scale(0.42 * pitch, 0.42 * pitch)
        painter.fillPath(pip_path(pips.shape), lit if index < pips.lit else _UNLIT)
        painter.restore()


def _fill(painter: QPainter, area: QRectF, radius: float, colour: QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRoundedRect(area, radius, radius)
