"""Builds the application and runs its window."""

import os
import signal
import sys
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from mahjongconnect import __version__
from mahjongconnect.core.errors import InputError
from mahjongconnect.engine.opening import Opening
from mahjongconnect.engine.services import Services
from mahjongconnect.ui.kit.icons import application_icon
from mahjongconnect.ui.kit.text import explain
from mahjongconnect.ui.shell.errors import report_error
from mahjongconnect.ui.shell.language import Language
from mahjongconnect.ui.shell.window import MainWindow


class Application(QApplication):
    file_opened = Signal(object)  # macOS hands over a double-clicked file as an event

    def __init__(self) -> None:
        if sys.platform == "linux" and not any(
            map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
        ):
            raise InputError(
                "There is no screen to open the window on: DISPLAY and WAYLAND_DISPLAY are not set."
            )
        super().__init__(["mahjongconnect"])
        self.setApplicationName("mahjongconnect")
        self.setApplicationDisplayName("Mahjong Connect")
        self.setApplicationVersion(__version__)
        self.setDesktopFileName("mahjongconnect")
        self.setWindowIcon(application_icon())
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # every move is saved, so Ctrl+C may simply end it

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit([Path(event.file())])
        return super().event(event)


def open_window(services: Services, opening: Opening | None = None) -> MainWindow:
    Language(services.preferences)
    window = MainWindow(services)
    window.show()
    window.begin_first(opening)
    return window


def run_window(
    services: Services, opening: Opening | None = None, complaint: InputError | None = None
) -> int:
    application = Application()
    window = open_window(services, opening)
    sys.excepthook = partial(report_error, window)
    application.file_opened.connect(window.files.open)
    if complaint:
        window.banners.notify(explain(complaint))
    status = application.exec()
    window.save()
    return status
