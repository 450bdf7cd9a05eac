"""A scoring rule is one declaration, which the sheet, the calculator, the help and the guide all read."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any, NamedTuple, TypeAlias

from mahjongconnect.core.phrases import Phrase
from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.scoring.forms import Groups
from mahjongconnect.games.table.scoring.reading import Reading
from mahjongconnect.games.table.tiles import Group

# How often a reading meets a pattern: yes or no, a number of times, or the groups or tiles that each earn it.
Met: TypeAlias = bool | int | Sequence[Group | tuple[Face, ...]]

_DECLARED: dict[tuple[str, str], "Pattern"] = {}


class Worth(NamedTuple):
    """A rule set with a single unit, such as faan, counts it as points."""

    points: int = 0
    doubles: int = 0
    limit: bool = False


LIMIT = Worth(limit=True)


@dataclass(frozen=True, eq=False, repr=False)
class Pattern:
    """Made by `PatternBook.add`. Where a field is a function of the rules, it follows an option."""

    home: str  # the module that declares it
    name: Phrase
    worth: Worth | Callable[[Any], Worth]
    test: Callable[[Reading], Met]
    meaning: Phrase
    example: str  # a hand that scores it, as `read_hand` takes it
    excludes: tuple[str, ...]  # the English names of patterns that do not count beside it
    when: Callable[[Any], bool] | None  # whether it is in force
    place: int  # on the sheet, among lines of the same unit; equal places keep the order of the hand's groups
    also_called: Phrase | None  # in its own book alone

    @property
    def key(self) -> str:
        """Its name in JSON."""
        return re.sub(r"\W+", "-", self.name.text.lower().replace("'", "")).strip("-")

    def line(self, rules: object, tiles: tuple[Face, ...] = ()) -> "ScoreLine":
        worth = self.worth if isinstance(self.worth, Worth) else self.worth(rules)
        return ScoreLine(self, *worth, tiles)

    def __repr__(self) -> str:
        return f"<{self.name.text}>"

    def __reduce__(self) -> tuple[Any, ...]:
        """A score goes to the worker process with its patterns by name, since a test cannot be sent."""
        return _declared, (self.home, self.name.text)


def _declared(home: str, name: str) -> Pattern:
    import_module(home)
    return _DECLARED[home, name]


class PatternBook(list[Pattern]):
    """The patterns of one module, `PatternBook(__name__)`, in the order in which the help lists them."""

    def __init__(self, home: str) -> None:
        super().__init__()
        self._home = home

    def add(
        self,
        name: Phrase,
        worth: Worth | Callable[[Any], Worth],
        test: Callable[[Reading], Met],
        meaning: Phrase,
        example: str,
        *,
        excludes: Iterable[str] = (),
        when: Callable[[Any], bool] | None = None,
        place: int = 0,
        also_called: Phrase | None = None,
    ) -> Pattern:
        pattern = Pattern(
            self._home, name, worth, test, meaning, example, tuple(excludes), when, place, also_called
        )
        _DECLARED[self._home, name.text] = pattern
        self.append(pattern)
        return pattern

    def borrow(self, pattern: Pattern, worth: Worth | None = None, **changes: Any) -> Pattern:
        """Another book's pattern, at this one's worth. What it excludes is said anew."""
        kept = {key: getattr(pattern, key) for key in ("name", "test", "meaning", "example", "when", "place")}
        return self.add(worth=pattern.worth if worth is None else worth, **kept | changes)


class ScoreLine(NamedTuple):
    """A pattern with its worth, and any tiles that earned it."""

    pattern: Pattern
    points: int = 0
    doubles: int = 0
    limit: bool = False
    tiles: tuple[Face, ...] = ()


class Score(NamedTuple):
    """A score pad that is given a bare value fills in the figures alone."""

    points: int
    doubles: int
    limit: bool  # a named limit hand, not merely a capped one
    total: int
    lines: tuple[ScoreLine, ...] = ()  # points, then doubles, then limit hands
    groups: Groups = ()
    finished: int | None = None  # which of the groups the winning tile went into
    legal: bool = True  # False for a complete hand that is worth too little to win with


def lines_met(reading: Reading, in_force: Iterable[ScoreLine]) -> list[ScoreLine]:
    """Those that the reading earns and no other excludes, in the order of the sheet."""
    lines = []
    for line in in_force:
        if met := line.pattern.test(reading):
            if isinstance(met, int):
                lines += [line] * met
            else:
                lines += [
                    line._replace(tiles=each.tiles if isinstance(each, Group) else each) for each in met
                ]
    excluded = {name for line in lines for name in line.pattern.excludes}
    order = {group.tiles: index for index, group in enumerate(reading.groups)}
    return sorted(
        (line for line in lines if line.pattern.name.text not in excluded),
        key=lambda line: (line.limit, not line.points, line.pattern.place, order.get(line.tiles, 0)),
    )
