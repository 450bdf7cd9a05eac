"""mah's JSON: boards of layers of rows of runs."""

from collections.abc import Iterator
from typing import Any

from mahjongconnect.core.errors import InputError
from mahjongconnect.core.text import parse_json
from mahjongconnect.games.solitaire.formats.draft import Draft, bad_number, check_board_count


def recognises(text: str) -> bool:
    return text.startswith(("{", "["))


def read(text: str) -> list[Draft]:
    data = parse_json(text)
    boards = data.get("boards") if isinstance(data, dict) else data
    if not isinstance(boards, list):
        raise InputError("This JSON file has no list of boards.")
    check_board_count(len(boards))
    return [_board(board if isinstance(board, dict) else {}) for board in boards]


def _board(board: dict[str, Any]) -> Draft:
    name, author = (value if isinstance(value := board.get(key), str) else "" for key in ("name", "by"))
    draft = Draft(name, author)
    try:
        for z, rows in _pairs(board.get("map")):
            for y, xs in _pairs(rows):
                for item in xs if isinstance(xs, list) else [xs]:
                    [(x, count)] = _pairs([item]) if isinstance(item, list) else [(_whole(item), 1)]
                    if _whole(count) < 0:
                        raise _malformed()
                    draft.add(x, y, z, across=_whole(count))
    except InputError as error:
        draft.fault = error
    return draft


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
    raise bad_number(value) if isinstance(value, int | float) else _malformed()


def _malformed() -> InputError:
    return InputError('The board\'s "map" is missing or is not a list of layers, rows and runs.')
