"""Each chapter's landscape: a sky, ridges fading into mist, and what stands on them."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QRadialGradient

from mahjongconnect.core.rng import Rng
from mahjongconnect.ui.connect.journey import motifs

_RIDGES = 6


@dataclass(frozen=True)
class Country:
    zenith: str
    horizon: str
    far: str  # the ridges go from this colour to `near`
    near: str
    sun: tuple[float, float]  # as shares of the area
    motifs: tuple[motifs.Motif, ...]
    steep: float = 1.0
    night: bool = False
    sea: bool = False  # the near ridges are waves


_COUNTRIES = (
    Country(
        "#5f9fc4",
        "#ffe0c8",
        "#a3c4b4",
        "#17513a",
        (0.2, 0.12),
        (motifs.blossom, motifs.blossom, motifs.pine),
        0.7,
    ),
    Country("#6d8a96", "#efe6c6", "#aab5a0", "#24402f", (0.74, 0.11), (motifs.cairn, motifs.bamboo)),
    Country(
        "#2c6f93",
        "#d2f1ea",
        "#7fb8bd",
        "#0d3c46",
        (0.4, 0.09),
        (motifs.waterfall, motifs.pine, motifs.pine),
        1.6,
    ),
    Country(
        "#b5654a",
        "#ffdf9e",
        "#dba468",
        "#4d2718",
        (0.3, 0.16),
        (motifs.maple, motifs.kite, motifs.maple),
        0.8,
    ),
    Country("#54498f", "#ffb896", "#a581a6", "#0f3057", (0.56, 0.19), (motifs.junk,), 0.9, sea=True),
    Country(
        "#170f33",
        "#a1485a",
        "#6b3460",
        "#1c0f29",
        (0.16, 0.1),
        (motifs.lantern, motifs.lantern, motifs.pagoda),
        night=True,
    ),
    Country(
        "#06182b",
        "#2f8f8b",
        "#27717a",
        "#061f30",
        (0.8, 0.1),
        (motifs.junk, motifs.lantern),
        1.3,
        night=True,
        sea=True,
    ),
    Country(
        "#243a7a",
        "#ffd9a8",
        "#b9b4d6",
        "#262d59",
        (0.5, 0.13),
        (motifs.cloud, motifs.cloud, motifs.pagoda),
        2.0,
    ),
)


def paint_landscape(chapter: int, painter: QPainter, area: QRectF) -> None:
    country, rng = _COUNTRIES[chapter - 1], Rng("landscape", chapter)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.translate(area.topLeft())
    painter.scale(area.height(), area.height())
    width = area.width() / area.height()
    _paint_sky(painter, country, width, rng)
    for ridge in range(_RIDGES):
        _paint_ridge(painter, country, width, ridge, Rng("ridge", chapter, ridge))
    painter.restore()


def _paint_sky(painter: QPainter, country: Country, width: float, rng: Rng) -> None:
    sky, sun = QLinearGradient(0, 0, 0, 0.32), QPointF(country.sun[0] * width, country.sun[1])
    sky.setColorAt(0, QColor(country.zenith))
    sky.setColorAt(1, QColor(country.horizon))
    painter.fillRect(QRectF(0, 0, width, 1), sky)
    for _ in range(90 * country.night):
        painter.setBrush(QColor(255, 255, 255, 60 + rng.below(160)))
        painter.drawEllipse(QPointF(width * _share(rng), 0.26 * _share(rng)), 0.002, 0.002)
    glow = QRadialGradient(sun, 0.3)
    for stop, alpha in ((0, 255), (0.17, 255), (0.18, 90), (1, 0)):
        glow.setColorAt(stop, QColor(255, 246, 214, alpha))
    painter.fillRect(QRectF(0, 0, width, 1), glow)


def _paint_ridge(painter: QPainter, country: Country, width: float, ridge: int, rng: Rng) -> None:
    nearness = ridge / (_RIDGES - 1)
    level, waves = 0.27 + 0.66 * nearness**1.25, country.sea and ridge > 1
    height = (
        _waves(level, nearness, rng)
        if waves
        else _hills(level, country.steep * (0.12 - 0.06 * nearness), rng)
    )
    ink = _mixed(QColor(country.far), QColor(country.near), nearness**0.7)
    outline = QPainterPath(QPointF(0, 1))
    for step in range(401):
        outline.lineTo(width * step / 400, height(width * step / 400))
    outline.lineTo(width, 1)
    mist = QLinearGradient(0, level - 0.08, 0, level + 0.2)
    mist.setColorAt(0, ink)
    mist.setColorAt(1, _mixed(ink, QColor(country.horizon), 0.4 * (1 - nearness)))
    painter.fillPath(outline, mist)
    count = 0 if ridge < 1 + country.sea else math.ceil(width * (1.3 if country.sea else 3))
    for index in range(count):
        x, size = (
            width * (index + _share(rng)) / count,
            (0.035 + 0.075 * nearness) * (0.8 + 0.5 * _share(rng)),
        )
        painter.save()
        painter.translate(x, height(x) + 0.1 * size)
        painter.scale(size, size)
        painter.setBrush(ink.darker(135))
        rng.choice(country.motifs)(painter, rng)
        painter.restore()


def _hills(level: float, rise: float, rng: Rng) -> Callable[[float], float]:
    swells = [(pitch * (0.8 + 0.4 * _share(rng)), math.tau * _share(rng)) for pitch in (2.6, 6.5, 15, 34)]
    return lambda x: (
        level
        - rise
        * sum(
            (0.62 - abs(math.sin(pitch * x + phase)) ** 1.4) / 2.4**octave
            for octave, (pitch, phase) in enumerate(swells)
        )
    )


def _waves(level: float, nearness: float, rng: Rng) -> Callable[[float], float]:
    phase = _share(rng)
    return lambda x: level + 0.03 * nearness * abs(math.sin(9 * x / nearness + math.tau * phase))


def _share(rng: Rng) -> float:
    return rng.below(1000) / 1000


def _mixed(first: QColor, second: QColor, share: float) -> QColor:
    channels = (QColor.redF, QColor.greenF, QColor.blueF)
    red, green, blue = (of(first) + share * (of(second) - of(first)) for of in channels)
    return QColor.fromRgbF(red, green, blue)
