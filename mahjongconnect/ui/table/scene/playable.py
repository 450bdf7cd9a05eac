"""The table that takes input: the hand, the claims, the guide and the note beneath."""

from collections import Counter
from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QTransform

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.hand.view import ME
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.board.access import Described
from mahjongconnect.ui.board.art import BACK, Mark
from mahjongconnect.ui.board.tile import TileItem
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import announce
from mahjongconnect.ui.kit.words import face_name
from mahjongconnect.ui.table.scene.claims import ClaimBar
from mahjongconnect.ui.table.scene.guide import GuidePanel
from mahjongconnect.ui.table.scene.note import Voice, paint_note
from mahjongconnect.ui.table.scene.plan import LIFT
from mahjongconnect.ui.table.scene.spots import Key
from mahjongconnect.ui.table.scene.table import SEATS_KEY, TableScene

_CHOOSING = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class PlayableTable(TableScene):
    """A discard takes two clicks: the first only raises the tile, and can be made only in turn."""

    controls = True
    moved = Signal(object)
    lifted = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.claims = ClaimBar(self.viewport())  # screen readers find no other children of a view
        self.raised: Key | None = None
        self.note, self._voice = "", Voice.PLAIN
        self.guide = GuidePanel(self)
        self.takes_input = False
        self._choices: Sequence[Move] = ()
        self._suggestion: Move | None = None
        self._cursor: int | None = None  # along the hand
        self._reading: int | None = None  # the seat that a screen reader has been sent to
        self._pointer: QPointF | None = None
        self._asked: object = None
        self._warned = False  # that a win is about to be given up
        self._lit: Face | None = None  # its twins are marked
        self.claims.claimed.connect(self._propose)
        self.access.pressed.connect(self._choose)

    def ask(self, choices: Sequence[Move], suggestion: Move | None) -> None:
        had_choices, self._choices, self._suggestion = bool(self._choices), choices, suggestion
        if (choices, self.view) != self._asked:
            self._asked, self.raised, self._warned = (choices, self.view), None, False
            if had_choices or not self.takes_input:
                self._lit = None
            if self._can_win:
                self._cursor = None
            elif self._cursor is not None and choices and not self._answering:
                self._cursor, self._reading = len(self.hand) - 1, None
        self.settled()

    def write_note(self, text: str, voice: Voice) -> None:
        self.note, self._voice = text, voice
        self._show_note()

    def tile_of(self, face: Face) -> TileItem | None:
        return next((self.tiles[spot.key] for spot in reversed(self.hand) if spot.key.face == face), None)

    def settled(self) -> None:
        if self.view and self.plan:
            if self._cursor is not None:
                self._cursor = min(self._cursor, len(self.hand) - 1)
            self.claims.offer(self._choices, self.view, self.plan, self.art)
            self.claims.suggest(self._suggestion)
            self._show_marks()
            self._show_note()

    def described(self) -> tuple[Mapping[int, Described], int | None]:
        return super().described()[0], self._cursor if self._reading is None else SEATS_KEY + self._reading

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.takes_input:
            return
        self.setFocus()
        self._pointer, self._cursor, self._reading = event.position(), None, None
        index, lit, self._lit = self._pointed(), self._lit, None
        if event.button() == Qt.MouseButton.RightButton:
            under = (item.face for item in self.tiles.values() if item.area.contains(event.position()))
            self._lit = next((face for face in under if face not in (BACK, lit)), None)
        if index is not None and event.button() == Qt.MouseButton.LeftButton:
            self._choose(index)
        else:
            self.raised = None
            self._show_marks()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        before, self._pointer = self._pointed(), event.position()
        if self._pointed() != before:
            self._show_marks()

    def pointer_left(self) -> None:
        self._pointer = None
        self._show_marks()

    def focusNextPrevChild(self, forward: bool) -> bool:
        if not self.takes_input:
            return super().focusNextPrevChild(forward)
        if self.claims.buttons:
            self.claims.step(1 if forward else -1)
        else:
            self._step(1 if forward else -1)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, held = event.key(), event.isAutoRepeat()
        on_claim = next((button for button in self.claims.buttons if button.hasFocus()), None)
        answering = self._answering
        if not self.takes_input or event.modifiers() & (
            Qt.KeyboardModifier.ControlModifier
            | Qt.KeyboardModifier.AltModifier
            | Qt.KeyboardModifier.MetaModifier
        ):
            event.ignore()
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            (self.claims.step if answering else self._step)(1 if key == Qt.Key.Key_Right else -1)
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._read_on(1 if key == Qt.Key.Key_Up else -1)
        elif key == Qt.Key.Key_Escape and (self.raised or self._lit is not None):
            self.raised = self._lit = None
            self._show_marks()
        elif held:
            return  # a key that is held down must not throw tiles away
        elif key in _CHOOSING:
            if on_claim:
                on_claim.click()
            elif answering or (self._can_win and self._cursor is None and not self.raised):
                self.claims.focus_safest()
            else:
                raised = [index for index, spot in enumerate(self.hand) if spot.key == self.raised]
                if self._cursor is None:
                    self._cursor = raised[0] if raised else len(self.hand) - 1
                self._choose(self._cursor)
        elif not (key < 0x80 and self.claims.press(chr(key))):
            event.ignore()

    @property
    def _answering(self) -> bool:
        """There are buttons to choose among, and no tile to discard."""
        return bool(self._choices) and all(move.action is not Action.DISCARD for move in self._choices)

    @property
    def _can_win(self) -> bool:
        return any(move.action is Action.WIN for move in self._choices)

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

    def _step(self, by: int) -> None:
        last = len(self.hand) - 1
        self._cursor = last if self._cursor is None else (self._cursor + by) % (last + 1)
        self._pointer, self._reading, self.raised = None, None, None
        if not self.access.isAncestorOf(self.focusWidget() or self):
            self.setFocus()
        self._show_marks()
        self.describe_now()
        announce(self, self.guide.spoken)

    def _read_on(self, by: int) -> None:
        assert self.view is not None
        self._reading = ((self._reading or 0) + by) % (len(self.view.seats) + 1)
        self.setFocus()
        self.describe_now()

    def _choose(self, index: int) -> None:
        if not (self.takes_input and self.view and index < len(self.hand)):
            return
        key = self.hand[index].key
        move = Move(ME, Action.DISCARD, key.face)
        if key == self.raised or move not in self._choices:
            self.raised = None
            self._propose(move)
        else:
            self.raised = key
            self.lifted.emit()
            announce(
                self, tr("{face} raised. Choose it again to discard it.").format(face=face_name(key.face))
            )
        self._show_marks()
        self.describe_soon()

    def _pointed(self) -> int | None:
        for index, spot in enumerate(self.hand if self._pointer is not None and self.takes_input else ()):
            area = spot.area.adjusted(0, -LIFT * spot.width * (spot.key == self.raised), 0, 0)
            if self._pointer is not None and area.contains(self._pointer):
                return index
        return None

    def _show_marks(self) -> None:
        move, pointed = self._suggestion, self._pointed()
        hinted = self.tile_of(move.tile) if move and move.action is Action.DISCARD else None
        in_claims: Counter[Face] = Counter()
        offered = [self.view.offered] if self.view and self.view.offered is not None else []
        for claim in self._choices:
            if claim.action in (Action.CHOW, Action.PUNG, Action.KONG):
                in_claims |= Counter(claim.meld.tiles) - Counter(offered)
        in_hand = {spot.key for spot in self.hand}
        for key in self.tiles.keys() - in_hand:
            self.tiles[key].set_marks(frozenset({Mark.TWIN} if key.face == self._lit else ()))
        if self._lit is not None:
            in_claims = Counter({self._lit: 4})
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
        self._show_guide()

    def _show_guide(self) -> None:
        looked_at = [self.hand[index].key for index in (self._pointed(), self._cursor) if index is not None]
        shown = bool(self.guide.lines)
        self.guide.show([key.face for key in (*looked_at, self.raised) if key])
        if shown != bool(self.guide.lines):
            self._show_note()

    def _show_note(self) -> None:
        if plan := self.plan:
            area = plan.note.adjusted(bool(self.guide.lines) * plan.guide.width(), 0, 0, 0)
            shown = (area, self.note, self._voice, plan.note_text)
            self.fit("note", shown, area, lambda painter: paint_note(painter, *shown))
