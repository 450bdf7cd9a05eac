"""What a puzzle controller says has just happened. The state is already up to date when these arrive."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from mahjongconnect.core.errors import InputError
from mahjongconnect.games.pairs.board import Board, Pair
from mahjongconnect.games.pairs.rules import Obstacle


class Happened(Enum):
    DEALING = auto()
    DEALT = auto()
    LOADED = auto()
    SELECTED = auto()
    DESELECTED = auto()
    WAYS_OFFERED = auto()
    SHUFFLED = auto()
    RESCUED = auto()  # shuffled unasked, at a cost
    UNDONE = auto()
    REDONE = auto()
    REWOUND = auto()  # to the last winnable position
    REWOUND_UNSURE = auto()  # to the last position known to be winnable, past some that are undecided
    THINKING = auto()
    WARNED = auto()
    PAUSED = auto()
    RESUMED = auto()
    ENDED = auto()
    UPDATED = auto()  # nothing that calls for an animation or a word


@dataclass(frozen=True)
class Taken:
    pair: Pair
    before: Board
    last: int  # the place that was chosen second


@dataclass(frozen=True)
class PairRefused:
    obstacle: Obstacle
    places: tuple[int, ...] = ()


@dataclass(frozen=True)
class Hinted:
    winnable: bool | None


@dataclass(frozen=True)
class Checked:
    winnable: bool | None


@dataclass(frozen=True)
class NotDealt:
    error: InputError


Event: TypeAlias = Happened | Taken | PairRefused | Hinted | Checked | NotDealt
