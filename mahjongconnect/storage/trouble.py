"""What can go wrong with stored data. None of it stops play, so it is reported and not raised."""

from collections.abc import Callable
from enum import Enum, auto
from pathlib import Path
from typing import TypeAlias


class Trouble(Enum):
    DAMAGED = auto()  # the path is where the data was set aside
    NEWER = auto()
    NEWER_GAME = auto()  # one game in progress, in a store that is otherwise ours
    CANNOT_SAVE = auto()
    CANNOT_READ = auto()


Report: TypeAlias = Callable[[Trouble, Path], None]
