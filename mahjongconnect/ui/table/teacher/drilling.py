"""A drill: one question after another, each explained."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLabel, QPushButton, QWidget

from mahjongconnect.engine.seeds import fresh_seed
from mahjongconnect.engine.services import Services
from mahjongconnect.engine.table.learning import answer_drill, drill_progress
from mahjongconnect.games.table.drills import Drill, Question, ScoreQuestion, WaitsQuestion, pose
from mahjongconnect.games.table.hand.ruleset import RuleSet
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import announce, clear_layout, fit_over, label
from mahjongconnect.ui.kit.words import dotted
from mahjongconnect.ui.table.teacher.card import SideCard, card_width
from mahjongconnect.ui.table.teacher.drill_boards import DrillBoard, ScoreBoard, TableBoard, WaitsBoard
from mahjongconnect.ui.table.words.drills import drill_task, drill_title, progress_text
from mahjongconnect.ui.table.words.names import preset_name

_LEAST_TABLE = 548  # pixels across, below which the words in its centre are cut short
_LEAST_CARD = 224


class DrillDialog(QDialog):
    def __init__(self, drill: Drill, rules: RuleSet, services: Services, parent: QWidget) -> None:
        super().__init__(parent)
        self._drill, self._rules, self._services = drill, rules, services
        self._seed, self._posed = fresh_seed(), 0
        self._ready: Question | None = None  # the next one, made while this one is pondered
        self._awaited = True
        self.board: DrillBoard | None = None
        self.next: QPushButton | None = None
        self.card, self.progress, self._room = SideCard(), label(wrap=True), QHBoxLayout()
        self.setWindowTitle(dotted(drill_title(drill), preset_name(rules.preset)))
        self.card.head.addWidget(title := label(drill_title(drill), wrap=True, scale=1.3, bold=True))
        self.card.head.addWidget(self.progress)
        title.setObjectName("title")
        self.progress.setObjectName("caption")
        columns = QHBoxLayout(self)
        columns.setContentsMargins(0, 0, 0, 0)
        columns.setSpacing(0)
        self._room.addStretch()
        columns.addLayout(self._room, 1)
        columns.addWidget(self.card)
        fit_over(self, parent)
        spare = max(self.width() - _LEAST_TABLE, _LEAST_CARD)
        self.card.setFixedWidth(min(card_width(self.width()) + 20, spare))
        self._fill(tr("Dealing…"))
        self._order_one()

    def done(self, result: int) -> None:
        self._services.analyst.cancel(self)
        self._services.autosave.counted.emit()  # for the achievements
        super().done(result)

    def _order_one(self) -> None:
        self._posed += 1
        self._services.analyst.ask(
            self, self._arrived, pose, self._drill, self._rules, f"{self._seed}-{self._posed}"
        )

    def _arrived(self, question: Question) -> None:
        self._ready = question
        if self._awaited:
            self._ask_next()

    def _ask_next(self) -> None:
        question, self._ready, self._awaited = self._ready, None, self._ready is None
        if question is None:
            self._fill(tr("Dealing…"))
            return
        settings, room = self._services.preferences.settings, self.width() - self.card.width()
        clear_layout(self._room)
        if isinstance(question, WaitsQuestion):
            self.board = WaitsBoard(question, settings, room, self.height())
        elif isinstance(question, ScoreQuestion):
            self.board = ScoreBoard(question, self._rules, settings, room, self.height())
        else:
            self.board = TableBoard(question, settings, room)
        self._room.addWidget(self.board)
        self.board.answered.connect(self._judge)
        self.board.show()
        self._fill(drill_task(self._drill))
        self.board.setFocus()
        self._order_one()

    def _judge(self, right: bool) -> None:
        answer_drill(self._services, self._drill.value, self._rules.preset, right)
        self._fill(tr("Right!") if right else tr("Not this time."), "right" if right else "wrong")

    def _fill(self, text: str, verdict: str = "") -> None:
        card, progress = self.card, drill_progress(self._services)
        self.progress.setText(progress_text(progress.get((self._drill.value, self._rules.preset))))
        card.clear()
        card.say(text, verdict, bold=bool(verdict))
        self.next = None
        if verdict and self.board:
            self.board.explain(card)
            self.next = card.offer(tr("Next question"), self._ask_next, primary=True)
            self.next.setFocus()
        card.body.addStretch(1)
        card.offer(tr("Close"), self.reject).setAutoDefault(False)
        said = (
            each
            for each in card.scroller.findChildren(QLabel)
            if not each.testAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide)
        )
        announce(self, " ".join(each.accessibleName() or each.text() for each in said))
