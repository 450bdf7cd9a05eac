"""The traditional set: brushwork in navy, red and green on ivory, with an amber back."""

from bamboo import bamboo
from body import Material
from bonus import bonus_face
from circles import circles
from lettering import character, corner_index
from palette import (
    BLUE,
    GREEN,
    NAVY,
    RED,
)
from svg import (
    line,
    mirrored,
    path,
    place,
    rect,
)

MATERIAL = Material(
    ("#fffef8", "#f7efdb"), ("#e9dcbd", "#c9b78f"), ("#f7b546", "#e39424", "#a85f10"), "#46321c"
)

WIND_SIGNS = "東南西北"
_NUMERALS = "一二三四伍六七八九"
_BONUS_SIGNS = {"flower": "梅蘭菊竹", "season": "春夏秋冬"}


def white_dragon() -> str:
    corner = path("M44-104H72V-76Z", BLUE, BLUE, 4) + path("M44 104H72V76Z", BLUE, BLUE, 4)
    frame = rect((-104, -146, 208, 292), 14, "none", BLUE, 22) + line("M-74-114H74V114H-74Z", BLUE, 9)
    return place(frame + place(mirrored(corner), scale=1.06), 150, 200)


def _dragon(rank: int) -> str:
    if rank == 1:
        return white_dragon()
    if rank == 2:
        return character("發", 150, 200, 262, 300, GREEN, 0.02)
    return character("中", 150, 200, 240, 336, RED, 0.042)


def _characters(rank: int, indexed: bool) -> str:
    x, width = (188, 170) if indexed else (150, 216)
    numeral = character(_NUMERALS[rank - 1], x, 100, width, 144, NAVY, 0.044)
    return numeral + character("萬", 150, 284, 220, 194, RED, 0.024)


def _with_margin(ink: str) -> str:
    """A little smaller, so that the ink of neighbouring tiles does not run together."""
    return place(place(ink, -150, -200), 150, 200, 0.95)


def face(group: str, rank: int, indexed: bool, initials: str = "ESWN") -> str:
    sign = str(rank)
    match group:
        case "dragon":
            return _with_margin(_dragon(rank))
        case "characters":
            ink, colour = _with_margin(_characters(rank, indexed)), RED
        case "circles":
            ink, colour = _with_margin(circles(rank, indexed)), NAVY
        case "bamboo":
            ink, colour = _with_margin(bamboo(rank, indexed)), GREEN
        case "wind":
            y, height = (248, 272) if indexed else (200, 300)
            ink = _with_margin(character(WIND_SIGNS[rank - 1], 150, y, 252, height, NAVY, 0.034))
            sign, colour = initials[rank - 1], RED
        case _:
            ink, colour = bonus_face(group, rank)
            name = _BONUS_SIGNS[group][rank - 1]
            ink += character(name, 230 if indexed else 150, 62, 84, 78, colour, 0.02)
    return ink + (corner_index(sign, colour) if indexed else "")
