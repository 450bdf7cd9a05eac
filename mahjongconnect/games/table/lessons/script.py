"""The form in which a lesson is written: deals that are laid out beforehand, and the steps taken in each.

Tiles are in the usual notation. A move is a word and its tiles: "discard 4z", "declare 5m", "chow 456p", "pung 7z",
"kong 1m", "pick-up 3s", "win", "call-off" or "pass", with "red" at the end to give up a red copy.
A step's `at` points at a part of the table, with its seat if that is not the learner's: "wall", "drawn", "melds 1".

The learner is seat 0, and seat 1 is on the right. A step comes up when the learner next has to discard, when the next
`Do` is on offer, or when the hand is over. Any other claim is passed for the learner.
"""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias

from mahjongconnect.core.phrases import Phrase


class Read(NamedTuple):
    text: Phrase
    tiles: str = ""  # a picture; spaces set its groups apart
    at: str = ""


class Find(NamedTuple):
    """The learner points out a tile of the hand."""

    text: Phrase
    any_of: str
    tiles: str = ""
    at: str = ""


class Quiz(NamedTuple):
    """A question. The answers are shown in an order of their own."""

    text: Phrase
    right: Phrase | str  # a plain string is tiles
    wrong: tuple[Phrase | str, ...]
    why: Phrase  # shown after the right answer
    tiles: str = ""
    at: str = ""


class Do(NamedTuple):
    """A move that the learner must make."""

    text: Phrase
    moves: str  # "discard 1z or discard 3z" takes either
    shown: bool = True  # marked at once; otherwise after a wrong try or a hint
    tiles: str = ""
    at: str = ""


class FreePlay(NamedTuple):
    """The learner plays the hand out freely, with the hint at hand, against beginners."""

    text: Phrase
    tiles: str = ""
    at: str = ""


Step: TypeAlias = Read | Find | Quiz | Do | FreePlay


class LessonDeal(NamedTuple):
    steps: tuple[Step, ...]
    hands: tuple[str, ...] = ()  # by seat, 14 tiles for the dealer and 13 for the rest; the seed fills any up
    draws: str = ""  # from the front of the wall, whoever draws them
    replacements: str = ""  # from its rear
    dealer: int = 0
    # By seat: moves that are made in order, each as soon as it is legal. Otherwise the other seats claim nothing and
    # discard what they draw, for which a bare "discard" stands. Seat 0's are made before the first step.
    script: Mapping[int, tuple[str, ...]] = MappingProxyType({})
    seed: str = "arranged"


class Lesson(NamedTuple):
    key: str  # stored once the lesson is done, so it never changes
    title: Phrase
    summary: Phrase
    preset: str
    deals: tuple[LessonDeal, ...]
    options: Mapping[str, Any] = MappingProxyType({})  # changes to the preset
    guide: bool = False  # whether the guide is shown, with its groups and dangers
