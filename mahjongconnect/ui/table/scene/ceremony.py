"""The opening of a hand, step by step: the wall, the dice, the loose tiles and the deal.

The hand is dealt already. Each step shows its view as it would have been, so nothing hidden is needed.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, QRectF, QTimer, Signal

from mahjongconnect.games.table.game import highest_throwers
from mahjongconnect.games.table.hand.state import Phase
from mahjongconnect.games.table.hand.view import View
from mahjongconnect.games.table.hand.wall import dealing_order
from mahjongconnect.games.table.host import GameView
from mahjongconnect.games.table.options import WallBreak
from mahjongconnect.ui.board.art import BACK
from mahjongconnect.ui.board.motion import ease_out
from mahjongconnect.ui.board.tile import TileItem
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.table.scene import wall
from mahjongconnect.ui.table.scene.canvas import FLYING, ON_TOP
from mahjongconnect.ui.table.scene.centre import paint_dice
from mahjongconnect.ui.table.scene.marks import paint_ring
from mahjongconnect.ui.table.scene.paint import GOLD
from mahjongconnect.ui.table.scene.table import Preparing, TableScene
from mahjongconnect.ui.table.words.company import Company

_STACK_MS, _THROW_MS, _FOUR_MS, _LIFT_MS = 80, 1700, 190, 700


class Rite(NamedTuple):
    words: str
    ms: int
    view: View
    preparing: Preparing
    dice: tuple[tuple[int, ...], ...] = ()  # by seat
    ringed: range = range(0)  # stacks of the wall
    lifts: bool = False  # the loose tiles
    sound: str = ""


def is_ceremonious(game: GameView) -> bool:
    return game.rules.wall_break is WallBreak.TWO_THROWS or bool(game.throws and game.hand.number == 1)


def steps(game: GameView, company: Company) -> Iterator[Rite]:
    dealt, throws = game.hand, game.throws if game.hand.number == 1 else ()
    whole = dealt.wall._replace(front_taken=0, rear_taken=0, loose=0, drawable=2 * dealt.wall.size)
    seats = tuple(
        seat._replace(concealed=0, tiles=None, melds=(), feeds=(), bonus=()) for seat in dealt.seats
    )
    view = dealt._replace(
        hand=(),
        drawn=None,
        legal=(),
        seats=seats,
        phase=Phase.CLAIMS,
        dice=(),
        indicators=(),
        wall=whole,
        result=None,
    )
    for built in range(whole.size // 4 + 1):
        words = tr("The tiles are shuffled and built into a wall, two high.")
        yield Rite(words, _STACK_MS, view, Preparing(built, not throws), sound="shuffle" * (not built))
    for throw in throws:
        best = highest_throwers(throw)
        words = tr("Each player throws a die to choose the dealer. The highest are tied, and throw again.")
        if len(best) == 1:
            mine = tr("Each player throws a die to choose the dealer. Yours is the highest.")
            theirs = tr("Each player throws a die to choose the dealer. {seat} throws the highest.")
            words = company.says(best[0], mine, theirs)
        dice = tuple((die,) if die else () for die in throw)
        yield Rite(words, _THROW_MS + 500, view, Preparing(seated=False), dice, sound="claim")
    if dealt.dice:
        yield from _breaking(view, dealt)
        view = view._replace(dice=dealt.dice)
    view = view._replace(wall=whole._replace(drawable=whole.drawable - dealt.rules.reserve))
    if dealt.rules.wall_break is WallBreak.TWO_THROWS:
        view = view._replace(wall=view.wall._replace(loose=2))
        words = tr("The stack at the break is lifted onto the end of the wall. These are the loose tiles.")
        yield Rite(words, _THROW_MS, view, Preparing(), lifts=True, sound="select")
    yield from _dealing(view)


def _breaking(view: View, dealt: View) -> Iterator[Rite]:
    def by_dealer(dice: tuple[int, ...]) -> tuple[tuple[int, ...], ...]:
        return tuple(dice * (seat == view.dealer) for seat in range(len(view.seats)))

    first, last, per_side = dealt.dice[:2], dealt.dice[-2:], view.wall.stacks_per_side
    start = view.wall.break_at - sum(last)
    words = tr("The dealer throws {total}. Counting round to the right, that picks this side of the wall.")
    side = range(start, start + per_side)
    yield Rite(
        words.format(total=sum(first)), _THROW_MS, view, Preparing(), by_dealer(first), side, sound="claim"
    )
    words = tr("The dice show {total}, so the wall is broken after that many stacks.").format(total=sum(last))
    broken, counted = view._replace(dice=dealt.dice), range(start, view.wall.break_at)
    yield Rite(words, _THROW_MS, broken, Preparing(), by_dealer(last), counted, sound="claim")


def _dealing(view: View) -> Iterator[Rite]:
    words = tr("Each player takes four tiles three times, and then one. The dealer takes one more.")
    for place, run in groupby(dealing_order(len(view.seats))):
        seats, seat, count = list(view.seats), (view.dealer + place) % len(view.seats), len(list(run))
        seats[seat] = seats[seat]._replace(concealed=seats[seat].concealed + count)
        left = view.wall._replace(
            front_taken=view.wall.front_taken + count, drawable=view.wall.drawable - count
        )
        view = view._replace(seats=tuple(seats), wall=left)
        yield Rite(words, _FOUR_MS, view, Preparing(), sound="discard")


class Ceremony(QObject):
    stepped = Signal(object)
    ended = Signal()

    def __init__(self, table: TableScene) -> None:
        super().__init__(table)
        self._table = table
        self._steps: Iterator[Rite] | None = None
        self._company = table.company
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.advance)

    @property
    def running(self) -> bool:
        return self._steps is not None

    def begin(self, game: GameView) -> None:
        self._company = Company.of(game.hand, game.sitters)
        self._steps = steps(game, self._company)
        self.advance()

    def advance(self) -> None:
        step, table = next(self._steps or iter(()), None), self._table
        if step is None:
            self.skip()
            return
        table.keep_only("ceremony", [])
        events = None if step.preparing.built is not None else ()
        unlifted = step.view._replace(wall=step.view.wall._replace(loose=0))
        table.show_company(
            unlifted if step.lifts else step.view, self._company, events, preparing=step.preparing
        )
        self._show(step)
        self._timer.start(table.motion.stretched(step.ms))
        self.stepped.emit(step)

    def skip(self) -> None:
        if self.stop():
            self.ended.emit()

    def stop(self) -> bool:
        """Whether it was running."""
        running, self._steps = self.running, None
        if running:
            self._timer.stop()
            self._table.motion.finish()
            self._table.keep_only("ceremony", [])
        return running

    def _show(self, step: Rite) -> None:
        table, plan = self._table, self._table.plan
        assert plan is not None
        placed = wall.stacks(step.view.wall, plan)
        for seat, dice in enumerate(step.dice):
            for index, die in enumerate(dice):
                area = QRectF(0, 0, 2 * plan.unit, 2 * plan.unit)
                aside = QPointF((index - (len(dice) - 1) / 2) * 1.9 * plan.unit, 0)
                area.moveCenter(plan.places[seat].river.area.center() + aside)
                self._roll(("ceremony", seat, index), area, die, plan.places[seat].voice)
        if step.ringed:
            area = wall.extent([placed[index] for index in step.ringed])
            paint = partial(paint_ring, area=area, colour=GOLD, radius=8)
            table.motion.play(
                "ringed", 200, table.fit(("ceremony", "ring"), area, area, paint, ON_TOP).setOpacity, 500
            )
        if step.lifts:
            self._lift(step, placed)

    def _roll(self, name: tuple[str, int, int], area: QRectF, die: int, hand: QPointF) -> None:
        item = self._table.fit(
            name, die, area, partial(paint_dice, area=area, dice=[die], largest=area.width()), ON_TOP
        )
        home, away = item.pos(), (hand - area.center()) * 1.6

        def step(progress: float) -> None:
            left = 1 - ease_out(progress)
            item.setPos(home + away * left)
            item.setRotation((620 + 47 * die) * left + 5 * die - 17)
            item.setOpacity(min(1, 8 * progress))

        self._table.motion.play(name, 600, step)

    def _lift(self, step: Rite, placed: list[wall.WallStack]) -> None:
        table, shown = self._table, step.view.wall
        assert table.plan is not None
        art = table.art(int(0.75 * table.plan.unit))
        middle = QPointF(art.width, art.height) / 2
        for index in range(shown.loose):
            item = TileItem(art, BACK, placed[(shown.rear_stack - 2 * index) % shown.size].middle - middle)
            item.setZValue(FLYING)
            table.stage.addItem(item)
            item.glide(table.motion, placed[(shown.break_at - 1) % shown.size].middle - middle, _LIFT_MS, 250)
            table.motion.play(id(item), _LIFT_MS, self._rising(item), 250, partial(self._land, item, step))

    @staticmethod
    def _rising(item: TileItem) -> Callable[[float], None]:
        return lambda progress: item.setScale(1 + 3 * progress * (1 - progress))

    def _land(self, item: TileItem, step: Rite) -> None:
        self._table.discard(item)
        if self.running:
            self._table.show_company(step.view, self._company, preparing=step.preparing)
