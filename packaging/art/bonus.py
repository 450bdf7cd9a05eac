"""Flowers and seasons. The pictures are centred on the origin, about 200 wide and 220 high."""

from palette import (
    AZURE,
    BLUE,
    BROWN,
    DARK,
    GOLD,
    GREEN,
    LEAF,
    LILAC,
    NAVY,
    ORANGE,
    PURPLE,
    RED,
    ROSE,
    SCARLET,
    WHITE,
    YELLOW,
)
from svg import around, blade, circle, ellipse, line, mirrored, outlined, path, place, rect, star

# The groups differ in the shape of their border as well as in tint.
FLOWER_PANEL = rect((9, 9, 282, 382), 22, "#ffdde2") + path(
    "M9 368" + "a23.5 20 0 0 1 47 0" * 6 + "v1a22 22 0 0 1-22 22H31a22 22 0 0 1-22-22Z", "#e2607f"
)
SEASON_PANEL = rect((12, 12, 276, 376), 19, "#d2ebfc", BLUE, 8)


def blossom(colour: str, edge: str) -> str:
    petal = path("M0 0C-46-26-30-60 0-60C30-60 46-26 0 0Z", colour, edge, 4)
    stamen = line("M0 0V-25", WHITE, 4) + circle(0, -27, 4.5, WHITE, "none")
    return around(5, petal) + around(5, stamen) + circle(0, 0, 12, YELLOW)


def _plum() -> str:
    flower = blossom(ROSE, "#8c0f3a")
    bud = circle(0, 0, 13, ROSE, "#8c0f3a", 4)
    return (
        line("M-84 98L-42 62L4 44L30-20", BROWN, 16)
        + line("M4 44L50 62L84 44M-42 62L-66-10L-52-58", BROWN, 10)
        + place(flower, 36, -42, 1.04, 12)
        + place(flower, -52, 26, 0.76, -20)
        + place(flower, 52, 66, 0.52, 30)
        + place(bud, -52, -62)
        + place(bud, 88, 34, 0.8)
    )


def _orchid() -> str:
    leaves = path(
        "M-4 104C-20 44-60 14-102 30C-66 34-40 62-22 104ZM4 104C22 40 64 8 102 14C70 28 42 58 22 104Z"
        "M-10 104C-40 72-70 70-94 88C-70 84-50 90-34 104ZM10 104C42 70 72 66 96 80C72 80 52 90 36 104Z",
        GREEN,
        GREEN,
        4,
    )
    sepals = around(3, path(blade(78, 42), PURPLE))
    petals = mirrored(place(path(blade(84, 56), LILAC), turn=68))
    lip = path("M0-10C30-6 26 30 0 46C-26 30-30-6 0-10Z", ROSE) + circle(0, 2, 11, YELLOW)
    flower = outlined(sepals + petals + lip, "#451670", 5)
    return leaves + line("M0 104C-6 60 0 20 4-20", GREEN, 9) + place(flower, 4, -30, turn=8)


def _chrysanthemum() -> str:
    petal = "M0 0C-20-40-17-78 0-78C17-78 20-40 0 0Z"
    head = around(14, path(petal, GOLD)) + place(around(10, path(petal, YELLOW), 18), scale=0.64)
    leaf = place(path(blade(88, 38), GREEN), 0, 104, turn=66)
    flower = outlined(head + circle(0, 0, 16, ORANGE), "#8a4200", 4.5)
    return line("M0 104V20", GREEN, 10) + mirrored(leaf) + place(flower, 0, -28, 1.04)


def _bamboo() -> str:
    joint = path("M-15 0H15Q8-30 15-60H-15Q-8-30-15 0Z", GREEN, GREEN, 5)
    cane = "".join(place(joint, 0, -70 * step) for step in range(3))
    spray = "".join(
        place(path(blade(length, 25), LEAF, GREEN, 4), turn=turn)
        for length, turn in ((78, 56), (88, 100), (78, 144))
    )
    return (
        place(cane, -26, 104, 1.02, 5)
        + place(cane, -74, 104, 0.72, -4)
        + place(spray, 8, -50)
        + place(spray, 4, 40, 0.86, 6)
    )


def _butterfly() -> str:
    wings = (
        path("M4 4C50-4 84 22 72 58C60 92 14 76 4 4Z", YELLOW)
        + path("M4 0C14-56 62-90 92-76C112-44 84 16 4 8Z", LEAF)
        + circle(64, -42, 15, WHITE, "none")
        + circle(34, -14, 8, YELLOW, "none")
        + circle(46, 44, 11, ROSE, "none")
        + line("M2-40Q8-76 26-88")
    )
    insect = mirrored(wings) + ellipse(0, 12, 8, 46, DARK) + circle(0, -38, 10, DARK)
    return place(outlined(insect, DARK, 6), 0, 4, 0.98, -10)


def sun() -> str:
    return outlined(path(star(12, 98, 66), GOLD) + circle(0, 0, 52, SCARLET), "#8a2a00", 5)


def _summer() -> str:
    ripple = "q15 16 30 0t30 0t30 0t30 0t30 0t30 0"
    return (
        place(sun(), 0, -26, 0.88) + line(f"M-90 74{ripple}", BLUE, 11) + line(f"M-90 98{ripple}", AZURE, 11)
    )


def _maple() -> str:
    half = "L22-60L42-70L34-14L62-44L68-26L98-32L86 8L98 18L46 52L52 72L0 62"
    leaf = mirrored(path(f"M0-104{half}", ORANGE, "#7d2408", 6)) + line("M0-92V58", ORANGE, 4)
    veins = line("M0 104V-58M0 48L60 0M0 48L-60 0", "#7d2408", 7)
    return place(leaf + veins, turn=10)


def _snowflake() -> str:
    arm = "M0 0V-98M-24-84L0-62L24-84"
    return (
        around(6, line(arm, WHITE, 26))
        + around(6, line(arm, NAVY, 13))
        + path(star(6, 46, 24), WHITE, NAVY, 10)
    )


def bonus_face(group: str, rank: int) -> tuple[str, str]:
    """The panel with its picture, leaving the top clear, and the ink for what goes there."""
    if group == "flower":
        picture = (_plum, _orchid, _chrysanthemum, _bamboo)[rank - 1]()
        return FLOWER_PANEL + place(picture, 150, 229, 1.13), RED
    picture = (_butterfly, _summer, _maple, _snowflake)[rank - 1]()
    return SEASON_PANEL + place(picture, 150, 242, 1.16), NAVY
