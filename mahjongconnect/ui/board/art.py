"""Tile pictures, rendered from SVG once for each size and pixel ratio."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QPixmap, QTransform
from PySide6.QtSvg import QSvgRenderer

from mahjongconnect.assets import resource
from mahjongconnect.core.tiles import GARDEN, Face, drawing_name
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.kit.words import face_name, tile_words

BACK = -1  # stands for a face, wherever a tile lies face down

# The drawings' own units, and the same as shares of a face's width.
_FACE = QRectF(0, 0, 300, 400)
_BODY = QRectF(0, 0, 342, 442)
_RADIUS = 30
_NAME_SIZE, _NAME_BASELINE = 46, 78
ASPECT = _FACE.height() / _FACE.width()
WALL = (_BODY.width() - _FACE.width()) / _FACE.width()
_SHADOW_BEFORE, _SHADOW_AFTER, _HALO = 0.06, 0.24, 0.25
_RIM = 19
_OLD_IVORY = "#f0e2c2"  # multiplied into a blocked face, so that it mellows and its ink stays strong


class Mark(Enum):
    """Each differs from the others in shape as well as in colour."""

    GOLDEN = auto()  # a challenge's target
    HOVER = auto()
    TWIN = auto()
    BLOCKER = auto()
    HINT = auto()
    SELECTED = auto()
    CURSOR = auto()


@dataclass(frozen=True)
class Look:
    tile_set: str = "traditional"
    indices: bool = True
    garden_style: str = "symbols"
    language: str = ""  # the garden tiles carry their names, and the winds their initials

    @classmethod
    def of(cls, settings: Settings, garden_style: str = "symbols") -> "Look":
        return cls(settings.tile_set, settings.corner_indices, garden_style, settings.language)


class TileArt:
    """Lengths are in the widget's pixels, rounded so that they fall on whole pixels of the screen."""

    def __init__(self, look: Look, width: float, ratio: float) -> None:
        self.look = look
        self.ratio = ratio
        self.width = max(int(width * ratio), 3) / ratio
        self.height = self.snap(self.width * ASPECT)
        self.wall = self.snap(self.width * WALL)
        self.margin = self.snap(self.width * _SHADOW_BEFORE)  # how far into `tile` the face begins
        self.halo_margin = self.snap(self.width * _HALO)
        self._pixmaps: dict[object, QPixmap] = {}

    def snap(self, length: float) -> float:
        return round(length * self.ratio) / self.ratio

    def plain(self, face: Face) -> QPixmap:
        """A tile with no shadow, its face at the top left."""
        if (key := ("plain", face)) not in self._pixmaps:
            self._pixmaps[key] = self._paint_plain(face)
        return self._pixmaps[key]

    def tile(self, face: Face, dim: bool = False) -> QPixmap:
        """A tile on its shadow."""
        if (key := (face, dim)) not in self._pixmaps:
            body = self._paint_plain(face)
            if dim:
                with self._painter(body) as painter:
                    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
                    painter.fillPath(_rounded(_FACE.adjusted(2, 2, -2, -2)), QColor(_OLD_IVORY))
            self._pixmaps[key] = pixmap = self._shadow().copy()
            with QPainter(pixmap) as painter:
                painter.drawPixmap(QPointF(self.margin, self.margin), body)
        return self._pixmaps[key]

    def halo(self) -> QPixmap:
        """The coloured rim and the shade that show above and left of a raised layer.

        The face begins `halo_margin` in.
        """
        if "halo" not in self._pixmaps:
            self._pixmaps["halo"] = pixmap = self._canvas(self.halo_margin)
            with self._painter(pixmap, self.halo_margin) as painter:
                rim = _FACE.adjusted(-_RIM, -_RIM, 0, 0)
                painter.setPen(Qt.PenStyle.NoPen)
                for ring in range(1, 9):
                    painter.setBrush(QColor(50, 22, 0, 38 - 4 * ring))
                    out = 5.0 * ring
                    painter.drawRoundedRect(rim.adjusted(-out, -out, 0, 0), _RADIUS + out, _RADIUS + out)
                _drawing(self.look.tile_set, "rim").render(painter, rim)
        return self._pixmaps["halo"]

    def marks(self, marks: frozenset[Mark]) -> QPixmap:
        """An overlay for a face."""
        if marks not in self._pixmaps:
            self._pixmaps[marks] = pixmap = self._canvas(0)
            with self._painter(pixmap) as painter:
                for mark in Mark:
                    if mark in marks:
                        _paint_mark(painter, mark)
        return self._pixmaps[marks]

    def _paint_plain(self, face: Face) -> QPixmap:
        if face == BACK:
            return self._body("back")
        pixmap, look = self._body("body").copy(), self.look
        folder = ("garden", look.garden_style) if face in GARDEN else (look.tile_set, _variant(look))
        with self._painter(pixmap) as painter:
            if face in GARDEN and look.garden_style == "symbols":
                _paint_name(painter, face_name(face))  # at the top, which higher layers do not hide
            _drawing(*folder, drawing_name(face, tile_words.wind_initials)).render(painter, _FACE)
        return pixmap

    def _body(self, name: str) -> QPixmap:
        if name not in self._pixmaps:
            self._pixmaps[name] = pixmap = self._canvas(self.wall + 1)
            with self._painter(pixmap) as painter:
                _drawing(self.look.tile_set, name).render(painter, _BODY)
        return self._pixmaps[name]

    def _shadow(self) -> QPixmap:
        """Faint rings stand in for a blur. Most falls to the lower right, where later tiles cover it."""
        if "shadow" not in self._pixmaps:
            self._pixmaps["shadow"] = pixmap = self._canvas(
                self.margin + self.wall + self.width * _SHADOW_AFTER
            )
            with self._painter(pixmap, self.margin) as painter:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setClipPath(_beyond_the_walls())
                for ring in range(1, 13):
                    painter.setBrush(QColor(30, 14, 0, 31 - 2 * ring))
                    before, after = 34 - 3.6 * ring, 5.6 * ring
                    painter.drawRoundedRect(
                        _BODY.adjusted(before, before, after, after), 40 + after, 40 + after
                    )
        return self._pixmaps["shadow"]

    def _canvas(self, extra: float) -> QPixmap:
        pixmap = QPixmap(round((self.width + extra) * self.ratio), round((self.height + extra) * self.ratio))
        pixmap.setDevicePixelRatio(self.ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        return pixmap

    def _painter(self, pixmap: QPixmap, margin: float = 0) -> QPainter:
        """Paints in the drawings' units."""
        painter = QPainter(pixmap)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(margin, margin)
        painter.scale(self.width / _FACE.width(), self.height / _FACE.height())
        return painter


def _rounded(area: QRectF) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(area, _RADIUS, _RADIUS)
    return path


def _beyond_the_walls() -> QPainterPath:
    """Where a shadow may fall without staining the walls of the tiles before it in the same layer."""
    corners = ((-40, -40), (250, -40), (500, 210), (500, 600), (210, 600), (-40, 350))
    path = QPainterPath()
    path.addPolygon([QPointF(x, y) for x, y in corners])
    return path


def _variant(look: Look) -> str:
    return "indexed" if look.indices else "plain"


@lru_cache(maxsize=128)
def _drawing(*parts: str) -> QSvgRenderer:
    return QSvgRenderer(resource("tiles", *parts).with_suffix(".svg").read_bytes())


def _paint_name(painter: QPainter, name: str) -> None:
    font, letters = QFont(), QPainterPath()
    font.setStyleHint(QFont.StyleHint.Serif)
    font.setFamilies(["Georgia", "serif"])
    font.setBold(True)
    font.setPixelSize(_NAME_SIZE)
    letters.addText(0, 0, font, name)
    ink = letters.boundingRect()
    squeeze = min(1, (_FACE.width() - 72) / max(ink.width(), 1))
    place = QTransform().translate(_FACE.center().x(), _NAME_BASELINE).scale(squeeze, 1)
    painter.fillPath(place.translate(-ink.center().x(), 0).map(letters), QColor("#14296b"))


def _paint_mark(painter: QPainter, mark: Mark) -> None:
    def frame(colour: str, width: float, inset: float = 0, dashes: tuple[float, ...] = ()) -> None:
        pen = QPen(QColor(colour), width, c=Qt.PenCapStyle.FlatCap)
        if dashes:
            pen.setDashPattern(dashes)
        edge, outline = inset + width / 2, QPainterPath()
        outline.addRoundedRect(
            _FACE.adjusted(edge, edge, -edge, -edge), max(_RADIUS - edge, 8), max(_RADIUS - edge, 8)
        )
        painter.strokePath(outline, pen)

    def wash(colour: str) -> None:
        painter.fillPath(_rounded(_FACE), QColor(colour))

    match mark:
        case Mark.GOLDEN:
            wash("#78ffb400")
            frame("#b87400", 14)
            painter.setPen(QPen(QColor("#5c3600"), 8))
            painter.setBrush(QColor("#fff0b0"))
            rays = ((0, -50), (14, -14), (50, 0), (14, 14), (0, 50), (-14, 14), (-50, 0), (-14, -14))
            painter.drawPolygon([QPointF(240 + x, 340 + y) for x, y in rays])
        case Mark.HOVER:
            wash("#1a3c8cff")
            frame("#b0286ad6", 7)
        case Mark.SELECTED:
            wash("#263c8cff")
            frame("#0a4fd0", 20)
        case Mark.HINT:
            wash("#34ffd21e")
            frame("#ffd21e", 20)
            frame("#7a3c00", 20, dashes=(2.2, 1.2))
        case Mark.TWIN:
            wash("#3012d6b0")
            frame("#003b46", 10)
            frame("#003b46", 9, 20)
        case Mark.BLOCKER:
            wash("#2cff3020")
            frame("#c01616", 14)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor("#c01616"))
            painter.drawEllipse(QPointF(212, 56), 48, 48)
            painter.setPen(QPen(Qt.GlobalColor.white, 14, c=Qt.PenCapStyle.RoundCap))
            painter.drawLines([QPointF(194, 38), QPointF(230, 74), QPointF(230, 38), QPointF(194, 74)])
        case Mark.CURSOR:
            corners = QPainterPath()
            for x, inward in ((15, 1), (285, -1)):
                for y, downward in ((15, 1), (385, -1)):
                    corners.moveTo(x + 70 * inward, y)
                    corners.lineTo(x, y)
                    corners.lineTo(x, y + 70 * downward)
            for colour, width in (("#ffffff", 30), ("#b0128e", 20)):
                painter.strokePath(
                    corners,
                    QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin),
                )
