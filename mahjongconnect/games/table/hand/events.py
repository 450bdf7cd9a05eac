"""What happened in a move, for animation, sound and announcements."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TypeAlias

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.hand.state import HandResult
from mahjongconnect.games.table.tiles import Group


@dataclass(frozen=True)
class Dealt:
    dealer: int
    dice: tuple[int, ...]


@dataclass(frozen=True)
class Drew:
    seat: int
    tile: Face | None  # None as the other seats see it
    from_rear: bool


@dataclass(frozen=True)
class BonusLaid:
    seat: int
    tile: Face


@dataclass(frozen=True)
class Discarded:
    seat: int
    tile: Face


@dataclass(frozen=True)
class Claimed:
    seat: int
    discarder: int
    tile: Face
    meld: Group


@dataclass(frozen=True)
class PickedUp:
    seat: int
    discarder: int
    tile: Face


@dataclass(frozen=True)
class KongDeclared:
    """Concealed if the meld is; otherwise added to a pung."""

    seat: int
    meld: Group


@dataclass(frozen=True)
class RowTurnedDown:
    pass


@dataclass(frozen=True)
class HandEnded:
    result: HandResult


HandEvent: TypeAlias = (
    Dealt | Drew | BonusLaid | Discarded | Claimed | PickedUp | KongDeclared | RowTurnedDown | HandEnded
)


def seen_by(events: Iterable[HandEvent], seat: int) -> tuple[HandEvent, ...]:
    return tuple(
        replace(event, tile=None) if isinstance(event, Drew) and event.seat != seat else event
        for event in events
    )
