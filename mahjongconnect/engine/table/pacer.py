"""Gets the moves that need no person, from the worker process, and gives them out at a watchable pace."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QTimer, Signal

from mahjongconnect.engine.services import Services
from mahjongconnect.engine.table.lesson import scripted_move
from mahjongconnect.engine.table.settings import PACE
from mahjongconnect.games.table.bots import BOTS
from mahjongconnect.games.table.game import Game
from mahjongconnect.games.table.hand.moves import Move
from mahjongconnect.games.table.hand.view import View, view_of

BEAT_MS = {1: 1500, 2: 950, 3: 560, 4: 280, 5: 90}  # by pace: to think, and for a discard to lie on offer


def bot_moves(views: Sequence[View], names: Sequence[str], seed: str) -> list[Move]:
    return [BOTS[name](view, seed) for view, name in zip(views, names, strict=True)]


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

    def start(self, game: Game, beats: float, scripted: bool) -> None:
        self.stop()
        open_views = []
        for view in (view_of(game.state, seat) for seat in game.state.waiting):
            if len(view.legal) == 1:
                self._moves += view.legal
            elif scripted:
                self._moves.append(scripted_move(view))
            else:
                open_views.append(view)
        self._timer.start(round(beats * self.beat))
        if open_views:
            self._thinking = True
            names = [game.bots[view.seat] for view in open_views]
            self._services.analyst.ask(self, self._answered, bot_moves, open_views, names, game.seed)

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
