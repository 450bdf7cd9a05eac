"""A seat's view as JSON for a guest's program, and back.

The form follows from the view's own declarations: msgspec checks a message against a mirror of them, in which
every tile, seat and count has its range.
"""

from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache, reduce
from operator import or_
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, Union, cast, get_args, get_origin, get_type_hints

from msgspec import Meta, Struct, ValidationError, convert, defstruct
from msgspec.structs import astuple

from mahjongconnect.core.phrases import Phrase
from mahjongconnect.core.tiles import CLASSIC
from mahjongconnect.engine.together.messages import not_understood
from mahjongconnect.games.table.coach.reasons import Advice
from mahjongconnect.games.table.hand.events import HandEvent
from mahjongconnect.games.table.hand.moves import Move
from mahjongconnect.games.table.host import GameView
from mahjongconnect.games.table.results import HandResult
from mahjongconnect.games.table.rulebook import Rulebook
from mahjongconnect.games.table.rules import rules_from_json
from mahjongconnect.games.table.scoring.pattern import Pattern
from mahjongconnect.games.table.tiles import KINDS, NO_TILE


class SeatState(NamedTuple):
    step: int  # counts the changes that everybody sees
    game: GameView
    events: tuple[HandEvent, ...]  # of the latest step
    answered: Move | None  # by this seat, to the tile that the latest step dealt with
    advice: Advice | None


# Fields, by name.
_SEATS = {
    "seat",
    "giver",
    "liable",
    "taken_by",
    "turn",
    "dealer",
    "discarder",
    "chair",
    "ready",
    "declared",
    "rewarded",
}
_ONE_FOR_EACH_SEAT = {"seats", "sitters", "scores", "changes"}
_RANGES = {
    **dict.fromkeys(("hand", "drawn", "picked_up", "offered", "turned_over", "indicators"), range(KINDS)),
    **dict.fromkeys(("red", "dora", "ura"), range(KINDS)),
    **dict.fromkeys(("tiles", "bonus"), CLASSIC),
    "tile": range(NO_TILE, len(CLASSIC)),
    **dict.fromkeys(("wind", "round_wind", "seat_wind"), range(4)),
    **dict.fromkeys(("dice", "throws"), range(7)),
    "concealed": range(KINDS),
    "size": range(1, 73),
    "sides": range(1, 5),
    **dict.fromkeys(("break_at", "front_taken", "rear_taken", "loose", "drawable"), range(145)),
    **dict.fromkeys(("counters", "deposits"), range(1000)),
}
_ANY_NUMBER = range(-(10**9), 10**9)
_MOST_ITEMS = 600


class _Words(Struct, array_like=True):
    """A rule set's text, which the guest translates. Braces would be read as fields."""

    text: Annotated[str, Meta(max_length=400, pattern="^[^{}]*$")]
    meaning: Annotated[str, Meta(max_length=100)] | None


class _Reason(_Words, array_like=True):
    """For a member of a rule set's own enumeration."""


def packed(state: SeatState) -> dict[str, Any]:
    ledger = state.game.ledger
    earlier = tuple(map(_in_brief, ledger.results[:-1]))
    game = state.game._replace(
        ledger=type(ledger)(ledger.rules, ledger.balances, earlier + ledger.results[-1:])
    )
    return {"rules": ledger.rules.to_json(), "state": _plain(state._replace(game=game))}


def unpacked(data: dict[str, Any]) -> SeatState:
    """Raises InputError unless it has the right form."""
    try:
        rules = rules_from_json(convert(data.get("rules"), dict[str, Any]))
        state: SeatState = _rebuilt(convert(data.get("state"), _mirror(SeatState, "", rules.players)), rules)
    except ValidationError as error:
        raise not_understood(error) from None
    return state


def _in_brief(result: HandResult) -> HandResult:
    """Only its figures are shown any more."""
    winners = (
        each._replace(score=each.score._replace(lines=(), groups=()), win=None) for each in result.winners
    )
    return result._replace(winners=tuple(winners), others=())


def _plain(value: Any) -> Any:
    if value is None or isinstance(value, int | str):
        return value
    if isinstance(value, Phrase):
        return [str(value), value.meaning]
    if isinstance(value, tuple):
        return [_plain(each) for each in value]
    if isinstance(value, Enum):
        return _plain(value.value)
    if isinstance(value, Pattern):
        return [value.key]
    if isinstance(value, Rulebook):
        return []
    return [type(value).__name__, *(_plain(getattr(value, each.name)) for each in fields(value))]


@cache
def _mirror(kind: Any, field: str, players: int) -> Any:
    """The type that msgspec can check in place of this one."""
    inner = [_mirror(each, field, players) for each in get_args(kind) if each is not ...]
    if get_origin(kind) in (Union, UnionType):
        return reduce(or_, inner)
    if get_origin(kind) is tuple:
        fewest, most = (players, players) if field in _ONE_FOR_EACH_SEAT else (0, _MOST_ITEMS)
        return Annotated[tuple[inner[0], ...], Meta(min_length=fewest, max_length=most)]  # type: ignore[valid-type]
    if kind is int:
        allowed = range(players) if field in _SEATS else _RANGES.get(field, _ANY_NUMBER)
        return Annotated[int, Meta(ge=allowed[0], le=allowed[-1])]
    if leaf := {str: Annotated[str, Meta(max_length=64)], Phrase: _Words, Enum: _Reason}.get(kind):
        return leaf
    if kind is Pattern:
        return defstruct("Named", [("key", str)], array_like=True, namespace={"real": Pattern})
    if issubclass(kind, Rulebook):
        return defstruct("Rules", [], array_like=True, namespace={"real": Rulebook})
    if issubclass(kind, Enum | bool | float | NoneType):
        return kind
    members = [(name, _mirror(each, name, players)) for name, each in get_type_hints(kind).items()]
    name: str = kind.__name__
    return defstruct(name, members, array_like=True, tag=is_dataclass(kind), namespace={"real": kind})


def _rebuilt(value: Any, rules: Rulebook) -> Any:
    if isinstance(value, tuple):
        return tuple([_rebuilt(each, rules) for each in value])
    if isinstance(value, _Words):
        words = Phrase(value.text, value.meaning)
        return cast(Any, Enum("Reason", {"GIVEN": words})).GIVEN if isinstance(value, _Reason) else words
    if not isinstance(value, Struct):
        return value
    real, members = value.real, astuple(value)  # type: ignore[attr-defined]
    if real is Rulebook:
        return rules
    if real is not Pattern:
        return real(*(_rebuilt(each, rules) for each in members))
    if (pattern := next((each for each in rules.patterns if (each.key,) == members), None)) is None:
        raise not_understood(members[0])
    return pattern
