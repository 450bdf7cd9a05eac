"""Line icons in the colours of the desktop theme."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer

from mahjongconnect.assets import resource

_SIZE = 24


def icon(name: str, colour: QColor | None = None) -> QIcon:
    palette = QGuiApplication.palette()
    drawing = resource("icons", "actions", f"{name}.svg").read_bytes()
    ink = QColor(colour or palette.color(QPalette.ColorGroup.Active, QPalette.ColorRole.ButtonText))
    renderer = QSvgRenderer(drawing.replace(b"#000000", ink.name().encode()))
    result = QIcon()
    for mode, opacity in ((QIcon.Mode.Normal, 0.88), (QIcon.Mode.Disabled, 0.3)):
        for size in (_SIZE, 2 * _SIZE):
            pixmap = QPixmap(size, size)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                painter.setOpacity(opacity)
                renderer.render(painter)
            result.addPixmap(pixmap, mode)
    return result


def application_icon() -> QIcon:
    result = QIcon()
    for size in (16, 32, 48, 128):
        result.addFile(str(resource("icons", f"app-{size}.png")))
    return result
