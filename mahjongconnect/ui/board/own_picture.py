"""The player's own picture for the table. The game keeps a copy: upright, no larger than it needs, and dimmed."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QColor, QColorSpace, QImage, QImageReader, QImageWriter, QPainter

from mahjongconnect.core.errors import InputError
from mahjongconnect.storage.files import MEGABYTE, read_file, write_atomically

FORMATS = ("jpeg", "png", "bmp")  # those that every build can read
MOST_BYTES = 50 * MEGABYTE
MOST_MEGAPIXELS = 64  # Qt decodes no more than 256 MB
KEPT_SIDE = 3840
BRIGHTEST = 104  # of 255: the grey that nineteen twentieths of the copy stay under

_TINT = "Tint"


def keep_picture(source: Path, copy: Path) -> None:
    """Raises InputError or, if the copy cannot be written, OSError. Either leaves an earlier copy as it was."""
    picture = _dimmed(_decoded(source))
    picture.setText(_TINT, _shrunk(picture, 1).pixelColor(0, 0).name())
    stored = QBuffer()
    writer = QImageWriter(stored, b"jpeg")
    writer.setQuality(93)
    writer.write(picture)
    write_atomically(copy, bytes(stored.data().data()))


def picture_tint(copy: Path) -> QColor:
    """Its mean colour, read without decoding it. Not valid if the copy is missing or damaged."""
    return QColor(QImageReader(str(copy)).text(_TINT))


def _decoded(source: Path) -> QImage:
    content = QBuffer()
    content.setData(data := read_file(source, MOST_BYTES))
    reader = QImageReader(content)
    if reader.format().toStdString() not in FORMATS:
        raise InputError("{name} is not a JPEG, PNG or BMP picture.", name=source.name)
    size = reader.size()
    if size.width() * size.height() > MOST_MEGAPIXELS * 1_000_000:
        raise InputError(
            "{name} is {width} × {height} pixels, and a picture may have {limit} million at most.",
            name=source.name,
            width=size.width(),
            height=size.height(),
            limit=MOST_MEGAPIXELS,
        )
    if max(size.width(), size.height()) > KEPT_SIDE:
        kept = size.scaled(KEPT_SIDE, KEPT_SIDE, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(kept.expandedTo(QSize(1, 1)))
    reader.setAutoTransform(True)
    if _is_cut_short(data) or (picture := reader.read()).isNull():
        raise InputError("{name} is damaged, and cannot be read as a picture.", name=source.name)
    if picture.colorSpace().isValid():
        picture.convertToColorSpace(
            QColorSpace(QColorSpace.NamedColorSpace.SRgb), QImage.Format.Format_ARGB32
        )
    return picture


def _is_cut_short(data: bytes) -> bool:
    """Qt reads half a JPEG or BMP without complaint, and makes the rest grey or black."""
    if data.startswith(b"BM"):
        return len(data) < int.from_bytes(data[2:6], "little")
    at = 2
    while b"\xff\xe0" <= data[at : at + 2] <= b"\xff\xef":  # notes, and a whole thumbnail
        at += 2 + int.from_bytes(data[at + 2 : at + 4], "big")
    return data.startswith(b"\xff\xd8") and data.find(b"\xff\xd9", at) < 0


def _dimmed(picture: QImage) -> QImage:
    """So that pale tiles, routes and lettering stand out. Nothing else of the original, such as its place, is kept."""
    picture.setDevicePixelRatio(1)
    result = QImage(picture.size(), QImage.Format.Format_RGB32)
    result.fill(QColor("#303438"))
    with QPainter(result) as painter:
        painter.drawImage(0, 0, picture)
    greys = _shrunk(result, 40).convertToFormat(QImage.Format.Format_Grayscale8)
    bright = sorted(bytes(greys.constBits()))[40 * 38]
    with QPainter(result) as painter:
        painter.setOpacity(1 - BRIGHTEST / max(bright, BRIGHTEST))
        painter.fillRect(result.rect(), Qt.GlobalColor.black)
    return result


def _shrunk(picture: QImage, side: int) -> QImage:
    return picture.scaled(side, side, mode=Qt.TransformationMode.SmoothTransformation)
