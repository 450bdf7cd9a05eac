"""Hands that people enter: the JSON form called a scoring case, and the same on one typed line."""

import re
from collections.abc import Collection, Mapping
from typing import Any, TypeVar

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.tiles import Face
from mahjongconnect.games.table.checking import MELD_KINDS, check_win
from mahjongconnect.games.table.notation import format_tiles, parse_tiles, plain_notation
from mahjongconnect.games.table.rulebook import Rulebook
from mahjongconnect.games.table.scoring.win import Situation, Win
from mahjongconnect.games.table.tiles import (
    NO_TILE,
    WIND_LETTERS,
    Group,
    GroupShape,
    starts_chow,
    without,
)

T = TypeVar("T")

_KIND_NAMES = {kind: name for name, kind in MELD_KINDS.items()}
_WIND_NAMES = ("EAST", "SOUTH", "WEST", "NORTH")
_BRACKETED = re.compile(r"\[([^][()]*)\]|\(([^][()]*)\)|【([^【】]*)】")
_SUITED_RUN = re.compile(r"[0-9]+([mpsMPS])")
_NAMED_PARTS = ("win", "seat", "round", "bonus", "dora", "ura", "red")


def to_case(win: Win) -> dict[str, Any]:
    case: dict[str, Any] = {
        "hand": format_tiles(win.concealed),
        "melds": [
            {"kind": _KIND_NAMES[meld.shape, meld.concealed], "tiles": format_tiles(meld.tiles)}
            for meld in win.melds
        ],
        "win": format_tiles([win.tile] * win.won),
        "from": "wall" if win.self_drawn else "discard",
        "flags": [situation.flag for situation in win.situations],
    }
    for key, wind in (("seat", win.seat_wind), ("round", win.round_wind)):
        if wind is not None:
            case[key] = WIND_LETTERS[wind]
    for key, tiles in (("bonus", sorted(win.bonus)), ("dora", win.dora), ("ura", win.ura), ("red", win.red)):
        if tiles:
            case[key] = format_tiles(tiles)
    return case


def from_case(case: object, rules: Rulebook) -> Win:
    """The hand that a scoring case describes, checked."""
    win = read_case(case, rules)
    check_win(win, rules)
    return win


def read_case(case: object, rules: Rulebook) -> Win:
    if not isinstance(case, dict):
        raise InputError("A scoring case is a JSON object.")
    case = red_fives_named(case, rules)
    concealed, melds, tile = _read_tiles(case, rules)
    source = _value(case, "from", str, None if tile != NO_TILE else "discard").lower()
    if source not in ("wall", "discard"):
        raise InputError('"from" is either "wall" or "discard".')
    return Win(
        tuple(sorted(concealed)),
        melds,
        tile,
        source == "wall",
        tuple(dict.fromkeys(_read_flag(flag, rules) for flag in _value(case, "flags", list, []))),
        _read_wind(_value(case, "seat", str, "")),
        _read_wind(_value(case, "round", str, "")),
        parse_tiles(_value(case, "bonus", str, "")),
        parse_tiles(_value(case, "dora", str, "")) if rules.has_indicators else (),
        parse_tiles(_value(case, "ura", str, "")) if rules.has_indicators else (),
        parse_tiles(_value(case, "red", str, "")) if rules.red_tiles else (),
    )


def source_of(flags: Collection[str], self_drawn: bool, rules: Rulebook) -> str:
    """A case's "from". Some ways of going out say by themselves that the tile was drawn."""
    implied = any(each.self_drawn and each.flag in flags for each in rules.situations)
    return "wall" if self_drawn or implied else "discard"


def case_of_line(line: str, rules: Rulebook) -> dict[str, Any]:
    """From a line such as `123m 78p 234s 99s [777z] 9p self-drawn last-tile seat=S round=E bonus=2f`."""
    known = {"self-drawn", *(situation.flag for situation in rules.situations)}
    case: dict[str, Any] = {}
    hand, words = [], []
    for word in plain_notation(line).split():
        key, equals, value = word.partition("=")
        if equals and key.lower() in _NAMED_PARTS:
            case[key.lower()] = value
        elif word.lower() in known:
            words.append(word.lower())
        else:
            hand.append(word)
    flags = [word for word in words if word != "self-drawn"]
    case |= {"hand": " ".join(hand), "flags": flags, "from": source_of(flags, "self-drawn" in words, rules)}
    return red_fives_named(case, rules)


def red_fives_named(case: dict[str, Any], rules: Rulebook) -> dict[str, Any]:
    """Riichi players write a red five as 0. Here it becomes a 5, and is listed under "red"."""
    if not rules.red_tiles:
        return case
    red: list[str] = []

    def plain_run(run: re.Match[str]) -> str:
        red.extend([f"5{run[1]}"] * run[0].count("0"))
        return run[0].replace("0", "5")

    def plain(part: Mapping[str, Any]) -> dict[str, Any]:
        texts = {key: part[key] for key in ("hand", "win", "tiles") if isinstance(part.get(key), str)}
        return {
            **part,
            **{key: _SUITED_RUN.sub(plain_run, plain_notation(text)) for key, text in texts.items()},
        }

    melds = [plain(meld) if isinstance(meld, dict) else meld for meld in _value(case, "melds", list, [])]
    case = plain(case)
    return case | {"melds": melds, "red": _value(case, "red", str, "") + "".join(red)}


def read_hand(line: str, rules: Rulebook) -> Win:
    """The hand on a typed line, checked."""
    return from_case(case_of_line(line, rules), rules)


def parse_hand(text: str) -> tuple[tuple[Face, ...], tuple[Group, ...]]:
    """The concealed tiles as written, and the melds: [777z] is claimed, and (7777z) is a concealed kong."""
    text = plain_notation(text)
    melds = []
    for found in _BRACKETED.finditer(text):
        inside = found[0][1:-1]
        tiles = parse_tiles(inside)
        kind = "chow" if len(set(tiles)) > 1 else "kong" if len(tiles) > 3 else "pung"
        melds.append(_meld("concealed-kong" if kind == "kong" and found[0][0] == "(" else kind, inside))
    return parse_tiles(_BRACKETED.sub(" ", text).strip()), tuple(melds)


def _read_tiles(case: Mapping[str, Any], rules: Rulebook) -> tuple[tuple[Face, ...], tuple[Group, ...], Face]:
    """Among 14 tiles the winning one is the last, unless it is named."""
    listed = _value(case, "melds", list, [])
    concealed, melds = parse_hand(_value(case, "hand", str))
    if len(listed) + len(melds) > 4:
        raise InputError("A hand has at most four melds.")
    melds = (*map(_read_meld, listed), *melds)
    size, winning = len(concealed) + 3 * len(melds), parse_tiles(_value(case, "win", str, ""))
    if len(winning) > 1:
        raise InputError("Give exactly one winning tile, such as 5p.")
    if size == 14 and (tile := (winning or concealed)[-1]) in concealed:
        return without(concealed, tile), melds, tile
    if winning:
        return concealed, melds, winning[0]
    if size == 13 and rules.losers_score:
        return concealed, melds, NO_TILE
    raise wrong_size(size)


def wrong_size(size: int) -> InputError:
    return InputError(
        "The hand has {size} tiles, counting a kong as three. It needs 14, with the winning one last.",
        size=size,
    )


def _value(data: Mapping[str, Any], key: str, kind: type[T], default: T | None = None) -> T:
    value = default if data.get(key) is None else data[key]
    if not isinstance(value, kind):
        raise InputError('In the scoring case, "{key}" is missing or wrong.', key=key)
    return value


def _read_meld(data: object) -> Group:
    if not isinstance(data, dict):
        raise InputError('A meld is a JSON object with "kind" and "tiles".')
    return _meld(_value(data, "kind", str).lower(), _value(data, "tiles", str))


def _meld(kind: str, text: str) -> Group:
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


def _read_flag(flag: object, rules: Rulebook) -> Situation:
    for situation in rules.situations:
        if situation.flag == str(flag).lower():
            return situation
    raise InputError("A flag is one of: {flags}.", flags=", ".join(each.flag for each in rules.situations))


def _read_wind(text: str) -> int | None:
    if not text:
        return None
    for names in (WIND_LETTERS, _WIND_NAMES, tuple("东南西北"), tuple("東南西北")):
        if text.upper() in names:
            return names.index(text.upper())
    raise InputError("A wind is E, S, W or N.")
