"""The tables that the tiles lie on: a felt, a drawn scene or the player's own picture."""

import hashlib
from functools import lru_cache
from itertools import product

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen, QRadialGradient, QTransform
from PySide6.QtSvg import QSvgRenderer

from mahjongconnect.assets import resource
from mahjongconnect.storage.places import Places
from mahjongconnect.storage.settings import FELTS, OWN_PICTURE, Settings

# The colour in the middle and at the edge. The own picture's show if its copy has gone.
COLOURS = {
    "jade": ("#1c5f4a", "#0a2b23"),
    "midnight": ("#203f6b", "#0a1528"),
    "slate": ("#3b4249", "#15181c"),
    "plum": ("#582c50", "#211022"),
    "walnut": ("#5c3b24", "#24150c"),
    "peaks": ("#1c3c58", "#06121c"),
    "grove": ("#1b4d36", "#061812"),
    "pond": ("#17505a", "#071f29"),
    "lanterns": ("#3a2048", "#140a18"),
    "lacquer": ("#5c1c18", "#260b0c"),
    OWN_PICTURE: ("#3b4249", "#15181c"),
}
_GRAIN_SIZE = 160
_WAVE_RADIUS = 40
_PREVIEW_PIXELS = 500 * 400


def table_tint(settings: Settings) -> QColor:
    """The colour that the window takes from the table."""
    if settings.felt == OWN_PICTURE:
        from mahjongconnect.ui.board.own_picture import picture_tint

        if (tint := picture_tint(Places.of_user().own_picture)).isValid():
            return tint
    return QColor(COLOURS[settings.felt][0])


def paint_felt(painter: QPainter, area: QRectF, felt: str) -> None:
    if felt in FELTS:
        _paint_cloth(painter, area, felt)
        return
    size = painter.deviceTransform().mapRect(area).size().toSize()
    if not size.isEmpty():
        kept = _previews if size.width() * size.height() <= _PREVIEW_PIXELS else _backdrops
        painter.drawImage(area, kept(felt, size.width(), size.height()))


def forget_pictures() -> None:
    """After the own picture has changed."""
    _backdrops.cache_clear()
    _previews.cache_clear()


def _backdrop(name: str, width: int, height: int) -> QImage:
    """Fills this size, and loses what does not fit from both sides alike."""
    image = QImage(width, height, QImage.Format.Format_RGB32)
    area = QRectF(image.rect())
    with QPainter(image) as painter:
        if name != OWN_PICTURE:
            scene = QSvgRenderer(resource("scenes", f"{name}.svg").read_bytes())
            cover = QSizeF(scene.defaultSize()).scaled(
                area.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding
            )
            scene.render(painter, QRectF(area.center() - QPointF(cover.width(), cover.height()) / 2, cover))
            _paint_grain(painter, area, name)  # hides the steps in dark gradients
        elif (picture := QImage(str(Places.of_user().own_picture))).isNull():
            _paint_cloth(painter, area, name)
        else:
            shown = (
                image.size()
                .scaled(picture.size(), Qt.AspectRatioMode.KeepAspectRatio)
                .expandedTo(QSize(1, 1))
            )
            spare = picture.size() - shown
            middle = picture.copy(
                QRect(spare.width() // 2, spare.height() // 2, shown.width(), shown.height())
            )
            painter.drawImage(
                0, 0, middle.scaled(image.size(), mode=Qt.TransformationMode.SmoothTransformation)
            )
    return image


# Apart, so that a dialog full of previews does not push out the window's.
_backdrops, _previews = lru_cache(2)(_backdrop), lru_cache(24)(_backdrop)


def _paint_cloth(painter: QPainter, area: QRectF, felt: str) -> None:
    middle, edge = COLOURS[felt]
    light = QRadialGradient(0.5, 0.42, 0.82)
    light.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    light.setColorAt(0, QColor(middle))
    light.setColorAt(1, QColor(edge))
    painter.fillRect(area, light)
    if felt != "walnut" and area.height() > 8 * _WAVE_RADIUS:  # too coarse for a thumbnail
        painter.fillRect(area, _waves(middle, painter.device().devicePixelRatioF()))
    _paint_grain(painter, area, felt)


def _waves(colour: str, ratio: float) -> QBrush:
    """A damask in the colour of the table's middle, so that it shows round the edge and fades behind the tiles."""
    radius = 2 * round(_WAVE_RADIUS * ratio / 2)
    image = QImage(2 * radius, radius, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    thread = QColor(colour)
    thread.setAlpha(100)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)  # each hides those behind
        painter.setPen(QPen(thread, 1.6 * ratio))
        painter.setBrush(Qt.GlobalColor.transparent)
        for row, column, ring in product(range(-1, 5), (0, 2), (1, 0.76, 0.52, 0.28)):
            painter.drawEllipse(QPointF(column + row % 2, row / 2) * radius, ring * radius, ring * radius)
    waves = QBrush(image)
    waves.setTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
    return waves


def _paint_grain(painter: QPainter, area: QRectF, felt: str) -> None:
    noise = hashlib.shake_128(b"felt").digest(_GRAIN_SIZE**2)
    grain = QBrush(QImage(noise, _GRAIN_SIZE, _GRAIN_SIZE, QImage.Format.Format_Grayscale8).copy())
    painter.save()
    painter.setOpacity(0.022)
    if felt == "walnut":  # noise drawn out sideways looks like wood
        grain.setTransform(QTransform.fromScale(220, 2.5))
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
        painter.setOpacity(0.3)
    painter.fillRect(area, grain)
    painter.restore()
