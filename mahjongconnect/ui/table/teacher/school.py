"""Learn: the course, each rule set's lessons, and the drills."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QHBoxLayout, QTreeWidget, QTreeWidgetItem, QVBoxLayout, QWidget

from mahjongconnect.engine.services import Services
from mahjongconnect.engine.table.learning import drill_progress, lessons_done
from mahjongconnect.engine.table.setup import next_setup
from mahjongconnect.games.table.drills import Drill
from mahjongconnect.games.table.lessons.course import BASICS, OF_RULE_SETS, lessons_in
from mahjongconnect.games.table.lessons.script import Lesson
from mahjongconnect.games.table.rules import REGISTRY, preset
from mahjongconnect.ui.kit.text import tr
from mahjongconnect.ui.kit.widgets import button, clear_layout, combo, label, show_dialog
from mahjongconnect.ui.table.teacher.card import pressable
from mahjongconnect.ui.table.words.drills import drill_title, progress_text
from mahjongconnect.ui.table.words.names import preset_name, say


class SchoolDialog(QDialog):
    def __init__(self, services: Services, start_lesson: Callable[[Lesson], object], parent: QWidget) -> None:
        super().__init__(parent)
        self._services, self._start_lesson = services, start_lesson
        self._lessons: list[tuple[QTreeWidgetItem, Lesson]] = []
        self.setWindowTitle(tr("Learn Table Mahjong"))
        self.resize(780, 540)
        self.list, self.summary = QTreeWidget(), label(wrap=True)
        self.list.setColumnCount(2)
        self.list.setHeaderHidden(True)
        self.list.setRootIsDecorated(False)
        self.list.setItemsExpandable(False)
        self.list.setIndentation(10)
        self.list.setAllColumnsShowFocus(True)
        self.list.setAccessibleName(tr("Lessons"))
        self.start = button(tr("Start the &Lesson"), self._start)
        self.start.setObjectName("primary")
        usual = next_setup(services.preferences.settings).rules.preset
        self.rules = combo(((name, preset_name(name)) for name in REGISTRY), usual)
        self._drills = QVBoxLayout()
        self._lay_out()
        self.list.currentItemChanged.connect(self._describe)
        self.list.itemActivated.connect(self._start)
        self.rules.currentIndexChanged.connect(self._list_drills)
        self._list_lessons()
        self._list_drills()
        self.list.setFocus()

    def _lay_out(self) -> None:
        lessons, drills, choice, columns = QVBoxLayout(), QVBoxLayout(), QHBoxLayout(), QHBoxLayout(self)
        for column, title in ((lessons, tr("Lessons")), (drills, tr("Drills"))):
            column.addWidget(heading := label(title, scale=1.4, bold=True))
            heading.setObjectName("title")
        self.summary.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        for widget in (self.list, self.summary, self.start):
            lessons.addWidget(widget)
        caption = label(tr("&Rules:"))
        caption.setBuddy(self.rules)
        choice.addWidget(caption)
        choice.addWidget(self.rules, 1)
        drills.addWidget(label(tr("Endless questions, each with its answer explained."), wrap=True))
        drills.addLayout(choice)
        drills.addLayout(self._drills)
        drills.addStretch()
        self._close = button(tr("Close"), self.reject)
        drills.addWidget(self._close, 0, Qt.AlignmentFlag.AlignRight)
        columns.setSpacing(24)
        for column, share in ((lessons, 5), (drills, 4)):
            column.setSpacing(8)
            columns.addLayout(column, share)

    def _list_lessons(self) -> None:
        done, others = lessons_done(self._services), lessons_in(OF_RULE_SETS)
        self._add_course(tr("From the beginning"), lessons_in(BASICS), done)
        for name in dict.fromkeys(lesson.preset for lesson in others):
            self._add_course(preset_name(name), [lesson for lesson in others if lesson.preset == name], done)
        self.list.expandAll()
        header = self.list.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(0, header.ResizeMode.Stretch)
        header.setSectionResizeMode(1, header.ResizeMode.ResizeToContents)
        to_do = (row for row, lesson in self._lessons if lesson.key not in done)
        self.list.setCurrentItem(next(to_do, self._lessons[0][0]))

    def _add_course(self, title: str, lessons: Sequence[Lesson], done: set[str]) -> None:
        count = tr("{done} of {all}").format(done=sum(each.key in done for each in lessons), all=len(lessons))
        heading, bold = QTreeWidgetItem(self.list, [title, count]), self.font()
        bold.setBold(True)
        heading.setFont(0, bold)
        heading.setFlags(Qt.ItemFlag.ItemIsEnabled)
        for number, lesson in enumerate(lessons, 1):
            row = QTreeWidgetItem(
                heading,
                [f"{number}. {say(lesson.title)}", f"✓ {tr('Done', 'a lesson')}" * (lesson.key in done)],
            )
            self._lessons.append((row, lesson))

    def _chosen(self) -> Lesson | None:
        return next((lesson for row, lesson in self._lessons if row is self.list.currentItem()), None)

    def _describe(self) -> None:
        lesson = self._chosen()
        self.summary.setText(say(lesson.summary) if lesson else "")
        self.start.setEnabled(lesson is not None)

    def _start(self) -> None:
        if lesson := self._chosen():
            self.accept()
            self._start_lesson(lesson)

    def _list_drills(self) -> None:
        progress, name = drill_progress(self._services), self.rules.currentData()
        clear_layout(self._drills)
        before: QWidget = self.rules
        for drill in Drill:
            pressed = pressable(drill_title(drill), partial(self._drill, drill))
            figures = label(progress_text(progress.get((drill.value, name))), wrap=True)
            figures.setObjectName("caption")
            figures.setAlignment(Qt.AlignmentFlag.AlignCenter)
            pressed.setAccessibleDescription(figures.text())
            self._drills.addWidget(pressed)
            self._drills.addWidget(figures)
            QWidget.setTabOrder(before, pressed)
            before = pressed
        QWidget.setTabOrder(before, self._close)

    def _drill(self, drill: Drill) -> None:
        from mahjongconnect.ui.table.teacher.drilling import DrillDialog

        dialog = DrillDialog(drill, preset(self.rules.currentData()), self._services, self)
        dialog.finished.connect(self._list_drills)
        show_dialog(dialog)
