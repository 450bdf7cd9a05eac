"""An achievement, as a game declares it."""

from dataclasses import dataclass

from mahjongconnect.core.tiles import Face


@dataclass(frozen=True)
class Achievement:
    name: str  # stored once it is earned, so it never changes
    title: str
    task: str
    face: Face  # on its medal
    progress: int  # from the history as it stands, earlier releases' included
    goal: int = 1

    @property
    def reached(self) -> bool:
        return self.progress >= self.goal
