"""Turns a puzzle controller's events into what is seen and heard."""

from collections.abc import Sequence

from PySide6.QtCore import QMargins, QObject, QRectF, QTimer
from PySide6.QtWidgets import QWidget

from mahjongconnect.engine.preferences import Preferences
from mahjongconnect.engine.puzzle.controller import PuzzleController
from mahjongconnect.engine.puzzle.events import Event, Happened, Hinted, PairRefused, Taken
from mahjongconnect.games.pairs.board import Push
from mahjongconnect.games.pairs.play import Outcome, Play
from mahjongconnect.games.pairs.score import TOP_LEVEL
from mahjongconnect.ui.board.art import Mark
from mahjongconnect.ui.board.effects import DRAW_MS, FADE_MS
from mahjongconnect.ui.kit.panel import MARGIN, Card, Panel, Toast
from mahjongconnect.ui.kit.sounds import COMBO_NAMES, Sounds
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.widgets import announce
from mahjongconnect.ui.kit.words import face_name, number
from mahjongconnect.ui.puzzle.figures import Figure
from mahjongconnect.ui.puzzle.plans import Plan
from mahjongconnect.ui.puzzle.playable import PlayableBoard
from mahjongconnect.ui.puzzle.scoreboard import Scoreboard
from mahjongconnect.ui.puzzle.words import combo_text, message

_REARRANGING = (
    Happened.SHUFFLED,
    Happened.RESCUED,
    Happened.UNDONE,
    Happened.REDONE,
    Happened.REWOUND,
    Happened.REWOUND_UNSURE,
)
_PATIENCE_MS = 250  # a shorter wait for the coach is not worth a word


class PuzzleStage(QObject):
    def __init__(
        self, page: QWidget, controller: PuzzleController, preferences: Preferences, sounds: Sounds
    ) -> None:
        super().__init__(page)
        self._page = page
        self._controller = controller
        self._sounds = sounds
        self.board = PlayableBoard(preferences.settings)
        self.board.setParent(page)
        self.scoreboard = Scoreboard(page, controller.clock, self.board.motion)
        self.panel = Panel(page)
        self._dock = 0  # how much of the foot of the page the board leaves to a panel
        self.toast = Toast(page)
        self._waiting = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._waiting.timeout.connect(self._admit_thinking)
        self.toast.lapsed.connect(self._admit_thinking)
        self.board.chosen.connect(controller.choose)
        self.board.cleared.connect(controller.clear_selection)

    def resize(self) -> None:
        self.board.keep_clear(self._margins(self.board.plan), self._page.size())
        self.panel.place()
        self.toast.hide()
        self._make_room()
        self._admit_thinking()

    def say(self, text: str) -> None:
        self.toast.say(text, self._docked_height())

    def present(self, event: Event, plan: Plan | None, card: Card | None, figures: Sequence[Figure]) -> None:
        controller, play = self._controller, self._controller.play
        was_speaking = self.toast.isVisible()
        self.toast.hide()
        self._present_card(card)
        self.scoreboard.present(figures)
        self.scoreboard.show_under(self.panel, not (card and card.figures))
        if play is None or plan is None:
            return
        self._present_board(event, plan, play)
        self.board.settle_marks()
        selected = {controller.selected, *(place for way in controller.ways for place in way)}
        self.board.mark(
            Mark.SELECTED, () if controller.paused else [place for place in selected if place is not None]
        )
        self.board.mark(Mark.HINT, () if controller.paused else controller.hinted or ())
        self.board.trace(None if controller.paused else controller.hinted)
        self._react(event, plan, play)
        if card and card.docked:
            self.board.motion.play("make room", DRAW_MS + FADE_MS, lambda _: None, done=self._make_room)
        if text := message(event, play):
            self.say(text)
        elif was_speaking:
            self._admit_thinking()

    def _present_card(self, card: Card | None) -> None:
        had_focus = self.panel.isAncestorOf(self._page.window().focusWidget() or self._page)
        self.board.takes_input = self._controller.live is not None and card is None
        if had_focus and card != self.panel.card:
            self.board.setFocus()
        self.panel.present(card)
        if not (card and card.docked):
            self._dock = 0

    def _present_board(self, event: Event, plan: Plan, play: Play) -> None:
        board, controller = self.board, self._controller
        margins = self._margins(plan)
        if board.plan == plan:
            board.keep_clear(margins)
        if isinstance(event, Taken) and board.board == event.before and not board.face_down:
            board.take(event.pair, play.board)
        elif board.plan == plan and event is Happened.REDONE and play.step.pair:
            board.take(play.step.pair, play.board)
        elif board.plan == plan and event is Happened.UNDONE and (undone := play.steps[play.cursor + 1].pair):
            board.put_back(undone, play.board)
        elif event in _REARRANGING and board.plan == plan:
            board.rearrange(play.board)
        else:
            board.show_board(plan, play.board, controller.paused or controller.dealing is not None, margins)
        if event in (Happened.DEALT, Happened.LOADED):
            board.put_cursor(None)
        if event is Happened.DEALT:
            board.deal_in()

    def _react(self, event: Event, plan: Plan, play: Play) -> None:
        board, controller = self.board, self._controller
        match event:
            case Taken():
                self._reward(event, plan, play)
            case PairRefused(obstacle, places):
                self._sounds.play("refuse")
                board.blame(places, obstacle.blockers)
            case Hinted() if controller.hinted:
                for place in board.tiles.keys() & controller.hinted:
                    board.tiles[place].pulse(board.motion)
                names = plan.describe(play.board)
                first, second = (
                    names[p].format(face=face_name(play.board.faces[p], plan.garden_style))
                    for p in controller.hinted
                )
                hint = tr("Hint: {first}; and {second}.").format(first=first, second=second)
                announce(board, f"{hint} {plan.describe_push(controller.hinted)}".strip())
            case Happened.SELECTED if controller.selected is not None:
                self._sounds.play("select")
                face = face_name(play.board.faces[controller.selected], plan.garden_style)
                announce(board, tr("{face} selected.").format(face=face))
            case Happened.DESELECTED:
                self._sounds.play("select")
                announce(board, tr("Selection cleared."))
            case Happened.SHUFFLED | Happened.RESCUED:
                self._sounds.play("shuffle")
            case Happened.WARNED:
                self._sounds.play("refuse")
            case Happened.UNDONE | Happened.REDONE | Happened.DEALT | Happened.RESUMED:
                announce(board, trn("{n} tile on the board.", "{n} tiles on the board.", len(play.board)))
            case Happened.THINKING:
                self._waiting.start()

    def _reward(self, taken: Taken, plan: Plan, play: Play) -> None:
        won, combo = play.outcome is Outcome.WON, play.combo
        self._sounds.play("win" if won else COMBO_NAMES[combo.level if combo else 0])
        if isinstance(taken.pair, Push):
            self._sounds.play("push")
        face = face_name(taken.before.faces[taken.last], plan.garden_style)
        text = trn(
            "{face} taken. {n} tile left.", "{face} taken. {n} tiles left.", len(play.board), face=face
        )
        if combo:
            points = play.step.points - play.steps[play.cursor - 1].points
            place = taken.pair.twin if isinstance(taken.pair, Push) else taken.last
            self.board.show_points(place, f"+{number(points)}", combo.level / TOP_LEVEL)
            text += " " + trn("{n} point.", "{n} points.", points)
            text += f" {tr('Combo')} {combo_text(combo.multiplier)}" * bool(combo.level)
        announce(self.board, text)
        if won:
            self.board.celebrate(set(play.deal.board.tiles()))

    def _margins(self, plan: Plan | None) -> QMargins:
        return (self.scoreboard.place(plan) if plan else QMargins()) + QMargins(0, 0, 0, self._dock)

    def _admit_thinking(self) -> None:
        if self._controller.thinking:
            self.toast.say(tr("The coach is thinking…"), self._docked_height(), stay=True)

    def _docked_height(self) -> int:
        return self.panel.height() + MARGIN if self.panel.card and self.panel.card.docked else 0

    def _make_room(self) -> None:
        """Shrink the board if the panel would hide any of its tiles."""
        covered = QRectF(self.panel.geometry())
        if self._docked_height() and any(tile.area.intersects(covered) for tile in self.board.tiles.values()):
            self._dock = self._docked_height()
            self.board.keep_clear(self._margins(self.board.plan))
