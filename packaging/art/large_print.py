"""The large-print set: one huge sign and one simple mark, in the darkest inks on white."""

from bamboo import shoot
from body import Material
from lettering import character, letter
from palette import (
    BLACK,
    WHITE,
)
from svg import (
    around,
    circle,
    line,
    place,
    rect,
)
from traditional import WIND_SIGNS

MATERIAL = Material((WHITE, WHITE), ("#d9dee6", "#aeb6c4"), ("#58b4f5", "#3d9be6", "#1c66ab"), BLACK)

_RED, _BLUE, _GREEN = "#b00012", "#0b2fa0", "#005426"


def _suit(group: str, rank: int, indexed: bool) -> str:
    x, y = (204 if indexed else 150), 308
    if group == "characters":
        colour, mark = _RED, character("万", x, y, 150, 144, _RED, 0.075)
    elif group == "circles":
        colour, mark = _BLUE, circle(x, y, 60, "none", _BLUE, 26) + circle(x, y, 26, _BLUE)
    else:
        colour, mark = _GREEN, place(shoot(_GREEN), x, y, 0.96)
    return letter(str(rank), 96 if indexed else 150, 124, 204, colour, 25) + mark


def _wind(rank: int, indexed: bool, initials: str) -> str:
    sign, initial = WIND_SIGNS[rank - 1], initials[rank - 1]
    if not indexed:
        return character(sign, 150, 200, 260, 330, BLACK, 0.045)
    x = {"W": 126, "Ю": 126, "N": 98, "O": 100, "З": 98, "С": 98}.get(initial, 90)
    return letter(initial, x, 120, 192, BLACK, 25) + character(sign, 196, 306, 170, 152, BLACK, 0.04)


def _dragon(rank: int) -> str:
    if rank == 1:
        return rect((48, 50, 204, 300), 10, "none", _BLUE, 44)
    if rank == 2:
        return character("發", 150, 200, 268, 330, _GREEN, 0.028)
    return character("中", 150, 200, 256, 350, _RED, 0.075)


def _bonus(group: str, rank: int, indexed: bool) -> str:
    """Any two of a group match, so a group shares one mark and only the number differs."""
    if group == "flower":
        panel = rect((10, 10, 280, 380), 21, "#ffe14d")
        mark = around(5, circle(0, -62, 36, BLACK)) + circle(0, 0, 24, BLACK)
    else:
        panel = rect((15, 15, 270, 370), 17, "#a8e4ff", BLACK, 12)
        mark = circle(0, 0, 50, BLACK) + around(8, line("M0-74V-90", BLACK, 20))
    sign = letter(str(rank), 78 if indexed else 150, 98, 128, BLACK, 25)
    return panel + sign + place(mark, 164 if indexed else 150, 271, 0.96)


def face(group: str, rank: int, indexed: bool, initials: str = "ESWN") -> str:
    match group:
        case "wind":
            return _wind(rank, indexed, initials)
        case "dragon":
            return _dragon(rank)
        case "flower" | "season":
            return _bonus(group, rank, indexed)
        case _:
            return _suit(group, rank, indexed)
