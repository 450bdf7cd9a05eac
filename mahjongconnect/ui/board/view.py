"""What every game's view has: a table, a scene measured in the widget's pixels, motion and access."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QGraphicsItem, QGraphicsScene, QGraphicsView, QWidget

from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.board.access import AccessLayer, Described
from mahjongconnect.ui.board.felt import paint_felt
from mahjongconnect.ui.board.motion import Motion

_DESCRIBE_DELAY_MS = 40
_BUTTONS_AT_ONCE = 72  # making all of a Giant board's would hold up several frames


class TileView(QGraphicsView):
    """The scene is never scaled. It is laid out again for each size, which keeps the tiles sharp."""

    first_painted = Signal()

    def __init__(self, settings: Settings, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setViewport(QWidget())  # to wrap one of Qt's making, PySide would first load every widget class
        self.settings = settings
        self.painted = self._shown = False
        self.motion = Motion(self)
        self.motion.configure(settings)
        self.access = AccessLayer(self)
        self.stage = QGraphicsScene(self)
        self.stage.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setScene(self.stage)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.SmartViewportUpdate)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setInteractive(False)
        self.setAcceptDrops(False)  # dropped files are for the window
        self.viewport().setAcceptDrops(False)
        self.viewport().setMouseTracking(True)
        # Naming every tile can wait until the move has been painted.
        self._describing = QTimer(self, singleShot=True, interval=_DESCRIBE_DELAY_MS)
        self._describing.timeout.connect(self._describe_some)

    def arrange(self) -> None:
        """Build the scene afresh for the present size and settings."""
        raise NotImplementedError

    def described(self) -> tuple[Mapping[int, Described], int | None]:
        """The tiles as a screen reader should find them, and the one under the keyboard cursor."""
        raise NotImplementedError

    def configure(self, settings: Settings) -> None:
        self.settings = settings
        self.motion.configure(settings)
        self._rebuild()

    def describe_soon(self) -> None:
        if not self._describing.isActive():
            self._describing.start()

    def describe_now(self, most_new: int | None = None) -> None:
        self._describing.stop()
        tiles, cursor = self.described()
        if not self.access.describe(tiles, most_new):
            self._describing.start()
        self.access.focus(cursor)

    def discard(self, item: QGraphicsItem) -> None:
        if item.scene():
            self.stage.removeItem(item)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        paint_felt(painter, QRectF(self.viewport().rect()), self.settings.felt)
        if not self.painted:
            self.painted = True
            self.first_painted.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._shown:  # the size comes just before the first showing, which lays the scene out
            self._rebuild()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._shown = True
        self._rebuild()

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._rebuild()
        elif event.type() == QEvent.Type.Leave:
            self.pointer_left()
        return super().viewportEvent(event)

    def pointer_left(self) -> None:
        """The mouse is no longer over the view."""

    def _describe_some(self) -> None:
        self.describe_now(_BUTTONS_AT_ONCE)

    def _rebuild(self) -> None:
        self.motion.finish()
        self.setSceneRect(QRectF(self.viewport().rect()))
        self.resetCachedContent()
        self.arrange()
        self.viewport().update()
