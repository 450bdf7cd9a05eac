"""The table as one seat sees it. It is drawn from a view alone; tiles glide from where they last lay."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial, reduce

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem

from mahjongconnect.games.table.hand.events import Dealt, Drew, HandEvent
from mahjongconnect.games.table.hand.view import ME, View
from mahjongconnect.games.table.seats import Sitter
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.board.access import Described
from mahjongconnect.ui.board.art import BACK, Look, TileArt
from mahjongconnect.ui.board.motion import ease_out
from mahjongconnect.ui.board.tile import TileItem
from mahjongconnect.ui.board.view import TileView
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.words import face_name
from mahjongconnect.ui.table.scene import wall
from mahjongconnect.ui.table.scene.mats import Plate, paint_mat, paint_tray
from mahjongconnect.ui.table.scene.paint import GOLD, ON_GOLD, fill, font, write
from mahjongconnect.ui.table.scene.plan import TablePlan
from mahjongconnect.ui.table.scene.spots import Key, TileSpot, Zone, hand_spots, other_spots
from mahjongconnect.ui.table.words.company import Company
from mahjongconnect.ui.table.words.names import sitter_title
from mahjongconnect.ui.table.words.narration import seat_summary, wall_summary

SEATS_KEY = 100  # screen readers find the hand's tiles from 0, and the seats and then the wall from here

_GLIDE_MS, _CALL_MS = 260, 1300
_FLOOR, _FLYING, _RING, _CALL = -1, 20_000, 30_000, 40_000
_BLEED = 12


class TableScene(TileView):
    controls = False

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.view: View | None = None
        self.plan: TablePlan | None = None
        self.tiles: dict[Key, TileItem] = {}
        self.hand: list[TileSpot] = []  # the player's concealed tiles, from the left
        self.covered = False
        self.lesson = False
        self._sitters: Sequence[Sitter] = ()
        self.company = Company((), (), (), None)
        self._arts: dict[int, TileArt] = {}
        self._fittings: dict[Hashable, tuple[object, QGraphicsPixmapItem]] = {}
        self.setAccessibleName(tr("Table"))

    def show_view(
        self,
        view: View,
        sitters: Sequence[Sitter],
        events: Sequence[HandEvent] | None = None,
        covered: bool = False,
    ) -> None:
        """Without events nothing is animated. Covered, every tile lies face down."""
        dealt = any(isinstance(event, Dealt) for event in events or ())
        fresh = dealt or self.view is None or (view.rules, covered) != (self.view.rules, self.covered)
        unchanged = (view, sitters) == (self.view, self._sitters)
        self.view, self._sitters, self.covered = view, sitters, covered
        self.company = Company.of(view, sitters)
        if fresh or (self.plan and self.plan.lesson != self.lesson):
            self.motion.finish()
            self.arrange()
            if dealt:
                self._deal_in()
        elif not unchanged:
            self._update(events)

    def arrange(self) -> None:
        for item in (*self.tiles.values(), *(item for _, item in self._fittings.values())):
            self.discard(item)
        self.tiles, self._fittings, self._arts = {}, {}, {}
        if self.view:
            self.plan = TablePlan(QSizeF(self.viewport().size()), self.view.rules, self.controls, self.lesson)
            self._update(None)

    def settled(self) -> None:
        """The tiles have been given their places."""

    def art(self, width: int) -> TileArt:
        if width not in self._arts:
            self._arts[width] = TileArt(Look.of(self.settings), width, self.devicePixelRatioF())
        return self._arts[width]

    def call(self, seat: int, text: str) -> None:
        """Show what a seat calls out, next to its plate."""
        assert self.plan is not None
        pixels = 1.35 * self.plan.text
        width = QFontMetricsF(font(pixels, True)).horizontalAdvance(text) + 1.6 * pixels
        area = self.plan.mats[seat].call_area(QSizeF(width, 1.7 * pixels))

        def paint(painter: QPainter) -> None:
            fill(painter, area.translated(0, 2), QColor(0, 0, 0, 110), pixels)
            fill(painter, area, GOLD, pixels)
            write(painter, area, text, pixels, ON_GOLD, bold=True)

        item = self._picture(area, paint, _CALL)
        self.motion.play(
            ("call", seat),
            _CALL_MS,
            lambda progress: item.setOpacity(min(1, 6 * (1 - progress))),
            done=partial(self.discard, item),
            still=True,
        )

    def described(self) -> tuple[Mapping[int, Described], int | None]:
        view, plan = self.view, self.plan
        if view is None or plan is None or self.covered:
            return {}, None
        found = {index: Described(self.tile_name(index), spot.area) for index, spot in enumerate(self.hand)}
        for seat, mat in enumerate(plan.mats):
            found[SEATS_KEY + seat] = Described(seat_summary(view, seat, self.company), mat.area)
        found[SEATS_KEY + len(plan.mats)] = Described(wall_summary(view), plan.wall)
        return found, None

    def tile_name(self, index: int) -> str:
        drawn = self.view and self.view.drawn is not None and index == len(self.hand) - 1
        name = tr("{face}, just drawn") if drawn else tr("{face}, tile {place} of {count}")
        return name.format(face=face_name(self.hand[index].key.face), place=index + 1, count=len(self.hand))

    def fit(
        self,
        name: Hashable,
        state: object,
        area: QRectF,
        paint: Callable[[QPainter], object],
        depth: int = _FLOOR,
    ) -> QGraphicsPixmapItem:
        """A painted part of the table, which is painted again only when its state changes."""
        if name not in self._fittings or self._fittings[name][0] != state:
            self.unfit(name)
            self._fittings[name] = state, self._picture(area, paint, depth)
        return self._fittings[name][1]

    def unfit(self, name: Hashable) -> None:
        if name in self._fittings:
            self.discard(self._fittings.pop(name)[1])

    def _picture(self, area: QRectF, paint: Callable[[QPainter], object], depth: int) -> QGraphicsPixmapItem:
        bounds, ratio = (
            area.toAlignedRect().adjusted(-_BLEED, -_BLEED, _BLEED, _BLEED),
            self.devicePixelRatioF(),
        )
        pixmap = QPixmap(bounds.size() * ratio)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(-bounds.topLeft())
            paint(painter)
        item = QGraphicsPixmapItem(pixmap)
        item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        item.setPos(bounds.topLeft())
        item.setZValue(depth)
        self.stage.addItem(item)
        return item

    def _update(self, events: Sequence[HandEvent] | None) -> None:
        view, plan = self.view, self.plan
        assert view is not None and plan is not None
        own = hand_spots(view, plan)
        self.hand = [spot for spot in own if spot.key.zone is Zone.HAND]
        spots = [*own, *other_spots(view, plan)]
        before, self.tiles = self.tiles, {}
        wanted = {spot.key for spot in spots}
        gone = {key: item for key, item in before.items() if key not in wanted}
        spare = dict(gone)
        for spot in spots:
            old = before.get(spot.key)
            if old and (old.home, old.art) == (spot.corner, self.art(spot.width)):
                self.tiles[spot.key] = old
                continue
            self.tiles[spot.key] = item = self._add(spot)
            if old:
                gone[spot.key] = old
            if events is not None:
                source = old or _take_source(spot.key, spare)
                self._fly(item, source.area if source else self._wall_place(events), far=old is None)
        for item in gone.values():
            self.discard(item)
        self._furnish(view, plan, events is not None)
        self.settled()
        self.describe_soon()

    def _add(self, spot: TileSpot) -> TileItem:
        item = TileItem(self.art(spot.width), BACK if self.covered else spot.key.face, spot.corner)
        item.setZValue(spot.corner.x() + spot.corner.y() + spot.width)
        self.stage.addItem(item)
        return item

    def _wall_place(self, events: Sequence[HandEvent]) -> QRectF:
        assert self.view is not None and self.plan is not None
        from_rear = any(isinstance(event, Drew) and event.from_rear for event in events)
        area = QRectF(0, 0, self.plan.wall_depth, self.plan.wall_depth)
        area.moveCenter(wall.draw_point(self.view.wall, self.plan, from_rear))
        return area

    def _fly(self, item: TileItem, source: QRectF, far: bool, delay: float = 0) -> None:
        depth, shrunk = item.zValue(), source.width() / item.art.width

        def step(progress: float) -> None:
            item.setScale(1 + (shrunk - 1) * (1 - ease_out(progress)))
            item.setZValue(depth + _FLYING * (far and progress < 1))

        item.glide(self.motion, item.home + source.center() - item.area.center(), _GLIDE_MS, delay)
        self.motion.play((id(item), "scale"), _GLIDE_MS, step, delay)

    def _deal_in(self) -> None:
        source = self._wall_place(())
        for seat in range(len(self._sitters)):
            for index, item in enumerate(item for key, item in self.tiles.items() if key.seat == seat):
                delay = 130 * (index // 4) + 25 * seat
                self._fly(item, source, True, delay)
                item.appear(self.motion, 60, delay)

    def _furnish(self, view: View, plan: TablePlan, animated: bool) -> None:
        names = self.company.names
        for seat, (info, mat) in enumerate(zip(view.seats, plan.mats, strict=True)):
            level, in_turn = sitter_title(self._sitters[seat]), seat == view.turn
            plate = Plate(names[seat], level, info.wind, info.score, seat == view.dealer, in_turn)
            self.fit(seat, plate, mat.area, partial(paint_mat, plan=plan, mat=mat, plate=plate))
        back = self.art(int(plan.unit)).plain(BACK).toImage()
        colour = back.pixelColor(back.width() // 7, back.height() // 2)
        self.fit("wall", view.wall, plan.wall, partial(wall.paint_wall, plan=plan, view=view, back=colour))
        shown = view._replace(last_discard=None, offered=None) if self.covered else view
        court = partial(wall.paint_court, plan=plan, view=shown, art=self.art(wall.shown_width(plan)))
        self.fit("court", shown, plan.wall, court)

        self._tray(view, plan)

        discards = [key for key in self.tiles if key.zone is Zone.DISCARD]
        last = max(discards, key=lambda key: key.serial) if shown.last_discard else None
        drawn = self.hand[-1] if view.drawn is not None and not self.covered else None
        self._ring("last", last and self.tiles[last].area, animated)
        self.unfit("drawn")
        if drawn:
            under = drawn.area.adjusted(0.2 * drawn.width, 0, -0.06 * drawn.width, 0)
            under = QRectF(under.left(), under.bottom() + 0.14 * drawn.width + 2, under.width(), 3)
            self.fit("drawn", None, under, partial(fill, area=under, colour=GOLD, radius=1.5))

    def _tray(self, view: View, plan: TablePlan) -> None:
        """Under the player's melds, which are no longer tiles to choose from."""
        melds = [item.area for key, item in self.tiles.items() if key[:2] == (Zone.MELD, ME)]
        if not melds:
            self.unfit("tray")
            return
        edge = 0.3 * plan.unit
        area = reduce(QRectF.united, melds).adjusted(-edge, -edge, 1.6 * edge, 1.6 * edge)
        self.fit("tray", area, area, partial(paint_tray, area=area, radius=edge))

    def _ring(self, name: str, area: QRectF | None, animated: bool) -> None:
        if area is None:
            self.unfit(name)
            return

        def paint(painter: QPainter) -> None:
            radius = 0.12 * area.width() + 2
            for colour, width in ((QColor(0, 20, 30, 200), 5.0), (QColor("#5fe3ff"), 3.0)):
                painter.setPen(QPen(colour, width))
                painter.drawRoundedRect(area.adjusted(-2, -2, 2, 2), radius, radius)

        new = name not in self._fittings or self._fittings[name][0] != area
        ring = self.fit(name, area, area, paint, _RING)
        if new and animated:
            self.motion.play(name, 80, ring.setOpacity, 0.7 * _GLIDE_MS)


def _take_source(key: Key, gone: dict[Key, TileItem]) -> TileItem | None:
    """Of the tiles that have left their places, the one that this is. None if it comes from the wall."""

    def likeness(other: Key) -> int:
        if key.zone is Zone.DISCARD and key.face == BACK:
            return other.zone is Zone.DISCARD and other.serial == key.serial
        if other.face == key.face and (other.zone is Zone.DISCARD or other.seat == key.seat):
            return 2
        hidden = other.zone is Zone.HAND and other.seat == key.seat and BACK in (other.face, key.face)
        return hidden and key.zone is not Zone.BONUS

    best = max(gone, key=likeness, default=None)
    return gone.pop(best) if best and likeness(best) else None
