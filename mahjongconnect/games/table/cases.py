"""Hands that people enter: why one cannot be scored, and the JSON form called a scoring case."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, TypeVar

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.tiles import WINDS
from mahjongconnect.games.table.distance import distance, winning_tiles
from mahjongconnect.games.table.rules.house.ruleset import RuleSet
from mahjongconnect.games.table.rules.house.scoring import Situation, Win
from mahjongconnect.games.table.tiles import (
    BONUS,
    KINDS,
    WIND_LETTERS,
    Group,
    GroupShape,
    count_kinds,
    format_tiles,
    parse_tiles,
    starts_chow,
)

T = TypeVar("T")

MELD_KINDS = {
    "chow": (GroupShape.CHOW, False),
    "pung": (GroupShape.PUNG, False),
    "kong": (GroupShape.KONG, False),
    "concealed-kong": (GroupShape.KONG, True),
}
_KIND_NAMES = {kind: name for name, kind in MELD_KINDS.items()}
_WIND_NAMES = ("EAST", "SOUTH", "WEST", "NORTH")
_OPENING_WINS = (Situation.DEALT_HAND, Situation.FIRST_TURN, Situation.FIRST_DISCARD)


def check_win(win: Win, rules: RuleSet) -> None:
    """Raise InputError, with the reason, unless the hand is possible and complete."""
    _check_tiles(win)
    _check_bonus(win, rules)
    _check_complete(win, rules)
    _check_situation(win, rules)
    if rules.winds_score and None in (win.seat_wind, win.round_wind):
        tiles = (*win.held, win.tile)
        if any(tiles.count(wind) > 1 for wind in WINDS):
            raise InputError("Winds score under these rules, so this hand needs its seat and round winds.")


def _check_tiles(win: Win) -> None:
    for meld in win.melds:
        if (meld.shape, meld.concealed) not in _KIND_NAMES:
            raise InputError("A meld is a chow, a pung, a kong or a concealed kong.")
        if meld.shape is GroupShape.CHOW and not starts_chow(meld.tile):
            raise InputError("A chow is three tiles in a row in one suit.")
    size = len(win.concealed) + 3 * len(win.melds) + 1
    if size != 14:
        raise InputError(
            "The hand has {size} tiles with the winning one, counting a kong as three; it needs 14.",
            size=size,
        )
    counts = Counter((*win.held, win.tile))
    if max(counts) >= KINDS:
        raise InputError("Flowers and seasons are laid aside as bonus tiles; they are no part of the hand.")
    [(tile, copies)] = counts.most_common(1)
    if copies > 4:
        raise InputError(
            "The hand has {copies} of {tile}, and there are only four.",
            copies=copies,
            tile=format_tiles([tile]),
        )


def _check_bonus(win: Win, rules: RuleSet) -> None:
    if not win.bonus:
        return
    if not rules.bonus_tiles:
        raise InputError("These rules have no bonus tiles.")
    if any(tile not in BONUS for tile in win.bonus):
        raise InputError("Only flowers and seasons are bonus tiles.")
    if len(set(win.bonus)) < len(win.bonus):
        raise InputError("There is only one of each bonus tile.")
    if win.seat_wind is None:
        raise InputError("A hand with bonus tiles needs its seat wind, which tells whose they are.")


def _check_complete(win: Win, rules: RuleSet) -> None:
    counts = count_kinds((*win.concealed, win.tile))
    missing = distance(counts, rules.thirteen_orphans)
    if not missing:
        return
    if not distance(counts, orphans=True):
        raise InputError("Thirteen orphans is not a winning hand under these rules.")
    waits = winning_tiles(count_kinds(win.concealed), rules.thirteen_orphans)
    if waits := [tile for tile in waits if win.held.count(tile) < 4]:
        raise InputError(
            "{tile} does not finish this hand, which is waiting for {waits}.",
            tile=format_tiles([win.tile]),
            waits=", ".join(format_tiles([tile]) for tile in waits),
        )
    raise InputError(
        "The hand is not four sets and a pair: at least {missing} of its tiles must change.", missing=missing
    )


def _check_situation(win: Win, rules: RuleSet) -> None:
    situation = win.situation
    if situation is None:
        return
    if situation.self_drawn and not win.self_drawn:
        raise InputError("This way of going out needs a winning tile from the wall, not a discard.")
    if win.self_drawn and not situation.self_drawn:
        raise InputError("This way of going out needs a winning tile from another player, not the wall.")
    if situation is Situation.SUPPLEMENT and all(meld.shape is not GroupShape.KONG for meld in win.melds):
        raise InputError("Going out on a kong's replacement needs a kong in the hand.")
    if situation is Situation.ROBBED_KONG and win.tile in win.held:
        raise InputError("A robbed kong has all four of its tile, so the hand cannot hold another.")
    if situation in _OPENING_WINS and win.melds:
        raise InputError("A win on the deal, the first draw or the first discard cannot have a meld.")
    if situation in _OPENING_WINS and rules.winds_score and win.seat_wind is not None:
        if situation is Situation.DEALT_HAND and win.seat_wind != 0:
            raise InputError("Only the dealer, who is East, can win with the dealt hand.")
        if situation is not Situation.DEALT_HAND and win.seat_wind == 0:
            raise InputError("The dealer, who is East, cannot win on the first draw or the first discard.")


def to_case(win: Win) -> dict[str, Any]:
    case: dict[str, Any] = {
        "hand": format_tiles(win.concealed),
        "melds": [
            {"kind": _KIND_NAMES[meld.shape, meld.concealed], "tiles": format_tiles(meld.tiles)}
            for meld in win.melds
        ],
        "win": format_tiles([win.tile]),
        "from": "wall" if win.self_drawn else "discard",
        "flags": [win.situation.value] if win.situation else [],
    }
    for key, wind in (("seat", win.seat_wind), ("round", win.round_wind)):
        if wind is not None:
            case[key] = WIND_LETTERS[wind]
    if win.bonus:
        case["bonus"] = format_tiles(sorted(win.bonus))
    return case


def from_case(case: object, rules: RuleSet) -> Win:
    """The hand that a scoring case describes, checked."""
    if not isinstance(case, dict):
        raise InputError("A scoring case is a JSON object.")
    winning = parse_tiles(_value(case, "win", str))
    if len(winning) != 1:
        raise InputError("Give exactly one winning tile, such as 5p.")
    source = _value(case, "from", str).lower()
    if source not in ("wall", "discard"):
        raise InputError('"from" is either "wall" or "discard".')
    melds = _value(case, "melds", list, [])
    if len(melds) > 4:
        raise InputError("A hand has at most four melds.")
    win = Win(
        tuple(sorted(parse_tiles(_value(case, "hand", str)))),
        tuple(map(_read_meld, melds)),
        winning[0],
        source == "wall",
        _read_flags(_value(case, "flags", list, [])),
        _read_wind(_value(case, "seat", str, "")),
        _read_wind(_value(case, "round", str, "")),
        parse_tiles(_value(case, "bonus", str, "")),
    )
    check_win(win, rules)
    return win


def _value(data: Mapping[str, Any], key: str, kind: type[T], default: T | None = None) -> T:
    value = default if data.get(key) is None else data[key]
    if not isinstance(value, kind):
        raise InputError('In the scoring case, "{key}" is missing or wrong.', key=key)
    return value


def _read_meld(data: object) -> Group:
    if not isinstance(data, dict):
        raise InputError('A meld is a JSON object with "kind" and "tiles".')
    kind, text = _value(data, "kind", str).lower(), _value(data, "tiles", str)
    if kind not in MELD_KINDS:
        raise InputError("A meld is a chow, a pung, a kong or a concealed kong.")
    shape, concealed = MELD_KINDS[kind]
    tiles = tuple(sorted(parse_tiles(text)))
    meld = Group(shape, min(tiles, default=0), concealed)
    if meld.tiles != tiles or (shape is GroupShape.CHOW and not starts_chow(meld.tile)):
        raise {
            GroupShape.CHOW: InputError('"{tiles}" is not a chow.', tiles=text),
            GroupShape.PUNG: InputError('"{tiles}" is not a pung.', tiles=text),
            GroupShape.KONG: InputError('"{tiles}" is not a kong.', tiles=text),
        }[shape]
    return meld


def _read_flags(flags: list[Any]) -> Situation | None:
    if len(flags) > 1:
        raise InputError("A hand has at most one flag.")
    try:
        return Situation(str(flags[0]).lower()) if flags else None
    except ValueError:
        raise InputError(
            "A flag is one of: {flags}.", flags=", ".join(situation.value for situation in Situation)
        ) from None


def _read_wind(text: str) -> int | None:
    if not text:
        return None
    for names in (WIND_LETTERS, _WIND_NAMES):
        if text.upper() in names:
            return names.index(text.upper())
    raise InputError("A wind is E, S, W or N.")
