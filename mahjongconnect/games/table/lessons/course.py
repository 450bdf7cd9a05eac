"""The lessons, in their order."""

from collections.abc import Sequence
from importlib import import_module

from mahjongconnect.games.table.lessons.script import Lesson

# Modules of this folder, each with its LESSONS. The first are the course for beginners; a rule set adds its own.
BASICS = ("first_steps",)
OF_RULE_SETS: tuple[str, ...] = ()


def lessons_in(modules: Sequence[str]) -> list[Lesson]:
    return [lesson for name in modules for lesson in import_module(f"{__package__}.{name}").LESSONS]


def all_lessons() -> list[Lesson]:
    return lessons_in((*BASICS, *OF_RULE_SETS))
