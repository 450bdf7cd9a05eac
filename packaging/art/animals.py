"""Nine animals, which stand for Characters in the picture set. Each fits -100 to 100."""

from palette import AZURE, BLUE, CREAM, DARK, GOLD, LEAF, ORANGE, PINK, ROSE, SCARLET, WHITE, YELLOW
from svg import circle, ellipse, line, mirrored, path, place


def _eyes(x: float, y: float, radius: float = 9) -> str:
    return mirrored(circle(x, y, radius, DARK, "none") + circle(x, y - radius / 3, radius / 3, WHITE, "none"))


def _muzzle(y: float, colour: str = DARK) -> str:
    return place(mirrored(line("M0 8Q2 26 20 20", width=5)) + path("M-9-3H9L0 7Z", colour, width=5), 0, y)


_PANDA = (
    mirrored(circle(62, -58, 29, DARK))
    + ellipse(0, 10, 90, 78, WHITE)
    + mirrored(place(ellipse(0, 0, 18, 26, DARK), 38, 4, turn=-28) + circle(35, -1, 7, WHITE, "none"))
    + _muzzle(38)
)
_FOX = (
    mirrored(path("M20-48L78-94Q92-50 76-14Z", ORANGE) + path("M48-48L70-66L70-34Z", DARK))
    + path("M0-54C50-54 82-30 98 24L0 90L-98 24C-82-30-50-54 0-54Z", ORANGE)
    + mirrored(path("M98 24C50 8 20 36 0 90C40 74 76 54 98 24Z", WHITE))
    + _eyes(36, 0)
    + circle(0, 82, 11, DARK)
)
_FROG = (
    mirrored(circle(48, -42, 35, LEAF))
    + ellipse(0, 20, 96, 60, LEAF)
    + mirrored(circle(48, -42, 31, LEAF, "none") + circle(48, -42, 21, WHITE, "none"))
    + _eyes(46, -41, 12)
    + path("M-58 16Q0 34 58 16C44 70-44 70-58 16Z", ROSE)
)
_PIG = (
    mirrored(path("M26-62Q60-92 92-78Q98-44 72-22Z", ROSE))
    + ellipse(0, 10, 86, 78, PINK)
    + ellipse(0, 32, 38, 27, "#f7789a")
    + mirrored(ellipse(13, 32, 6, 10, DARK, "none"))
    + _eyes(38, -12)
)
_OWL = (
    mirrored(line("M24 84V98M38 80V96", ORANGE, 10))
    + path(
        "M-70-94L-34-72Q0-82 34-72L70-94C72-40 84-10 80 20C72 110-72 110-80 20C-84-10-72-40-70-94Z", "#96592b"
    )
    + ellipse(0, 46, 40, 36, CREAM, "none")
    + mirrored(circle(33, -28, 31, YELLOW) + line("M78 6Q44 26 54 68M7 48q9 12 18 0", width=6))
    + _eyes(32, -28, 14)
    + path("M-12-2H12L0 24Z", ORANGE, width=5)
)
_RABBIT = (
    mirrored(
        place(ellipse(0, -50, 22, 52, "#e7e2f0") + ellipse(0, -50, 9, 34, PINK, "none"), 22, -2, turn=13)
    )
    + ellipse(0, 42, 68, 56, "#e7e2f0")
    + mirrored(circle(44, 56, 11, PINK, "none"))
    + _eyes(28, 30)
    + _muzzle(52, ROSE)
)
_WHALE = (
    line("M-30-40V-66Q-34-92-58-80M-30-66Q-26-92-2-80", AZURE, 10)
    + path(
        "M-98 30C-98-50 14-50 36 10C44 30 62 18 62-8"
        "Q38-20 40-50Q62-48 72-32Q82-48 102-48Q104-18 86-8C90 110-98 112-98 30Z",
        AZURE,
    )
    + path("M-95 48Q-40 66 30 78C-20 98-82 90-95 48Z", WHITE)
    + path("M-10 48Q-2 84 28 90Q32 66 18 46", BLUE)
    + circle(-52, 22, 9, DARK, "none")
)
_LADYBIRD = (
    mirrored(line("M64-14L92-30M72 24H98M60 60L86 82M14-74Q20-94 40-96", width=8))
    + circle(0, -44, 38, DARK)
    + circle(0, 22, 73, SCARLET)
    + line("M0-50V94")
    + mirrored(circle(28, -14, 10, DARK) + circle(46, 24, 11, DARK) + circle(25, 60, 10, DARK))
    + mirrored(circle(15, -64, 6, WHITE, "none"))
)
_CHICK = (
    line("M-14 70V98H2M18 70V98H34", ORANGE, 10)
    + path("M64-58L98-42L64-26Z", ORANGE)
    + line("M24-84L14-100M30-84L34-102")
    + path("M-20-18C-36-104 84-106 70-24C100 30 66 78 0 78C-62 78-90 34-92-24Q-52-2-20-18Z", YELLOW)
    + path("M22 14C22 62-42 56-48 16Q-16 22-4 10", GOLD)
    + circle(40, -48, 9, DARK, "none")
)

ANIMALS = (_PANDA, _FOX, _FROG, _PIG, _OWL, _RABBIT, _WHALE, _LADYBIRD, _CHICK)
