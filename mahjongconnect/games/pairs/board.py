"""A board of either puzzle: a face in each place, and a bit mask of the places that are occupied."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

from mahjongconnect.core.rng import Rng
from mahjongconnect.core.tiles import Face, match_group

EMPTY = -1

Pair: TypeAlias = tuple[int, int]  # two places, the lower first; a Push is one too
Line: TypeAlias = tuple[Pair, ...]


class Push(tuple[int, int]):
    """A pair that comes off once one of its tiles has pushed along its "row" or "column", into line."""

    pusher: int
    twin: int
    along: str

    def __new__(cls, pusher: int, twin: int, along: str) -> "Push":
        push = super().__new__(cls, pair_of(pusher, twin))
        push.pusher, push.twin, push.along = pusher, twin, along
        return push

    def __getnewargs__(self) -> tuple[int, int, str]:
        return self.pusher, self.twin, self.along

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Push) and self.__getnewargs__() == other.__getnewargs__()

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.__getnewargs__())

    def __repr__(self) -> str:
        return f"Push{self.__getnewargs__()}"


def spelled(pair: Pair, name: Callable[[int], object] = int) -> list[object]:
    """A move as records and commands write it: two places, and for a push the way that the first goes."""
    if isinstance(pair, Push):
        return [name(pair.pusher), name(pair.twin), pair.along]
    return [name(place) for place in pair]


def pair_of(a: int, b: int) -> Pair:
    return (a, b) if a < b else (b, a)


_group_of = lru_cache(maxsize=256)(match_group)


def places_in(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


@dataclass(frozen=True)
class Board:
    faces: tuple[Face, ...]
    mask: int

    @classmethod
    def of(cls, faces: Iterable[Face]) -> "Board":
        faces = tuple(faces)
        return cls(faces, sum(1 << place for place, face in enumerate(faces) if face != EMPTY))

    def __len__(self) -> int:
        return self.mask.bit_count()

    def holds(self, place: int) -> bool:
        return 0 <= place < len(self.faces) and self.faces[place] != EMPTY

    def tiles(self) -> list[Face]:
        return [face for face in self.faces if face != EMPTY]

    def matches(self, a: int, b: int) -> bool:
        return match_group(self.faces[a]) == match_group(self.faces[b])

    def without(self, pair: Pair) -> "Board":
        faces = list(self.faces)
        faces[pair[0]] = faces[pair[1]] = EMPTY
        return Board(tuple(faces), self.mask & ~(1 << pair[0] | 1 << pair[1]))

    def slid(self, slides: Sequence[tuple[int, int]]) -> "Board":
        """With tiles moved one after another, each from a place to an empty one."""
        faces, mask = list(self.faces), self.mask
        for start, end in slides:
            faces[start], faces[end] = EMPTY, faces[start]
            mask ^= 1 << start | 1 << end
        return Board(tuple(faces), mask)

    def groups(self) -> list[list[int]]:
        """The occupied places, gathered by which match each other."""
        groups: dict[Face, list[int]] = {}
        for place, face in enumerate(self.faces):
            if face != EMPTY:
                groups.setdefault(_group_of(face), []).append(place)
        return list(groups.values())


@dataclass(frozen=True)
class Deal:
    """A board with the proof that it can be cleared."""

    board: Board
    line: Line


def paint_pairs(place_count: int, pairs: Sequence[Pair], tiles: Iterable[Face], rng: Rng) -> Board:
    """Give each pair of places two matching tiles. Which pairs share a face is left to chance."""
    ordered = sorted(rng.shuffled(tiles), key=match_group)
    twins = rng.shuffled(zip(ordered[::2], ordered[1::2], strict=True))
    faces = [EMPTY] * place_count
    for (a, b), (first, second) in zip(pairs, twins, strict=True):
        faces[a], faces[b] = first, second
    return Board.of(faces)
