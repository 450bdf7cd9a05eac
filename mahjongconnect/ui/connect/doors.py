"""Journey and Arcade as cards, for Home and for New Connect."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from mahjongconnect.core.tiles import CIRCLES, DRAGONS
from mahjongconnect.engine.connect.progress import arcade_top_ten, journey_progress
from mahjongconnect.engine.services import Services
from mahjongconnect.games.connect.arcade import PACES
from mahjongconnect.games.connect.journey import LEVEL_COUNT, MOST_STARS, chapter_of
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.board.picture import Placed
from mahjongconnect.ui.board.still import paint_tiles
from mahjongconnect.ui.connect.journey.landscape import paint_landscape
from mahjongconnect.ui.connect.journey.stars import paint_stars, stars_text
from mahjongconnect.ui.kit.home_cards import HomeCard
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.widgets import label
from mahjongconnect.ui.kit.words import number
from mahjongconnect.ui.puzzle.figures import Pip, Pips, paint_pips

ARCADE_COLOUR = "#53308f"
_ARCADE_TILES = (Placed(DRAGONS[1], 0, 0), Placed(CIRCLES[0], 1, 0), Placed(DRAGONS[1], 3, 0))


def journey_card(services: Services) -> HomeCard:
    progress = journey_progress(services.statistics)
    text = stars_text(progress.total) if progress.stars else trn("{n} level", "{n} levels", LEVEL_COUNT)
    return HomeCard(
        tr("Journey"), text, partial(paint_journey, chapter_of(progress.next_level or LEVEL_COUNT))
    )


def arcade_card(services: Services) -> HomeCard:
    scores = [run.result.score for pace in PACES for run in arcade_top_ten(services.statistics, pace)]
    text = tr("Best score {score}").format(score=number(max(scores))) if scores else tr("Beat the time bar")
    return HomeCard(tr("Arcade"), text, partial(paint_arcade, services.preferences.settings), ARCADE_COLOUR)


def paint_journey(chapter: int, painter: QPainter, area: QRectF) -> None:
    paint_landscape(chapter, painter, area)
    stars = QRectF(0, 0, min(0.7 * area.width(), 1.2 * area.height()), 1)
    stars.moveCenter(area.center() + QPointF(0, 0.08 * area.height()))
    paint_stars(painter, stars, MOST_STARS)


def paint_arcade(settings: Settings, painter: QPainter, area: QRectF) -> None:
    wide, high = min(0.8 * area.width(), 1.7 * area.height()), area.height()
    bar = QRectF(area.center().x() - wide / 2, area.top() + 0.12 * high, wide, 0.1 * high)
    heat = QLinearGradient(bar.topLeft(), bar.topRight())
    for stop, colour in ((0, "#ff5a3c"), (0.66, "#ffd166"), (0.67, "#50000000")):
        heat.setColorAt(stop, QColor(colour))
    track = QPainterPath()
    track.addRoundedRect(bar, bar.height() / 2, bar.height() / 2)
    painter.fillPath(track, heat)
    paint_pips(painter, QRectF(bar.x(), area.top() + 0.77 * high, wide, 0.19 * high), Pips(Pip.HEART, 3, 3))
    tiles = QRectF(bar.x(), area.top() + 0.24 * high, wide, 0.55 * high)
    paint_tiles(settings, _ARCADE_TILES, painter, tiles)


class CardPicture(QWidget):
    def __init__(self, card: HomeCard) -> None:
        super().__init__()
        self._card = card

    def paintEvent(self, event: QPaintEvent) -> None:
        area, outline = QRectF(self.rect()), QPainterPath()
        outline.addRoundedRect(area, 8, 8)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(outline, QColor(self._card.colour))
            painter.setClipPath(outline)
            self._card.picture(painter, area)


class ModeButton(QPushButton):
    def __init__(self, card: HomeCard) -> None:
        super().__init__()
        self.setObjectName("card")
        self.setAutoDefault(False)
        self.setAccessibleName(card.title)
        self.setAccessibleDescription(card.text)
        self.setMinimumSize(240, 68)
        picture, title, text = CardPicture(card), label(card.title, scale=1.15, bold=True), label(card.text)
        picture.setFixedSize(84, 54)
        title.setObjectName("title")
        text.setObjectName("caption")
        words, row = QVBoxLayout(), QHBoxLayout(self)
        words.setSpacing(0)
        words.addWidget(title, alignment=Qt.AlignmentFlag.AlignBottom)
        words.addWidget(text, alignment=Qt.AlignmentFlag.AlignTop)
        row.setContentsMargins(7, 7, 7, 7)
        row.setSpacing(10)
        row.addWidget(picture)
        row.addLayout(words, 1)
