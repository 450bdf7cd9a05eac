"""Draws a puzzle's board, and animates the way from one board to the next."""

from collections.abc import Collection, Mapping
from itertools import cycle

from PySide6.QtCore import QMargins, QPointF, QRect, QRectF, QSize, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QWidget

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.pairs.board import Board, Pair, Push, places_in
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.board.access import Described
from mahjongconnect.ui.board.art import BACK, Look, Mark
from mahjongconnect.ui.board.effects import DRAW_MS, FADE_MS, raise_points, show_route, trace_route
from mahjongconnect.ui.board.tile import TileItem, slide
from mahjongconnect.ui.board.view import TileView
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.words import face_name
from mahjongconnect.ui.puzzle.fit import LAYER_DEPTH, Fit
from mahjongconnect.ui.puzzle.plans import Plan, Slides

_ABOVE_ITS_LAYER = LAYER_DEPTH // 3
_PUSH_MS, _FLOW_MS = 190, 270


class PuzzleBoard(TileView):
    """`tiles` always matches the board. A tile on its way out is no longer in it, so nothing can pick it."""

    arranged = Signal()  # every tile is a new item, perhaps of a new size

    def __init__(self, settings: Settings, parent: QWidget | None = None) -> None:
        super().__init__(settings, parent)
        self.tiles: dict[int, TileItem] = {}
        self.stones: dict[int, TileItem] = {}
        self.plan: Plan | None = None
        self.board = Board((), 0)
        self.face_down = False
        self.fit: Fit | None = None
        self._margins = QMargins()
        self._marked: dict[Mark, Collection[int]] = {}
        self._dimmed: set[int] = set()
        self._descriptions: dict[tuple[int, Face, str], Described] = {}  # a move changes few of them
        self._traced: Pair | None = None
        self._trace: QGraphicsItem | None = None
        self.setAccessibleName(tr("Board"))

    def show_board(
        self, plan: Plan, board: Board, face_down: bool = False, margins: QMargins | None = None
    ) -> None:
        """Show this at once."""
        margins = self._margins if margins is None else margins
        if (plan, board, face_down, margins) == (self.plan, self.board, self.face_down, self._margins):
            return
        self.motion.finish()
        self.trace(None)
        same_plan = (plan, margins) == (self.plan, self._margins)
        self.plan, self.board, self.face_down, self._margins = plan, board, face_down, margins
        if same_plan:
            self._sync()
        else:
            self.arrange()

    def keep_clear(self, margins: QMargins, size: QSize | None = None) -> None:
        """Leave this much room round the board, perhaps at a new size."""
        changed, self._margins = margins != self._margins, margins
        if size is not None and size != self.size():
            self.resize(size)
        elif changed:
            self.motion.finish()
            self.arrange()

    def mark(self, mark: Mark, places: Collection[int]) -> None:
        touched = {*self._marked.get(mark, ()), *places}
        self._marked[mark] = places
        for place in touched:
            self._apply_marks(place)

    def trace(self, pair: Pair | None) -> None:
        """Keep the route of a legal pair on show, or of none."""
        self._traced = pair
        if self._trace:
            self.discard(self._trace)
            self._trace = None
        if pair and self.fit and (corners := self._corners(self.board, pair)):
            pusher = self.fit.centre(pair.pusher) if isinstance(pair, Push) else None
            self._trace = trace_route(self, corners, self.fit.art.width, pusher)

    def deal_in(self) -> None:
        if self.fit:
            depths = sorted({self.fit.depth(place) for place in self.tiles})
            delays = {depth: 380 * rank / len(depths) for rank, depth in enumerate(depths)}
            drop = QPointF(0.25, 0.5) * self.fit.art.width
            for place, tile in self.tiles.items():
                tile.glide(self.motion, tile.home - drop, 240, delays[self.fit.depth(place)])
                tile.appear(self.motion, 160, delays[self.fit.depth(place)])

    def take(self, pair: Pair, after: Board) -> None:
        """Show a pair coming off the board that is on screen, with any push before and any flow after."""
        assert self.plan is not None
        self.trace(None)
        before, self.board = self.board, after
        if self.fit is None:
            return
        pushed, sweeps = self.plan.slides(before, pair)
        self._slide(pushed, _PUSH_MS)
        wait = _PUSH_MS * 0.7 if pushed else 0
        if corners := self._corners(before, pair):
            show_route(self, corners, self.fit.art.width, wait)
        crowded = any(sweeps)  # other tiles are about to need the room
        for place in pair:
            delay = wait + DRAW_MS * (0.6 if crowded else 1) * bool(corners)
            self._dismiss(
                self.tiles.pop(dict(pushed).get(place, place)), delay, FADE_MS * (0.6 if crowded else 1)
            )
        for index, sweep in enumerate(filter(None, sweeps)):
            self._slide(sweep, _FLOW_MS, wait + DRAW_MS * (0.8 + index), fall=True)
        self._shade()

    def put_back(self, pair: Pair, before: Board) -> None:
        """Show `take` backwards."""
        assert self.plan is not None
        self.trace(None)
        self.board = before
        if self.fit is None:
            return
        (pushed, sweeps), delay = self.plan.slides(before, pair), 0.0
        for sweep in filter(None, reversed(sweeps)):
            self._slide(_backwards(sweep), _PUSH_MS, delay)
            delay += _PUSH_MS * 0.6
        for place in pair:
            self._add(dict(pushed).get(place, place), before.faces[place]).appear(self.motion, 180, delay)
        self._slide(_backwards(pushed), _PUSH_MS, delay + 90)
        self._shade()

    def show_points(self, place: int, text: str, heat: float) -> None:
        if self.fit:
            raise_points(self, text, heat, self.fit.centre(place), self.fit.art.width)

    def celebrate(self, faces: Collection[Face]) -> None:
        from mahjongconnect.ui.board.celebration import celebrate

        if self.fit:
            celebrate(self, [self.fit.art.tile(face) for face in faces])

    def rearrange(self, after: Board) -> None:
        """Show the tiles on screen travelling to where another board has them."""
        assert self.plan is not None
        origins: dict[Face, list[QPointF]] = {}
        for place, tile in self.tiles.items():
            if after.faces[place] != tile.face:
                origins.setdefault(tile.face, []).append(tile.home)
        moved = [place for place in places_in(after.mask) if after.faces[place] != self.board.faces[place]]
        self.show_board(self.plan, after)
        for tile in (self.tiles[place] for place in moved if place in self.tiles):
            if origins.get(tile.face):
                tile.glide(self.motion, origins[tile.face].pop(0), 380)
            else:
                tile.appear(self.motion, 180)

    def place_at(self, point: QPointF) -> int | None:
        """The tile whose face is under a point. Its side counts as it too, but its shadow does not."""
        if self.fit is None:
            return None
        hits = [place for place in self.fit.places_at(point) if place in self.tiles or place in self.stones]
        top = max(reversed(hits), key=self.fit.depth, default=None)
        return top if top in self.tiles else None

    def arrange(self) -> None:
        for tile in (*self.tiles.values(), *self.stones.values()):
            self._remove(tile)
        self.tiles.clear()
        self.stones.clear()
        self._descriptions.clear()
        if self.plan and self.isVisible():
            room = QRectF(self.viewport().rect().marginsRemoved(self._margins)).adjusted(6, 6, -6, -6)
            look = Look.of(self.settings, self.plan.garden_style)
            self.fit = Fit(
                self.plan, room, look, self.devicePixelRatioF(), self.fit.art if self.fit else None
            )
            self._sync()
            if self.plan.stones:
                self._lay_stones(self.fit, self.plan.stones)
        else:
            self.fit = None
        self.trace(self._traced)
        self.resetCachedContent()
        self.viewport().update()
        self.arranged.emit()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        super().drawBackground(painter, rect)
        if self.plan and self.fit:
            art, home = self.fit.art, self.fit.home(0)
            self.plan.paint_ground(painter, QRectF(home.x(), home.y(), art.width, art.height), art.wall)

    def described(self) -> tuple[Mapping[int, Described], int | None]:
        if self.plan is None or self.face_down:
            return {}, None
        style, names = self.plan.garden_style, self.plan.describe(self.board)
        earlier, self._descriptions, tiles = self._descriptions, {}, {}
        for place, tile in (self.tiles | self.stones).items():
            if (found := earlier.get(key := (place, tile.face, names[place]))) is None:
                face = "" if place in self.stones else face_name(tile.face, style)
                found = Described(names[place].format(face=face), tile.area)
            tiles[place] = self._descriptions[key] = found
        return tiles, next(iter(self._marked.get(Mark.CURSOR, ())), None)

    def _corners(self, board: Board, pair: Pair) -> list[QPointF]:
        assert self.plan is not None and self.fit is not None
        return [self.fit.cell_centre(*cell) for cell in self.plan.route(board, pair)]

    def _sync(self) -> None:
        if self.plan is None or self.fit is None:
            return
        for place in [place for place in self.tiles if not self.board.holds(place)]:
            self._remove(self.tiles.pop(place))
        self._dimmed = dimmed = self._blocked()
        for place in places_in(self.board.mask):
            face = BACK if self.face_down else self.board.faces[place]
            if place in self.tiles:
                self.tiles[place].show_face(face, place in dimmed)
            else:
                self._add(place, face, place in dimmed)
        self.describe_soon()

    def _shade(self) -> None:
        """All that is left of `_sync` once the tiles are where they belong."""
        before, self._dimmed = self._dimmed, self._blocked()
        for place in (before ^ self._dimmed) & self.tiles.keys():
            self.tiles[place].show_face(self.tiles[place].face, place in self._dimmed)
        self.describe_soon()

    def _blocked(self) -> set[int]:
        dims = self.settings.dim_blocked and not self.face_down
        return self.plan.blocked(self.board) if self.plan and dims else set()

    def _add(self, place: int, face: Face, dim: bool = False) -> TileItem:
        assert self.plan is not None and self.fit is not None
        self.tiles[place] = tile = TileItem(self.fit.art, face, self.fit.home(place), dim)
        self.stage.addItem(tile)
        if layer := self.plan.spots[place][2]:
            self.stage.addItem(tile.cast_halo(LAYER_DEPTH * layer - 1))
        self._apply_marks(place)
        return tile

    def _remove(self, tile: TileItem) -> None:
        self.discard(tile)
        if tile.halo:
            self.discard(tile.halo)

    def _apply_marks(self, place: int) -> None:
        if self.fit and (tile := self.tiles.get(place) or self.stones.get(place)):
            marks = frozenset(mark for mark, places in self._marked.items() if place in places)
            tile.set_marks(marks)
            tile.lie_at(self.fit.depth(place) + _ABOVE_ITS_LAYER * (Mark.SELECTED in marks))

    def _dismiss(self, tile: TileItem, delay: float, ms: float) -> None:
        tile.set_marks(frozenset({Mark.SELECTED}))
        tile.lie_at(tile.zValue() + _ABOVE_ITS_LAYER)

        def step(progress: float) -> None:
            tile.fade(1 - progress)
            tile.setScale(1 + 0.16 * progress)

        self.motion.play((id(tile), "opacity"), ms, step, delay, lambda: self._remove(tile))

    def _slide(self, slides: Slides, ms: float, delay: float = 0, fall: bool = False) -> None:
        assert self.fit is not None
        moving = []
        for start, end in slides:
            self.tiles[end] = tile = self.tiles.pop(start)
            moving.append((tile, tile.rehome(self.fit.home(end), self.fit.depth(end))))
        slide(self.motion, moving, ms, delay, fall)
        for _, end in slides:
            self._apply_marks(end)

    def _lay_stones(self, fit: Fit, stones: int) -> None:
        from mahjongconnect.ui.board.stone import KINDS, StoneItem, stone_picture

        pictures = [stone_picture(fit.art, kind) for kind in range(min(KINDS, stones.bit_count()))]
        for place, picture in zip(places_in(stones), cycle(pictures)):
            self.stones[place] = stone = StoneItem(fit.art, fit.home(place), picture)
            self.stage.addItem(stone)
            self._apply_marks(place)


def _backwards(slides: Slides) -> Slides:
    return tuple((end, start) for start, end in reversed(slides))
