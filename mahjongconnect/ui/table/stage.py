"""A seat's view of a game, seen and heard: the table, and the sheets that lie on it. It knows no controller."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QColor, QHideEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from mahjongconnect.engine.preferences import Preferences
from mahjongconnect.engine.table.pacer import BEAT_MS
from mahjongconnect.engine.table.settings import CEREMONY, ONE_CLICK, PACE
from mahjongconnect.games.table.hand.events import Dealt, HandEvent
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.host import GameView
from mahjongconnect.ui.kit.panel import Choice
from mahjongconnect.ui.kit.sounds import Sounds
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import announce
from mahjongconnect.ui.table.dialogs.sheet import FoldedSheet, Overlay, Sheet
from mahjongconnect.ui.table.scene.ceremony import Ceremony, Rite, is_ceremonious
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
        self._again: Callable[..., object] = lambda events=None: None  # presents the latest view once more
        self._held_back: Sequence[HandEvent] = ()  # until the ceremony is over
        self._only_move: Move | None = None
        self._making_it = QTimer(self, singleShot=True)
        self._making_it.timeout.connect(lambda: self.moved.emit(self._only_move))
        self.ceremony = Ceremony(self.table)
        self.ceremony.stepped.connect(self._tell_step)
        self.ceremony.ended.connect(self._end_ceremony)
        self.table.interrupted.connect(self.ceremony.skip)
        self.table.comfort.preferred.connect(lambda name, on: preferences.change(**{name: on}))
        self.table.comfort.passing.triggered.connect(lambda: self._again())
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
        self._again = partial(
            self.present,
            game,
            choices=choices,
            suggestion=suggestion,
            advice=advice,
            covered=covered,
            lesson=lesson,
            onward=onward,
            remark=remark,
        )
        moved_on = events is not None or self.game is None or view != self.game.hand
        dealt = any(isinstance(event, Dealt) for event in events or ())
        if self.ceremony.running and not (moved_on or covered or advice):
            return
        if self.ceremony.stop():
            self.busy.emit(False)
        if dealt or view.result or (moved_on and events is None):
            table.comfort.passing.setChecked(False)
        if dealt and not (lesson or covered) and self._begin_ceremony(game, events or ()):
            return
        choices = () if covered else game.choices if choices is None else choices
        choices = self._worth_asking(game, choices, lesson or bool(suggestion))
        if moved_on:
            self._ending, self._news = Ending.SHEET, "" if events is None else self._news
            self._lingering.stop()
        self.game, self._onward, self._remark = game, onward, remark
        table.takes_input = not (covered or view.result)
        table.lesson = lesson
        table.show_view(view, game.sitters, events, covered)
        table.ask(choices, suggestion)
        if suggestion and suggestion.discards and (tile := table.tile_of(suggestion.tile, suggestion.red)):
            tile.pulse(table.motion)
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
            note, voice = (
                prompt(view, company, choices, ONE_CLICK.of(table.settings)) if choices else self._news,
                Voice.PLAIN,
            )
        table.write_note(note, voice)
        if view.offered is not None and choices and voice is Voice.PLAIN:
            said = []  # the prompt names the tile
        if voice is not Voice.PLAIN or choices:
            said += [note, *(f"{each.accessibleName()} ({each.key})." for each in table.claims.buttons)]
        announce(table, " ".join(said))
        self._show_sheet()

    def refuse(self, move: Move, reason: str) -> None:
        self._sounds.play("refuse")
        if move.discards and (tile := self.table.tile_of(move.tile, move.red)):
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

    def hideEvent(self, event: QHideEvent) -> None:
        self.ceremony.skip()

    @property
    def _beat(self) -> int:
        return BEAT_MS[PACE.of(self._preferences.settings)]

    def _configure(self) -> None:
        self.table.configure(self._preferences.settings)
        self._again()

    def _worth_asking(self, game: GameView, choices: Sequence[Move], guided: bool) -> Sequence[Move]:
        """A pass that the player has chosen beforehand, or a declared hand's only discard, is made after a beat."""
        self._making_it.stop()
        wanted = choices if guided else self.table.comfort.wanted(choices, self.table.settings)
        if guided or len(wanted) != 1 or not (wanted[0].action is Action.PASS or game.hand.me.declared):
            return wanted
        self._only_move = wanted[0]
        self._making_it.start(self._beat)
        return ()

    def _begin_ceremony(self, game: GameView, events: Sequence[HandEvent]) -> bool:
        table = self.table
        if not (is_ceremonious(game) and CEREMONY.of(table.settings) and table.motion.enabled):
            return False
        self.game, self._held_back = game, [event for event in events if not isinstance(event, Dealt)]
        self._news = told(events[0], game.hand, Company.of(game.hand, game.sitters))
        self._making_it.stop()
        self._lingering.stop()
        table.takes_input, table.lesson = False, False
        table.ask((), None)
        self.ceremony.begin(game)
        self._show_sheet()
        self.busy.emit(True)
        return True

    def _tell_step(self, step: Rite) -> None:
        note = tr("{step} Click to skip.").format(step=step.words)
        if note != self.table.note:
            self.table.write_note(note, Voice.ADVICE)
            announce(self.table, step.words)
        if step.sound:
            self._sounds.play(step.sound)

    def _end_ceremony(self) -> None:
        self._again(self._held_back)
        self.busy.emit(False)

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
        if (
            game
            and game.hand.result
            and not (self._lingering.isActive() or self.table.covered or self.table.preparing)
        ):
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
            self.table.write_note("", Voice.PLAIN)
            return FoldedSheet((back, *onward[:1]), self.table.plan.rail.center().toPoint(), self)
        look = back if final else Choice(tr("Look at the table"), partial(self.show_ending, Ending.TABLE))
        return Sheet(game, final, self._remark, (*onward, look), self._preferences.settings, self)
