"""A puzzle board that takes the mouse and the keyboard."""

from PySide6.QtCore import QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent

from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.board.art import Mark
from mahjongconnect.ui.puzzle.board import PuzzleBoard

ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
CHOOSING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_TWIN_KEYS = (Qt.Key.Key_T, Qt.Key.Key_Menu)
_BLAME_MS = 1800


class PlayableBoard(PuzzleBoard):
    chosen = Signal(object)  # a place
    cleared = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.cursor_place: int | None = None
        self.takes_input = True
        self._blaming = QTimer(self, singleShot=True, interval=_BLAME_MS)
        self._blaming.timeout.connect(self._stop_blaming)
        self.access.pressed.connect(self.chosen)

    def blame(self, shaken: tuple[int, ...], blockers: tuple[int, ...]) -> None:
        for place in self.tiles.keys() & shaken:
            self.tiles[place].shake(self.motion)
        self.mark(Mark.BLOCKER, blockers)
        self._blaming.start()

    def settle_marks(self) -> None:
        """Drop the passing marks, and keep the cursor on a tile."""
        for mark in (Mark.BLOCKER, Mark.TWIN, Mark.HOVER):
            self.mark(mark, ())
        cursor = self.cursor_place
        if cursor is not None and self.plan and cursor not in (stops := self._stops()):
            spots = self.plan.spots
            x, y, _ = spots[min(cursor, len(spots) - 1)]
            self.put_cursor(
                min(stops, key=lambda p: abs(spots[p][0] - x) + abs(spots[p][1] - y), default=None)
            )

    def put_cursor(self, place: int | None) -> None:
        self.cursor_place = place
        self.mark(Mark.CURSOR, () if place is None else (place,))
        self.access.focus(place)

    def pointer_left(self) -> None:
        self.mark(Mark.HOVER, ())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        place = self._live_place_at(event.position())
        self.mark(Mark.HOVER, () if place is None else (place,))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.takes_input:
            return
        place = self._live_place_at(event.position())
        self.put_cursor(None)
        if place is None:
            self.cleared.emit()
        elif event.button() == Qt.MouseButton.RightButton:
            self._light_twins(place)
        elif event.button() == Qt.MouseButton.LeftButton:
            self.chosen.emit(place)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, cursor = event.key(), self.cursor_place
        if not (self.takes_input and self.tiles):
            event.ignore()
        elif key == Qt.Key.Key_Escape:
            self.cleared.emit()
            event.ignore()  # the window also closes a banner
        elif key not in (*ARROWS, *CHOOSING_KEYS, *_TWIN_KEYS):
            event.ignore()
        elif cursor is None:
            self._step_cursor(1)
        elif key in ARROWS:
            self._move_cursor(cursor, *ARROWS[key])
        elif key in _TWIN_KEYS:
            self._light_twins(cursor)
        elif not event.isAutoRepeat():
            self.chosen.emit(cursor)

    def focusNextPrevChild(self, next: bool) -> bool:
        if not (self.takes_input and self.tiles):
            return super().focusNextPrevChild(next)
        self._step_cursor(1 if next else -1)
        return True

    def _stop_blaming(self) -> None:
        self.mark(Mark.BLOCKER, ())

    def _live_place_at(self, point: QPointF) -> int | None:
        return self.place_at(point) if self.takes_input else None

    def _light_twins(self, place: int) -> None:
        twins = [other for other in self.tiles if self.board.matches(place, other)]
        self.mark(Mark.TWIN, () if Mark.TWIN in self.tiles[place].marks else twins)

    def _stops(self) -> set[int]:
        return self.tiles.keys() - self.plan.covered(self.board) if self.plan else set()

    def _step_cursor(self, step: int) -> None:
        """On to the next tile that can be chosen, in reading order."""
        assert self.plan is not None
        spots, cursor = self.plan.spots, self.cursor_place
        stops = self.tiles.keys() - self.plan.blocked(self.board) | (
            {cursor} if cursor is not None else set()
        )
        order = sorted(stops, key=lambda place: (spots[place][1], spots[place][0]))
        self.put_cursor(order[0] if cursor is None else order[(order.index(cursor) + step) % len(order)])

    def _move_cursor(self, cursor: int, dx: int, dy: int) -> None:
        """To the nearest tile that way, keeping to the row or column while there is one in it."""
        assert self.plan is not None
        spots, candidates = self.plan.spots, []
        for place in self._stops():
            x, y = spots[place][0] - spots[cursor][0], spots[place][1] - spots[cursor][1]
            ahead, aside = x * dx + y * dy, abs(x * dy + y * dx)
            if ahead > 0:
                candidates.append((aside > 1, ahead + 2 * aside, place))
        if candidates:
            self.put_cursor(min(candidates)[2])
