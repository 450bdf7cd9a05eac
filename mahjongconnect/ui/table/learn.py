"""The ways into the lessons and drills, which are loaded only when one is taken."""

from functools import partial
from typing import TYPE_CHECKING

from mahjongconnect.ui.kit.entry import Shell
from mahjongconnect.ui.kit.widgets import show_dialog

if TYPE_CHECKING:
    from mahjongconnect.games.table.lessons.script import Lesson


def open_school(shell: Shell) -> None:
    from mahjongconnect.ui.table.teacher.school import SchoolDialog

    show_dialog(SchoolDialog(shell.services, partial(_start, shell), shell.window()))


def go_on_learning(shell: Shell) -> None:
    """With the first lesson of the course that is not done."""
    from mahjongconnect.engine.table.learning import lessons_done
    from mahjongconnect.games.table.lessons.course import BASICS, lessons_in

    done = lessons_done(shell.services)
    if lesson := next((each for each in lessons_in(BASICS) if each.key not in done), None):
        _start(shell, lesson)
    else:
        open_school(shell)


def _start(shell: Shell, lesson: "Lesson") -> None:
    from mahjongconnect.ui.table.page import TablePage

    page = shell.show_game("table")
    assert isinstance(page, TablePage)
    page.start_lesson(lesson)
