"""What `self-test` plays the real window with."""

import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication, QGraphicsView

from mahjongconnect.ui.kit.entry import Shell

_PATIENCE_SECONDS = 60


class Failure(Exception):
    pass


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise Failure(complaint)


def require_drawing(path: Path) -> None:
    require(path.is_file() and QSvgRenderer(str(path)).isValid(), f"cannot draw {path}")


def wait_until(condition: Callable[[], object], awaited: str) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        if condition():
            return
        require(time.monotonic() < deadline, f"gave up waiting for {awaited}")
        time.sleep(0.005)


def click(view: QGraphicsView, point: QPointF) -> None:
    left = Qt.MouseButton.LeftButton
    for kind, held in (
        (QEvent.Type.MouseButtonPress, left),
        (QEvent.Type.MouseButtonRelease, Qt.MouseButton.NoButton),
    ):
        event = QMouseEvent(kind, point, view.mapToGlobal(point), left, held, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(view.viewport(), event)


def open_dialog(shell: Shell, command: str) -> None:
    shell.run(command)
    dialog = QApplication.activeModalWidget()
    require(dialog and not dialog.grab().isNull() and dialog.close(), f"{command} opened no dialog")
    wait_until(lambda: QApplication.activeModalWidget() is None, "a dialog to close")
