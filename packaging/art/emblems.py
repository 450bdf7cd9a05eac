"""The players' emblems: birds and beasts on round medallions, each on a colour of its own."""

from animals import ANIMALS
from palette import CREAM, DARK, GOLD, ORANGE, PINK, SCARLET, WHITE, YELLOW
from svg import circle, document, ellipse, faint, gradient, line, mirrored, outlined, path, place, taper

_PANDA, _FOX, _, _, _OWL, *_ = ANIMALS

_CRANE = (
    path("M-4 112C-16 74 14 62 34 40L74 34C96 52 100 72 92 88Q56 122-4 112Z", WHITE)
    + line("M36 98Q60 90 72 68M58 102Q78 92 86 76", width=4)
    + path("M-6-34C26-24 30 4 12 34Q2 52 0 66Q28 76 52 52C76 10 78-42 52-70Z", DARK)
    + path("M-22-62L-112-26L-16-36Z", GOLD, width=5)
    + path("M-26-56C-18-96 44-100 58-60C68-34 66-12 60 6C52-22 30-32 6-30Q-24-30-26-56Z", WHITE)
    + path("M-22-68C-10-94 26-96 42-80Q12-64-22-68Z", SCARLET, width=5)
    + circle(4, -52, 7, DARK, "none")
)
_TIGER = (
    mirrored(circle(62, -60, 27, ORANGE) + circle(62, -60, 12, CREAM, "none"))
    + path("M0-72C56-72 84-40 88-4L100 14L86 22L92 42L72 46C54 76 28 86 0 86", ORANGE)
    + path("M0-72C-56-72-84-40-88-4L-100 14L-86 22L-92 42L-72 46C-54 76-28 86 0 86", ORANGE)
    + ellipse(0, 50, 46, 32, WHITE, "none")
    + mirrored(
        path(taper((86, -12, 13), (70, -8, 9), (56, 0, 1)), DARK, "none")
        + path(taper((84, 24, 13), (68, 22, 9), (52, 24, 1)), DARK, "none")
        + circle(34, -4, 14, YELLOW, width=4)
        + circle(33, -4, 7, DARK, "none")
        + line("M0 44Q4 64 26 56", width=5)
    )
    + line("M-22-56H22M-16-42H16M-20-28H20M0-56V-28", width=7)
    + path("M-15 26H15L0 44Z", PINK, width=5)
)
_CARP = (
    path("M44 40Q84 28 108 50Q84 56 76 66Q70 80 72 100Q42 84 36 54Z", ORANGE)
    + path("M4-66Q50-86 74-46Q60-40 58-20Z", ORANGE)
    + path("M-100-18C-70-78 20-88 54-30C68-4 66 30 56 56C40 54 30 30 4 26C-40 26-84 18-100-18Z", WHITE)
    + path("M-28-60C4-66 34-54 50-28C34-8 12-30-6-22C-22-24-18-46-28-60Z", SCARLET, "none")
    + path("M58 4Q60 26 54 46Q38 36 34 18Q44 4 58 4Z", SCARLET, "none")
    + path("M-28 16Q-30 54 2 64Q8 36-8 14Z", ORANGE)
    + line("M-44-40Q-28-16-44 12M-94-12Q-98 14-84 30M2-6q10 8 2 18M20-4q10 8 2 18", width=4)
    + circle(-68, -22, 8, DARK, "none")
    + circle(-62, 58, 8, "none", WHITE, 4)
    + circle(-38, 80, 5, "none", WHITE, 4)
)
# The picture, and its ground from top to bottom.
_EMBLEMS = {
    "panda": (_PANDA, "#8fd06a", "#2f8a45"),
    "crane": (_CRANE, "#7cc4f5", "#2767c0"),
    "tiger": (_TIGER, "#d8454a", "#7e1424"),
    "owl": (_OWL, "#c09af0", "#5d35a8"),
    "fox": (_FOX, "#ffe98f", "#d9a521"),
    "carp": (_CARP, "#45d0c4", "#0b6f7a"),
}


def emblems() -> dict[str, str]:
    return {name: document(200, 200, _medallion(*parts)) for name, parts in _EMBLEMS.items()}


def _medallion(picture: str, top: str, bottom: str) -> str:
    return (
        gradient("ground", (0, 0, 0, 200), top, bottom)
        + circle(100, 100, 96, "url(#ground)")
        + faint(circle(100, 100, 82, "none", WHITE, 3), 0.3)
        + place(outlined(picture, DARK, 6), 100, 100, 0.72)
        + circle(100, 100, 95, "none", "#f3dfae", 8)
    )
