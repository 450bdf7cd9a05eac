"""A card as a button: its picture above its words, or beside them."""

from dataclasses import replace
from html import escape

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPaintEvent, QPixmap, QRadialGradient

from mahjongconnect.engine.dailies import Award
from mahjongconnect.ui.home.painting import CENTRE, PaintedButton
from mahjongconnect.ui.kit.daily_words import award_text
from mahjongconnect.ui.kit.home_cards import HomeCard
from mahjongconnect.ui.kit.medals import medal_name, paint_medal
from mahjongconnect.ui.kit.theme import GOLD, MUTED, ON_GOLD, PALE_GOLD
from mahjongconnect.ui.kit.words import dotted, percent

LYING_HEIGHT = 58
_TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop


class CardButton(PaintedButton):
    def __init__(self, card: HomeCard, upright: bool = False) -> None:
        super().__init__()
        self.card = card
        self._upright = upright
        self.lines = 1  # of text under the title
        self._picture = QPixmap()
        self._name = dotted(card.tag, card.title)
        self.setText(self._name.replace("&", "&&"))
        self.setAccessibleDescription(card.text + ("" if card.share is None else f", {percent(card.share)}"))
        self.setToolTip(f"<nobr><b>{escape(card.title)}</b></nobr><br>{escape(card.text)}")

    def sizeHint(self) -> QSize:
        return QSize(280, LYING_HEIGHT + 8)

    def minimumSizeHint(self) -> QSize:
        return QSize(240, 52)

    def lines_needed(self, width: float) -> int:
        font = self.font()
        font.setPixelSize(11)
        return 1 if QFontMetricsF(font).horizontalAdvance(self.card.text) <= width - 20 else 2

    def paintEvent(self, event: QPaintEvent) -> None:
        unit, (picture, words) = self.unit, self.areas()
        with QPainter(self) as painter:
            self.paint_ground(painter)
            painter.drawPixmap(0, 0, self._pictured(picture))
            title = QRectF(words.x(), words.y(), words.width(), 20 * unit)
            self.write(
                painter,
                self.card.title if self._upright else self._name,
                title,
                14.5 if self._upright else 13,
                PALE_GOLD,
                bold=True,
            )
            text = QRectF(title.bottomLeft(), words.bottomRight())
            self.write(painter, self.card.text, text, 11.5, MUTED, align=_TOP_LEFT)
            if self.card.share is not None:
                self._paint_bar(painter, self.card.share, picture, words)
            if self.card.tag and self._upright:
                self._paint_tag(painter)
            self.paint_badge(painter, picture)
            self.paint_frame(painter)

    def paint_badge(self, painter: QPainter, picture: QRectF) -> None:
        """Over the picture."""

    def areas(self) -> tuple[QRectF, QRectF]:
        """The picture's and the words'."""
        unit, width, height = self.unit, self.width(), self.height()
        high, pad = (20 + 16.5 * self.lines) * unit, 10 * unit
        if self._upright:
            top = round(height - high - 11 * unit)
            return QRectF(0, 0, width, top), QRectF(pad, top + 5 * unit, width - 2 * pad, high)
        left, bar = round(min(1.3 * height, 0.33 * width)), 8 * unit * (self.card.share is not None)
        return QRectF(0, 0, left, height), QRectF(
            left + pad, (height - high - bar) / 2, width - left - 2 * pad, high
        )

    def _paint_tag(self, painter: QPainter) -> None:
        font, unit, tag = self.font(), self.unit, QPainterPath()
        font.setBold(True)
        font.setPixelSize(round(10 * unit))
        area = QRectF(0, 0, QFontMetricsF(font).horizontalAdvance(self.card.tag) + 18 * unit, 18 * unit)
        tag.addRoundedRect(area.adjusted(-20, -20, 0, 0), 7 * unit, 7 * unit)
        painter.fillPath(tag.intersected(self.outline()), QColor(GOLD))
        self.write(painter, self.card.tag, area, 10, ON_GOLD, True, CENTRE)

    def _paint_bar(self, painter: QPainter, share: float, picture: QRectF, words: QRectF) -> None:
        thick = 4 * self.unit
        top = picture.bottom() - thick / 2 if self._upright else words.bottom() + thick / 2
        for length, colour in ((1, QColor("#4a5552")), (share, QColor(GOLD))):
            bar = QPainterPath()
            bar.addRoundedRect(
                words.x(), top, max(thick, length * words.width()), thick, thick / 2, thick / 2
            )
            painter.fillPath(bar, colour)

    def _pictured(self, area: QRectF) -> QPixmap:
        """Painted when first seen at each size."""
        ratio = self.devicePixelRatioF()
        if self._picture.size() != (size := area.size().toSize() * ratio):
            self._picture, scene = QPixmap(size), QPixmap(size)
            for pixmap in (self._picture, scene):
                pixmap.setDevicePixelRatio(ratio)
                pixmap.fill(Qt.GlobalColor.transparent)
            glow = QRadialGradient(QPointF(0.5, 0.35), 0.85)
            glow.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
            glow.setColorAt(0, QColor(self.card.colour))
            glow.setColorAt(1, QColor(self.card.colour).darker(260))
            with QPainter(scene) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.fillRect(area, glow)
                self.card.picture(painter, area)
            with QPainter(self._picture) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.fillPath(self.outline(), Qt.GlobalColor.black)
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
                painter.drawPixmap(0, 0, scene)
        return self._picture


class DailyButton(CardButton):
    def __init__(self, card: HomeCard, award: Award | None, upright: bool = False) -> None:
        super().__init__(replace(card, text=award_text(award), share=None) if award else card, upright)
        self.medal = award.medal if award else None
        self.setAccessibleDescription(f"{self.accessibleDescription()}. {medal_name(self.medal)}")

    def paint_badge(self, painter: QPainter, picture: QRectF) -> None:
        if self.medal:
            side = 46 * self.unit
            badge = QRectF(0, 0, side, side)
            middle = picture.bottom() - 0.42 * side if self._upright else picture.center().y()
            badge.moveCenter(QPointF(self.width() - 0.65 * side, middle))
            paint_medal(painter, badge, self.medal)
