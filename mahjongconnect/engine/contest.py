"""What a room can host. A game's opener names its own kind, and the room knows no other."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Annotated, Any, ClassVar, NamedTuple, TypeAlias

from msgspec import Meta, Struct

from mahjongconnect.core.record import Record

Job: TypeAlias = tuple[Any, ...]  # a function for the worker process, and its arguments


class Arrangement(Struct, frozen=True):
    """All that the host decides beforehand."""

    game: str
    options: dict[str, Any]  # as the contest's `options_of` gives them
    helped: bool = True  # hint and guide are allowed
    timer: Annotated[int, Meta(ge=0, le=3600)] = 0  # seconds for a choice; 0 for no limit
    best_of: Annotated[int, Meta(ge=1, le=5)] = 1
    beat: Annotated[float, Meta(ge=0, le=10)] = 0.56  # seconds that a computer player seems to think


class Entrant(NamedTuple):
    name: str
    level: str = ""  # of the computer player, if one is playing this seat


class Chore(NamedTuple):
    """Something that happens by itself. It runs for as long as its key stays among the chores."""

    key: Hashable
    wait: float
    done: Callable[[Any], object]  # gets the job's answer, once the wait is over as well
    job: Job = ()


class Late(NamedTuple):
    """What is chosen for a player who lets the timer run out."""

    choice: str
    least: float = 0  # seconds that this choice is given, however short the timer


class Contest(ABC):
    """One game among several seats. It has no Qt, and reads the time only from `clock`."""

    levels: ClassVar[tuple[str, ...]]  # of its computer players, the gentlest first
    timed: ClassVar[bool] = False  # a timer makes sense
    lengths: ClassVar[tuple[int, ...]] = (1,)  # what it may be the best of
    helped: ClassVar[bool] = True  # unless the host says otherwise

    def __init__(
        self, arrangement: Arrangement, entrants: Sequence[Entrant], clock: Callable[[], float]
    ) -> None:
        """Follow this with `begin` or `resume`."""
        self.arrangement = arrangement
        self.entrants = list(entrants)
        self.clock = clock

    @classmethod
    @abstractmethod
    def options_of(cls, setup: Any) -> dict[str, Any]:
        """What matters of one of the game's set-ups, as JSON and without its seed."""

    @classmethod
    @abstractmethod
    def seating(cls, options: dict[str, Any]) -> range:
        """How many may take part. Raises InputError if the options make no sense."""

    @abstractmethod
    def begin(self, seed: str) -> None: ...

    @abstractmethod
    def resume(self, saved: dict[str, Any]) -> None:
        """Raises InputError, or msgspec's ValidationError, unless it all replays."""

    @abstractmethod
    def saved(self) -> dict[str, Any]: ...

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @property
    @abstractmethod
    def scores(self) -> list[int]: ...

    @property
    def elapsed(self) -> float | None:
        """The time to show, while it is running."""
        return None

    @abstractmethod
    def choices(self, seat: int) -> Sequence[str]:
        """The ids of the moves that the person in this seat may make now."""

    @abstractmethod
    def choose(self, seat: int, choice: str) -> None:
        """One of that seat's choices."""

    @abstractmethod
    def chores(self) -> Iterator[Chore]: ...

    def late(self, seat: int) -> Late | None:
        """For a seat that has choices."""
        return None

    @abstractmethod
    def want_hint(self, seat: int) -> None: ...

    def reseat(self, seat: int, entrant: Entrant) -> None:
        self.entrants[seat] = entrant

    @abstractmethod
    def state(self, seat: int | None) -> dict[str, Any]:
        """For a program to draw: only what this seat, or an onlooker, may see."""

    @abstractmethod
    def records(self, seat: int) -> list[Record]:
        """Once it is over: the seat's games, for its own statistics and review."""

    @abstractmethod
    def review(self, seat: int) -> Job:
        """Once it is over: the coach's judgement, for a page that has no coach."""

    @property
    def people(self) -> list[int]:
        """The seats that no computer is playing."""
        return [seat for seat, entrant in enumerate(self.entrants) if not entrant.level]
