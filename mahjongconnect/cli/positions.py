"""What the puzzles' positions share, on their way in and out."""

from collections.abc import Iterable
from typing import Any

from mahjongconnect.core.tiles import FACE_IDS, Face
from mahjongconnect.games.pairs.board import EMPTY, Board, Line, spelled
from mahjongconnect.games.pairs.rules import Rules


def whole(value: Any) -> Any:
    """Some programs write 6 as 6.0, as soon as a table has gaps."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def board_of(faces: Iterable[int | None]) -> Board:
    """Outside, only equal numbers match, so number them afresh, clear of our flowers and seasons."""
    numbers: dict[int, Face] = {}
    return Board.of(
        EMPTY if face is None else numbers.setdefault(face, len(FACE_IDS) + len(numbers)) for face in faces
    )


def line_text(rules: Rules, line: Line) -> list[str]:
    """Each move as 0,1-2,3. A push adds -row or -column."""

    def name(place: int) -> str:
        return ",".join(map(str, rules.address(place)))

    return ["-".join(map(str, spelled(pair, name))) for pair in line]


def short_name(face: Face) -> str:
    group, _, name = FACE_IDS[face].partition("-")
    suits = {"characters": "m", "circles": "p", "bamboo": "s"}
    return name + suits[group] if group in suits else name[:6]
