"""What a list of layouts shows, known without loading a shape."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Listing:
    id: str
    name: str
    tiles: int
    layers: int
    digest: str
    author: str = ""
    description: str = ""
    built_in: bool = False
    clear_share: float | None = None  # of random games, if that has been measured
