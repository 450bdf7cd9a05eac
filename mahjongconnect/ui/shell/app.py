"""Builds the application and runs its window."""

import gc
import locale
import os
import signal
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from mahjongconnect import __version__
from mahjongconnect.core.errors import InputError
from mahjongconnect.engine.instance import Instance
from mahjongconnect.engine.opening import Opening
from mahjongconnect.engine.services import Services
from mahjongconnect.ui.kit.icons import application_icon
from mahjongconnect.ui.kit.text import explain
from mahjongconnect.ui.shell.errors import report_error
from mahjongconnect.ui.shell.input_method import reach_fcitx_through_ibus
from mahjongconnect.ui.shell.language import Language
from mahjongconnect.ui.shell.window import MainWindow

Interpreter = Callable[[Sequence[str]], Opening | None]  # of a command line
_LISTEN_AFTER_MS = 200  # so that the first board is not kept waiting; a later launch tries until it is heard


class Application(QApplication):
    file_opened = Signal(object)  # macOS hands over a double-clicked file as an event

    def __init__(self) -> None:
        if sys.platform == "linux" and not any(
            map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
        ):
            raise InputError(
                "There is no screen to open the window on: DISPLAY and WAYLAND_DISPLAY are not set."
            )
        reach_fcitx_through_ibus(os.environ)
        # macOS passes every argument on as a file to open, except those that Qt knows to be arguments.
        arguments = sys.argv if sys.platform == "darwin" else ["mahjongconnect"]
        # The native styles ignore much of a palette. setStyle would load one of them first, and QStyle's enums.
        super().__init__([*arguments, "-style", "fusion"])
        # Qt has just set the player's, under which native alerts may abort.
        locale.setlocale(locale.LC_NUMERIC, "C")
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
    services: Services, first: Opening | InputError | None, instance: Instance, interpret: Interpreter
) -> int:
    """`first` is what to show, or why that cannot be done."""
    application = Application()
    window = open_window(services, None if isinstance(first, InputError) else first)
    sys.excepthook = partial(report_error, window)
    application.file_opened.connect(window.files.open)
    if isinstance(first, InputError):
        window.notify(explain(first))
    QTimer.singleShot(
        _LISTEN_AFTER_MS, window, partial(instance.listen, partial(take_over, window, interpret))
    )
    gc.freeze()  # what starting made is here to stay, and looking through it would take a frame
    gc.set_threshold(20_000)
    status = application.exec()
    instance.stop_listening()
    window.save()
    return status


def take_over(window: MainWindow, interpret: Interpreter, argv: Sequence[str]) -> None:
    """Do what a later launch was asked to."""
    window.come_forward()
    try:
        opening = interpret(argv)
    except InputError as error:
        window.notify(explain(error))
        raise
    if opening:
        QTimer.singleShot(0, window, partial(window.begin, opening))  # that launch is waiting for an answer
