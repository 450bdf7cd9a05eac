"""Nine fruits, which stand for Circles in the picture set. Each fits -100 to 100."""

from palette import BROWN, CREAM, DARK, GOLD, GREEN, LEAF, LILAC, LIME, NAVY, ORANGE, SCARLET, WHITE, YELLOW
from svg import around, blade, circle, ellipse, line, mirrored, path, place, star


def _leaf(x: float, y: float, turn: float, length: float = 60) -> str:
    return place(path(blade(length, length / 2), LEAF), x, y, turn=turn)


def _seeds(colour: str, *centres: tuple[float, float]) -> str:
    return "".join(ellipse(x, y, 4.5, 7.5, colour, "none") for x, y in centres)


_APPLE = (
    line("M0-46Q0-76-14-92", BROWN, 11)
    + path("M0-46C60-84 104-30 82 32C62 92 28 100 0 86C-28 100-62 92-82 32C-104-30-60-84 0-46Z", SCARLET)
    + _leaf(2, -64, 62)
    + line("M-46-28Q-66-16-62 12", WHITE, 9)
)
_BANANA = (
    path("M52-72L50-96H72L76-66C116 30 30 124-86 72L-94 54C-10 60 54 10 52-72Z", YELLOW)
    + line("M64-56C76 30 10 84-72 66", GOLD, 7)
    + path("M52-72C20-14-30 6-92-4L-96 12C-40 56 52 30 60-62Z", YELLOW)
    + path("M50-96H72L75-72H52Z", BROWN)
)
_CHERRIES = (
    line("M-48 16Q-34-50 14-86Q44-40 48 24", GREEN, 9)
    + _leaf(14, -86, 98, 76)
    + circle(-50, 44, 43, "#b30f35")
    + circle(50, 52, 43, "#b30f35")
    + line("M-74 42Q-72 24-58 20M26 50Q28 32 42 28", WHITE, 8)
)
_GRAPES = (
    line("M0-56Q-2-84-16-96", BROWN, 11)
    + _leaf(0, -66, 70, 72)
    + "".join(
        circle(x, y, 26, "#9549cf") + circle(x - 8, y - 4, 6, LILAC, "none")
        for y, row in ((74, (0,)), (38, (-24, 24)), (2, (-48, 48, 0)), (-36, (-62, 62, -22, 22)))
        for x in row
    )
)
_ORANGE = (
    circle(0, 0, 90, ORANGE)
    + circle(0, 0, 75, CREAM, "none")
    + around(8, path("M0-16L-19-61Q0-67 19-61Z", "#ff9420", "#ff9420"))
)
_PEAR = (
    line("M0-66Q0-88 12-100", BROWN, 11)
    + path("M0-72C44-72 30-22 56 8C92 54 56 98 0 98C-56 98-92 54-56 8C-30-22-44-72 0-72Z", LIME)
    + _leaf(-2, -76, -76)
    + line("M-38 24Q-52 42-44 60", WHITE, 9)
)
_WATERMELON = place(
    path("M-100-36A100 100 0 0 0 100-36Z", GREEN)
    + path("M-80-36A80 80 0 0 0 80-36Z", "#fa5260", CREAM)
    + line("M-100-36H100")
    + _seeds(DARK, (-50, -12), (-28, 14), (0, 22), (28, 14), (50, -12), (-16, -12), (16, -12)),
    turn=-24,
)
_PINEAPPLE = (
    "".join(
        _leaf(0, -22, turn, length) for turn, length in ((-62, 68), (62, 68), (-30, 78), (30, 78), (0, 82))
    )
    + ellipse(0, 34, 58, 66, GOLD)
    + mirrored(line("M-22-22L54 54M-48 4L32 84M-52 52L-10 94", BROWN, 5))
    + ellipse(0, 34, 58, 66, "none")
)
_BLUEBERRIES = _leaf(20, -20, 42, 96) + "".join(
    circle(x, y, 46, "#3c62d6") + place(path(star(5, 17, 8), NAVY, NAVY, 4), x + 8, y - 10)
    for x, y in ((-18, -34), (-50, 44), (48, 42))
)

FRUIT = (_APPLE, _BANANA, _CHERRIES, _GRAPES, _ORANGE, _PEAR, _WATERMELON, _PINEAPPLE, _BLUEBERRIES)
