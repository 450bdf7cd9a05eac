"""Review of a finished hand: every tile face up, and the player's costliest decisions first."""

from collections.abc import Sequence

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QDialog, QHBoxLayout, QTreeWidget, QTreeWidgetItem, QVBoxLayout, QWidget

from mahjongconnect.engine.services import Services
from mahjongconnect.games.table.coach.review import Decision, Moment, Replay, costliest
from mahjongconnect.games.table.hand.moves import Action, Move
from mahjongconnect.games.table.hand.view import View
from mahjongconnect.games.table.seats import Sitter
from mahjongconnect.storage.settings import Settings
from mahjongconnect.ui.board.art import Mark
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.timeline import TimelineBar, Tone
from mahjongconnect.ui.kit.widgets import announce, button, combo, fit_over, label
from mahjongconnect.ui.kit.words import dotted
from mahjongconnect.ui.table.scene.table import TableScene
from mahjongconnect.ui.table.words.advice import move_name, reason_text
from mahjongconnect.ui.table.words.company import Company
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
    def __init__(
        self, hands: Sequence[Replay], sitters: Sequence[Sitter], services: Services, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._replays, self._sitters, self._analyst = hands, sitters, services.analyst
        self._moments: list[Moment] = []
        self.decisions: list[Decision] | None = None
        self.setWindowTitle(tr("Review: {game}").format(game=tr("Table")))
        self.table = ReviewTable(services.preferences.settings)
        self.hands = combo(enumerate(_hand_name(hand.ending, sitters) for hand in hands), len(hands) - 1)
        self.hands.setAccessibleName(tr("Hand", "of a game"))
        self.hands.setSizeAdjustPolicy(self.hands.SizeAdjustPolicy.AdjustToContents)
        self.headline, self.detail = label(bold=True, wrap=True), label(wrap=True)
        self.list = QTreeWidget()
        self.list.setRootIsDecorated(False)
        self.list.setAllColumnsShowFocus(True)
        self.list.setHeaderLabels([tr("You chose"), tr("Better"), tr("Cost")])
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
        self._open_hand()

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
        height = 6 * self.fontMetrics().lineSpacing()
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
        foot.addWidget(self.hands)
        foot.addWidget(self.bar, 1)
        foot.addWidget(button(tr("Close"), self.reject))
        below.setContentsMargins(12, 2, 12, 8)
        below.addLayout(middle)
        below.addLayout(foot)
        rows.setContentsMargins(0, 0, 0, 0)
        rows.addWidget(self.table, 1)
        rows.addLayout(below)
        self.bar.setFocus()

    def _open_hand(self) -> None:
        replay = self._replays[self.hands.currentData()]
        self._moments, self.decisions = replay.moments(), None
        self.list.clear()
        self._say_instead_of_list(tr("Weighing your decisions…"))
        self._show_course()
        self.bar.go_to(0)
        self._show(0)
        self._analyst.ask(self, self._judged, costliest, *replay)

    def _say_instead_of_list(self, text: str) -> None:
        self.verdict.setText(text)
        self.verdict.setVisible(bool(text))
        self.list.setVisible(not text)

    def _judged(self, decisions: list[Decision]) -> None:
        self.decisions = decisions
        self._say_instead_of_list(
            "" if decisions else tr("The expert finds nothing to improve in this hand.")
        )
        for decision in decisions:
            cost = QLocale().toString(decision.cost, "f", 1)
            row = QTreeWidgetItem(
                self.list, [move_name(decision.chosen), move_name(decision.advice.move), cost]
            )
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
            headline = tr("Better: {move}").format(move=move_name(decision.advice.move))
            chose = tr("You chose: {move}.").format(move=move_name(decision.chosen))
            detail = f"{reason_text(decision.advice)} {chose}"
        elif moment.decides:
            judged = tr("You chose: {move}.") if self.decisions is None else tr("A sound choice: {move}.")
            detail = judged.format(move=move_name(moment.decides))
        self.headline.setText(headline)
        self.detail.setText(detail)
        announce(self, f"{headline} {detail}")


def _hand_name(view: View, sitters: Sequence[Sitter]) -> str:
    result = view.result
    return dotted(
        tr("Hand {number}").format(number=view.number),
        hand_ending(result, Company.of(view, sitters))[0] if result else "",
    )
