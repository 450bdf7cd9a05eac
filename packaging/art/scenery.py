"""Things that stand in the scenes. Each has its foot, or its middle, at the origin."""

import math
from random import Random

from svg import (
    around,
    blade,
    circle,
    ellipse,
    faint,
    line,
    mirrored,
    number,
    path,
    place,
    polar,
    rect,
    smooth,
    taper,
)

WIDTH, HEIGHT = 1600, 1000
ALL = (0, 0, WIDTH, HEIGHT)

Peak = tuple[float, float, float]  # its middle, height and half width


def ridge(chance: Random, foot: float, peaks: list[Peak], fill: str, rough: float = 5) -> str:
    """A range of rounded limestone towers, filled down to the bottom of the scene."""

    def height(x: float) -> float:
        return sum((high * math.exp(-(abs((x - at) / wide) ** 2.6))) ** 3 for at, high, wide in peaks) ** (
            1 / 3
        )

    crest = [
        (x + chance.uniform(-rough, rough), foot - height(x) + chance.uniform(-rough, rough))
        for x in range(-24, WIDTH + 25, 8)
    ]
    return path(f"{smooth(crest)}V{HEIGHT}H-24Z", fill)


def stars(chance: Random, count: int, lowest: float, colour: str) -> str:
    return "".join(
        faint(
            circle(chance.uniform(0, WIDTH), chance.uniform(0, lowest), chance.uniform(0.7, 1.7), colour),
            chance.uniform(0.15, 0.6),
        )
        for _ in range(count)
    )


def roof(width: float, colour: str) -> str:
    """With upturned eaves. It is a third as high as it is wide."""
    half = path("M-1-32H18Q26-10 56-12Q48 0 34 0H-1Z", colour) + line("M0-33H18L22-37", colour, 2.5)
    return place(mirrored(half), scale=width / 100)


def pagoda(storeys: int, colour: str, light: str) -> str:
    parts, y = "", 0.0
    for storey in range(storeys):
        width = 100 - 11 * storey
        parts += rect((-width * 0.27, y - 36, width * 0.54, 38), 0, colour)
        parts += "".join(rect((x * width - 2.5, y - 19, 5, 10), 2, light) for x in (-0.12, 0, 0.12))
        parts += place(
            path("M-56-10Q-26-6-20-20H20Q26-6 56-10Q48 2 34 2H-34Q-48 2-56-10Z", colour),
            0,
            y - 24,
            width / 100,
        )
        y -= 33
    return parts + path(f"M-12 {y}L0 {y - 46}L12 {y}Z", colour)


def needles(chance: Random, width: float, colour: str) -> str:
    """A flat cushion of pine foliage."""
    rays = ""
    for _ in range(round(width / 9)):
        across = chance.uniform(-1, 1)
        x, y = round(across * width / 2), round(-chance.random() * (1 - across**2) * width * 0.14)
        rays += "".join(f"M{x} {y}l{polar(chance.uniform(18, 27), turn)}" for turn in range(-84, 85, 21))
    return ellipse(0, -width * 0.04, width * 0.44, width * 0.06, colour) + line(rays, colour, 2)


def crane(colour: str) -> str:
    return path(
        "M-46 6L-10 2C-16-12-30-24-44-28C-18-32 2-18 8-2L34-6L48-4L34-2"
        "C22 2 16 6 8 8C4 18-6 26-20 30C-12 20-10 14-10 7Z",
        colour,
    )


def bamboo_leaves(chance: Random, size: float, colour: str) -> str:
    """A twig that reaches to the right, with leaves hanging from it."""
    twig = line("M0 0Q60-34 150-18", colour, 2.2)
    for x, y, count in ((56, -21, 2), (104, -23, 3), (150, -18, 4)):
        for index in range(count):
            turn = 178 - 30 * index + chance.uniform(-12, 12)
            twig += place(path(blade(chance.uniform(66, 104), 15), colour), x, y, turn=turn)
    return place(twig, scale=size)


def bamboo_cane(chance: Random, width: float, colour: str, lit: str) -> str:
    """Taller than the scene."""
    joints = shine = ""
    y, side, waist = chance.uniform(0, 120), number(width / 2), number(width * 0.4)
    while y > -HEIGHT - 60:
        top = y - 110 - width * 2.4
        low, middle, high = number(y), number((y + top) / 2), number(top + 2 + width * 0.05)
        joints += f"M-{side} {low}Q-{waist} {middle} -{side} {high}H{side}Q{waist} {middle} {side} {low}Z"
        shine += f"M-{side} {low}H{side}M{number(width * 0.26)} {number(y - 16)}V{number(top + 22)}"
        y = top
    return path(joints, colour) + line(shine, lit, width * 0.07)


def lily_pad(chance: Random, radius: float, colour: str, vein: str) -> str:
    turns = range(8, 353, 8)
    edge = [
        (reach * math.sin(math.radians(turn)), -reach * math.cos(math.radians(turn)))
        for turn in turns
        for reach in (radius * chance.uniform(0.975, 1.02),)
    ]
    veins = "".join(
        f"M0 0Q{polar(radius * 0.5, turn - 6)} {polar(radius * 0.88, turn)}" for turn in range(30, 340, 25)
    )
    pad = path(smooth(edge) + "L0 0Z", colour, vein, 1.5) + line(veins, vein, 1.3)
    shadow = faint(circle(9, 13, radius, "#000000"), 0.24)
    return shadow + place(pad, turn=chance.uniform(0, 360))


def water_lily() -> str:
    rings = ((12, 74, "#6d3f55", 0), (10, 58, "#8a5269", 15), (7, 40, "#a56c80", 5))
    petals = "".join(
        around(count, path(blade(length, length * 0.38), colour, "#4a283a", 1), start)
        for count, length, colour, start in rings
    )
    return faint(circle(7, 10, 60, "#000000"), 0.25) + petals + around(10, circle(0, -8, 2.6, "#c9a455"))


def koi(colour: str, patch: str) -> str:
    """From above, swimming up."""
    body = taper((0, -92, 16), (-3, -74, 36), (-7, -30, 46), (-3, 24, 32), (16, 70, 14), (34, 92, 5))
    fins = "".join(
        place(path(blade(length, length * 0.46), colour), x, y, turn=turn)
        for x, y, length, turn in (
            (12, -52, 48, 112),
            (-22, -54, 48, 240),
            (8, 18, 26, 120),
            (-16, 22, 26, 214),
            (30, 88, 62, 102),
            (30, 88, 60, 156),
        )
    )
    patches = taper((0, -84, 6), (-3, -72, 22), (-5, -58, 8)) + taper(
        (-12, -44, 8), (-5, -22, 32), (-8, 2, 10)
    )
    patches += taper((0, 18, 6), (2, 36, 18), (11, 58, 4))
    shadow = faint(place(path(body, "#000000"), 14, 18), 0.22)
    return shadow + faint(fins, 0.5) + path(body, colour) + path(patches, patch)


def lantern(cord: float) -> str:
    """It hangs by so much cord, and needs the paints `lamplight` and `silk`."""
    dark = "#1a0b14"
    ribs = "".join(ellipse(0, 0, across, 37, "none", "#6a1c1c") for across in (11, 27, 39))
    return (
        faint(circle(0, 0, 170, "url(#lamplight)"), 0.34)
        + line(f"M0 {-cord:g}V58", dark, 2)
        + ellipse(0, 0, 46, 38, "url(#silk)")
        + faint(ellipse(0, 4, 38, 32, "url(#lamplight)"), 0.7)
        + faint(ribs, 0.7)
        + rect((-17, -43, 34, 9), 2, dark)
        + rect((-17, 34, 34, 9), 2, dark)
        + path("M-3 54H3L7 96H-7Z", "#7a2422")
    )


def cloud(fill: str, ink: str) -> str:
    """The curled cloud of lacquer work."""
    outline = (
        "M-190 34C-130 30-110 22-96 10C-118-34-60-62-36-30C-34-96 66-96 68-30C112-54 148-6 118 20"
        "C150 22 180 16 214 4C190 44 120 56 60 48C0 66-110 56-190 34Z"
    )
    curls = (
        "M-36-30C-20-6-38 20-62 12C-76 6-72-14-56-12M68-30C64 14 14 16 6-14C2-36 30-44 36-26C38-18 30-14 26-18"
        "M118 20C104 32 82 26 84 10C86 0 100 0 100 8M-110 36C-50 44 10 42 50 28"
    )
    return path(outline, fill, ink, 2.4) + line(curls, ink, 2)
