"""A kind of board in miniature, playing itself to show how its tiles move."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QHideEvent, QPainter, QPainterPath, QPaintEvent, QPen, QShowEvent
from PySide6.QtWidgets import QWidget

from mahjongconnect.core.rng import Rng
from mahjongconnect.games.connect.rules import ConnectRules, Movements
from mahjongconnect.games.connect.setup import ConnectSetup
from mahjongconnect.games.pairs.board import EMPTY, Board, Pair, Push, places_in
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.board.art import ASPECT
from mahjongconnect.ui.board.felt import paint_felt
from mahjongconnect.ui.board.motion import Motion, ease_out
from mahjongconnect.ui.connect.currents import paint_currents

_INKS = ("#1b2a4e", "#c0271f", "#17703f")
_MOVE_MS, _MOVES, _TRIES = 1000, 16, 30
_PUSHED, _TAKEN = 0.25, 0.55  # how far through a move each part ends


@dataclass(frozen=True)
class _Showing:
    pair: Pair
    movements: Movements


class Preview(QWidget):
    """Faces play no part here: any two tiles that could be joined come off."""

    def __init__(self, settings: Settings, least_columns: int = 0) -> None:
        """Tiles are drawn as if the board had `least_columns`, so that sizes side by side compare."""
        super().__init__()
        self.setup = ConnectSetup()
        self.board = Board((), 0)
        self._felt = settings.felt
        self._least_columns = least_columns
        self._moving = False
        self._showing: _Showing | None = None
        self._progress = 0.0
        self._motion = Motion(self)
        self._motion.configure(settings)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def present(self, setup: ConnectSetup, moving: bool) -> None:
        if (setup, moving) != (self.setup, self._moving) or not self.board.faces:
            self.setup, self._moving = setup, moving
            self._start()

    def showEvent(self, event: QShowEvent) -> None:
        self._start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._stop()

    def paintEvent(self, event: QPaintEvent) -> None:
        rules, area, outline = self.setup.rules, QRectF(self.rect()), QPainterPath()
        grid = rules.grid
        across = max(grid.width, self._least_columns) + 2
        width = min(area.width() / across, area.height() / (grid.height * ASPECT + 2))
        corner = area.center() - QPointF(grid.width, grid.height * ASPECT) * width / 2
        cell = QRectF(corner.x(), corner.y(), width, width * ASPECT)
        outline.addRoundedRect(area, 7, 7)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipPath(outline)
            paint_felt(painter, area, self._felt)
            painter.setClipping(False)
            if not self.isEnabled():
                return
            if rules.currents:
                paint_currents(painter, rules, cell, 0, in_cells=False)
            painter.translate(cell.center())
            painter.scale(cell.width(), cell.height())
            self._paint_tiles(painter, rules)

    def _paint_tiles(self, painter: QPainter, rules: ConnectRules) -> None:
        """In cells, from the middle of the first."""
        showing, progress = self._showing, self._progress
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor("#76828f"))
        for place in places_in(rules.stones):
            painter.drawEllipse(self._middle(place), 0.46, 0.46)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for place, middle in self._middles().items():
            chosen = showing is not None and place in showing.pair
            if not (chosen and progress > _TAKEN):
                face = QRectF(middle.x() - 0.44, middle.y() - 0.45, 0.88, 0.9)
                painter.fillRect(face, QColor("#ffd166" if chosen else "#fbf6e6"))
                painter.fillRect(
                    face.adjusted(0.28, 0.3, -0.28, -0.3), QColor(_INKS[self.board.faces[place]])
                )
        if showing and _PUSHED < progress <= _TAKEN:
            grid, corners = rules.grid, rules.route(self.board, showing.pair)
            painter.setPen(QPen(QColor("#ffb020"), 0.24, c=Qt.PenCapStyle.RoundCap))
            painter.drawPolyline(
                [QPointF(_drawn_in(x, grid.width), _drawn_in(y, grid.height)) for y, x in corners]
            )

    def _middles(self) -> dict[int, QPointF]:
        """Where the tile from each place has got to."""
        middles = {place: self._middle(place) for place in places_in(self.board.mask)}
        if self._showing:
            movements, origins = self._showing.movements, {place: place for place in middles}
            flowed = (self._progress - _TAKEN) / (1 - _TAKEN) * len(movements.flowed)
            shares = (self._progress / _PUSHED, *(flowed - index for index in range(len(movements.flowed))))
            for slides, share in zip((movements.pushed, *movements.flowed), shares, strict=True):
                for start, end in slides:
                    origins[end] = origin = origins.pop(start)
                    middles[origin] += (self._middle(end) - self._middle(start)) * ease_out(
                        min(max(share, 0), 1)
                    )
        return middles

    def _middle(self, place: int) -> QPointF:
        row, column = self.setup.rules.grid.cell(place)
        return QPointF(column, row)

    def _stop(self) -> None:
        self._showing = None
        self._motion.finish()

    def _start(self) -> None:
        self._stop()
        setup, rng = self.setup, Rng("preview")
        mask, playing = setup.start_mask, self._moving and self._motion.enabled and self.isVisible()
        if playing and setup.push:  # a push needs gaps
            mask &= ~sum(1 << place for place in places_in(mask) if not rng.below(6))
        self.board = Board.of(
            rng.below(3) if mask >> place & 1 else EMPTY for place in range(setup.place_count)
        )
        self.update()
        if playing:
            self._play(rng, min(_MOVES, len(self.board) // 4))

    def _play(self, rng: Rng, moves_left: int) -> None:
        """Show the most telling of a few legal moves, and then the next."""
        rules, tiles = self.setup.rules, list(places_in(self.board.mask))
        tiles = (
            tiles
            if rules.push
            else [p for p in rules.grid.exposed(self.board.mask | rules.stones) if p in tiles]
        )
        tried = {(rng.choice(tiles), rng.choice(tiles)) for _ in range(_TRIES * bool(tiles))}
        if rules.push and tiles:
            tried |= {(a, b) for a, _ in tried for b in tiles if abs(b - a - rules.grid.width) == 1}
        ways = [way for a, b in sorted(tried) if a != b for way in rules.ways(self.board, a, b)]
        shown = (_Showing(way, rules.movements(self.board, way)) for way in ways)
        showing = max(shown, key=_interest, default=None)
        self._showing = showing

        def done() -> None:
            if showing and self._showing is showing:
                self.board = rules.remove(self.board, showing.pair)
                self._play(rng, moves_left - 1) if moves_left > 1 else self._start()

        if showing:
            self._motion.play(object(), _MOVE_MS, self._step, done=done)

    def _step(self, progress: float) -> None:
        self._progress = progress
        self.update()


def _interest(showing: _Showing) -> tuple[bool, int]:
    return isinstance(showing.pair, Push), sum(map(len, showing.movements.flowed))


def _drawn_in(index: int, count: int) -> float:
    """The ring runs close to the board."""
    return min(max(index, -0.75), count - 0.25)
