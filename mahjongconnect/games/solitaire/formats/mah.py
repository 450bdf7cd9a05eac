"""mah's JSON: boards of layers of rows of runs."""

import re
from collections.abc import Iterator
from typing import Any, TypeAlias

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.text import parse_json
from mahjongconnect.games.solitaire.checks import tidy
from mahjongconnect.games.solitaire.formats.draft import Draft, bad_number, check_board_count

Run: TypeAlias = tuple[int, int, int, int]  # x, y, z and the number of tiles

OPENING = re.compile(r"""\{\s*+(["'}]|$)|\[\s*+([\[\]{]|$)""")
TILES_KEY = re.compile(r'"map(ping)?"\s*+:\s*+\[')


def recognises(text: str) -> bool:
    return bool(OPENING.match(text)) or has_boards(text)


def has_boards(text: str) -> bool:
    return bool(TILES_KEY.search(text))


def read(text: str) -> list[Draft]:
    data = parse_json(text)
    boards = data
    if isinstance(data, dict):
        boards = [data] if "map" in data or "mapping" in data else data.get("boards")
    if not isinstance(boards, list):
        raise InputError("This JSON file has no list of boards.")
    check_board_count(len(boards))
    return [_board(board if isinstance(board, dict) else {}) for board in boards]


def _board(board: dict[str, Any]) -> Draft:
    name, author = (value if isinstance(value := board.get(key), str) else "" for key in ("name", "by"))
    draft = Draft(name, author)
    try:
        older = "mapping" in board and not board.get("map")
        for x, y, z, count in _listed_runs(board["mapping"]) if older else _nested_runs(board.get("map")):
            if count < 1:
                raise InputError("A run of tiles has the length {count}.", count=tidy(str(count), 20))
            draft.add(x, y, z, across=count)
    except InputError as error:
        draft.fault = error
    return draft


def _nested_runs(layers: object) -> Iterator[Run]:
    for z, rows in _pairs(layers):
        for y, xs in _pairs(rows):
            for item in xs if isinstance(xs, list) else [xs]:
                [(x, count)] = _pairs([item]) if isinstance(item, list) else [(_whole(item), 1)]
                yield x, y, z, _whole(count)


def _listed_runs(items: object) -> Iterator[Run]:
    for item in items if isinstance(items, list) else [None]:
        if not (isinstance(item, list) and len(item) in (3, 4)):
            raise InputError('The board\'s "mapping" is not a list of [z, x, y] or [z, x, y, count].')
        z, x, y, count, *_ = *map(_whole, item), 1
        yield x, y, z, count


def _pairs(items: object) -> Iterator[tuple[int, Any]]:
    """Each [number, anything] of a list."""
    if not isinstance(items, list):
        raise _malformed()
    for item in items:
        if not (isinstance(item, list) and len(item) == 2):
            raise _malformed()
        yield _whole(item[0]), item[1]


def _whole(value: object) -> int:
    if type(value) is int or (type(value) is float and value.is_integer()):
        return int(value)
    raise bad_number(value) if isinstance(value, int | float | str) else _malformed()


def _malformed() -> InputError:
    return InputError('The board\'s "map" is missing or is not a list of layers, rows and runs.')
