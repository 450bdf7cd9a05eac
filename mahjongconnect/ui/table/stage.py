"""Turns the table controller's changes into what is seen and heard."""

from collections.abc import Sequence

from mahjongconnect.engine.table.controller import Change, MoveRefused, Played, TableController, TableNews
from mahjongconnect.games.table.hand.events import (
    Claimed,
    Dealt,
    Discarded,
    HandEnded,
    HandEvent,
    KongDeclared,
    PickedUp,
)
from mahjongconnect.games.table.hand.moves import Action
from mahjongconnect.games.table.hand.view import ME, View
from mahjongconnect.games.table.tiles import GroupShape
from mahjongconnect.ui.board.effects import scatter_petals
from mahjongconnect.ui.kit.sounds import Sounds
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import announce
from mahjongconnect.ui.table.scene.note import Voice
from mahjongconnect.ui.table.scene.playable import PlayableTable
from mahjongconnect.ui.table.words.advice import hint_text, lesson_text
from mahjongconnect.ui.table.words.names import action_name, seat_names
from mahjongconnect.ui.table.words.narration import hand_ending, prompt, refusal, told

_CALLS = {GroupShape.CHOW: Action.CHOW, GroupShape.PUNG: Action.PUNG, GroupShape.KONG: Action.KONG}


class Stage:
    def __init__(self, table: PlayableTable, controller: TableController, sounds: Sounds) -> None:
        self._table = table
        self._controller = controller
        self._sounds = sounds
        self._news = ""  # the latest thing that happened

    def present(self, change: Change) -> None:
        controller, table = self._controller, self._table
        view, game = controller.view, controller.shown
        if view is None or game is None:
            return
        events = change.events if isinstance(change, Played) else None
        table.takes_input = not (controller.paused or view.result)
        table.lesson = controller.lesson_step is not None
        table.show_view(view, game.sitters, events, covered=controller.paused)
        table.ask(controller.choices, controller.suggestion)
        said, warning = [], ""
        if isinstance(change, Played):
            said = [text for event in change.events if (text := told(event, view))]
            self._news = said[-1] if said else self._news
            self._react(change.events, view)
            warning = _outranked(change, view)
        elif isinstance(change, MoveRefused):
            self._sounds.play("refuse")
            if change.move.action is Action.DISCARD and (tile := table.tile_of(change.move.tile)):
                tile.shake(table.motion)
            warning = refusal(change.reason)
            if controller.lesson_step is not None and controller.choices:
                warning = tr("Not that one. {lesson}").format(lesson=lesson_text(controller.lesson_step))
        elif change is TableNews.LOADED:
            self._news = ""
        move = controller.suggestion
        if move and move.action is Action.DISCARD and (tile := table.tile_of(move.tile)):
            tile.pulse(table.motion)
        note, urgent = (warning, True) if warning else self._note(view)
        table.write_note(note, Voice.WARNING if warning else Voice.ADVICE if urgent else Voice.PLAIN)
        if view.offered is not None and controller.choices and not urgent:
            said = []  # the prompt names the tile
        if urgent or controller.choices:
            said += [note, *(f"{each.accessibleName()} ({each.key})." for each in table.claims.buttons)]
        announce(table, " ".join(said))

    def _note(self, view: View) -> tuple[str, bool]:
        controller = self._controller
        if controller.paused:
            return "", False
        if view.result:
            return " \N{EM DASH} ".join(hand_ending(view.result, view.rules.players)), False
        if not controller.choices:
            return self._news, False
        if controller.lesson_step is not None:
            return lesson_text(controller.lesson_step), True
        return (hint_text(controller.advice), True) if controller.advice else (prompt(view), False)

    def _react(self, events: Sequence[HandEvent], view: View) -> None:
        table, sound = self._table, "select" if self._controller.choices else ""
        for event in events:
            match event:
                case Dealt():
                    self._sounds.play("shuffle")
                    self._show_throws()
                    return
                case Discarded():
                    sound = "discard"
                case Claimed(seat=seat, meld=meld) | KongDeclared(seat=seat, meld=meld):
                    sound = "claim"
                    table.call(seat, action_name(_CALLS[meld.shape]))
                case PickedUp(seat):
                    table.call(seat, action_name(Action.PICK_UP))
                case HandEnded(result) if result.winners:
                    sound = "win" if ME in result.winning_seats else "claim"
                    for seat in result.winning_seats:
                        table.call(seat, action_name(Action.WIN))
                    if ME in result.winning_seats:
                        scatter_petals(table)
        if sound:
            self._sounds.play(sound)

    def _show_throws(self) -> None:
        """Where dice chose the first dealer, what each seat threw last."""
        game = self._controller.shown
        if game and game.throws and game.hand.number == 1:
            for seat, die in enumerate(game.throws[-1]):
                if die:
                    self._table.call(seat, tr("Die: {die}").format(die=die))


def _outranked(played: Played, view: View) -> str:
    if played.answer and played.answer.action is not Action.PASS:
        for event in played.events:
            if isinstance(event, Claimed) and event.seat != ME:
                text = tr("{seat} gets the tile: a pung or a kong comes first.")
                return text.format(seat=seat_names(view.rules.players)[event.seat])
            if isinstance(event, HandEnded) and event.result.winners and ME not in event.result.winning_seats:
                if played.answer.action is Action.WIN:
                    return tr("Another player wins on the same tile, and is earlier in turn.")
                return tr("Another player wins on that tile, which comes before your claim.")
    return ""
