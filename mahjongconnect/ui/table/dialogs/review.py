"""Review of a game, hand by hand and for any seat: every tile face up, and the costliest decisions first."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QProgressBar,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from mahjongconnect.engine.services import Services
from mahjongconnect.engine.table.setup import variant_of
from mahjongconnect.games.table.coach.review import Decision, Moment, Weighed, replays, weigh
from mahjongconnect.games.table.game import Game
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.hand.view import View
from mahjongconnect.games.table.host import game_view
from mahjongconnect.games.table.mjai import can_export
from mahjongconnect.games.table.rewinding import Point
from mahjongconnect.games.table.seats import Role, Sitter
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.board.art import Mark
from mahjongconnect.ui.kit.text import tr, trn
from mahjongconnect.ui.kit.timeline import TimelineBar, Tone
from mahjongconnect.ui.kit.widgets import ElidedLabel, announce, button, combo, fit_over, label
from mahjongconnect.ui.kit.words import dotted
from mahjongconnect.ui.table.dialogs.export import export_log
from mahjongconnect.ui.table.scene.table import TableScene
from mahjongconnect.ui.table.words.advice import cost_figure, move_name, reason_text
from mahjongconnect.ui.table.words.company import Company, public_names
from mahjongconnect.ui.table.words.names import variant_title
from mahjongconnect.ui.table.words.narration import hand_ending, told

_STEP_MS = 650


class ReviewTable(TableScene):
    """Marks the tile that was discarded, and the better one."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.marked: dict[Mark, Move] = {}
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def settled(self) -> None:
        last = {spot.key.face: spot.key for spot in self.hand}
        discards = {
            mark: last.get(move.tile) for mark, move in self.marked.items() if move.action is Action.DISCARD
        }
        for spot in self.hand:
            self.tiles[spot.key].set_marks(
                frozenset(mark for mark, key in discards.items() if key == spot.key)
            )


class HandReviewDialog(QDialog):
    """It is accepted to play on from `point`."""

    def __init__(self, game: Game, seat: int, services: Services, parent: QWidget) -> None:
        super().__init__(parent)
        self._game, self._analyst = game, services.analyst
        self._moments: list[Moment] = []
        self._weighed: dict[tuple[int, int], Weighed] = {}  # by seat and hand
        self.setWindowTitle(tr("Review: {game}").format(game=variant_title(variant_of(game.rules))))
        self.table = ReviewTable(services.preferences.settings)
        self.seats = combo(enumerate(_seat_names(game)), seat)
        self.seats.setAccessibleName(tr("Whose play to review"))
        self._replays = replays(game, seat)
        self.hands = combo(((index, "") for index in range(len(self._replays))), len(self._replays) - 1)
        self.hands.setAccessibleName(tr("Hand", "of a game"))
        for choice, letters in ((self.seats, 9), (self.hands, 28)):
            choice.setSizeAdjustPolicy(choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            choice.setMinimumContentsLength(letters)
        self.progress, self.summary = QProgressBar(), ElidedLabel()
        self.progress.setAccessibleName(tr("Hands weighed"))
        self.progress.setFormat(tr("Weighing hands: %v of %m"))
        self.play_on = button(tr("&Play On from Here"), self.accept)
        self.play_on.setToolTip(tr("As practice, which counts for nothing"))
        self.headline, self.detail = label(bold=True, wrap=True), label(wrap=True)
        self.list = QTreeWidget()
        self.list.setRootIsDecorated(False)
        self.list.setAllColumnsShowFocus(True)
        self.list.setHeaderLabels([tr("You chose"), tr("Better"), tr("Points lost")])
        self.list.headerItem().setToolTip(
            2, tr("The points given up on average, judged on what you could see")
        )
        self.list.setAccessibleName(tr("Your costliest decisions"))
        self.verdict = label(wrap=True)
        self.bar = TimelineBar(_STEP_MS)
        self._lay_out()
        fit_over(self, parent)
        self.hands.currentIndexChanged.connect(self._open_hand)
        self.bar.moved.connect(self._show)
        self.list.currentItemChanged.connect(self._jump)
        self.list.itemClicked.connect(self._jump)
        self.seats.currentIndexChanged.connect(self._take_seat)
        self._take_seat()

    @property
    def point(self) -> Point:
        return Point(
            self.hands.currentIndex(),
            self._moments[self.bar.timeline.value()].index,
            self.seats.currentIndex(),
        )

    @property
    def decisions(self) -> list[Decision] | None:
        """The mistakes of the hand on show; None until it has been weighed."""
        weighed = self._weighed.get((self.seats.currentIndex(), self.hands.currentIndex()))
        return weighed.mistakes if weighed else None

    def done(self, result: int) -> None:
        self._analyst.cancel(self)
        self.bar.set_playing(False)
        super().done(result)

    def _lay_out(self) -> None:
        words, middle, foot, below, rows = (
            QVBoxLayout(),
            QHBoxLayout(),
            QHBoxLayout(),
            QVBoxLayout(),
            QVBoxLayout(self),
        )
        height = 5 * self.fontMetrics().lineSpacing()
        words.setSpacing(2)
        words.addWidget(self.headline)
        words.addWidget(self.detail)
        words.addStretch()
        middle.addLayout(words, 1)
        for widget in (self.list, self.verdict):
            widget.setFixedHeight(height)
            middle.addWidget(widget, 1)
        self.verdict.setAlignment(Qt.AlignmentFlag.AlignCenter)
        header = self.list.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(header.ResizeMode.Stretch)
        header.setSectionResizeMode(2, header.ResizeMode.ResizeToContents)
        head = QHBoxLayout()
        head.setContentsMargins(12, 6, 12, 0)
        for part, share in ((self.seats, 0), (self.hands, 0), (self.progress, 1), (self.summary, 1)):
            head.addWidget(part, share)
        if can_export(self._game.rules) and self._game.ledger.results:
            head.addWidget(button(tr("&Export…"), partial(export_log, self._game, self)))
        foot.addWidget(self.bar, 1)
        foot.addWidget(self.play_on)
        foot.addWidget(button(tr("Close"), self.reject))
        below.setContentsMargins(12, 2, 12, 8)
        below.addLayout(middle)
        below.addLayout(foot)
        rows.setContentsMargins(0, 0, 0, 0)
        rows.addLayout(head)
        rows.addWidget(self.table, 1)
        rows.addLayout(below)
        self.bar.setFocus()

    def _take_seat(self) -> None:
        seat = self.seats.currentIndex()
        self._replays, self._sitters = replays(self._game, seat), game_view(self._game, seat).sitters
        self._open_hand()

    def _open_hand(self) -> None:
        self._moments = self._replays[self.hands.currentIndex()].moments()
        with QSignalBlocker(self.list):
            self.list.clear()
        self._say_instead_of_list(tr("Weighing your decisions…"))
        self._show_course()
        self.bar.go_to(0)
        self._show(0)
        self._list_decisions()
        self._weigh_on()

    def _weigh_on(self) -> None:
        """The hand on show first, and then the rest of the game."""
        seat, count = self.seats.currentIndex(), len(self._replays)
        done = {hand: each for (whose, hand), each in self._weighed.items() if whose == seat}
        for index, replay in enumerate(self._replays):
            lost = (
                tr("{cost} lost").format(cost=cost_figure(done[index].cost))
                if index in done and done[index].cost
                else ""
            )
            self.hands.setItemText(index, dotted(_hand_name(replay.ending, self._sitters), lost))
        to_do = [hand for hand in (self.hands.currentIndex(), *range(count)) if hand not in done]
        self.progress.setRange(0, count if count > 1 else 0)
        self.progress.setValue(len(done))
        self.progress.setVisible(bool(to_do))
        self.summary.setVisible(not to_do)
        if to_do:
            self._analyst.ask(self, partial(self._judged, seat, to_do[0]), weigh, *self._replays[to_do[0]])
        else:
            self.summary.setText(_summary(list(done.values())))

    def _say_instead_of_list(self, text: str) -> None:
        self.verdict.setText(text)
        self.verdict.setVisible(bool(text))
        self.list.setVisible(not text)

    def _judged(self, seat: int, hand: int, weighed: Weighed) -> None:
        self._weighed[seat, hand] = weighed
        if (seat, hand) == (self.seats.currentIndex(), self.hands.currentIndex()):
            self._list_decisions()
        self._weigh_on()

    def _list_decisions(self) -> None:
        if (decisions := self.decisions) is None:
            return
        views = {moment.index: moment.shown for moment in self._moments}
        self._say_instead_of_list(
            "" if decisions else tr("The expert finds nothing to improve in this hand.")
        )
        for decision in decisions:
            names = (
                move_name(move, views[decision.index]) for move in (decision.chosen, decision.advice.move)
            )
            row = QTreeWidgetItem(self.list, [*names, cost_figure(decision.cost)])
            row.setTextAlignment(2, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            for column in (0, 1):
                row.setToolTip(column, row.text(column))
        self._show_course()
        if self.bar.timeline.value() == 0 and (first := self.list.topLevelItem(0)):
            self.list.setCurrentItem(first)
        self._show(self.bar.timeline.value())

    def _decision_at(self, moment: Moment) -> Decision | None:
        return next((each for each in self.decisions or () if each.index == moment.index), None)

    def _show_course(self) -> None:
        judged = self.decisions is not None
        tones = [
            Tone.BAD if self._decision_at(moment) else Tone.GOOD if judged and moment.decides else Tone.PLAIN
            for moment in self._moments
        ]
        self.bar.timeline.set_course(tones, [index for index, tone in enumerate(tones) if tone is Tone.BAD])

    def _jump(self, row: QTreeWidgetItem | None) -> None:
        if row and self.decisions:
            index = self.decisions[self.list.indexOfTopLevelItem(row)].index
            self.bar.go_to([moment.index for moment in self._moments].index(index))

    def _show(self, position: int) -> None:
        moment = self._moments[position]
        view, decision = moment.shown, self._decision_at(moment)
        self.table.marked = (
            {Mark.BLOCKER: decision.chosen, Mark.HINT: decision.advice.move} if decision else {}
        )
        self.table.show_view(view, self._sitters, moment.events if self.bar.playing else None)
        self.table.settled()
        own = (told(event, view, self.table.company) for event in moment.events)
        headline, detail = " ".join(filter(None, own)) or tr("The tiles are dealt."), ""
        if view.result:
            headline, detail = hand_ending(view.result, self.table.company)
        elif decision:
            headline = tr("Better: {move}").format(move=move_name(decision.advice.move, view))
            chose = tr("You chose: {move}. On average that loses {cost} points.").format(
                move=move_name(decision.chosen, view), cost=cost_figure(decision.cost)
            )
            detail = f"{reason_text(decision.advice)} {chose}"
        elif moment.decides:
            judged = tr("You chose: {move}.") if self.decisions is None else tr("A sound choice: {move}.")
            detail = judged.format(move=move_name(moment.decides, view))
        self.play_on.setEnabled(view.result is None)
        self.headline.setText(headline)
        self.detail.setText(detail)
        announce(self, f"{headline} {detail}")


def _seat_names(game: Game) -> list[str]:
    """One person with no name is the player."""
    people = [sitter for sitter in game.sitters if sitter.role is Role.PERSON]
    return [
        tr("You", "a seat") if people == [sitter] and not sitter.name else name
        for sitter, name in zip(game.sitters, public_names(game.sitters), strict=True)
    ]


def _summary(hands: Sequence[Weighed]) -> str:
    choices = sum(hand.choices for hand in hands)
    sound = choices - sum(len(hand.mistakes) for hand in hands)
    return dotted(
        trn("{sound} of {n} decision sound", "{sound} of {n} decisions sound", choices, sound=sound),
        tr("{cost} points lost in all").format(cost=cost_figure(sum(hand.cost for hand in hands))),
    )


def _hand_name(view: View, sitters: Sequence[Sitter]) -> str:
    result = view.result
    return dotted(
        tr("Hand {number}").format(number=view.number),
        hand_ending(result, Company.of(view, sitters))[0] if result else "",
    )
