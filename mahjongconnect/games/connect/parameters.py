"""A kind of Connect board. The parameters validate themselves, and have three forms that decode again:
the words of a deal code, the variant under which statistics are kept, and the options of a record.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, fields
from typing import Any

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.record import bad_field, field, newer_option
from mahjongconnect.games.connect.flows import FLOWS, GRAVITY
from mahjongconnect.games.connect.routes import Grid

SIZES = {
    "small": Grid(10, 6),
    "medium": Grid(14, 8),
    "large": Grid(18, 8),
    "huge": Grid(24, 12),
    "giant": Grid(30, 16),
}
SMALLEST, LARGEST = Grid(4, 2), SIZES["giant"]
LEVELS = ("normal", "hard")
CELLS_PER_STONE = 6
CELLS_PER_STONE_PUSHING = 10  # a route with one bend is far more easily cut off
MAX_ALLOWANCE = 999
# What release 1 lacked, by kind. Each is left out of every form while it has its default.
_ADDED = {"flow": str, "shape": str, "stones": int, "push": bool, "hints": int, "shuffles": int, "undo": bool}
_FLAGS = {"push": ("push", True), "no-undo": ("undo", False)}


@dataclass(frozen=True)
class Parameters:
    size: str = "small"  # a name in SIZES, or COLUMNSxROWS
    _: KW_ONLY
    level: str = "normal"
    flow: str = "none"
    shape: str = ""  # none for the full rectangle
    stones: int = 0
    push: bool = False
    # The allowances, which do not change the deal.
    hints: int | None = None  # None for no limit
    shuffles: int = 3
    undo: bool = True

    def __post_init__(self) -> None:
        grid = _grid_of(self.size)
        named = (name for name, each in SIZES.items() if each == grid)
        object.__setattr__(self, "size", next(named, f"{grid.width}x{grid.height}"))
        if self.level not in LEVELS:
            raise InputError('There is no level "{level}".', level=self.level[:40])
        if self.flow not in FLOWS:
            raise InputError('Connect has no flow "{flow}".', flow=self.flow[:40])
        if self.stones and not self.most_stones:
            raise InputError("This board is too small for stones.")
        if not 0 <= self.stones <= self.most_stones:
            raise InputError("This board takes 0 to {most} stones.", most=self.most_stones)
        if self.tile_count % 2:
            raise InputError(
                "That makes {count} tiles, and pairs need an even number.", count=self.tile_count
            )
        if not all(0 <= allowed <= MAX_ALLOWANCE for allowed in (self.hints or 0, self.shuffles)):
            raise InputError("A game allows 0 to {most} hints or shuffles.", most=MAX_ALLOWANCE)

    @property
    def grid(self) -> Grid:
        return _grid_of(self.size)

    @property
    def cells(self) -> int:
        """The mask of the places that start with a tile or a stone."""
        if not self.shape:
            return (1 << self.grid.place_count) - 1
        from mahjongconnect.games.connect.shapes import shape_mask  # late: a plain board needs no drawings

        return shape_mask(self.shape, self.grid)

    @property
    def most_stones(self) -> int:
        """Of the numbers that leave an even count of tiles."""
        cells = self.cells.bit_count()
        most = cells // (CELLS_PER_STONE_PUSHING if self.push else CELLS_PER_STONE)
        return most - (cells - most) % 2

    @property
    def tile_count(self) -> int:
        return self.cells.bit_count() - self.stones

    @property
    def parameters(self) -> "Parameters":
        """These alone, without whatever a subclass adds."""
        return Parameters(**self.values())

    def values(self) -> dict[str, Any]:
        return {each.name: getattr(self, each.name) for each in fields(Parameters)}

    @property
    def words(self) -> list[str]:
        """As in a deal code: large, hard, gravity, shape=heart, stones=4, push."""
        return [self.size, self.level, *["gravity"] * (self.flow == GRAVITY), *self._added_words()]

    @staticmethod
    def from_words(words: Sequence[str]) -> "Parameters":
        size, level, *rest = words
        values: dict[str, Any] = {}
        for word in rest:
            key, value = _read_word(word)
            if values.setdefault(key, value) != value:
                raise InputError('The option "{option}" contradicts an earlier one.', option=word)
        return Parameters(size, level=level, **values)

    @property
    def variant(self) -> str:
        released = self.size + "-hard" * (self.level == "hard") + "-gravity" * (self.flow == GRAVITY)
        return ":".join([released, *self._added_words()])

    @staticmethod
    def from_variant(variant: str) -> "Parameters":
        released, *added = variant.split(":")
        size, *marks = released.split("-")
        level = marks.pop(0) if marks[:1] == ["hard"] else "normal"
        return Parameters.from_words([size, level, *marks, *added])

    def options(self) -> Mapping[str, Any]:
        return {"size": self.size, "level": self.level, "gravity": self.flow == GRAVITY, **self._added()}

    @staticmethod
    def from_options(options: Mapping[str, Any]) -> "Parameters":
        kinds = {"size": str, "level": str, "gravity": bool, **_ADDED}
        if unknown := options.keys() - kinds.keys():
            raise newer_option(min(unknown))
        values: dict[str, Any] = {key: field(options, key, kinds[key]) for key in ("size", *options)}
        if values.pop("gravity", False) and values.setdefault("flow", GRAVITY) != GRAVITY:
            raise bad_field("gravity")
        try:
            return Parameters(**values)
        except InputError:  # a later release may have more sizes, flows or shapes
            raise newer_option(
                " ".join(str(value) for value in values.values() if value != "normal")
            ) from None

    def _added(self) -> dict[str, Any]:
        chosen = {key: getattr(self, key) for key in _ADDED if getattr(self, key) != getattr(Parameters, key)}
        return {key: value for key, value in chosen.items() if (key, value) != ("flow", GRAVITY)}

    def _added_words(self) -> list[str]:
        flags = {option: word for word, option in _FLAGS.items()}
        return [
            value if key == "flow" else flags.get((key, value), f"{key}={value}")
            for key, value in self._added().items()
        ]


def _grid_of(size: str) -> Grid:
    if size in SIZES:
        return SIZES[size]
    found = re.fullmatch(r"\s*(\d{1,9})\s*[x×]\s*(\d{1,9})\s*", size)
    if not found:
        raise InputError('Connect has no size "{size}".', size=size[:40])
    grid = Grid(*map(int, found.groups()))
    if not (
        SMALLEST.width <= grid.width <= LARGEST.width and SMALLEST.height <= grid.height <= LARGEST.height
    ):
        raise InputError("A board has 4 to 30 columns and 2 to 16 rows.")
    return grid


def _read_word(word: str) -> tuple[str, object]:
    key, _, value = word.partition("=")
    if word == "gravity" or word in FLOWS:
        return "flow", GRAVITY if word == "gravity" else word
    if word in _FLAGS:
        return _FLAGS[word]
    if key == "shape" and value:
        return key, value
    if _ADDED.get(key) is int and re.fullmatch(r"\d{1,9}", value):
        return key, int(value)
    raise InputError('Connect has no option "{option}".', option=word[:40])
