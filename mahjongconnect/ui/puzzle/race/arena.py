"""A race in the window: the racer's own board under everybody's progress."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from msgspec import ValidationError, convert
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from mahjongconnect.engine.puzzle.events import Event, Happened, Taken
from mahjongconnect.engine.puzzle.race import NEXT_BOARD, Lap, Race, RaceState
from mahjongconnect.engine.puzzle.racing import RaceController
from mahjongconnect.engine.services import Services
from mahjongconnect.engine.together.messages import Sight, not_understood
from mahjongconnect.games.pairs.rules import Rules
from mahjongconnect.ui.kit.commands import Command, Offer
from mahjongconnect.ui.kit.panel import Card, Choice
from mahjongconnect.ui.kit.sounds import Sounds
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.venue import Arena
from mahjongconnect.ui.kit.words import dotted, duration
from mahjongconnect.ui.puzzle.figures import Figure
from mahjongconnect.ui.puzzle.plans import Plan
from mahjongconnect.ui.puzzle.race import words
from mahjongconnect.ui.puzzle.race.lanes import Lanes
from mahjongconnect.ui.puzzle.stage import PuzzleStage


class _Felt(QWidget):
    stage: PuzzleStage

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.stage.resize()


class RaceArena(Arena):
    free_at_top = False

    def __init__(
        self,
        race: type[Race],
        plan: Callable[[Rules, dict[str, Any]], Plan],
        services: Services,
        sounds: Sounds,
    ) -> None:
        super().__init__()
        self._race, self._plan_of, self._sounds = race, plan, sounds
        self.controller = controller = RaceController(services)
        self._felt = _Felt(self)
        self.stage = self._felt.stage = PuzzleStage(self._felt, controller, services.preferences, sounds)
        self.lanes: Lanes | None = None
        self.state: RaceState | None = None
        self._sight: Sight | None = None
        self._afterwards: Sequence[Choice] = ()
        self._ground: tuple[dict[str, Any], Rules, int, Plan] | None = None
        self._rows = QVBoxLayout(self)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._rows.setSpacing(0)
        self._rows.addWidget(self._felt, 1)
        self.setFocusProxy(self.stage.board)
        controller.chosen.connect(self.chosen)
        controller.hint_wanted.connect(self.hint_wanted)
        controller.changed.connect(self._show)
        controller.clock.ticked.connect(self._show_figures)
        self._preferences = services.preferences
        services.preferences.changed.connect(self._configure)

    def present(self, sight: Sight, afterwards: Sequence[Choice]) -> None:
        try:
            state = convert(sight.view, RaceState)
            if state.faces and not (self._ground and self._ground[0] == state.ground):
                rules, places = self._race.rules_on(state.ground)
                self._ground = state.ground, rules, places, self._plan_of(rules, state.ground)
        except ValidationError as error:
            raise not_understood(error) from None
        if len(state.racers) != len(sight.people) or (
            state.faces and self._ground and len(state.faces) != self._ground[2]
        ):
            raise not_understood("racers")
        before, card = self.state, self._card()
        self.state, self._sight, self._afterwards = state, sight, afterwards
        if self.lanes is None:
            self.lanes = Lanes(sight.seat, len(state.racers), self)
            self._rows.insertWidget(0, self.lanes, sight.seat is None)
        self.lanes.present(state, self._names)
        self.controller.clock.reset(sight.clock or max(racer.seconds for racer in state.racers))
        if sight.clock is not None:
            self.controller.clock.start()
        if before and before.count != state.count and state.lap is not Lap.DEALING:
            self._sounds.play("select" if state.count else "shuffle")
        event: Event = Happened.UPDATED
        if self._ground and state.faces and sight.seat is not None:
            event = self.controller.follow(state, self._ground[1], state.racers[sight.seat].out)
        # A rival's pair must not disturb the board.
        if before is None or event is not Happened.UPDATED or card != self._card():
            self._show(event)
        self.controller.catch_up()

    def offers(self) -> Mapping[str, Offer]:
        controller, live = self.controller, self.controller.live
        if not (self.state and self._sight and self._sight.seat is not None):
            return {}
        can_shuffle = bool(live and live.shuffles_left)
        offers: dict[str, Offer] = {
            Command.SHUFFLE: Offer(controller.shuffle, can_shuffle, button=words.shuffle_text(self.state))
        }
        if self._sight.helped:
            can_hint = bool(live and (live.hints_left != 0 or controller.hinted))
            offers[Command.HINT] = Offer(controller.hint, can_hint, button=words.hint_text(self.state))
            offers[Command.TAKE_HINT] = Offer(controller.take_hint, can_hint)
        return offers

    def hold(self, held: bool) -> None:
        self.controller.clock.hold("room", held)

    @property
    def _names(self) -> list[str]:
        return [fellow.name for fellow in self._sight.people] if self._sight else []

    def _configure(self) -> None:
        self.stage.board.configure(self._preferences.settings)

    def _show(self, event: Event) -> None:
        card = self._card()
        if self.lanes and self._sight and self._sight.seat is None:  # an onlooker's lanes need the whole page
            self.lanes.setVisible(card is None)
            self._felt.setVisible(card is not None)
        self.stage.present(event, self._ground[3] if self._ground else None, card, self._figures())
        if isinstance(event, Taken):  # the host has only now told the faces that lay under the pair
            board = self.stage.board
            for place, tile in board.tiles.items():
                tile.show_face(board.board.faces[place], tile.dim)

    def _show_figures(self) -> None:
        self.stage.scoreboard.present(self._figures())

    def _figures(self) -> list[Figure]:
        if (play := self.controller.play) is None:
            return []
        time = duration(self.controller.clock.seconds)
        return [Figure(tr("Time"), time), Figure(tr("Tiles left"), str(len(play.board)))]

    def _card(self) -> Card | None:
        state, sight, play = self.state, self._sight, self.controller.play
        if state is None or sight is None:
            return None
        text = words.situation(state, sight.seat, bool(play and play.step.stuck))
        if state.lap is Lap.COUNTING:
            return Card(str(state.count), dotted(words.board_title(state), text))
        if state.lap is Lap.RANKED:
            return self._ranking(state, sight)
        if state.lap is Lap.RACING and text and state.shuffles:
            return Card(
                text, choices=(Choice(words.shuffle_text(state), self.controller.shuffle),), docked=True
            )
        return Card(text, docked=state.lap is Lap.RACING) if text else None

    def _ranking(self, state: RaceState, sight: Sight) -> Card:
        lines = [
            dotted(f"{racer.place}. {name}", words.standing(racer, state), words.wins_text(racer, state))
            for name, racer in sorted(
                zip(self._names, state.racers, strict=True), key=lambda each: each[1].place
            )
        ]
        choices = tuple(self._afterwards)
        if {"id": NEXT_BOARD} in sight.moves:
            choices = (Choice(tr("Next board"), partial(self.chosen.emit, NEXT_BOARD)),)
        elif not sight.over:
            lines, choices = [*lines, "", tr("Waiting for the others…")], ()
        figures = ((duration(self.controller.clock.seconds), tr("Time")),)
        title = words.outcome(state, sight.seat, self._names, sight.over)
        return Card(title, "\n".join(lines), choices, figures)
