"""Draws a puzzle's board, and animates the way from one board to the next."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import QMargins, QPointF, QRectF, QSize
from PySide6.QtWidgets import QGraphicsItem, QWidget

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.pairs.board import Board, Pair, places_in
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.board.access import Described
from mahjongconnect.ui.board.art import BACK, Look, Mark
from mahjongconnect.ui.board.effects import DRAW_MS, FADE_MS, raise_points, show_route, trace_route
from mahjongconnect.ui.board.tile import TileItem
from mahjongconnect.ui.board.view import TileView
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.words import face_name
from mahjongconnect.ui.puzzle.fit import LAYER_DEPTH, Fit
from mahjongconnect.ui.puzzle.plans import Plan

_ABOVE_ITS_LAYER = LAYER_DEPTH // 3


class PuzzleBoard(TileView):
    """`tiles` always matches the board. A tile on its way out is no longer in it, so nothing can pick it."""

    def __init__(self, settings: Settings, parent: QWidget | None = None) -> None:
        super().__init__(settings, parent)
        self.tiles: dict[int, TileItem] = {}
        self.plan: Plan | None = None
        self.board = Board((), 0)
        self.face_down = False
        self._fit: Fit | None = None
        self._margins = QMargins()
        self._marked: dict[Mark, Collection[int]] = {}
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
        for place in touched & self.tiles.keys():
            self._apply_marks(place)

    def trace(self, pair: Pair | None) -> None:
        """Keep the route of a legal pair on show, or of none."""
        self._traced = pair
        if self._trace:
            self.discard(self._trace)
            self._trace = None
        if pair and self._fit and (corners := self._corners(self.board, pair)):
            self._trace = trace_route(self, corners, self._fit.art.width)

    def deal_in(self) -> None:
        if self._fit:
            depths = sorted({self._fit.depth(place) for place in self.tiles})
            delays = {depth: 380 * rank / len(depths) for rank, depth in enumerate(depths)}
            drop = QPointF(0.25, 0.5) * self._fit.art.width
            for place, tile in self.tiles.items():
                tile.glide(self.motion, tile.home - drop, 240, delays[self._fit.depth(place)])
                tile.appear(self.motion, 160, delays[self._fit.depth(place)])

    def take(self, pair: Pair, after: Board) -> None:
        """Show a pair coming off the board that is on screen."""
        assert self.plan is not None
        self.trace(None)
        before, self.board = self.board, after
        if self._fit is None:
            return
        corners = self._corners(before, pair)
        if corners:
            show_route(self, corners, self._fit.art.width)
        for place in pair:
            self._dismiss(self.tiles.pop(place), DRAW_MS if corners else 0)
        if self.plan.falls:
            self._let_fall()
        self._sync()

    def show_points(self, place: int, text: str, heat: float) -> None:
        if self._fit:
            art = self._fit.art
            middle = self._fit.home(place) + QPointF(art.width, art.height) / 2
            raise_points(self, text, heat, middle, art.width)

    def celebrate(self, faces: Collection[Face]) -> None:
        from mahjongconnect.ui.board.celebration import celebrate

        if self._fit:
            celebrate(self, [self._fit.art.tile(face) for face in faces])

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
        if self._fit is None:
            return None
        wall, hits = self._fit.art.wall, []
        for place, tile in self.tiles.items():
            if tile.area.adjusted(0, 0, wall, wall).contains(point):
                hits.append((self._fit.depth(place), place))
        return max(hits)[1] if hits else None

    def arrange(self) -> None:
        for tile in self.tiles.values():
            self._remove(tile)
        self.tiles.clear()
        if self.plan and self.isVisible():
            room = QRectF(self.viewport().rect().marginsRemoved(self._margins)).adjusted(6, 6, -6, -6)
            look = Look.of(self.settings, self.plan.garden_style)
            self._fit = Fit(
                self.plan, room, look, self.devicePixelRatioF(), self._fit.art if self._fit else None
            )
            self._sync()
        else:
            self._fit = None
        self.trace(self._traced)

    def described(self) -> tuple[Mapping[int, Described], int | None]:
        if self.plan is None or self.face_down:
            return {}, None
        style, names = self.plan.garden_style, self.plan.describe(self.board)
        tiles = {
            place: Described(names[place].format(face=face_name(tile.face, style)), tile.area)
            for place, tile in self.tiles.items()
        }
        return tiles, next(iter(self._marked.get(Mark.CURSOR, ())), None)

    def _corners(self, board: Board, pair: Pair) -> list[QPointF]:
        assert self.plan is not None and self._fit is not None
        return [self._fit.cell_centre(*cell) for cell in self.plan.route(board, pair)]

    def _sync(self) -> None:
        if self.plan is None or self._fit is None:
            return
        for place in [place for place in self.tiles if not self.board.holds(place)]:
            self._remove(self.tiles.pop(place))
        dimmed = self.plan.blocked(self.board) if self.settings.dim_blocked and not self.face_down else set()
        for place in places_in(self.board.mask):
            face = BACK if self.face_down else self.board.faces[place]
            if place in self.tiles:
                self.tiles[place].show_face(face, place in dimmed)
            else:
                self.tiles[place] = tile = TileItem(
                    self._fit.art, face, self._fit.home(place), place in dimmed
                )
                self.stage.addItem(tile)
                if layer := self.plan.spots[place][2]:
                    self.stage.addItem(tile.cast_halo(LAYER_DEPTH * layer - 1))
                self._apply_marks(place)
        self.describe_soon()

    def _remove(self, tile: TileItem) -> None:
        self.discard(tile)
        if tile.halo:
            self.discard(tile.halo)

    def _apply_marks(self, place: int) -> None:
        assert self._fit is not None
        marks = frozenset(mark for mark, places in self._marked.items() if place in places)
        self.tiles[place].set_marks(marks)
        self.tiles[place].setZValue(self._fit.depth(place) + _ABOVE_ITS_LAYER * (Mark.SELECTED in marks))

    def _dismiss(self, tile: TileItem, delay: float) -> None:
        tile.set_marks(frozenset({Mark.SELECTED}))
        tile.setZValue(tile.zValue() + _ABOVE_ITS_LAYER)

        def step(progress: float) -> None:
            tile.fade(1 - progress)
            tile.setScale(1 + 0.16 * progress)

        self.motion.play((id(tile), "opacity"), FADE_MS, step, delay, lambda: self._remove(tile))

    def _let_fall(self) -> None:
        """Hand each column's tiles, in order, to the places that the new board has in that column."""
        assert self.plan is not None and self._fit is not None
        spots = self.plan.spots
        old_places = sorted(self.tiles, key=spots.__getitem__)
        new_places = sorted(places_in(self.board.mask), key=spots.__getitem__)
        self.tiles = {new: self.tiles[old] for old, new in zip(old_places, new_places, strict=True)}
        for place, tile in self.tiles.items():
            if (home := self._fit.home(place)) != tile.home:
                origin, tile.home = tile.pos(), home
                self._apply_marks(place)
                tile.glide(self.motion, origin, 190, DRAW_MS + FADE_MS / 2, fall=True)
