"""The application icon: two tiles joined by a line, as SVG, PNG, ICO and ICNS."""

import struct

from lettering import character
from palette import (
    RED,
)
from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer
from svg import (
    circle,
    document,
    element,
    gradient,
    line,
    place,
    rect,
)

_PNG_SIZES = (16, 24, 32, 48, 64, 128, 256, 512)
_ICNS_KINDS = {
    b"ic11": 32,
    b"ic12": 64,
    b"ic07": 128,
    b"ic08": 256,
    b"ic13": 256,
    b"ic09": 512,
    b"ic14": 512,
    b"ic10": 1024,
}
_ROUTE = "#ffd84d"


def _felt(inset: float) -> str:
    side = 512 - 2 * inset
    return gradient("felt", (0, 0, 0, 512), "#1c8a5e", "#0a4631") + rect(
        (inset, inset, side, side), 104, "url(#felt)"
    )


def _detailed() -> str:
    tile = (
        rect((8, 22, 160, 208), 26, "#07321f")
        + rect((12, 14, 152, 204), 24, "#dd8c1f")
        + rect((5, 6, 152, 204), 23, "#dccaa0")
        + rect((0, 0, 152, 204), 22, "#fffcf2")
        + character("中", 76, 102, 112, 158, RED, 0.05)
    )
    route = "M224 142H328a32 32 0 0 1 32 32V240"
    glow = "".join(element("g", line(route, _ROUTE, width), opacity=0.07) for width in (72, 60, 48, 38))
    joined = glow + line(route, _ROUTE, 28) + line(route, "#fff8d6", 9)
    return _felt(20) + joined + place(tile, 70, 70, 1.04) + place(tile, 274, 220, 1.04)


def _tiny() -> str:
    """Every edge falls on a pixel at 16 by 16."""
    mark = circle(80, 96, 52, RED)
    tile = rect((0, 0, 160, 224), 20, "#e39424") + rect((0, 0, 160, 192), 20, "#fffcf2") + mark
    return _felt(0) + line("M192 128H384V256", _ROUTE, 64) + place(tile, 64, 64) + place(tile, 288, 224)


def _png(size: int, margin: float = 0) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    drawing = _tiny() if size < 32 else _detailed()
    drawing = place(drawing, 512 * margin, 512 * margin, 1 - 2 * margin)
    with QPainter(image) as painter:
        QSvgRenderer(document(512, 512, drawing).encode()).render(painter)
    buffer = QBuffer()
    image.save(buffer, "PNG")
    return bytes(buffer.data().data())


def _ico(pictures: dict[int, bytes]) -> bytes:
    directory = struct.pack("<HHH", 0, 1, len(pictures))
    offset = len(directory) + 16 * len(pictures)
    for size, picture in pictures.items():
        directory += struct.pack("<BBBBHHII", size % 256, size % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return directory + b"".join(pictures.values())


def _icns() -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", len(data) + 8) + data

    # Icons in the macOS Dock keep a wider margin.
    return chunk(b"icns", b"".join(chunk(kind, _png(size, 0.06)) for kind, size in _ICNS_KINDS.items()))


def app_icons() -> dict[str, bytes]:
    pictures = {size: _png(size) for size in _PNG_SIZES}
    return {
        "app.svg": document(512, 512, _detailed()).encode(),
        **{f"app-{size}.png": picture for size, picture in pictures.items()},
        "app.ico": _ico({size: picture for size, picture in pictures.items() if size <= 256}),
        "app.icns": _icns(),
    }
