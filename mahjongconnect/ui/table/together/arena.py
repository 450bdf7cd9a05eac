"""A shared table in the window."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtGui import QResizeEvent

from mahjongconnect.engine.services import Services
from mahjongconnect.engine.table.contest import NEXT_HAND, choice_of
from mahjongconnect.engine.table.settings import SHOW_GUIDE
from mahjongconnect.engine.table.wire import SeatState, unpacked
from mahjongconnect.engine.together.messages import Sight
from mahjongconnect.games.table.hand.moves import Move, MoveRefusal
from mahjongconnect.ui.kit.commands import Command, Offer
from mahjongconnect.ui.kit.panel import Choice
from mahjongconnect.ui.kit.sounds import Sounds
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.venue import Arena
from mahjongconnect.ui.table.commands import TableCommand
from mahjongconnect.ui.table.stage import Ending, Stage
from mahjongconnect.ui.table.words.advice import hint_text
from mahjongconnect.ui.table.words.narration import refusal


class TableArena(Arena):
    def __init__(self, services: Services, sounds: Sounds) -> None:
        super().__init__()
        self._preferences = services.preferences
        self.stage = Stage(services.preferences, sounds, self)
        self.state: SeatState | None = None
        self._sight: Sight | None = None
        self._shown: object = None
        self._take_hint = False
        self.setFocusProxy(self.stage)
        self.stage.moved.connect(self._play)

    def present(self, sight: Sight, afterwards: Sequence[Choice]) -> None:
        self._sight = sight
        if (shown := (sight.view, sight.moves, afterwards)) == self._shown:
            return
        before, state = self.state, unpacked(sight.view)
        self.state, self._shown = state, shown
        fresh = state.step == before.step + 1 if before else not state.step
        self._take_hint &= bool(before and before.step == state.step)
        remark, onward = "", afterwards
        if {"id": NEXT_HAND} in sight.moves:
            onward = [Choice(tr("Next hand"), partial(self.chosen.emit, NEXT_HAND))]
        elif not sight.over:
            remark, onward = tr("Waiting for the others…"), []
        self.stage.table.guide.wanted = None if sight.helped else False
        self.stage.present(
            state.game,
            state.events if fresh else None,
            suggestion=state.advice.move if state.advice else None,
            advice=hint_text(state.advice, state.game.hand) if state.advice else "",
            answer=state.answered,
            onward=onward,
            remark=remark,
        )
        if self._take_hint and state.advice:
            self._play(state.advice.move)

    def offers(self) -> Mapping[str, Offer]:
        sight, state = self._sight, self.state
        if not (sight and state and sight.helped and sight.seat is not None):
            return {}
        guide = SHOW_GUIDE.of(self._preferences.settings)
        return {
            Command.HINT: Offer(self.hint_wanted.emit, bool(state.game.choices)),
            Command.TAKE_HINT: Offer(self._follow_hint),
            TableCommand.GUIDE: Offer(
                partial(self._preferences.change, table_guide=not guide), checked=guide
            ),
        }

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.stage.resize(self.size())

    def _follow_hint(self) -> None:
        assert self.state is not None
        if self.stage.sheet:
            self.chosen.emit(NEXT_HAND)
        elif self.state.game.hand.result:
            self.stage.show_ending(Ending.SHEET)
        elif self.state.advice:
            self._play(self.state.advice.move)
        elif self.state.game.choices and not self._take_hint:
            self._take_hint = True
            self.hint_wanted.emit()

    def _play(self, move: Move) -> None:
        assert self.state is not None
        view, choices = self.state.game.hand, self.state.game.choices
        if move in choices:
            self.chosen.emit(choice_of(move))
        elif not choices:
            self.stage.refuse(move, refusal(MoveRefusal.NOT_YOUR_TURN))
        elif view.offered is not None:
            self.stage.refuse(move, refusal(MoveRefusal.ANSWER_FIRST))
        else:
            self.stage.refuse(
                move, refusal(MoveRefusal.JUST_PICKED_UP if move.tile == view.picked_up else None)
            )
