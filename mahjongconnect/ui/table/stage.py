"""A seat's view of a game, seen and heard: the table, and the sheets that lie on it. It knows no controller."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QWidget

from mahjongconnect.engine.preferences import Preferences
from mahjongconnect.engine.table.pacer import BEAT_MS
from mahjongconnect.engine.table.settings import PACE
from mahjongconnect.games.table.hand.events import HandEvent
from mahjongconnect.games.table.hand.moves import Move
from mahjongconnect.games.table.host import GameView
from mahjongconnect.ui.kit.panel import Choice
from mahjongconnect.ui.kit.sounds import Sounds
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import announce
from mahjongconnect.ui.table.dialogs.sheet import FoldedSheet, Overlay, Sheet
from mahjongconnect.ui.table.scene.note import Voice
from mahjongconnect.ui.table.scene.playable import PlayableTable
from mahjongconnect.ui.table.scene.reactions import react
from mahjongconnect.ui.table.words.company import Company
from mahjongconnect.ui.table.words.narration import hand_ending, outranked, prompt, told

_BEATS_BEFORE_SHEET = 3.5
_WARY_MS = 500


class Ending(Enum):
    """What is on show once a hand is over."""

    SHEET = auto()
    TABLE = auto()
    PLACINGS = auto()


class Stage(QWidget):
    moved = Signal(object)  # a move of seat 0, which may yet be refused
    busy = Signal(bool)  # while the opening ceremony runs

    def __init__(self, preferences: Preferences, sounds: Sounds, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.table = PlayableTable(preferences.settings)
        self.table.setParent(self)
        self.game: GameView | None = None
        self.sheet: Overlay | None = None
        self._preferences, self._sounds = preferences, sounds
        self._news = ""  # the latest thing that happened
        self._onward: Sequence[Choice] = ()
        self._remark = ""
        self._ending = Ending.SHEET
        self._lingering = QTimer(self, singleShot=True)  # so that the winning move is seen
        self._lingering.timeout.connect(partial(self.show_ending, Ending.SHEET, wary=True))
        self._wary = QTimer(self, singleShot=True, interval=_WARY_MS)  # Enter may still be being pressed
        self._wary.timeout.connect(self._focus_sheet)
        self.setFocusProxy(self.table)
        self.table.moved.connect(self.moved)
        self.table.lifted.connect(partial(sounds.play, "select"))
        preferences.changed.connect(self._configure)

    def present(
        self,
        game: GameView,
        events: Sequence[HandEvent] | None = None,
        *,
        choices: Sequence[Move] | None = None,
        suggestion: Move | None = None,
        advice: str = "",
        answer: Move | None = None,
        covered: bool = False,
        lesson: bool = False,
        onward: Sequence[Choice] = (),
        remark: str = "",
    ) -> None:
        """Without events nothing is animated or heard. `answer` is the seat's, to the tile just dealt with.

        `advice` takes the place of the prompt. `onward` and `remark` are for the sheet of a finished hand.
        """
        view, table, company = game.hand, self.table, Company.of(game.hand, game.sitters)
        choices = () if covered else game.choices if choices is None else choices
        if events is not None or self.game is None or view != self.game.hand:
            self._ending, self._news = Ending.SHEET, "" if events is None else self._news
            self._lingering.stop()
        self.game, self._onward, self._remark = game, onward, remark
        table.takes_input = not (covered or view.result)
        table.lesson = lesson
        table.show_view(view, game.sitters, events, covered)
        table.ask(choices, suggestion)
        said = [text for event in events or () if (text := told(event, view, company))]
        self._news = said[-1] if said else self._news
        if events is not None:
            if sound := react(table, events, bool(choices)):
                self._sounds.play(sound)
            if view.result:
                self._lingering.start(round(_BEATS_BEFORE_SHEET * self._beat))

        if covered:
            note, voice = "", Voice.PLAIN
        elif warning := outranked(answer, events or (), company):
            note, voice = warning, Voice.WARNING
        elif advice:
            note, voice = advice, Voice.ADVICE
        elif view.result:
            note, voice = " \N{EM DASH} ".join(hand_ending(view.result, company)), Voice.PLAIN
        else:
            note, voice = prompt(view, company, choices) if choices else self._news, Voice.PLAIN
        table.write_note(note, voice)
        if view.offered is not None and choices and voice is Voice.PLAIN:
            said = []  # the prompt names the tile
        if voice is not Voice.PLAIN or choices:
            said += [note, *(f"{each.accessibleName()} ({each.key})." for each in table.claims.buttons)]
        announce(table, " ".join(said))
        self._show_sheet()

    def refuse(self, move: Move, reason: str) -> None:
        self._sounds.play("refuse")
        if move.discards and (tile := self.table.tile_of(move.tile)):
            tile.shake(self.table.motion)
        self.table.write_note(reason, Voice.WARNING)
        announce(self.table, reason)

    def show_ending(self, ending: Ending, wary: bool = False) -> None:
        self._ending = ending
        self._lingering.stop()
        if wary:
            self._wary.start()
        else:
            self._wary.stop()
        self._show_sheet()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.table.resize(self.size())
        if self.sheet:
            self._show_sheet()

    @property
    def _beat(self) -> int:
        return BEAT_MS[PACE.of(self._preferences.settings)]

    def _configure(self) -> None:
        self.table.configure(self._preferences.settings)
        self._show_sheet()

    def _show_sheet(self) -> None:
        game = self.game
        self.setFocusProxy(self.table)
        if sheet := self.sheet:
            if sheet.isAncestorOf(self.window().focusWidget() or self):
                self.table.setFocus()
            sheet.hide()
            sheet.deleteLater()
            self.sheet = None
        self.table.setForegroundBrush(Qt.BrushStyle.NoBrush)
        if game and game.hand.result and not (self._lingering.isActive() or self.table.covered):
            self.sheet = self._make_sheet(game)
            self.sheet.appear()
            self._focus_sheet()
            if isinstance(self.sheet, Sheet):
                self.table.setForegroundBrush(QColor(0, 0, 0, 105))

    def _focus_sheet(self) -> None:
        if self.sheet and not self._wary.isActive():
            self.setFocusProxy(self.sheet.buttons[0])
            if self.sheet.isVisible():
                self.sheet.buttons[0].setFocus()

    def _make_sheet(self, game: GameView) -> Overlay:
        final, onward = self._ending is Ending.PLACINGS, list(self._onward)
        if game.ledger.over and game.hand.number > 1 and not final:
            onward[:1] = [Choice(tr("Final placings"), partial(self.show_ending, Ending.PLACINGS, wary=True))]
        back = Choice(tr("Score sheet"), partial(self.show_ending, Ending.SHEET))
        if self._ending is Ending.TABLE and self.table.plan:
            return FoldedSheet((back, *onward[:1]), self.table.plan.strip.center().toPoint(), self)
        look = back if final else Choice(tr("Look at the table"), partial(self.show_ending, Ending.TABLE))
        return Sheet(game, final, self._remark, (*onward, look), self._preferences.settings, self)
