"""Tiles as text: the notation 123m 55z, and the other ways in which people type them."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import groupby

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.tiles import BAMBOO, CHARACTERS, CIRCLES, DRAGONS, SEASONS, WINDS, Face
from mahjongconnect.games.table.tiles import BONUS, HONOURS

MAX_NOTATION_LENGTH = 200

_SUITS = {"m": range(9), "p": range(9, 18), "s": range(18, 27), "z": HONOURS, "f": BONUS}
_NAMES = [(str(rank), letter) for letter, faces in _SUITS.items() for rank in range(1, len(faces) + 1)]

# Other spellings of ranks and suits.
_PLAIN = str.maketrans("一二三四五伍六七八九万萬筒饼餅条條索", "1234556789mmpppsss")
_SEPARATORS = r"[\s,、\-\u2010-\u2015\u200b\ufe0e\ufe0f]"  # the last two choose how a symbol is drawn
_LONG_NAMES = re.compile("(?<=[东東南西北])[风風]|[红紅](?=中)|(?<=[发發])[财財]|(?<=白)板")
_RUN_OR_SIGN = re.compile(r"([0-9]+)([mpszfMPSZF])|(.)")

# Tiles that one sign stands for. Unicode's order is winds, dragons from red, Characters, Bamboo, Circles, bonus.
_UNICODE_ORDER = (*WINDS, *reversed(DRAGONS), *CHARACTERS, *BAMBOO, *CIRCLES, 34, 35, 37, 36, *SEASONS)
_SIGNS = {
    **{chr(0x1F000 + place): tile for place, tile in enumerate(_UNICODE_ORDER)},
    **{
        sign: tile
        for signs in (
            "ESWNPFC",
            "eswn",
            "东南西北白发中梅兰菊竹春夏秋冬",
            "東南西北白發中梅蘭",
            "東南西北白発",
        )
        for tile, sign in enumerate(signs, WINDS.start)
    },
}


def format_tiles(tiles: Iterable[Face]) -> str:
    runs = groupby((_NAMES[tile] for tile in tiles), key=lambda name: name[1])
    return "".join("".join(rank for rank, _ in names) + letter for letter, names in runs)


def plain_notation(text: str) -> str:
    """Of bounded length, and with full-width signs made ordinary."""
    if len(text) > MAX_NOTATION_LENGTH:
        raise InputError("The tiles take more than {limit} characters.", limit=MAX_NOTATION_LENGTH)
    return unicodedata.normalize("NFKC", text)


def parse_tiles(text: str) -> tuple[Face, ...]:
    """The tiles in the order written. Spaces, commas, hyphens and the case of a suit's letter do not matter."""
    plain = _LONG_NAMES.sub("", re.sub(_SEPARATORS, "", plain_notation(text))).translate(_PLAIN)
    tiles = []
    for ranks, letter, sign in _RUN_OR_SIGN.findall(plain):
        if sign in _SIGNS:
            tiles.append(_SIGNS[sign])
        elif sign:
            raise InputError(
                'Cannot read the tiles "{text}". Write digits and then m, p, s, z or f, as in 123m55z.',
                text=text,
            )
        for rank in map(int, ranks):
            suit = _SUITS[letter.lower()]
            if not 1 <= rank <= len(suit):
                raise InputError("There is no tile {typed}.", typed=f"{rank}{letter.lower()}")
            tiles.append(suit[rank - 1])
    return tuple(tiles)
