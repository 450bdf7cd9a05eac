"""The lessons, in their order."""

from collections.abc import Sequence
from importlib import import_module

from mahjongconnect.games.table.lessons.script import Lesson

# Modules of this folder, each with its LESSONS. The first are the course for beginners; a rule set adds its own.
BASICS = ("first_steps", "playing_well")
OF_RULE_SETS = ("hong_kong", "classical", "chinese_official", "riichi")


def lessons_in(modules: Sequence[str]) -> list[Lesson]:
    return [lesson for name in modules for lesson in import_module(f"{__package__}.{name}").LESSONS]


def all_lessons() -> list[Lesson]:
    return lessons_in((*BASICS, *OF_RULE_SETS))


def lesson_after(lesson: Lesson) -> Lesson | None:
    """In the course for beginners, or among the lessons of the same rules."""
    course = lessons_in(BASICS)
    if lesson not in course:
        course = [each for each in lessons_in(OF_RULE_SETS) if each.preset == lesson.preset]
    return next(iter(course[course.index(lesson) + 1 :]), None)
