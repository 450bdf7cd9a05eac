"""The table as one seat sees it. It is drawn from a view alone; tiles travel from where they last lay."""

from collections.abc import Hashable, Mapping, Sequence
from functools import partial, reduce
from html import escape
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSizeF
from PySide6.QtGui import QHelpEvent, QPainter
from PySide6.QtWidgets import QToolTip

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.hand.events import Dealt, Drew, HandEvent
from mahjongconnect.games.table.hand.state import Phase
from mahjongconnect.games.table.hand.view import ME, View
from mahjongconnect.games.table.seats import Sitter
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.board.access import Described
from mahjongconnect.ui.board.art import BACK
from mahjongconnect.ui.board.motion import ease_out
from mahjongconnect.ui.board.tile import TileItem
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.words import dotted
from mahjongconnect.ui.table.scene import wall
from mahjongconnect.ui.table.scene.canvas import ON_TOP, OVER_TILES, TableCanvas
from mahjongconnect.ui.table.scene.centre import Figures, indicator_area, paint_centre
from mahjongconnect.ui.table.scene.furniture import paint_ledge, paint_table, paint_taken, paint_tray
from mahjongconnect.ui.table.scene.hand_order import HandOrder, Runs
from mahjongconnect.ui.table.scene.layout import Staging, lay_out
from mahjongconnect.ui.table.scene.marks import Badge, Bunch, Landmark, paint_badge, paint_ring
from mahjongconnect.ui.table.scene.plan import TablePlan
from mahjongconnect.ui.table.scene.plates import Plate, call_area, call_lettering, paint_call, paint_plate
from mahjongconnect.ui.table.scene.poses import back_colour
from mahjongconnect.ui.table.scene.rivers import shared_row
from mahjongconnect.ui.table.scene.spots import Key, TileSpot, Zone
from mahjongconnect.ui.table.scene.travel import GLIDE_MS, fly, source_of, turn_over
from mahjongconnect.ui.table.words.company import Company
from mahjongconnect.ui.table.words.names import sentences, tile_name
from mahjongconnect.ui.table.words.summaries import (
    discard_story,
    meld_source,
    meld_story,
    seat_summary,
    wall_summary,
)

SEATS_KEY = 100  # screen readers find the hand's tiles from 0, and the seats and then the wall from here

_CALL_MS = 1400
_LAST_DISCARD, _POINTER, _CAPTION = "#5fe3ff", "#ffe14d", "#1d2a30"


class Preparing(NamedTuple):
    """How far the ceremony has got, beyond what its view says."""

    built: int | None = None  # the stacks that stand in each side of the wall, while it is being built
    seated: bool = True  # the dealer is known


class TableScene(TableCanvas):
    controls = False

    def __init__(self, settings: Settings) -> None:
        self.plan: TablePlan | None = None
        super().__init__(settings)
        self.view: View | None = None
        self.company = Company((), (), (), None)
        self.tiles: dict[Key, TileItem] = {}
        self.laid = Staging([], [], [])
        self.hand: list[TileSpot] = []  # the player's concealed tiles, from the left
        self.order = HandOrder()
        self.runs = Runs([], None)
        self.covered = False
        self.lesson = False
        self.preparing: Preparing | None = None
        self._stacks: list[wall.WallStack] = []
        self._badges: Mapping[Face, Badge] = {}
        self._pointing: tuple[Landmark | None, int] = None, ME
        self.setAccessibleName(tr("Table"))

    def show_view(
        self,
        view: View,
        sitters: Sequence[Sitter],
        events: Sequence[HandEvent] | None = None,
        covered: bool = False,
    ) -> None:
        """Without events nothing is animated. Covered, every tile lies face down."""
        self.show_company(view, Company.of(view, sitters), events, covered)

    def show_company(
        self,
        view: View,
        company: Company,
        events: Sequence[HandEvent] | None = None,
        covered: bool = False,
        preparing: Preparing | None = None,
    ) -> None:
        before, dealt = self.view, any(isinstance(event, Dealt) for event in events or ())
        if dealt or before is None or (view.number, view.chair) != (before.number, before.chair):
            self.order.own = []
        fresh = dealt or before is None or (view.rules, covered) != (before.rules, self.covered)
        unchanged = (view, company, preparing) == (before, self.company, self.preparing)
        self.view, self.company, self.covered, self.preparing = view, company, covered, preparing
        if fresh or (self.plan and self.plan.lesson != self.lesson):
            self.motion.finish()
            self.arrange()
            if dealt:
                self._deal_in()
        elif not unchanged:
            self.rearrange(events)

    def arrange(self) -> None:
        for item in self.tiles.values():
            self.discard(item)
        for name in list(self.fittings):
            self.unfit(name)
        self.tiles, self.laid = {}, Staging([], [], [])
        self.forget_art()
        if self.view:
            self.plan = TablePlan(QSizeF(self.viewport().size()), self.view.rules, self.controls, self.lesson)
            self._stacks = wall.stacks(self.view.wall, self.plan)
            self.resetCachedContent()
            self.rearrange(None)

    def rearrange(self, events: Sequence[HandEvent] | None) -> None:
        """Give every tile its place; with events, even none, they travel there."""
        view, plan = self.view, self.plan
        assert view is not None and plan is not None
        self.runs = self.order.runs(view)
        before, self.laid = self.laid, lay_out(view, plan, self.runs)
        self.hand = [spot for spot in self.laid.tiles if view.hand and spot.key[:2] == (Zone.HAND, ME)]
        self._move_tiles({spot.key: spot for spot in before.tiles}, events)
        self._furnish(view, plan)
        self._ring_offer(view, events is not None)
        self._show_marks_of_guide()
        self.settled()
        self.describe_soon()

    def settled(self) -> None:
        """The tiles have been given their places."""

    def awaited(self) -> tuple[int, str]:
        """The seat that the table is waiting for, and what its plate says."""
        assert self.view is not None
        return self.view.turn, self.company.says(
            self.view.turn, tr("Your turn"), tr("Playing", "a player's turn")
        )

    def call(self, seat: int, text: str) -> None:
        """Show what a seat calls out, big, in front of it."""
        assert self.plan is not None
        pixels = 1.45 * self.plan.unit
        letters = call_lettering(text, pixels, self.plan.places[seat].voice, self.plan.table)
        item = self.picture(
            call_area(letters, pixels), partial(paint_call, letters=letters, pixels=pixels), ON_TOP
        )

        def step(progress: float) -> None:
            item.setOpacity(min(1, 6 * (1 - progress)))
            item.setScale(1 + 0.5 * self.motion.enabled * (1 - ease_out(min(1, 7 * progress))))

        self.motion.play(("call", seat), _CALL_MS, step, done=partial(self.discard, item), still=True)

    # For the guide and the lessons

    def group(self, bunches: Sequence[Bunch]) -> None:
        """Lay the hand out in these groups, unless the player has arranged it. Tiles in none of them go last."""
        if tuple(bunches) != self.order.bunches:
            self.order.bunches = tuple(bunches)
            if self.view and self.plan:
                self.rearrange(())

    def badge(self, badges: Mapping[Face, Badge]) -> None:
        if badges != self._badges:
            self._badges = badges
            self._show_marks_of_guide()
            self.describe_soon()

    def point_at(self, part: Landmark | None, seat: int = ME) -> None:
        self._pointing = part, seat
        self._show_marks_of_guide()

    def area_of(self, part: Landmark, seat: int = ME) -> QRectF:
        """Empty if there is no such thing on the table."""
        view, plan = self.view, self.plan
        assert view is not None and plan is not None
        match part:
            case Landmark.WALL:
                return plan.wall.adjusted(*(plan.unit * share for share in (-0.5, -0.5, 0.5, 0.3)))
            case Landmark.CENTRE:
                return plan.centre
            case Landmark.INDICATORS:
                return indicator_area(plan) if view.indicators else QRectF()
            case Landmark.PLATE:
                return plan.places[seat].plate
            case Landmark.DISCARDS:
                return shared_row(plan) if view.rules.shared_discards else plan.places[seat].river.area
            case Landmark.DRAWN:
                return self.drawn.area if self.drawn else QRectF()
            case Landmark.HAND:
                areas = [spot.area for spot in self.laid.tiles if spot.key[:2] == (Zone.HAND, seat)]
            case _:
                trays = (tray for tray in self.laid.trays if tray.seat == seat)
                areas = [tray.area for tray in trays if (tray.meld is None) == (part is Landmark.BONUS)]
        return reduce(QRectF.united, areas, QRectF())

    # Words

    @property
    def drawn(self) -> TileSpot | None:
        view = self.view
        drawn = view and (view.drawn, view.latest_red)
        return next((spot for spot in reversed(self.hand) if spot.key.held == drawn), None)

    def described(self) -> tuple[Mapping[int, Described], int | None]:
        view, plan = self.view, self.plan
        if view is None or plan is None or self.covered:
            return {}, None
        found = {index: Described(self.tile_name(index), spot.area) for index, spot in enumerate(self.hand)}
        for seat, place in enumerate(plan.places):
            found[SEATS_KEY + seat] = Described(seat_summary(view, seat, self.company), place.plate)
        found[SEATS_KEY + len(plan.places)] = Described(wall_summary(view), plan.centre)
        return found, None

    def tile_name(self, index: int) -> str:
        spot = self.hand[index]
        name = tr("{face}, just drawn") if spot == self.drawn else tr("{face}, tile {place} of {count}")
        name = name.format(face=tile_name(*spot.key.held), place=index + 1, count=len(self.hand))
        captions = [text for run, text in zip(self.runs.runs, self.runs.captions, strict=False) for _ in run]
        badge = self._badges.get(spot.key.face)
        return sentences(name, *captions[index : index + 1], badge.spoken if badge else "")

    def explain(self, point: QPointF) -> tuple[str, QRectF]:
        """What lies there, in words, and its extent."""
        view, plan = self.view, self.plan
        if view is None or plan is None or self.covered or self.preparing:
            return "", QRectF()
        for spot in (*self.laid.tiles, *self.laid.taken):
            if spot.area.contains(point) and (key := spot.key).face != BACK:
                name = tile_name(*key.held)
                if key.zone is Zone.DISCARD:
                    name = dotted(name, discard_story(view.thrown[key.serial], self.company))
                elif key.zone is Zone.MELD:
                    name += "\n" + meld_story(view.seats[key.seat], key.serial // 4, self.company)
                elif key[:2] == (Zone.HAND, ME) and key.face in self._badges:
                    name = sentences(name, self._badges[key.face].spoken)
                return name, spot.area
        described = (each for key, each in self.described()[0].items() if key >= SEATS_KEY)
        return next(
            ((each.name, each.area) for each in described if each.area.contains(point)), ("", QRectF())
        )

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            text, area = self.explain(QPointF(event.pos()))
            markup = (
                text
                and f"<p style='white-space: {'pre' if len(text) < 70 else 'pre-wrap'}'>{escape(text)}</p>"
            )
            QToolTip.showText(event.globalPos(), markup, self.viewport(), area.toRect())
            return True
        return super().viewportEvent(event)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        super().drawBackground(painter, rect)
        if self.plan:
            paint_table(painter, QRectF(self.viewport().rect()), self.plan, self.settings)

    # Tiles

    def _move_tiles(self, before: dict[Key, TileSpot], events: Sequence[HandEvent] | None) -> None:
        items, self.tiles = self.tiles, {}
        wanted = {spot.key for spot in self.laid.tiles}
        gone = {key: spot for key, spot in before.items() if key not in wanted}
        thrown = max(
            (key for key in gone if key.zone is Zone.DISCARD), key=lambda key: key.serial, default=None
        )
        for spot in self.laid.tiles:
            old, art = before.get(spot.key), self.art(spot.width, spot.style)
            if old and items[spot.key].art is art:
                self.tiles[spot.key] = item = items.pop(spot.key)
                if old.corner != spot.corner:
                    origin, item.home = item.pos(), spot.corner
                    item.glide(self.motion, origin, GLIDE_MS * (events is not None))
                    item.setZValue(spot.corner.x() + spot.corner.y() + spot.width)
                continue
            self.tiles[spot.key] = item = TileItem(art, BACK if self.covered else spot.key.face, spot.corner)
            item.setZValue(spot.corner.x() + spot.corner.y() + spot.width)
            self.stage.addItem(item)
            if events is not None:
                source = source_of(spot.key, gone, thrown)
                self._travel(item, spot, old or (gone.pop(source) if source else None), events)
        for item in items.values():
            self.discard(item)

    def _travel(
        self, item: TileItem, to: TileSpot, source: TileSpot | None, events: Sequence[HandEvent]
    ) -> None:
        assert self.view is not None and self.plan is not None
        if source is None:
            from_rear = any(isinstance(event, Drew) and event.from_rear for event in events)
            start = wall.draw_point(self.view.wall, self._stacks, from_rear)
            fly(self.motion, item, to, start, 0.6 * self.plan.unit, to.style.turn)
        elif source.key.zone is to.key.zone is Zone.HAND and source.key.face == BACK != to.key.face:
            turn_over(self.motion, item, bool(to.style.turn), 0)
        else:
            fly(self.motion, item, to, source.area.center(), source.width, source.style.turn)

    def _deal_in(self) -> None:
        """Briskly, in fours, where there is no ceremony."""
        assert self.view is not None and self.plan is not None
        start = wall.draw_point(self.view.wall, self._stacks, False)
        for seat in range(len(self.view.seats)):
            for index, spot in enumerate(spot for spot in self.laid.tiles if spot.key.seat == seat):
                delay, item = 130 * (index // 4) + 25 * seat, self.tiles[spot.key]
                fly(self.motion, item, spot, start, 0.6 * self.plan.unit, spot.style.turn, delay)
                item.appear(self.motion, 60, delay)

    # What is painted

    def show_seats(self) -> None:
        """The plates and the centre, which say whose turn it is."""
        view, plan, company, preparing = self.view, self.plan, self.company, self.preparing
        if view is None or plan is None:
            return
        seated = preparing is None or preparing.seated
        awaited, words = (None, "") if view.result or preparing else self.awaited()
        plates = [
            Plate(
                name,
                emblem,
                level,
                info.wind if seated else None,
                seated and seat == view.dealer,
                info.declared,
                words * (seat == awaited),
            )
            for seat, (info, name, emblem, level) in enumerate(zip(view.seats, *company[:3], strict=True))
        ]
        for seat, (plate, place) in enumerate(zip(plates, plan.places, strict=True)):
            paint = partial(paint_plate, area=place.plate, plate=plate, text=plan.text)
            self.fit(("plate", seat), plate, place.plate, paint, OVER_TILES)
            ledge = place.rack.area.adjusted(*(plan.unit * share for share in (-0.12, -0.12, 0.24, 0.24)))
            if seat != ME or company.me is None:
                paint = partial(paint_ledge, area=ledge, radius=0.25 * plan.unit, in_turn=bool(plate.turn))
                self.fit(("ledge", seat), bool(plate.turn), ledge, paint, -3)
        figures = Figures.of(view._replace(indicators=()) if self.covered else view, plates)
        self.fit(
            "centre", figures, plan.centre, partial(paint_centre, plan=plan, figures=figures, art=self.art)
        )

    def _furnish(self, view: View, plan: TablePlan) -> None:
        company, preparing = self.company, self.preparing
        self.show_seats()
        standing = list(
            zip(self._stacks, wall.piles(view, preparing.built if preparing else None), strict=True)
        )
        back, quarter = back_colour(self.art(plan.unit)), len(standing) // 4
        for side in range(4):
            part = standing[side * quarter : (side + 1) * quarter]
            area = wall.extent([stack for stack, _ in part])
            self.fit(
                ("wall", side),
                part,
                area,
                partial(wall.paint_stacks, standing=part, unit=plan.unit, back=back),
                -2,
            )

        names: list[Hashable] = []
        for tray in self.laid.trays:
            text, short, giver = tr("Bonus", "flowers and seasons"), "", None
            if tray.meld is not None:
                giver = view.seats[tray.seat].feeds[tray.meld].giver
                text = meld_source(giver, company)
                short = text if giver is None else company.names[giver]
            emblem = None if giver is None else company.emblems[giver]
            names.append(("under", tray.seat, tray.meld))
            paint = partial(
                paint_tray, tray=tray, text=text, short=short, emblem=emblem, pixels=max(0.82 * plan.text, 10)
            )
            self.fit(names[-1], (tray, text), tray.area, paint)
        for spot in () if self.covered else self.laid.taken:
            emblem = company.emblems[view.thrown[spot.key.serial].taken_by or 0]
            names.append(("under", spot.key))
            paint = partial(paint_taken, spot=spot, art=self.art(spot.width, spot.style), emblem=emblem)
            self.fit(names[-1], (spot, emblem), spot.area, paint, OVER_TILES - 1)
        self.keep_only("under", names)

    def _ring_offer(self, view: View, animated: bool) -> None:
        """Round the last discard, or the tile of a kong that may be robbed."""
        if view.phase is Phase.ROBBING:
            spots = [spot for spot in self.laid.tiles if spot.key[:3] == (Zone.MELD, view.turn, view.offered)]
        else:
            last = len(view.thrown) - 1 if view.last_discard else None
            spots = [
                spot for spot in self.laid.tiles if (spot.key.zone, spot.key.serial) == (Zone.DISCARD, last)
            ]
        if self.covered or not spots:
            self.unfit("last")
            return
        area = spots[-1].area
        new = self.fittings.get("last", (None,))[0] != area
        paint = partial(paint_ring, area=area, colour=_LAST_DISCARD, radius=0.12 * spots[-1].width + 2)
        ring = self.fit("last", area, area, paint, OVER_TILES)
        if new and animated:
            self.motion.play("last", 80, ring.setOpacity, 0.7 * GLIDE_MS)

    def _show_marks_of_guide(self) -> None:
        if self.plan is None:
            return
        high, pills = max(0.5 * self.plan.unit, 14), list[tuple[QRectF, Badge]]()
        for spot in self.hand:
            if badge := self._badges.get(spot.key.face):
                pills.append(
                    (QRectF(spot.area.left() + 1, spot.area.top() - 0.8 * high, spot.width - 2, high), badge)
                )
        spots = iter(self.hand)
        for run, caption in zip(self.runs.runs, self.runs.captions, strict=False):
            area = reduce(QRectF.united, [next(spots).area for _ in run])
            room = QRectF(area.left(), area.bottom() - 0.25 * high, max(area.width(), 2.8 * high), high)
            if caption:
                pills.append((room, Badge(caption, _CAPTION)))
        names: list[Hashable] = [("pill", index) for index in range(0 if self.covered else len(pills))]
        for name, (area, badge) in zip(names, pills, strict=False):
            self.fit(name, (area, badge), area, partial(paint_badge, room=area, badge=badge), OVER_TILES)
        self.keep_only("pill", names)
        part, seat = self._pointing
        there = seat < len(self.plan.places) and not self.covered  # a pointer may come before its table
        area = self.area_of(part, seat) if part and there else QRectF()
        if area.isEmpty():
            self.unfit("pointer")
        else:
            area = area.adjusted(-2, -2, 4, 4)
            self.fit("pointer", area, area, partial(paint_ring, area=area, colour=_POINTER, radius=8), ON_TOP)
