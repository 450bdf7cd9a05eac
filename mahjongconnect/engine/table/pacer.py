"""Gets the moves that need no person, from the worker process, and gives them out at a watchable pace."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QTimer, Signal

from mahjongconnect.engine.services import Services
from mahjongconnect.engine.table.settings import PACE
from mahjongconnect.games.table.hand.moves import Move
from mahjongconnect.games.table.host import Errand, run_errands

BEAT_MS = {1: 1500, 2: 950, 3: 560, 4: 280, 5: 90}  # by pace: to think, and for a discard to lie on offer


class Pacer(QObject):
    """The worker thinks during the wait, so how long a seat takes tells nothing about its tiles."""

    due = Signal(object)  # a move for every waiting seat

    def __init__(self, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self._services = services
        self._moves: list[Move] = []
        self._thinking = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._hand_over)

    @property
    def beat(self) -> int:
        return BEAT_MS[PACE.of(self._services.preferences.settings)]

    def start(self, errands: Sequence[Errand], beats: float) -> None:
        self.give(run_errands(errand for errand in errands if errand.bot is None), beats)
        if choices := [errand for errand in errands if errand.bot]:
            self._thinking = True
            self._services.analyst.ask(self, self._answered, run_errands, choices)

    def give(self, moves: Sequence[Move], beats: float) -> None:
        """Moves that are known already."""
        self.stop()
        self._moves = list(moves)
        self._timer.start(round(beats * self.beat))

    def hurry(self) -> None:
        if self._timer.isActive():
            self._timer.start(0)

    def stop(self) -> None:
        self._timer.stop()
        self._services.analyst.cancel(self)
        self._moves, self._thinking = [], False

    def _answered(self, moves: list[Move]) -> None:
        self._moves += moves
        self._thinking = False
        self._hand_over()

    def _hand_over(self) -> None:
        if not (self._thinking or self._timer.isActive()):
            moves, self._moves = self._moves, []
            self.due.emit(sorted(moves, key=lambda move: move.seat))
