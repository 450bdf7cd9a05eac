"""Nine things people make, which stand for Bamboo in the picture set. Each fits -100 to 100."""

from palette import (
    AZURE,
    BLUE,
    BROWN,
    CREAM,
    DARK,
    GOLD,
    GREY,
    IVORY,
    LEAF,
    LILAC,
    NAVY,
    ORANGE,
    PURPLE,
    ROSE,
    SCARLET,
    SKY,
    TEAL,
    WHITE,
    YELLOW,
)
from svg import circle, line, mirrored, path, place, scallop

_BOAT = (
    path("M8-96Q76-40 84 30H8Z", WHITE)
    + path("M-8-66L-78 30H-8Z", SCARLET)
    + line("M8-96V48")
    + path("M-94 46H94L62 90H-62Z", BLUE)
)
_UMBRELLA = (
    line("M0-96V74C0 104-40 104-40 74", DARK, 11)
    + path("M-98 10C-92-112 92-112 98 10Q66-12 34 10Q0-12-34 10Q-66-12-98 10Z", PURPLE)
    + path("M0-81Q38-50 34 10Q0-12-34 10Q-38-50 0-81Z", LILAC)
)
_HOUSE = (
    path("M40-84H64V-30H40Z", GREY)
    + path("M-70-12H70V90H-70Z", CREAM)
    + path("M-96-6L0-92L96-6Z", SCARLET)
    + path("M-48 22H-8V90H-48Z", BROWN)
    + path("M14 22H50V58H14Z", SKY)
)
_TEAPOT = (
    line("M52-14C112-40 108 56 52 52", DARK, 13)
    + path("M-52 56C-92 44-80-2-102-26H-78Q-66 6-50 6Z", TEAL)
    + circle(4, -66, 11, GOLD)
    + path("M-34-34C-28-66 36-66 42-34Z", WHITE)
    + path("M-34-34H42C82-4 78 56 42 76H-34C-70 56-74-4-34-34Z", TEAL)
    + place(path(scallop(5, 17, 11), WHITE, "none") + circle(0, 0, 8, GOLD, "none"), 4, 22)
)
_KEY = place(
    path("M-12-30H12V44H44V64H26V80H44V102H-12Z", GOLD)
    + circle(0, -62, 46, GOLD)
    + circle(0, -66, 18, IVORY),
    turn=-38,
)
_CAR = (
    path("M-98 42V10Q-98-6-72-10L-50-56H30L58-12Q98-6 98 18V42Z", LEAF)
    + path("M-38-40H-14V-10H-52ZM2-40H20L38-10H2Z", WHITE, width=5)
    + circle(82, 12, 8, YELLOW, "none")
    + mirrored(circle(52, 44, 24, DARK) + circle(52, 44, 11, WHITE, "none"))
)
_KITE = (
    line("M-24 50C-30 100-70 60-92 92")
    + place(path("M-10-13L10 13V-13L-10 13Z", SCARLET, SCARLET), -58, 79, turn=80)
    + place(path("M0-80L62-20L0 84L-62-20Z", YELLOW) + path("M0-80L62-20H-62L0 84Z", ROSE), 14, -20, turn=28)
)
_ANCHOR = (
    line("M0-52V88M-40-28H40M-74 34C-62 104 62 104 74 34", NAVY, 19)
    + circle(0, -74, 20, "none", NAVY, 14)
    + mirrored(path("M80 8L96 48L52 40Z", NAVY, NAVY))
)
_ROCKET = place(
    path("M-20 58Q-24 94 0 118Q24 94 20 58Z", GOLD)
    + mirrored(path("M32 4Q70 28 64 80L26 54Z", ORANGE))
    + path("M0-116C46-76 48 0 28 60H-28C-48 0-46-76 0-116Z", "#dfe5ee")
    + path("M0-116Q24-94 33-62H-33Q-24-94 0-116Z", ORANGE)
    + circle(0, -18, 19, AZURE),
    turn=36,
)

THINGS = (_BOAT, _UMBRELLA, _HOUSE, _TEAPOT, _KEY, _CAR, _KITE, _ANCHOR, _ROCKET)
