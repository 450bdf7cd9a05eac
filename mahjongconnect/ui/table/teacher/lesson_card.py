"""A lesson's step on the card."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QProgressBar, QPushButton, QWidget

from mahjongconnect.core.phrases import Phrase
from mahjongconnect.core.rng import Rng
from mahjongconnect.engine.preferences import Preferences
from mahjongconnect.games.table.lessons.script import Quiz, Read, Step
from mahjongconnect.games.table.lessons.walk import Walk
from mahjongconnect.games.table.notation import parse_tiles
from mahjongconnect.ui.kit.panel import Choice
from mahjongconnect.ui.kit.sounds import Sounds
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import announce, label
from mahjongconnect.ui.table.teacher.card import SideCard, art_for, pressable, tile_button, wrapped_picture
from mahjongconnect.ui.table.words.names import say


class LessonCard(SideCard):
    def __init__(self, preferences: Preferences, sounds: Sounds, table: QWidget, parent: QWidget) -> None:
        super().__init__(parent)
        self._preferences, self._sounds, self._table = preferences, sounds, table
        self._shown: object = None
        self._answered: Walk | None = None
        self._redraw = partial(self.clear)
        self.first: QPushButton | None = None  # the button that takes the focus; None while the table does
        self.answers: dict[Phrase | str, QPushButton] = {}
        self.title, self.bar = label(wrap=True, scale=1.3, bold=True), QProgressBar(textVisible=False)
        self.title.setObjectName("title")
        self.bar.setAccessibleName(tr("Progress through the lesson"))
        self.head.addWidget(self.title)
        self.head.addWidget(self.bar)

    def present(self, walk: Walk, step: Step | None, onward: Sequence[Choice], leave: Choice) -> None:
        """With no step the others are playing, or the lesson is done. `onward` follows a page, an answer or the end."""
        self._redraw = partial(self.present, walk, step, onward, leave)
        shown = (walk, step, self.width(), self._answered, self._preferences.settings)
        if shown == self._shown:
            return
        self._shown, self.first, self.answers = shown, None, {}
        self._answered = walk if self._answered == walk else None
        self.clear()
        self.title.setText(say(walk.lesson.title))
        self.setAccessibleName(self.title.text())
        self.bar.setRange(0, walk.step_count)
        self.bar.setValue(walk.steps_done)
        if step:
            spoken = self._show_step(walk, step)
        elif walk.step:
            spoken = ""
            self.say(tr("The others are playing…"), "caption")
        else:
            spoken = self.say(tr("Lesson complete!"), "right", bold=True).text()
        self.body.addStretch()
        if isinstance(step, Read) or self._answered or walk.step is None:
            self.first, *_ = (self.offer(each.text, each.run, each is onward[0]) for each in onward)
        self.offer(leave.text, leave.run)
        (self.first or self._table).setFocus()
        announce(self, spoken)

    def _show_step(self, walk: Walk, step: Step) -> str:
        settings, spoken = self._preferences.settings, self.say(say(step.text)).text()
        if step.tiles:
            self.body.addWidget(wrapped_picture(settings, map(parse_tiles, step.tiles.split()), self.room))
        if isinstance(step, Quiz) and self._answered:
            self.say(tr("Right!"), "right", bold=True)
            if isinstance(step.right, str):
                self.body.addWidget(wrapped_picture(settings, [parse_tiles(step.right)], self.room))
            return f"{tr('Right!')} {self.say(say(step.why)).text()}"
        if isinstance(step, Quiz):
            self._ask(walk, step)
        return spoken

    def _ask(self, walk: Walk, step: Quiz) -> None:
        answers = Rng("table", "lesson", step.text.text).shuffled((step.right, *step.wrong))
        longest = max(
            len(parse_tiles(each)) if isinstance(each, str) else len(say(each)) // 4 for each in answers
        )
        across, grid = 2 if longest <= 3 else 1, QGridLayout()
        art = art_for(
            self, self._preferences.settings, min(40, int((self.room / across - 20) / max(longest, 1)))
        )
        self.body.addLayout(grid)
        self._miss = self.say("", "wrong")
        for index, answer in enumerate(answers):
            chosen = partial(self._choose, walk, answer == step.right, answer)
            pressed = (
                tile_button(art, parse_tiles(answer), chosen)
                if isinstance(answer, str)
                else _worded(say(answer), chosen)
            )
            grid.addWidget(pressed, *divmod(index, across))
            pressed.show()
            self.answers[answer] = pressed
        self.first = self.answers[answers[0]]

    def _choose(self, walk: Walk, right: bool, answer: Phrase | str) -> None:
        self._sounds.play("match" if right else "refuse")
        if right:
            self._answered = walk
            self._redraw()
            return
        self.answers[answer].setEnabled(False)
        self.first = next(each for each in self.answers.values() if each.isEnabled())
        self.first.setFocus()
        self._miss.setText(tr("Not that one. Try again."))
        announce(self, self._miss.text())


def _worded(text: str, run: partial[None]) -> QPushButton:
    """A button's own text would not wrap."""
    pressed, words = pressable("", run), label(text, wrap=True)
    pressed.setAccessibleName(text)
    words.setAlignment(Qt.AlignmentFlag.AlignCenter)
    inside = QGridLayout(pressed)
    inside.setContentsMargins(8, 7, 8, 7)
    inside.addWidget(words)
    return pressed
