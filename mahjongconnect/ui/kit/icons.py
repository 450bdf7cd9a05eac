"""Line icons in the theme's gold."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from mahjongconnect.assets import resource
from mahjongconnect.ui.kit.theme import PALE_GOLD

_SIZE = 24


def icon(name: str, colour: QColor | None = None) -> QIcon:
    drawing = resource("icons", "actions", f"{name}.svg").read_bytes()
    renderer = QSvgRenderer(drawing.replace(b"#000000", QColor(colour or PALE_GOLD).name().encode()))
    result = QIcon()
    for ratio in {screen.devicePixelRatio() for screen in QGuiApplication.screens()} | {2}:
        pixmap = QPixmap(QSize(_SIZE, _SIZE) * ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        faded = pixmap.copy()
        with QPainter(pixmap) as painter:
            renderer.render(painter)
        with QPainter(faded) as painter:
            painter.setOpacity(0.3)
            painter.drawPixmap(0, 0, pixmap)
        result.addPixmap(pixmap)
        result.addPixmap(faded, QIcon.Mode.Disabled)
    return result


def application_icon() -> QIcon:
    result = QIcon()
    for size in (16, 32, 48, 128):
        result.addFile(str(resource("icons", f"app-{size}.png")))
    return result
