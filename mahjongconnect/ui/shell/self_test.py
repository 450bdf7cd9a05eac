"""The checks behind `self-test`: they touch the worker, the database and every kind of resource."""

import sys
import time
import wave
from collections.abc import Callable, Iterator
from pathlib import Path

from PySide6.QtCore import QBuffer, QEvent, QEventLoop, QLibraryInfo, QPointF, Qt, QTranslator
from PySide6.QtGui import QMouseEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication, QGraphicsView

from mahjongconnect.assets import resource
from mahjongconnect.core.errors import InputError
from mahjongconnect.core.seeds import FIRST_SEED
from mahjongconnect.core.tiles import CLASSIC, FACE_IDS, GARDEN
from mahjongconnect.engine.opening import FIRST_LAYOUT, Opening
from mahjongconnect.engine.services import Services
from mahjongconnect.engine.table.setup import command_setup
from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.games.pairs.play import Outcome
from mahjongconnect.games.pairs.rules import Setup, Verdict
from mahjongconnect.games.solitaire.setup import STYLES, SolitaireSetup
from mahjongconnect.storage.files import write_atomically
from mahjongconnect.storage.layouts.library import built_in_layouts
from mahjongconnect.storage.settings import LANGUAGES, TILE_SETS
from mahjongconnect.ui.kit import sounds
from mahjongconnect.ui.kit.commands import Command
from mahjongconnect.ui.puzzle.page import PuzzlePage
from mahjongconnect.ui.shell.app import Application, open_window
from mahjongconnect.ui.shell.window import MainWindow
from mahjongconnect.ui.table.page import TablePage

_PATIENCE_SECONDS = 60
_FEWEST_LAYOUTS = 30
_DIALOGS = (
    Command.NEW,
    Command.STATISTICS,
    Command.PREFERENCES,
    Command.HOW_TO_PLAY,
    Command.ABOUT,
    Command.EDIT_LAYOUT,
)


class Failure(Exception):
    pass


def run_checks(services: Services, screenshot: Path | None) -> Iterator[str]:
    """Yields the name of each check as it passes."""
    application = QApplication.instance() or Application()
    errors: list[BaseException] = []
    earlier_hook, sys.excepthook = sys.excepthook, lambda kind, error, trace: errors.append(error)
    services.preferences.remember(sound=False, language="en", tips_seen=["connect", "solitaire", "table"])
    window = open_window(services, Opening("connect", ConnectSetup("medium", 1)))
    application.applicationStateChanged.disconnect()  # type: ignore[attr-defined]
    solitaire = SolitaireSetup(services.layouts.find(FIRST_LAYOUT), FIRST_SEED)
    checks: dict[str, Callable[[], object]] = {
        "resources": _check_resources,
        "window": lambda: _check_window(window, screenshot),
        "Connect": lambda: _clear(window, ConnectSetup("small", 1)),
        "Solitaire": lambda: _clear(window, solitaire),
        "dialogs": lambda: _open_dialogs(window),
        "Table": lambda: _play_hand(window),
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


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise Failure(complaint)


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


def _check_resources() -> None:
    drawings = [resource("tiles", tiles, f"{name}.svg") for tiles in TILE_SETS for name in ("body", "back")]
    for folders, faces in (
        ([(tiles, variant) for tiles in TILE_SETS for variant in ("plain", "indexed")], CLASSIC),
        ([("garden", style) for style in STYLES], GARDEN),
    ):
        drawings += [
            resource("tiles", *folder, f"{FACE_IDS[face]}.svg") for folder in folders for face in faces
        ]
    for path in drawings:
        require(path.is_file() and QSvgRenderer(str(path)).isValid(), f"cannot draw {path}")
    for path in (resource("sounds", f"{name}.wav") for name in sounds.NAMES):
        require(path.is_file(), f"{path} is missing")
        with wave.open(str(path)) as sound:
            require(sound.getnframes(), f"{path} is silent")
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for code in LANGUAGES[2:]:  # after the system's and English
        for name, folder in (("mahjongconnect", str(resource("translations"))), ("qtbase", qt_folder)):
            require(QTranslator().load(f"{name}_{code}", folder), f"the translation {name}_{code} is missing")
    require(len(built_in_layouts()) >= _FEWEST_LAYOUTS, "layouts are missing")


def _check_window(window: MainWindow, screenshot: Path | None) -> None:
    page = window.page
    assert isinstance(page, PuzzlePage)
    wait_until(lambda: page.stage.board.tiles and not page.stage.board.motion.active, "the first board")
    require(not window.windowIcon().pixmap(32).isNull(), "the application icon is missing")
    if screenshot:
        picture = QBuffer()
        require(window.grab().save(picture, "PNG"), "cannot make a PNG picture")
        try:
            write_atomically(screenshot, bytes(picture.data().data()))
        except OSError as error:
            raise InputError("Cannot write {path}: {cause}.", path=screenshot, cause=error.strerror) from None


def _clear(window: MainWindow, setup: Setup) -> None:
    """Win by clicking the pairs that the worker process finds."""
    window.begin(Opening(setup.game, setup))
    page, analyst = window.page, window.services.analyst
    assert isinstance(page, PuzzlePage) and page.controller.play is not None
    verdicts: list[Verdict] = []
    analyst.ask("self-test", verdicts.append, setup.rules.solve, page.controller.play.board)
    wait_until(lambda: verdicts, "the solver")
    require(analyst.worker_pid, "the worker process does not start")
    for pair in verdicts[0].line:
        for place in pair:
            click(page.stage.board, page.stage.board.tiles[place].area.center())
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    require(page.controller.play.outcome is Outcome.WON, f"the solver's line did not clear {setup.code}")
    require(window.services.statistics.won(setup.game, setup.variant, setup.seed), "the win was not stored")


def _play_hand(window: MainWindow) -> None:
    """Play a quick hand to its score sheet on the worker's hints, against its bots."""
    services = window.services
    window.begin(Opening("table", command_setup("quick", 4, FIRST_SEED, services.preferences.settings)))
    page = window.page
    assert isinstance(page, TablePage)

    def play_on() -> object:
        window.commands.of[Command.TAKE_HINT].trigger()
        return page.sheet

    wait_until(play_on, "the score sheet")
    require(page.table.tiles and not page.grab().isNull(), "the table was not drawn")
    sitting = page.controller.sitting
    require(sitting and sitting.game.over and sitting.hints, "the hand was not played to its end")
    require(services.statistics.summaries("table"), "the game was not stored")


def _open_dialogs(window: MainWindow) -> None:
    for command in _DIALOGS:
        window.commands.of[command].trigger()
        dialog = QApplication.activeModalWidget()
        require(dialog and not dialog.grab().isNull() and dialog.close(), f"{command.name} opened no dialog")
        wait_until(lambda: QApplication.activeModalWidget() is None, "a dialog to close")
