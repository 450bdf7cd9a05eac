"""What can go wrong with stored data. None of it stops play, so it is reported and not raised."""

from collections.abc import Callable
from enum import Enum, auto
from pathlib import Path
from typing import TypeAlias


class Trouble(Enum):
    DAMAGED = auto()  # the path is where the data was set aside
    NEWER = auto()
    CANNOT_SAVE = auto()


Report: TypeAlias = Callable[[Trouble, Path], None]
