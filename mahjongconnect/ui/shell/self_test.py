"""The checks behind `self-test`: they touch the worker, the database and every kind of resource."""

import sys
import wave
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QLibraryInfo, QTranslator
from PySide6.QtGui import QImageReader
from PySide6.QtWidgets import QApplication

from mahjongconnect.assets import resource
from mahjongconnect.catalog import GAMES
from mahjongconnect.core.errors import InputError
from mahjongconnect.core.tiles import CLASSIC, FACE_IDS
from mahjongconnect.engine.services import Services
from mahjongconnect.storage.files import write_atomically
from mahjongconnect.storage.settings import LANGUAGES, SCENES, TILE_SETS
from mahjongconnect.ui.board.view import TileView
from mahjongconnect.ui.kit import sounds
from mahjongconnect.ui.kit.commands import Command
from mahjongconnect.ui.kit.entry import screens_of
from mahjongconnect.ui.kit.probe import open_dialog, require, require_drawing, wait_until
from mahjongconnect.ui.shell.app import Application, open_window
from mahjongconnect.ui.shell.window import MainWindow
from mahjongconnect.ui.together.self_test import exercise as play_together

_DIALOGS = (Command.STATISTICS, Command.PREFERENCES, Command.HOW_TO_PLAY, Command.ABOUT)


def run_checks(services: Services, screenshot: Path | None) -> Iterator[str]:
    """Yields the name of each check as it passes."""
    application = QApplication.instance() or Application()
    errors: list[BaseException] = []
    earlier_hook, sys.excepthook = sys.excepthook, lambda kind, error, trace: errors.append(error)
    services.preferences.remember(sound=False, language="en", tips_seen=list(GAMES))
    window = open_window(services)
    application.applicationStateChanged.disconnect()  # type: ignore[attr-defined]
    checks: dict[str, Callable[[], object]] = {
        "resources": _check_resources,
        "window": lambda: _check_window(window, screenshot),
        **{screens_of(game).title(): partial(screens_of(game).exercise, window) for game in GAMES},
        "playing together": lambda: play_together(window.show_together(), window),
        "dialogs": lambda: _open_dialogs(window),
    }
    try:
        for name, check in checks.items():
            check()
            require(not errors, f"{name}: {errors[:1]}")
            require(not window.banners.shown, f"{name}: {[banner.text for banner in window.banners.shown]}")
            yield name
    finally:
        window.close()
        sys.excepthook = earlier_hook


def _check_resources() -> None:
    names = [
        "body",
        "back",
        "rim",
        *(f"{variant}/{FACE_IDS[face]}" for variant in ("plain", "indexed") for face in CLASSIC),
    ]
    for tiles in TILE_SETS:
        for name in names:
            require_drawing(resource("tiles", tiles, f"{name}.svg"))
    for name in SCENES:
        require_drawing(resource("scenes", f"{name}.svg"))
    for kind in ("jpeg", "svg"):  # the own picture, and the marks on controls
        require(kind.encode() in QImageReader.supportedImageFormats(), f"the plugin for {kind} is missing")
    for path in (resource("sounds", f"{name}.wav") for name in sounds.NAMES):
        require(path.is_file(), f"{path} is missing")
        with wave.open(str(path)) as sound:
            require(sound.getnframes(), f"{path} is silent")
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for code in LANGUAGES[2:]:  # after the system's and English
        for name, folder in (("mahjongconnect", str(resource("translations"))), ("qtbase", qt_folder)):
            require(QTranslator().load(f"{name}_{code}", folder), f"the translation {name}_{code} is missing")


def _check_window(window: MainWindow, screenshot: Path | None) -> None:
    view = window.page.findChild(TileView)
    wait_until(lambda: view and view.painted and not view.motion.active, "the first board")
    require(not window.windowIcon().pixmap(32).isNull(), "the application icon is missing")
    if screenshot:
        picture = QBuffer()
        require(window.grab().save(picture, "PNG"), "cannot make a PNG picture")
        try:
            write_atomically(screenshot, bytes(picture.data().data()))
        except OSError as error:
            raise InputError("Cannot write {path}: {cause}.", path=screenshot, cause=error.strerror) from None


def _open_dialogs(window: MainWindow) -> None:
    for command in _DIALOGS:
        open_dialog(window, command)
    for game in GAMES:
        window.show_game(game)
        open_dialog(window, Command.NEW)
