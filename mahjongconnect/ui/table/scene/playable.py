"""The table that takes input: the hand, the claims, the guide and the note beneath."""

from collections import Counter
from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QTransform

from mahjongconnect.core.tiles import Face
from mahjongconnect.engine.table.settings import DRAG_TILES, ONE_CLICK
from mahjongconnect.games.table.hand.events import HandEvent
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.hand.view import ME, View
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.board.access import Described
from mahjongconnect.ui.board.art import BACK, Mark
from mahjongconnect.ui.board.tile import TileItem
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import announce
from mahjongconnect.ui.table.scene.claims import DECLARING, ClaimBar
from mahjongconnect.ui.table.scene.comfort import ComfortButton
from mahjongconnect.ui.table.scene.guide import GuidePanel
from mahjongconnect.ui.table.scene.hand_input import Drag, DrawnGlow, move_tile
from mahjongconnect.ui.table.scene.note import Voice, paint_note
from mahjongconnect.ui.table.scene.plan import LIFT
from mahjongconnect.ui.table.scene.spots import Key, TileSpot
from mahjongconnect.ui.table.scene.table import SEATS_KEY, TableScene
from mahjongconnect.ui.table.words.names import OPTIONS_KEY, PASS_ALL_KEY, SORT_KEY, tile_name

_CHOOSING = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_Held = Qt.KeyboardModifier


class PlayableTable(TableScene):
    """Unless the player prefers one, a discard takes two clicks: the first only raises the tile."""

    controls = True
    moved = Signal(object)
    lifted = Signal()
    interrupted = Signal()  # by a click or a key during the ceremony

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.claims = ClaimBar(self.viewport())  # screen readers find no other children of a view
        self.comfort = ComfortButton(self.viewport())
        self.guide = GuidePanel(self)
        self.raised: Key | None = None
        self.note, self._voice = "", Voice.PLAIN
        self.takes_input = False
        self.declaring = False  # the next discard declares a ready hand
        self._glow = DrawnGlow(self)
        self._drag: Drag | None = None
        self._choices: Sequence[Move] = ()
        self._suggestion: Move | None = None
        self._cursor: int | None = None  # along the hand
        self._reading: int | None = None  # the seat that a screen reader has been sent to
        self._pointer: QPointF | None = None
        self._asked: tuple[Sequence[Move], View | None] = (), None
        self._warned = False  # that a win is about to be given up
        self._lit: Face | None = None  # its twins are marked
        self.claims.claimed.connect(self._claim)
        self.comfort.sort.triggered.connect(self._sort)
        self.access.pressed.connect(self._choose)

    def ask(self, choices: Sequence[Move], suggestion: Move | None) -> None:
        had_choices, self._choices, self._suggestion = bool(self._choices), choices, suggestion
        if (choices, self.view) != self._asked:
            self._asked, self.raised, self._warned, self.declaring = (choices, self.view), None, False, False
            if had_choices or not self.takes_input:
                self._lit = None
            if self._can_win:
                self._cursor = None
            elif self._cursor is not None and choices and not self._answering:
                self._cursor, self._reading = len(self.hand) - 1, None
        self.group(self.guide.bunches())
        self.badge(self.guide.dangers())
        self.show_seats()
        self.settled()

    def rearrange(self, events: Sequence[HandEvent] | None) -> None:
        self.order.bunches = tuple(self.guide.bunches())  # first, so that a drawn tile flies to its group
        super().rearrange(events)

    def write_note(self, text: str, voice: Voice) -> None:
        self.note, self._voice = text, voice
        self._show_note()

    def tile_of(self, face: Face, red: bool = False) -> TileItem | None:
        """The last of its kind, and of that colour if there is a choice."""
        alike = [spot.key for spot in reversed(self.hand) if spot.key.face == face]
        return self.tiles[max(alike, key=lambda key: key.red == red)] if alike else None

    def awaited(self) -> tuple[int, str]:
        return (ME, tr("Your call", "to claim a tile or pass")) if self._answering else super().awaited()

    def settled(self) -> None:
        if self.view and self.plan:
            if self._cursor is not None:
                self._cursor = min(self._cursor, len(self.hand) - 1) if self.hand else None
            choices = self._choices if self._asked[1] == self.view else ()  # a view comes before its choices
            self.claims.offer(choices, self.view, self.plan, self.art)
            self.comfort.place(self.plan, self.settings)
            self.comfort.setVisible(self.takes_input and bool(self.hand) and not self.lesson)
            self._glow.show(None if self.covered or self.view.result else self.drawn)
            self._show_marks()
            self._show_note()

    def described(self) -> tuple[Mapping[int, Described], int | None]:
        return super().described()[0], self._cursor if self._reading is None else SEATS_KEY + self._reading

    # The mouse

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.preparing:
            self.interrupted.emit()
            return
        if not self.takes_input or self._drag:
            return
        self.setFocus()
        self._pointer, self._cursor, self._reading = event.position(), None, None
        index, lit, self._lit = self._pointed(), self._lit, None
        if event.button() == Qt.MouseButton.RightButton:
            under = (item.face for item in self.tiles.values() if item.area.contains(event.position()))
            self._lit = next((face for face in under if face not in (BACK, lit)), None)
        if index is None or event.button() != Qt.MouseButton.LeftButton:
            self.raised = None
            self._show_marks()
        elif DRAG_TILES.of(self.settings):
            self._drag = Drag(self, self.hand[index].key, event.position())
        else:
            self._choose(index)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if not ONE_CLICK.of(self.settings):  # a habit of two clicks must not cost a second tile
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag:
            self._drag.follow(event.position())
            return
        before, self._pointer = self._pointed(), event.position()
        if self._pointed() != before:
            self._show_marks()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        drag, self._drag, keys = self._drag, None, [spot.key for spot in self.hand]
        if drag and drag.under_way:
            self.raised, self._pointer = None, event.position()
            drag.drop(event.position())
            self._show_marks()
        elif drag and drag.key in keys:
            self._choose(keys.index(drag.key))

    def pointer_left(self) -> None:
        self._pointer = None
        self._show_marks()

    # The keyboard

    def focusNextPrevChild(self, forward: bool) -> bool:
        if not (self.takes_input and self.hand):
            return super().focusNextPrevChild(forward)
        if self.claims.buttons:
            self.claims.step(1 if forward else -1)
        else:
            self._step(1 if forward else -1)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, chorded = event.key(), _Held.ControlModifier | _Held.AltModifier | _Held.MetaModifier
        if self.preparing:
            self.interrupted.emit()
        elif not self.takes_input or event.modifiers() & chorded:
            event.ignore()
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._read_on(1 if key == Qt.Key.Key_Up else -1)
        elif not self.hand:
            event.ignore()
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            along = self.claims.step if self._answering else self._step
            (self._carry if event.modifiers() & _Held.ShiftModifier else along)(
                1 if key == Qt.Key.Key_Right else -1
            )
        elif key == Qt.Key.Key_Escape and (self.raised or self.declaring or self._lit is not None):
            self.raised, self._lit, self.declaring = None, None, False
            self.settled()
        elif event.isAutoRepeat():
            return  # a key that is held down must not throw tiles away
        elif key in _CHOOSING:
            self._enter()
        elif not (key < 0x80 and self._press_letter(chr(key))):
            event.ignore()

    def _press_letter(self, letter: str) -> bool:
        comfort = self.comfort
        run = {
            OPTIONS_KEY: comfort.open,
            PASS_ALL_KEY: comfort.passing.trigger,
            SORT_KEY: comfort.sort.trigger,
        }
        if letter in run and not comfort.isHidden():
            run[letter]()
            return True
        return self.claims.press(letter)

    def _enter(self) -> None:
        if on_claim := next((button for button in self.claims.buttons if button.hasFocus()), None):
            on_claim.click()
        elif self._answering or (self._can_win and self._cursor is None and not self.raised):
            self.claims.focus_safest()
        else:
            raised = [index for index, spot in enumerate(self.hand) if spot.key == self.raised]
            seen = self._cursor is not None or bool(raised)
            if self._cursor is None:
                self._cursor = raised[0] if raised else len(self.hand) - 1
            self._choose(self._cursor, seen)

    def _step(self, by: int) -> None:
        last = len(self.hand) - 1
        self._cursor = last if self._cursor is None else (self._cursor + by) % (last + 1)
        self._pointer, self._reading, self.raised = None, None, None
        if not self.access.isAncestorOf(self.focusWidget() or self):
            self.setFocus()
        self._show_marks()
        self.describe_now()
        announce(self, self.guide.spoken)

    def _carry(self, by: int) -> None:
        """The tile under the cursor goes with it."""
        if self._cursor is not None and 0 <= self._cursor + by < len(self.hand):
            move_tile(self, self._cursor, self._cursor + by)
            self._step(by)

    def _read_on(self, by: int) -> None:
        assert self.view is not None
        self._reading = ((self._reading or 0) + by) % (len(self.view.seats) + 1)
        self.setFocus()
        self.describe_now()

    # Choosing

    @property
    def _answering(self) -> bool:
        """There are buttons to choose among, and no tile to discard."""
        return bool(self._choices) and not any(move.discards for move in self._choices)

    @property
    def _can_win(self) -> bool:
        return any(move.action is Action.WIN for move in self._choices)

    def _sort(self) -> None:
        self.order.own, self.raised = [], None
        self.rearrange(())

    def _claim(self, move: Move) -> None:
        if move != DECLARING:
            self._propose(move)
            return
        self.declaring, self.raised = not self.declaring, None
        if self.claims.isAncestorOf(self.focusWidget() or self):
            self.setFocus()
        self.settled()
        announce(self, self._words()[0])

    def _propose(self, move: Move) -> None:
        """A move that gives up a win has to be made twice, unless it is the hint."""
        gives_up = self._can_win and move.action is not Action.WIN and move in self._choices
        if not gives_up or self._warned or move == self._suggestion:
            self.moved.emit(move)  # if it is not allowed, the refusal says why
            return
        self._warned, self._cursor = True, None
        self.claims.focus_safest()
        self.write_note(
            tr("You can win now! Choose Mahjong, or repeat your move to give up the win."), Voice.WARNING
        )
        announce(self, self.note)

    def _discard_of(self, spot: TileSpot) -> Move:
        return Move(ME, Action.DECLARE if self.declaring else Action.DISCARD, spot.key.face, spot.key.red)

    def _choose(self, index: int, seen: bool = True) -> None:
        """A tile that the player has not `seen` marked is only ever raised."""
        if not (self.takes_input and self.view and index < len(self.hand)):
            return
        key, move = self.hand[index].key, self._discard_of(self.hand[index])
        if key == self.raised or move not in self._choices or (seen and ONE_CLICK.of(self.settings)):
            self.raised = None
            if move in self._choices and (self._warned or not self._can_win):
                self.order.giving_up(index)
            self._propose(move)
        else:
            self.raised = key
            self.lifted.emit()
            announce(
                self, tr("{face} raised. Choose it again to discard it.").format(face=tile_name(*key.held))
            )
        self._show_marks()
        self.describe_soon()

    def _pointed(self) -> int | None:
        for index, spot in enumerate(self.hand if self._pointer is not None and self.takes_input else ()):
            area = spot.area.adjusted(0, -LIFT * spot.width * (spot.key == self.raised), 0, 0)
            if self._pointer is not None and area.contains(self._pointer):
                return index
        return None

    # Showing

    def _show_marks(self) -> None:
        move, pointed = self._suggestion, self._pointed()
        hinted = self.tile_of(move.tile, move.red) if move and move.discards else None
        self.claims.suggest(move, self.declaring)
        in_claims: Counter[Face] = Counter()
        offered = [self.view.offered] if self.view and self.view.offered is not None else []
        for claim in self._choices:
            if claim.action in (Action.CHOW, Action.PUNG, Action.KONG):
                in_claims |= Counter(claim.meld.tiles) - Counter(offered)
        for key in self.tiles.keys() - {spot.key for spot in self.hand}:
            self.tiles[key].set_marks(frozenset({Mark.TWIN} if key.face == self._lit else ()))
        if self._lit is not None:
            in_claims = Counter({self._lit: 4})
        discarding = any(each.discards for each in self._choices)
        for index, spot in enumerate(self.hand):
            item = self.tiles[spot.key]
            marks = {
                Mark.SELECTED: spot.key == self.raised,
                Mark.HINT: item is hinted,
                Mark.HOVER: index == pointed,
                Mark.CURSOR: index == self._cursor and self.takes_input and not self._answering,
                Mark.TWIN: spot.key.serial < in_claims[spot.key.face],
            }
            item.set_marks(frozenset(mark for mark, shown in marks.items() if shown))
            item.setTransform(
                QTransform.fromTranslate(0, -round(0.7 * LIFT * spot.width) * marks[Mark.SELECTED])
            )
            barred = discarding and not self.lesson and self._discard_of(spot) not in self._choices
            if barred != item.dim:
                item.dim = barred
                item.setPixmap(self.art(spot.width, spot.style._replace(shaded=barred)).tile(item.face))
        self._show_guide()

    def _show_guide(self) -> None:
        looked_at = [self.hand[index].key for index in (self._pointed(), self._cursor) if index is not None]
        shown, warning, words = bool(self.guide.lines), self.guide.warning, self._words()
        self.guide.show([key.face for key in (*looked_at, self.raised) if key], self.declaring)
        if (shown, words) != (bool(self.guide.lines), self._words()):
            self._show_note()
        if self.guide.warning not in ("", warning):
            announce(self, self.guide.warning)

    def _words(self) -> tuple[str, Voice]:
        if self.guide.warning and self._voice is Voice.PLAIN:
            return self.guide.warning, Voice.WARNING
        if self.declaring and self._voice is not Voice.WARNING:
            return tr(
                "Choose the tile to discard as you declare. Grey ones would not leave you ready."
            ), Voice.ADVICE
        if self.guide.safety and self._voice is Voice.PLAIN:
            return self.guide.safety, Voice.ADVICE
        return self.note, self._voice

    def _show_note(self) -> None:
        if plan := self.plan:
            area = plan.note_by_guide if self.guide.lines else plan.note
            shown = (area, *self._words(), plan.note_text)
            self.fit("note", shown, area, lambda painter: paint_note(painter, *shown))
