"""One connection to a room, and what a room needs from outside: a clock, a worker and words."""

from collections import deque
from collections.abc import Callable, Hashable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeAlias

from mahjongconnect.core.errors import InputError
from mahjongconnect.engine.contest import Arrangement, Contest, Job
from mahjongconnect.engine.together.messages import Fellow
from mahjongconnect.engine.together.roster import Seat

Portrayal: TypeAlias = tuple[dict[str, Any], list[dict[str, Any]]]  # a view, and its moves


class Connection(Protocol):
    """Neither method calls back before it returns."""

    def send(self, text: str) -> None: ...

    def close(self) -> None:
        """Once what was sent has gone."""


@dataclass(eq=False)
class Visitor:
    connection: Connection
    address: str
    seat: Seat | None = None
    language: str = "en"
    program: bool = False
    guided: bool = False
    wants_review: bool = False
    knocked: bool = False
    gone: bool = False
    last_sent: str = ""
    inbox: deque[str] = field(default_factory=deque)
    busy_until: float = 0.0  # by when its messages so far would have come at the rate allowed


class Scheduler(Protocol):
    def now(self) -> float: ...

    def start(self, key: Hashable, wait: float, then: Callable[[Any], object], job: Job = ()) -> None:
        """Call `then` with the job's answer, but not before the wait is over. It replaces any of this key."""

    def cancel(self, key: Hashable) -> None: ...


class Wording(Protocol):
    """The interface's words. The other methods use the language that is being spoken."""

    def speaking(self, language: str) -> AbstractContextManager[object]: ...

    def explain(self, error: InputError) -> str: ...

    def title(self, arrangement: Arrangement) -> str: ...

    def fellows(self, game: str, seats: Sequence[Seat], here: Sequence[bool]) -> tuple[Fellow, ...]: ...

    def portray(self, contest: Contest, seat: int | None, names: Sequence[str], guided: bool) -> Portrayal:
        """For a page, which has no rules and no words."""

    def review(self, contest: Contest, seat: int, judged: Any) -> Sequence[dict[str, Any]]:
        """The answer to the contest's review, for a page."""
