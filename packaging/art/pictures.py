"""The picture set: no Chinese, and a different picture on every face, with its rank and suit beside it."""

from animals import ANIMALS
from bamboo import shoot
from body import Material
from bonus import bonus_face
from fruit import FRUIT
from lettering import corner_index, letter
from palette import (
    BLUE,
    CREAM,
    DARK,
    GOLD,
    GREEN,
    LEAF,
    LIME,
    NAVY,
    ORANGE,
    PURPLE,
    RED,
    SCARLET,
    SKY,
    WHITE,
    YELLOW,
)
from svg import (
    circle,
    ellipse,
    line,
    mirrored,
    outlined,
    path,
    place,
)
from things import THINGS
from traditional import white_dragon

MATERIAL = Material(
    ("#fffefa", "#f8f2e4"), ("#e8dfc9", "#c6b99b"), ("#f58d78", "#e8705c", "#ab4234"), "#432a26"
)

_PAW = path("M0-4C16-4 34 22 22 30Q12 34 0 29Q-12 34-22 30C-34 22-16-4 0-4Z", RED) + mirrored(
    ellipse(13, -22, 10, 13, RED) + ellipse(33, -2, 9, 12, RED)
)
# The pictures, ink and emblem of each suit.
_SUITS = {
    "characters": (ANIMALS, RED, _PAW),
    "circles": (FRUIT, NAVY, circle(0, 0, 29, "none", NAVY, 13) + circle(0, 0, 12, NAVY)),
    "bamboo": (THINGS, GREEN, place(shoot(GREEN), 0, 0, 0.52)),
}
_WIND_COLOURS = (GREEN, RED, PURPLE, NAVY)


def _wind(rank: int, initials: str) -> str:
    """An arrow that points the way it would on a map."""
    arrow = path("M0-122L112-14H58V112L0 92L-58 112V-14H-112Z", _WIND_COLOURS[rank - 1], DARK, 8)
    return place(arrow, turn=90 * rank) + letter(initials[rank - 1], 0, 0, 82, WHITE)


def _green_dragon() -> str:
    """In profile, with a wing."""
    return (
        path("M-6 20C-10-30-40-62-92-72Q-78-48-94-26Q-70-22-70 4Q-48 0-36 30Z", LIME)
        + path("M12-84L-8-122L36-96ZM4-66L-16-58L4-44L-12-30L8-22Z", GOLD)
        + path(
            "M4-66C4-108 56-108 66-84L94-78Q108-58 90-44L52-38C92 20 78 70 52 88L66 108H26L20 98H0L4 108H-32"
            "L-30 94C-76 98-102 72-96 30C-82 58-56 62-42 40C-30 16 14 10 4-66Z",
            LEAF,
        )
        + path("M52-38C92 20 78 70 52 88L30 94C60 50 48 10 36-36Z", CREAM)
        + line("M92-56H62", width=5)
        + circle(42, -74, 8, DARK, "none")
    )


def _red_dragon() -> str:
    """A head seen from the front."""
    side = (
        path("M24-56Q34-100 70-118Q56-86 58-44Z", GOLD)
        + path("M56-44L98-52L82-22L102-2L74 10L84 40L44 40Z", ORANGE)
        + path("M12 84L22 112L34 80Z", WHITE, width=5)
    )
    features = (
        path("M14-8L54-28C56 4 30 10 14-8Z", YELLOW, width=5)
        + circle(35, -10, 6, DARK, "none")
        + ellipse(20, 54, 7, 10, DARK, "none")
    )
    return (
        mirrored(side)
        + path("M-16-64L0-96L16-64Z", ORANGE)
        + path("M0-70C70-70 82-10 48 30C70 70 44 92 0 92C-44 92-70 70-48 30C-82-10-70-70 0-70Z", SCARLET)
        + mirrored(features)
        + line("M-24 28Q0 16 24 28", width=5)
    )


def _dragon(rank: int) -> str:
    if rank == 1:
        pearl = circle(150, 200, 44, WHITE, BLUE, 10) + line("M126 200A24 24 0 0 1 150 176", SKY, 10)
        return white_dragon() + pearl
    return place(outlined(_green_dragon() if rank == 2 else _red_dragon(), DARK, 6.5), 150, 204, 1.28)


def face(group: str, rank: int, indexed: bool, initials: str = "ESWN") -> str:
    match group:
        case "dragon":
            return _dragon(rank)
        case "wind":
            index = corner_index(initials[rank - 1], DARK) if indexed else ""
            return place(_wind(rank, initials), 150, 244 if indexed else 200) + index
        case "flower" | "season":
            ink, colour = bonus_face(group, rank)
            return ink + (
                corner_index(str(rank), colour) if indexed else letter(str(rank), 150, 62, 70, colour)
            )
    drawings, colour, emblem = _SUITS[group]
    picture = outlined(drawings[rank - 1], DARK, 6.5)
    # With no index the emblem comes first, or a ring after a 1 would read as 10.
    if indexed:
        return place(picture, 150, 246, 1.24) + corner_index(str(rank), colour) + place(emblem, 238, 62)
    return (
        place(picture, 150, 156, 1.24)
        + letter(str(rank), 204, 340, 70, colour)
        + place(emblem, 108, 340, 0.92)
    )
