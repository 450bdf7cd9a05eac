"""The nine garden faces, as pictures with room for a name below and as numerals."""

from bonus import blossom, sun
from lettering import letter
from palette import (
    AZURE,
    BROWN,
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
    ROSE,
    SCARLET,
    SKY,
    TEAL,
    WHITE,
    YELLOW,
)
from svg import (
    circle,
    ellipse,
    line,
    outlined,
    path,
    place,
    polar,
    rect,
    star,
)

_LEAF = place(
    path("M0 82C-84 56-66-52 0-116C66-52 84 56 0 82Z", LEAF)
    + path("M0 82C84 56 66-52 0-116Z", LIME)
    + line("M0 112V-80M0 52L-36 18M0 52L36 18M0 8L-32-24M0 8L32-24"),
    turn=38,
)
_MOON = path("M6-92A92 92 0 1 0 88 34A76 76 0 0 1 6-92Z", PURPLE) + place(
    path(star(5, 38, 18), YELLOW), 54, -30
)
_WAVE = (
    path("M-96 86V50C-56 40-72-84 20-84C66-84 94-50 86-12C66-40 22-34 22 6C22 44 66 54 96 36V86Z", AZURE)
    + line("M-10-14C-18 30 8 62 50 68M-38 10C-42 36-48 56-66 68", SKY, 9)
    + path(
        "M-43-42C-32-68-12-84 20-84C66-84 94-50 86-12Q70-6 64-24Q42-14 36-36Q12-24 6-46"
        "Q-8-28-22-46Q-32-34-43-42Z",
        WHITE,
    )
)
_MOUNTAIN = (
    path("M0 80L52-30L100 80Z", TEAL)
    + path("M-100 80L-22-88L58 80Z", "#4d5f80")
    + path("M-22-88L11-18L-8-28L-22-6L-36-28L-55-18Z", WHITE)
)
_FISH = (
    path("M-40 0C-58-20-76-44-98-46C-96-20-90-8-82 0C-90 8-96 20-98 46C-76 44-58 20-40 0Z", YELLOW)
    + path("M-22-34L-20-74Q22-76 42-46ZM-8 38L-12 72Q22 70 36 44Z", YELLOW)
    + path("M-56 0C-26-64 62-68 100 0C62 68-26 64-56 0Z", ORANGE)
    + line("M38-34Q20 0 38 34")
    + line("M6-26Q-8-14 4 0Q-8 14 6 26M-18-13Q-30 0-18 13", CREAM, 6)
    + circle(62, -10, 8, DARK, "none")
)
_LANTERN = (
    line("M0-104V-80M0 60V76")
    + path("M-7 76H7L15 104H-15Z", GOLD)
    + ellipse(0, -10, 84, 62, SCARLET)
    + ellipse(0, -10, 54, 60, "none", GOLD)
    + ellipse(0, -10, 19, 60, "none", GOLD)
    + ellipse(0, -10, 84, 62, "none")
    + rect((-36, -84, 72, 20), 5, GOLD)
    + rect((-36, 44, 72, 20), 5, GOLD)
)


def _fan() -> str:
    pleat = f"M{polar(52, -10)}L{polar(128, -10)}Q0-142 {polar(128, 10)}L{polar(52, 10)}Z"
    pleats = "".join(
        place(path(pleat, CREAM if step % 2 else TEAL), turn=20 * step - 40) for step in range(5)
    )
    ribs = "".join(place(line("M0 22V-52", BROWN), turn=turn) for turn in (-50, -17, 17, 50))
    return place(ribs + pleats + circle(0, 0, 8, SCARLET), 0, 58, 1.04)


def symbol(rank: int) -> str:
    flower = place(outlined(blossom(ROSE, DARK), DARK, 4), 0, 4, 1.62)
    picture = (flower, _LEAF, sun(), _MOON, _WAVE, _MOUNTAIN, _FISH, _LANTERN, _fan())[rank - 1]
    return place(outlined(picture, DARK, 6.5), 150, 160, 1.2)


def numeral(rank: int) -> str:
    return letter(str(rank), 150, 200, 280, (NAVY, RED, GREEN)[(rank - 1) % 3], 20)
