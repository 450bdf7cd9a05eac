"""What happened in a move, for animation, sound and announcements."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TypeAlias

from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.options import KongShows
from mahjongconnect.games.table.results import HandResult, Turning
from mahjongconnect.games.table.rulebook import Rulebook
from mahjongconnect.games.table.tiles import NO_TILE, Group


@dataclass(frozen=True)
class Dealt:
    dealer: int
    dice: tuple[int, ...]


@dataclass(frozen=True)
class Drew:
    seat: int
    tile: Face | None  # None as the other seats see it
    from_rear: bool
    red: bool = False


@dataclass(frozen=True)
class BonusLaid:
    seat: int
    tile: Face


@dataclass(frozen=True)
class Discarded:
    seat: int
    tile: Face
    declares: bool = False  # a ready hand
    red: bool = False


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


def as_others_see(meld: Group, rules: Rulebook) -> Group:
    hidden = meld.concealed and rules.concealed_kong_shows is KongShows.NOTHING
    return meld._replace(tile=NO_TILE) if hidden else meld


def seen_by(events: Iterable[HandEvent], seat: int | None, rules: Rulebook) -> tuple[HandEvent, ...]:
    """Turned for that seat, or for an onlooker, and without what is hidden from it."""

    def seen(event: HandEvent) -> HandEvent:
        if isinstance(event, Drew) and event.seat != seat:
            return replace(event, tile=None, red=False)
        if isinstance(event, KongDeclared) and event.seat != seat:
            return replace(event, meld=as_others_see(event.meld, rules))
        return event

    return turned_events(map(seen, events), Turning(seat or 0, rules.players))


def turned_events(events: Iterable[HandEvent], turning: Turning) -> tuple[HandEvent, ...]:
    def turned(event: HandEvent) -> HandEvent:
        match event:
            case Dealt():
                return replace(event, dealer=turning.seat(event.dealer))
            case Claimed() | PickedUp():
                return replace(event, seat=turning.seat(event.seat), discarder=turning.seat(event.discarder))
            case HandEnded():
                return HandEnded(event.result.turned(turning))
            case RowTurnedDown():
                return event
            case _:
                return replace(event, seat=turning.seat(event.seat))

    return tuple(map(turned, events))
